// Where everything is on the board, computed and never measured, so that any part can be drawn alone.
import type { NodeView, StepView } from '../../analysis/types';
import { arrange, columnsOf, groupWidth, SPACING, type Arrangement, type Shape } from './arrangement';
import { layoutCard, type CardLayout, type CardOptions } from './card';
import type { Box, Point, Size } from './geometry';
import { groupNodes, type NodeSet } from './groups';
import { countPods, isLarge, uniformCard } from './large';
import type { Looks } from './looks';

export interface PlacedCard {
  node: NodeView;
  /** On the board. */
  box: Box;
  /** On a large board, laid out when it is first read. */
  readonly content: CardLayout;
}

export interface PlacedGroup extends Omit<NodeSet, 'nodes'> {
  box: Box;
  /** The height of the room for its title. */
  header: number;
  cards: PlacedCard[];
}

export interface BoardLayout extends Size {
  groups: PlacedGroup[];
  /** It has too many nodes or pods to draw a card for each. */
  large: boolean;
}

export interface LayoutOptions {
  /** A label's key, or empty. */
  groupBy: string;
  /** Zones to show even when they are empty. */
  zones: readonly string[];
  /** Of the space in which the board will be shown. */
  width: number;
  /** The space grows downwards with the board, as on a phone, so groups may go under one another. */
  tall?: boolean;
  looks: Looks;
  /** Keep one between layouts, and an unchanged node keeps its `content`. */
  cache?: CardCache;
}

export type CardCache = WeakMap<NodeView, { options: CardOptions; content: CardLayout }>;

/** On each node, on average. */
const CROWDED_PODS = 7;
const EMPTY_ROW_HEIGHT = 120;
/** A board that is one card high has room for more names. */
const CHIP_ROWS = { alone: 16, stacked: 7 };
const NONE_HELD: ReadonlySet<string> = new Set();
const SHAPES = {
  roomy: { card: { width: 228, height: 165 }, aspect: 0.75 },
  crowded: { card: { width: 228, height: 230 }, aspect: 0.75 },
} satisfies Record<string, Shape>;
const TALL_ASPECT = 5;
/** A large board has its search bar and its legend, and titles that are this many pixels high from afar. */
const LARGE = { aspect: 0.55, titlePixels: 34, mostTitledBands: 6 };

/** How the cards of one board are set. */
interface Grid extends Arrangement {
  header: number;
  groupGap: number;
  mostRows: number;
  /** On a large board, that of every card. */
  cardHeight?: number;
}

function gridOf(nodes: NodeView[], sets: NodeSet[], { width, tall, looks }: LayoutOptions): Grid {
  const sizes = sets.map((set) => set.nodes.length);
  if (!isLarge(nodes)) {
    const shape = countPods(nodes) > CROWDED_PODS * nodes.length ? SHAPES.crowded : SHAPES.roomy;
    const arrangement = arrange(sizes, width, tall ? { ...shape, aspect: TALL_ASPECT } : shape);
    const isAlone = arrangement.rows === 1 && sets.length <= arrangement.groupsPerBand;
    return {
      ...arrangement,
      header: SPACING.groupHeader,
      groupGap: SPACING.groupGap,
      mostRows: CHIP_ROWS[isAlone ? 'alone' : 'stacked'],
    };
  }
  const card = uniformCard(nodes, looks);
  const arrangement = arrange(sizes, width, { card, aspect: LARGE.aspect });
  const isTitled = sets.length <= LARGE.mostTitledBands * arrangement.groupsPerBand;
  const header = Math.max(
    SPACING.groupHeader,
    isTitled ? Math.round(LARGE.titlePixels / arrangement.scale) : 0,
  );
  const groupGap = Math.max(SPACING.groupGap, Math.round(header / 4));
  return { ...arrangement, header, groupGap, mostRows: card.chipRows, cardHeight: card.height };
}

