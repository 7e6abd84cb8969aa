import type { KeyboardEvent, ReactNode } from 'react';
import type { CardLayout } from '../../render/board/card';
import { describeChip } from '../../render/board/chips';
import { select } from '../store/selection';
import { colorStyle } from './looks';
import { ChipButton } from './PodChip';
import { position } from './position';
import { useEmphasis } from './useEmphasis';

interface CardChipsProps {
  content: CardLayout;
  /** The dots are among the board's `CrowdMarks`, and are no buttons. */
  leavesDotsOut: boolean;
  countsDaemons: boolean;
}

/** The pods on a card, and those that have left it. */
export function CardChips({ content, leavesDotsOut, countsDaemons }: CardChipsProps): ReactNode {
  const { header, daemons, ghosts } = content;
  const emphasisOf = useEmphasis();
  const chips = leavesDotsOut ? content.chips.filter(({ label }) => label) : content.chips;
  return (
    <div role="presentation" onKeyDown={moveAmongChips}>
      {chips.map((chip, index) => (
        <ChipButton
          key={chip.slot}
          podKey={chip.pod.key}
          description={describeChip(chip)}
          state={chip.pod.state}
          outdated={chip.pod.outdated}
          label={chip.label}
          color={chip.color}
          emphasis={emphasisOf(chip.pods)}
          held={chip.held}
          tabStop={index === 0}
          {...chip.box}
        />
      ))}
      {header.daemons && countsDaemons && (
        <button
          type="button"
          className="node-daemons"
          title={`DaemonSet pods: ${daemons.map(({ name }) => name).join(', ')}`}
          tabIndex={chips.length === 0 && !leavesDotsOut ? 0 : -1}
          style={position(header.daemons.box)}
          onClick={() => select({ kind: 'pod', key: daemons[0]!.key })}
        >
          {header.daemons.text}
        </button>
      )}
      {ghosts.map(({ label, title, box, ...look }, index) => (
        <span
          key={index}
          className="chip ghost"
          title={title}
          style={{ ...position(box), ...colorStyle(look) }}
        >
          <span className="truncate" aria-hidden="true">
            {label}
          </span>
          <span className="visually-hidden">{title}</span>
        </span>
      ))}
    </div>
  );
}

/** A card's chips are one stop for the Tab key, and the arrow keys move among them. */
function moveAmongChips(event: KeyboardEvent): void {
  const chip = event.target as Element;
  const [previous, next] = [chip.previousElementSibling, chip.nextElementSibling];
  const target = { ArrowLeft: previous, ArrowUp: previous, ArrowRight: next, ArrowDown: next }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  if (target instanceof HTMLButtonElement) target.focus();
}
