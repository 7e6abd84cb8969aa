import {
  lazy,
  Suspense,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type ReactNode,
  type Ref,
} from 'react';
import type { NodeFit, SkewChart, StepView } from '../../analysis/types';
import { ZONE } from '../../kube/labels';
import { SPACING } from '../../render/board/arrangement';
import { overlaps } from '../../render/board/geometry';
import { countPods } from '../../render/board/large';
import {
  cardNamed,
  groupSummary,
  layoutBoard,
  LayoutCache,
  type PlacedGroup,
} from '../../render/board/layout';
import { volumesByGroup } from '../../render/board/volumes';
import { EmptyZone, ZoneMenuButton, ZoneName } from '../nodes/ZoneControls';
import { select, selectedKey } from '../store/selection';
import { useStore } from '../store/state';
import { isPhone, revealInspector } from '../theme/phone';
import { GroupVolumes } from '../timeline/Volumes';
import './board.css';
import { CrowdMarks } from './CrowdMarks';
import { DomainNote } from './DomainNote';
import { useLooksOf } from './looks';
import { NodeCard } from './NodeCard';
import { position } from './position';
import { useDrainPreviews } from './useDrainPreviews';
import { useNamedPods } from './useEmphasis';
import { useMoveAnimation } from './useMoveAnimation';
import { useGradually } from './useGradually';
import { useViewport } from './useViewport';
import { BOARD_MARGIN, type Viewport } from './viewport';

const Overview = lazy(() => import('./overview/Overview'));
/** With more pods than this, a button for each dot makes an edit slow to show. */
const MOST_DOT_BUTTONS = 200;

interface BoardProps {
  view: StepView;
  /** A label's key, or empty. */
  groupBy: string;
  /** Zones to show even when they are empty. */
  zones: readonly string[];
  /** Each node's answer to one pod, by the node's name. */
  fits?: ReadonlyMap<string, NodeFit>;
  /** A spread constraint over the label that the nodes are grouped by, for each group to show its part in. */
  spread?: SkewChart;
  /** The view is of the user's own plan, so its nodes offer drains and menus. */
  live?: boolean;
  presented?: boolean;
  /** A node to bring into the frame. */
  reveal?: string | null;
  label?: string;
  ref?: Ref<Viewport | null>;
}

