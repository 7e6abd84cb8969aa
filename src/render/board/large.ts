// A large cluster's cards all have one size, which is found without laying out a single pod. Seen from afar
// they are the cells of a regular grid, and only those that come near are ever laid out.
import type { NodeView } from '../../analysis/types';
import { chipsPerRow, mostHeight } from './card';
import type { Size } from './geometry';
import { podLabel, type Looks } from './looks';

/** Up to here the whole board can be elements of the page. */
const SMALL = { nodes: 80, pods: 1200 };
const CARD_WIDTH = 330;
const MOST_CHIP_ROWS = 12;
/** Nodes with this many times the average number of pods still have room for their names. */
const ROOM_TO_SPARE = 1.25;
const NODES_SAMPLED = 20;

export interface UniformCard extends Size {
  /** Of labelled chips. */
  chipRows: number;
}

export function countPods(nodes: readonly NodeView[]): number {
  return nodes.reduce((sum, node) => sum + node.pods.length, 0);
}

export function isLarge(nodes: readonly NodeView[]): boolean {
  return nodes.length > SMALL.nodes || countPods(nodes) > SMALL.pods;
}

/** Most nodes are the same from one view to the next. */
const heights = new WeakMap<NodeView, { chipRows: number; height: number }>();

function heightOf(node: NodeView, chipRows: number): number {
  let known = heights.get(node);
  if (known?.chipRows !== chipRows)
    heights.set(node, (known = { chipRows, height: mostHeight(node, CARD_WIDTH, chipRows) }));
  return known.height;
}

export function uniformCard(nodes: readonly NodeView[], looks: Looks): UniformCard {
  const stride = Math.ceil(nodes.length / NODES_SAMPLED);
  const sample = nodes.filter((_, index) => index % stride === 0).flatMap(({ pods }) => pods);
  const perRow = chipsPerRow(
    sample.map((pod) => podLabel(pod, looks)),
    CARD_WIDTH,
  );
  const wanted = Math.ceil((ROOM_TO_SPARE * countPods(nodes)) / nodes.length / perRow);
  const chipRows = Math.min(MOST_CHIP_ROWS, Math.max(3, wanted));
  const height = nodes.reduce((most, node) => Math.max(most, heightOf(node, chipRows)), 0);
  return { width: CARD_WIDTH, height, chipRows };
}
