import { memo, useState, type MouseEvent, type ReactNode } from 'react';
import type { DrainPreview, NodeFit, NodeView } from '../../analysis/types';
import { hasRoleInHeader } from '../../render/board/badges';
import { CARD, type CardLayout } from '../../render/board/card';
import type { Box } from '../../render/board/geometry';
import type { Looks } from '../../render/board/looks';
import { MenuButton } from '../actions/MenuButton';
import { renameNodesAction } from '../nodes/actions';
import { openMenu } from '../store/overlays';
import { selectedNodes, selectNode } from '../store/selection';
import { getState, useStore } from '../store/state';
import { Icon } from '../widgets/Icon';
import { CardChips } from './CardChips';
import { DrainRow, FarRow, FitRow } from './CardRows';
import './card.css';
import { useMatcher } from './matching';
import { Meter } from './Meter';
import { position } from './position';

interface NodeCardProps extends Box {
  node: NodeView;
  content: CardLayout;
  looks: Looks;
  fit?: NodeFit;
  preview?: DrainPreview;
  live: boolean;
  /** The board is too small for the card's text, so the card shows less, and larger. */
  far: boolean;
  /** The board paints the meters and the Ready pods, so the card needs buttons for those only while it is in use. */
  specked: boolean;
}

/** Under the bars that the board paints. It is made once, so that React skips it. */
const EMPTY_METERS = (
  <div className="node-meters" style={{ height: CARD.meters }}>
    <span className="meter">
      <span className="meter-track" />
    </span>
    <span className="meter">
      <span className="meter-track" />
    </span>
  </div>
);

export const NodeCard = memo(function NodeCard(props: NodeCardProps): ReactNode {
  const { node, content, looks, fit, preview, live, far, specked } = props;
  const [pointed, setPointed] = useState(false);
  const [focused, setFocused] = useState(false);
  const selected = useStore((state) => selectedNodes(state).includes(node.name));
  const matcher = useMatcher();
  const isPicture = specked && !pointed && !focused;

  /** A menu opened on one of several selected nodes is about all of them. */
  function selectForMenu(): void {
    if (!selectedNodes(getState()).includes(node.name)) selectNode(node.name);
  }

  function showMenu(event: MouseEvent<HTMLElement>): void {
    selectForMenu();
    openMenu('node', event);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It only notices that it is in use.
    <fieldset
      className={far ? 'node-card far' : 'node-card'}
      aria-label={node.name}
      data-node={node.name}
      data-no-pan={live || undefined}
      data-role={node.role}
      data-state={stateOf(node)}
      data-match={matcher?.node(node) || undefined}
      data-selected={selected || undefined}
      style={position(props)}
      onPointerEnter={() => setPointed(specked)}
      onPointerLeave={() => setPointed(false)}
      onFocus={() => setFocused(true)}
      onBlur={({ currentTarget, relatedTarget }) => setFocused(currentTarget.contains(relatedTarget))}
    >
      <div className="node-header" style={{ height: CARD.header }}>
        <button
          type="button"
          className="node-name truncate"
          aria-label={node.name}
          title={node.name}
          aria-pressed={selected}
          onClick={(event) => selectNode(node.name, event.shiftKey || event.metaKey || event.ctrlKey)}
          onDoubleClick={live ? (event) => event.shiftKey || renameNodesAction.run(getState()) : undefined}
          onContextMenu={live ? showMenu : undefined}
        >
          {far ? content.farName : content.name}
        </button>
        {!far && hasRoleInHeader(node) && (
          <span className="node-role">
            <Icon name="helm" size={12} />
            control plane
          </span>
        )}
        {!far && live && (
          <MenuButton
            menu="node"
            small
            variant="quiet"
            icon="more"
            aria-label={`Actions for ${node.name}`}
            onClick={selectForMenu}
          />
        )}
      </div>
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
      <CardChips content={content} looks={looks} far={far} notableOnly={isPicture} />
      {!node.deleted && (
        <div className="node-foot">
          {isPicture ? (
            EMPTY_METERS
          ) : (
            <div className="node-meters" style={{ height: CARD.meters }}>
              <Meter node={node} resource="cpu" bare={far} painted={specked} />
              <Meter node={node} resource="memory" bare={far} painted={specked} />
            </div>
          )}
          {far && <FarRow fit={fit} preview={preview} />}
          {!far && live && <DrainRow node={node} preview={preview} />}
          {!far && fit && <FitRow fit={fit} />}
        </div>
      )}
    </fieldset>
  );
});

function stateOf(node: NodeView): string | undefined {
  if (node.deleted) return 'deleted';
  if (node.failed || !node.ready) return 'down';
  return node.cordoned ? 'cordoned' : undefined;
}
