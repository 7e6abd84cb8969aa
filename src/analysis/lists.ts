import type { ClusterEvent } from '../engine/api';
import type { Names } from './types';

const NAMES_KEPT = 4;

export function namesOf(names: readonly string[]): Names {
  return { first: names.slice(0, NAMES_KEPT), count: names.length };
}

export function keysOf(items: readonly { key: string }[]): Names {
  return namesOf(items.map(({ key }) => key));
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function eventsOfType<Type extends ClusterEvent['type']>(
  events: readonly ClusterEvent[],
  type: Type,
): (ClusterEvent & { type: Type })[] {
  return events.filter((event): event is ClusterEvent & { type: Type } => event.type === type);
}