/** Draws the view that it is given, or as much of it as is in the frame. It fills its flex parent. */
export function Board({
  view,
  groupBy,
  zones,
  fits,
  spread,
  live = false,
  presented,
  reveal,
  label = 'Board',
  ref,
}: BoardProps): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const { viewport, frameSize, drawn, magnification } = useViewport(frame, world);
  const { nodes, drain } = view;
  const looks = useLooksOf(view.workloads);
  const isNamed = useNamedPods(nodes, looks);
  const selected = useStore((state) => selectedKey(state, 'pod'));
  const width = Math.max(1, frameSize.width - 2 * BOARD_MARGIN);
  const medium = isPhone() ? 'page' : 'screen';
  // On a phone it is the board that gives the frame its height.
  const height = medium === 'page' ? innerHeight / 2 : Math.max(1, frameSize.height - BOARD_MARGIN);
  // The columns are chosen for the window, and stay while a panel opens beside the board.
  const windowWidth = frameSize.width > 0 ? innerWidth : 0;
  // oxlint-disable-next-line react/exhaustive-deps
  const cache = useMemo(() => new LayoutCache(), [windowWidth]);

  const layout = useMemo(() => {
    const options = { groupBy, zones, looks, isNamed, selected, cache, hasActions: live };
    return layoutBoard({ nodes, drain }, { ...options, room: { width, height, medium, presented } });
  }, [nodes, drain, groupBy, zones, width, height, medium, presented, looks, isNamed, selected, live, cache]);
  const groups = useMemo(() => layout.groups.filter((group) => overlaps(group.box, drawn)), [layout, drawn]);
  const wanted = useMemo(
    () => groups.flatMap((group) => group.cards.filter((card) => overlaps(card.box, drawn))),
    [groups, drawn],
  );
  const crowded = layout.density === 'dots' && countPods(nodes) > MOST_DOT_BUTTONS;
  // Until a card's turn comes, the canvas of a large board holds its place.
  const cards = useGradually(wanted, drawn, layout.large);
  const isDrawn = new Set(cards);
  const volumes = useMemo(() => volumesByGroup(view, groupBy), [view, groupBy]);
  const settled = useStore((state) => state.interimView === null);
  const previews = useDrainPreviews(
    useMemo(() => (live ? wanted.map((card) => card.node.name) : []), [wanted, live]),
    layout.large,
  );

  useImperativeHandle<Viewport | null, Viewport | null>(ref, () => viewport, [viewport]);
  useLayoutEffect(() => viewport?.resize(layout, frameSize), [viewport, layout, frameSize]);
  useMoveAnimation(world, layout, cards, nodes);

  const revealed = useRef(reveal);
  useEffect(() => {
    if (revealed.current === reveal) return;
    revealed.current = reveal;
    const card = cardNamed(layout, reveal);
    if (card) viewport?.reveal(card.box);
  }, [reveal, layout, viewport]);

  const fittedHeight = Math.ceil(layout.height * layout.scale) + BOARD_MARGIN;
  const isNarrow = ({ box, value }: PlacedGroup): boolean => box.width < (volumes.has(value) ? 340 : 200);
  const isZone = ({ value }: { value: string | null }): boolean => live && groupBy === ZONE && value !== null;
  const titleOf = (group: Pick<PlacedGroup, 'value' | 'title'>): ReactNode =>
    isZone(group) ? (
      <ZoneName zone={group.value!} title={group.title} />
    ) : (
      <span className="truncate">{group.title}</span>
    );

  function cardsOf(group: PlacedGroup): ReactNode {
    const shown = group.cards
      .filter((card) => isDrawn.has(card))
      .map((card) => ({ card, magnified: magnification > 1 ? card.magnified(magnification) : undefined }));
    return (
      // A fieldset lays all its children out anew when one is added.
      <div>
        {shown.map(({ card, magnified }) => (
          <NodeCard
            key={card.node.name}
            node={card.node}
            content={magnified ?? card.content()}
            magnification={magnified ? magnification : 1}
            {...card.box}
            x={card.box.x - group.box.x}
            y={card.box.y - group.box.y}
            fit={fits?.get(card.node.name)}
            preview={settled && !card.node.deleted ? previews.get(card.node.name) : undefined}
            live={live}
            crowded={crowded}
          />
        ))}
        {crowded && (
          <CrowdMarks
            cards={shown.filter(({ magnified }) => !magnified).map(({ card }) => card)}
            origin={group.box}
            hasMeters={!fits?.size}
          />
        )}
      </div>
    );
  }

  return (
    <section
      className="board"
      aria-label={label}
      data-live={live || undefined}
      ref={frame}
      style={layout.large ? undefined : ({ '--fitted-height': `${fittedHeight}px` } as CSSProperties)}
    >
      <div
        className="board-backdrop"
        role="presentation"
        onClick={({ target }) => {
          if (!(target as Element).closest('[data-node], [data-no-pan], button, input')) select(null);
          else if (live && (target as Element).closest('[data-pod], .node-name')) revealInspector();
        }}
        onFocus={({ target }) => {
          const name =
            target.matches(':focus-visible') && target.closest<HTMLElement>('[data-node]')?.dataset.node;
          const card = cards.find(({ node }) => node.name === name);
          if (card) viewport?.reveal(card.box);
        }}
      >
        {layout.large && viewport && (
          <Suspense>
            <Overview
              layout={layout}
              viewport={viewport}
              fits={fits}
              host={reveal}
              pending={view.pending.reduce((sum, { pods }) => sum + pods.length, 0)}
              live={live}
              titleOf={titleOf}
            />
          </Suspense>
        )}
        <div className="board-world" data-large={layout.large || undefined} ref={world}>
          {groups.map((group) => (
            <fieldset
              key={JSON.stringify(group.value)}
              className="node-set"
              aria-label={group.title}
              data-group={group.value ?? ''}
              data-unlabelled={group.value === null || undefined}
              data-narrow={isNarrow(group) || undefined}
              style={position(group.box)}
            >
              <div className="node-set-title row" style={{ marginTop: group.header - SPACING.groupHeader }}>
                {titleOf(group)}
                {spread ? (
                  <DomainNote domain={spread.domains.find(({ value }) => value === group.value)} />
                ) : (
                  !layout.large && (
                    <span className="domain-note muted truncate">{groupSummary(group, isNarrow(group))}</span>
                  )
                )}
                <GroupVolumes volumes={volumes.get(group.value)} looks={looks} />
                {isZone(group) && <ZoneMenuButton zone={group.value!} title={group.title} />}
              </div>
              {isZone(group) && group.cards.length === 0 && <EmptyZone zone={group.value!} />}
              {cardsOf(group)}
            </fieldset>
          ))}
        </div>
      </div>
    </section>
  );
}
