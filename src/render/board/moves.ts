import type { Point } from './geometry';
import type { PlacedCard } from './layout';

/** A pod that is new on its node. `from` is where it comes from, relative to where it lands. */
export interface PodMove {
  pod: string;
  from: Point;
}

interface Spot extends Point {
  pod: string;
  node: string;
  workload: string;
}

/**
 * How the pods on `cards` got there: from their own last place, else from that of a pod of their workload
 * that has gone, else from `origin`. Replicas that have only changed places with one another do not fly.
 */
export function movesBetween(
  before: readonly PlacedCard[],
  cards: readonly PlacedCard[],
  origin: Point,
): PodMove[] {
  const earlier = spotsOf(changedAmong(before, cards));
  const now = spotsOf(changedAmong(cards, before));
  const vacated = new Map<string, Spot[]>();
  for (const [slot, spot] of earlier) {
    if (now.has(slot)) continue;
    if (!vacated.has(spot.workload)) vacated.set(spot.workload, []);
    vacated.get(spot.workload)!.push(spot);
  }
  const flights: PodMove[] = [];
  for (const [slot, spot] of now) {
    if (earlier.get(slot)?.node === spot.node) continue;
    const start = earlier.get(slot) ?? vacated.get(spot.workload)?.pop() ?? origin;
    flights.push({ pod: spot.pod, from: { x: start.x - spot.x, y: start.y - spot.y } });
  }
  return flights;
}

function changedAmong(cards: readonly PlacedCard[], others: readonly PlacedCard[]): PlacedCard[] {
  const known = new Set(others.map(({ content }) => content()));
  return cards.filter(({ content }) => !known.has(content()));
}

function spotsOf(cards: readonly PlacedCard[]): Map<string, Spot> {
  const spots = new Map<string, Spot>();
  for (const { node, box, content } of cards) {
    for (const { pod, slot, box: chip } of content().chips) {
      const [x, y] = [box.x + chip.x, box.y + chip.y];
      spots.set(slot, { x, y, pod: pod.key, node: node.name, workload: pod.workload });
    }
  }
  return spots;
}
