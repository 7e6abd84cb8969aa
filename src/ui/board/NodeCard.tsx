import { memo, useState, type MouseEvent, type ReactNode } from 'react';
import type { DrainPreview, NodeFit, NodeView } from '../../analysis/types';
import { isRoleTaint, nodeBadges } from '../../render/board/badges';
import type { CardLayout } from '../../render/board/card';
import type { HeaderPart } from '../../render/board/card-header';
import type { Box } from '../../render/board/geometry';
import { MenuButton } from '../actions/MenuButton';
import { renameNodesAction } from '../nodes/rename';
import { openMenu } from '../store/overlays';
import { selectedNodes, selectNode } from '../store/selection';
import { getState, useStore } from '../store/state';
import { Icon } from '../widgets/Icon';
import { CardChips } from './CardChips';
import { DrainMark, DrainRow, FitRow, wayBack } from './CardRows';
import './card.css';
import { useMatcher } from './matching';
import { Meters } from './Meter';
import { position } from './position';

interface NodeCardProps extends Box {
  node: NodeView;
  content: CardLayout;
  /** The content is laid out for a card this many times larger, and is scaled down into the box. */
  magnification: number;
  fit?: NodeFit;
  preview?: DrainPreview;
  live: boolean;
  /** Unless it is magnified, `CrowdMarks` draws its dots and bars, which have elements only while it is in use. */
  crowded: boolean;
}

export const NodeCard = memo(function NodeCard(props: NodeCardProps): ReactNode {
  const { node, content, magnification, fit, preview, live, crowded, x, y, width, height } = props;
  const { header, foot } = content;
  const [pointed, setPointed] = useState(false);
  const [focused, setFocused] = useState(false);
  const selected = useStore((state) => selectedNodes(state).includes(node.name));
  const matcher = useMatcher();
  const isIdle = crowded && magnification === 1 && !pointed && !focused;
  const hasFitInHeader = fit !== undefined && foot === 0;
  const size = { width: width * magnification, height: Math.max(content.height, height * magnification) };

  function showMenu(event: MouseEvent<HTMLElement>): void {
    selectForMenu(node.name);
    openMenu('node', event);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It only notices that it is in use.
    <fieldset
      className="node-card"
      aria-label={node.name}
      data-node={node.name}
      data-no-pan={live || undefined}
      data-role={node.role}
      data-state={stateOf(node)}
      data-match={matcher?.node(node) || undefined}
      data-selected={selected || undefined}
      data-overflowing={size.height > height * magnification || undefined}
      style={{ ...position({ x, y, ...size }), scale: magnification === 1 ? undefined : 1 / magnification }}
      onPointerEnter={() => setPointed(crowded)}
      onPointerLeave={() => setPointed(false)}
      onFocus={() => setFocused(crowded)}
      onBlur={({ currentTarget, relatedTarget }) =>
        setFocused(crowded && currentTarget.contains(relatedTarget))
      }
    >
      <button
        type="button"
        className="node-name"
        aria-label={node.name}
        title={node.name}
        aria-pressed={selected}
        onClick={(event) => selectNode(node.name, event.shiftKey || event.metaKey || event.ctrlKey)}
        onDoubleClick={live ? (event) => event.shiftKey || renameNodesAction.run(getState()) : undefined}
        onContextMenu={live ? showMenu : undefined}
      >
        {header.name.text}
      </button>
      {header.role && (
        <Role node={node} box={header.role.box} text={hasFitInHeader ? '' : header.role.text} />
      )}
      {header.meters && !fit && (header.meters.labelled || !isIdle) && (
        <Meters node={node} {...header.meters} />
      )}
      {hasFitInHeader && <FitRow fit={fit} box={header.rest} />}
      {preview && foot === 0 && !fit && !wayBack(node) && <DrainMark preview={preview} />}
      {live && <NodeMenu name={node.name} left={foot > 0 ? undefined : header.rest.x} />}
      {content.badges.map(({ kind, text, title, box }, index) => (
        <span
          key={index}
          className="node-badge truncate"
          data-kind={kind}
          data-tone={kind}
          title={title}
          style={position(box)}
        >
          {text}
        </span>
      ))}
      {!(isIdle && hasOnlyDots(content)) && (
        <CardChips content={content} leavesDotsOut={isIdle} countsDaemons={!hasFitInHeader} />
      )}
      {foot > 0 && (
        <div className="node-foot" style={{ height: foot }}>
          {fit && !live ? <FitRow fit={fit} /> : <Meters node={node} labelled />}
          {live && <DrainRow node={node} preview={preview} fit={fit} />}
        </div>
      )}
    </fieldset>
  );
});

function hasOnlyDots({ header, chips, ghosts }: CardLayout): boolean {
  return !header.daemons && ghosts.length === 0 && chips.every(({ label }) => !label);
}

/** A menu opened on one of several selected nodes is about all of them. */
function selectForMenu(name: string): void {
  if (!selectedNodes(getState()).includes(name)) selectNode(name);
}

/** With `left`, it shows there only while the card is in use. */
const NodeMenu = memo(function NodeMenu({ name, left }: { name: string; left?: number }): ReactNode {
  return (
    <MenuButton
      menu="node"
      className={left === undefined ? 'node-menu' : 'node-menu on-demand'}
      style={{ left }}
      small
      variant="quiet"
      icon="more"
      aria-label={`Actions for ${name}`}
      onClick={() => selectForMenu(name)}
    />
  );
});

function Role({ node, text, box }: HeaderPart & { node: NodeView }): ReactNode {
  const taint = nodeBadges({ ...node, taints: node.taints.filter(isRoleTaint) }).find(
    ({ kind }) => kind === 'taint',
  );
  return (
    <span className="node-role" title={taint?.title ?? 'A control-plane node'} style={position(box)}>
      <Icon name="helm" size={12} />
      <span className={text ? undefined : 'visually-hidden'}>control plane</span>
      {taint && <span className="visually-hidden">, tainted {taint.text}</span>}
    </span>
  );
}

function stateOf(node: NodeView): string | undefined {
  if (node.deleted) return 'deleted';
  if (node.arriving) return 'arriving';
  if (node.failed || !node.ready) return 'down';
  return node.cordoned ? 'cordoned' : undefined;
}
