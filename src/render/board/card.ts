// The inside of a node's card. Boxes are relative to the card.
import type { Ghost, NodeView, PodView } from '../../analysis/types';
import { nodeBadges, type NodeBadge } from './badges';
import type { Box, Size } from './geometry';
import { lookOf, podLabel, type Looks } from './looks';
import { fitName, textWidth } from './text-width';

export const CARD = {
  padding: 10,
  header: 34,
  gap: 4,
  nameFont: 13.5,
  /** For a board seen from afar. */
  farNameFont: 27,
  badgeHeight: 19,
  badgeFont: 11,
  chipHeight: 24,
  chipFont: 12,
  /** The side of a chip without a label. */
  dot: 15,
  meters: 28,
  drain: 33,
  /** Kept free, so that nothing moves when a selected pod's verdict appears. */
  verdict: 28,
} as const;

const CHIP_PADDING = 16;
const CHIP_ICON = 14;
const BADGE_MARGIN = CARD.gap + 2;
const MENU_BUTTON = 22;
const FOOT = CARD.gap + CARD.verdict + CARD.meters + CARD.drain;

export interface Chip {
  pod: PodView;
  /** The same from one layout to the next. Replicas that are interchangeable take the first slots of their workload, whichever they are. */
  slot: string;
  /** Empty for a dot. */
  label: string;
  /** A drain cannot evict it. */
  held: boolean;
  box: Box;
}

export interface GhostChip {
  ghost: Ghost;
  label: string;
  box: Box;
}

export interface CardLayout {
  /** The node's name, shortened to fit at each of the two sizes. */
  name: string;
  farName: string;
  badges: (NodeBadge & { box: Box })[];
  chips: Chip[];
  ghosts: GhostChip[];
  /** The least that it needs. */
  height: number;
}

export interface CardOptions {
  width: number;
  /** Past this many rows of labelled chips, the card shows its pods as dots. */
  mostRows: number;
  looks: Looks;
  /** Keys of the pods that block a drain. */
  held: ReadonlySet<string>;
}

export function layoutCard(node: NodeView, options: CardOptions): CardLayout {
  const { badges, top } = layoutBadges(node, options.width);
  const labelled = layoutChips(node, options, top, true);
  const fits = labelled.bottom - top <= options.mostRows * (CARD.chipHeight + CARD.gap);
  const { chips, ghosts, bottom } = fits ? labelled : layoutChips(node, options, top, false);
  const contentBottom = Math.max(bottom, CARD.header + CARD.chipHeight);
  return {
    name: fitName(node.name, options.width - 2 * CARD.padding - MENU_BUTTON, CARD.nameFont),
    farName: fitName(node.name, options.width - 2 * CARD.padding, CARD.farNameFont),
    badges,
    chips,
    ghosts,
    height: contentBottom + FOOT,
  };
}

/** No layout of the card at this width or more is taller, nor would a first row of badges make it so. */
export function mostHeight(node: NodeView, width: number, mostRows: number): number {
  const dotRows = Math.ceil((node.pods.length + node.ghosts.length) / perRow(CARD.dot, width));
  const chips = Math.max(mostRows * (CARD.chipHeight + CARD.gap), dotRows * (CARD.dot + CARD.gap));
  return (
    Math.max(layoutBadges(node, width).top, CARD.header + CARD.badgeHeight + BADGE_MARGIN) + chips + FOOT
  );
}

/** How many chips with labels like these go in a row. */
export function chipsPerRow(labels: string[], width: number): number {
  const total = labels.reduce((sum, label) => sum + textWidth(label, CARD.chipFont), 0);
  return perRow(total / (labels.length || 1) + CHIP_PADDING, width);
}

function perRow(itemWidth: number, cardWidth: number): number {
  return Math.max(1, Math.floor((cardWidth - 2 * CARD.padding + CARD.gap) / (itemWidth + CARD.gap)));
}

/** `top` is where the chips begin. */
function layoutBadges(node: NodeView, cardWidth: number): Pick<CardLayout, 'badges'> & { top: number } {
  const flow = new Flow(cardWidth, CARD.header);
  const badges = nodeBadges(node).map((badge) => {
    const width = textWidth(badge.text, CARD.badgeFont) + 14;
    return { ...badge, box: flow.place({ width, height: CARD.badgeHeight }) };
  });
  return { badges, top: badges.length > 0 ? flow.bottom + BADGE_MARGIN : CARD.header };
}

function layoutChips(
  node: NodeView,
  { width, looks, held }: CardOptions,
  top: number,
  labelled: boolean,
): Pick<CardLayout, 'chips' | 'ghosts'> & { bottom: number } {
  const flow = new Flow(width, top);
  const place = (label: string, extra: number): Box =>
    flow.place(
      labelled
        ? { width: textWidth(label, CARD.chipFont) + CHIP_PADDING + extra, height: CARD.chipHeight }
        : { width: CARD.dot, height: CARD.dot },
    );
  const taken = new Map<string, number>();
  const slotOf = ({ key, workload }: PodView): string => {
    if (lookOf(looks, workload).numbered) return key;
    const index = taken.get(workload) ?? 0;
    taken.set(workload, index + 1);
    return `${node.name} ${workload} ${index}`;
  };
  const chips = node.pods.map((pod) => {
    const label = labelled ? podLabel(pod, looks) : '';
    const isHeld = held.has(pod.key);
    const box = place(label, isHeld || pod.state !== 'Ready' ? CHIP_ICON : 0);
    return { pod, slot: slotOf(pod), label, held: isHeld, box };
  });
  const ghosts = node.ghosts.map((ghost) => {
    const label = labelled ? podLabel(ghost, looks) : '';
    return { ghost, label, box: place(`${label} was here`, 0) };
  });
  return { chips, ghosts, bottom: flow.bottom };
}

/** Sets boxes in rows, as words are set in lines. */
class Flow {
  bottom: number;
  private x: number = CARD.padding;
  private y: number;
  private readonly right: number;

  constructor(cardWidth: number, top: number) {
    this.right = cardWidth - CARD.padding;
    this.y = this.bottom = top;
  }

  place(size: Size): Box {
    const width = Math.min(size.width, this.right - CARD.padding);
    if (this.x + width > this.right) [this.x, this.y] = [CARD.padding, this.bottom + CARD.gap];
    const box = { x: this.x, y: this.y, width, height: size.height };
    this.x += width + CARD.gap;
    this.bottom = this.y + size.height;
    return box;
  }
}