export function layoutBoard(view: Pick<StepView, 'nodes' | 'drain'>, options: LayoutOptions): BoardLayout {
  const sets = groupNodes(view.nodes, options.groupBy, options.zones);
  const grid = gridOf(view.nodes, sets, options);
  const cache = options.cache ?? new WeakMap();
  const held = new Set(view.drain?.blocks.flatMap((block) => block.pods));
  const contentOf = (node: NodeView): CardLayout =>
    cachedCard(node, cache, {
      width: grid.cardWidth,
      mostRows: grid.mostRows,
      looks: options.looks,
      held: node.pods.some((pod) => held.has(pod.key)) ? held : NONE_HELD,
    });

  const groups: PlacedGroup[] = [];
  const size = { width: 0, height: 0 };
  for (let first = 0; first < sets.length; first += grid.groupsPerBand) {
    const top = first === 0 ? 0 : size.height + grid.groupGap;
    const band = layoutBand(sets.slice(first, first + grid.groupsPerBand), top, grid, contentOf);
    const last = band.at(-1)!.box;
    size.width = Math.max(size.width, last.x + last.width);
    size.height = last.y + last.height;
    groups.push(...band);
  }
  return { ...size, groups, large: grid.cardHeight !== undefined };
}

export function cardNamed({ groups }: BoardLayout, name: string | null | undefined): PlacedCard | undefined {
  return groups.flatMap((group) => group.cards).find(({ node }) => node.name === name);
}

/** How far the card nearest to a point of one layout has moved in the next. */
export function shiftAround(point: Point, before: BoardLayout, after: BoardLayout): Point {
  const distance = ({ box }: PlacedCard): number =>
    Math.hypot(box.x + box.width / 2 - point.x, box.y + box.height / 2 - point.y);
  const cards = before.groups.flatMap((group) => group.cards);
  const nearest = cards.reduce((best, card) => (distance(card) < distance(best!) ? card : best), cards[0]);
  const moved = cardNamed(after, nearest?.node.name);
  return moved ? { x: moved.box.x - nearest!.box.x, y: moved.box.y - nearest!.box.y } : { x: 0, y: 0 };
}

function cachedCard(node: NodeView, cache: CardCache, options: CardOptions): CardLayout {
  const kept = cache.get(node);
  const keys = Object.keys(options) as (keyof CardOptions)[];
  if (kept && keys.every((key) => kept.options[key] === options[key])) return kept.content;
  const content = layoutCard(node, options);
  cache.set(node, { options, content });
  return content;
}

class Card implements PlacedCard {
  private laidOut?: CardLayout;

  constructor(
    readonly node: NodeView,
    readonly box: Box,
    private readonly contentOf: (node: NodeView) => CardLayout,
  ) {}

  get content(): CardLayout {
    return (this.laidOut ??= this.contentOf(this.node));
  }
}

/** Groups side by side, whose cards line up in common rows. */
function layoutBand(
  sets: NodeSet[],
  top: number,
  { rows, cardWidth, cardHeight, header, groupGap }: Grid,
  contentOf: (node: NodeView) => CardLayout,
): PlacedGroup[] {
  const heights = [EMPTY_ROW_HEIGHT];
  for (const { nodes } of sets) {
    nodes.forEach((node, index) => {
      const row = Math.floor(index / columnsOf(nodes.length, rows));
      heights[row] = Math.max(heights[row] ?? 0, cardHeight ?? contentOf(node).height);
    });
  }
  const tops = [top + header];
  for (const height of heights) tops.push(tops.at(-1)! + height + SPACING.cardGap);
  const height = tops.at(-1)! - SPACING.cardGap + SPACING.groupPadding - top;

  let x = 0;
  return sets.map(({ value, title, nodes }) => {
    const columns = columnsOf(nodes.length, rows);
    const width = groupWidth(columns, cardWidth);
    const box = { x, y: top, width, height };
    x += width + groupGap;
    const cards = nodes.map((node, index) => {
      const [row, column] = [Math.floor(index / columns), index % columns];
      const left = box.x + SPACING.groupPadding + column * (cardWidth + SPACING.cardGap);
      return new Card(node, { x: left, y: tops[row]!, width: cardWidth, height: heights[row]! }, contentOf);
    });
    return { value, title, box, header, cards };
  });
}
