// Which chips stand for a node's pods, and what they say.
import type { NodeView, PodView } from '../../analysis/types';
import { groupBy } from '../../kube/group-by';
import { lookOf, podLabel, type Looks } from './looks';
import { GREY, RED, type ThemedColor } from './palette';

/** From the most room for each node to the least. `groups` has one chip for a workload's replicas. */
export type Density = 'full' | 'names' | 'groups' | 'dots';

export interface Chip {
  /** The first of those that it stands for. */
  pod: PodView;
  pods: PodView[];
  /** The same from one layout to the next. Replicas that are interchangeable take the first slots of their workload, whichever they are. */
  slot: string;
  /** Empty for a dot. */
  label: string;
  color: ThemedColor;
  /** A drain cannot evict it. */
  held: boolean;
}

export interface GhostChip {
  label: string;
  title: string;
  color: ThemedColor;
}

export interface ChipOptions {
  density: Density;
  looks: Looks;
  /** Keys of the pods that block a drain. */
  held: ReadonlySet<string>;
  /** These pods are neither dots nor folded with the DaemonSets'. */
  isNamed?: (pod: PodView) => boolean;
  /** The pod that is selected on this node. Whatever it was grouped or folded with is listed in full. */
  selected?: PodView;
}

/** A node with more pods than this groups them at any density. */
const BUSY_PODS = 12;
const MOST_GHOSTS = 8;
const MOST_UNSUMMED = 3;

export function chipsOf(node: NodeView, options: ChipOptions): Chip[] {
  const { density, looks, held, isNamed, selected } = options;
  const isDaemon = (pod: PodView): boolean => lookOf(looks, pod.workload).daemon;
  const hasProblem = (pod: PodView): boolean => pod.state !== 'Ready' || held.has(pod.key);
  const isOpen = (pod: PodView): boolean =>
    selected !== undefined && (pod.workload === selected.workload || (isDaemon(pod) && isDaemon(selected)));
  const isAskedFor = (pod: PodView): boolean => isOpen(pod) || Boolean(isNamed?.(pod));

  const taken = new Map<string, number>();
  const chipOf = (pods: PodView[], named = true): Chip => {
    const pod = pods[0]!;
    const { numbered, label, color } = lookOf(looks, pod.workload);
    const index = taken.get(pod.workload) ?? 0;
    taken.set(pod.workload, index + 1);
    const text = named && (pods.length > 1 ? `${label} ×${pods.length}` : podLabel(pod, looks));
    const slot = numbered ? pod.key : `${node.name} ${pod.workload} ${index}`;
    return { pod, pods, slot, label: text || '', color, held: held.has(pod.key) };
  };
  const grouped = (pods: PodView[]): Chip[] => {
    const kindOf = (pod: PodView): string =>
      isOpen(pod) ? pod.key : `${pod.workload} ${pod.state} ${pod.outdated} ${held.has(pod.key)}`;
    return [...groupBy(pods, kindOf).values()].map((same) => chipOf(same));
  };

  const listed = node.pods.filter((pod) => !isDaemon(pod) || hasProblem(pod) || isAskedFor(pod));
  const isRoomy = (density === 'full' || density === 'names') && listed.length <= BUSY_PODS;
  if (isRoomy) return listed.map((pod) => chipOf([pod]));
  // On a node that is down, all pods are in the same trouble, which the node's card already shows.
  const isDown = node.failed || !node.ready;
  const comesFirst = (pod: PodView): boolean => (isDown ? isAskedFor(pod) : hasProblem(pod));
  const [first, rest] = [grouped(listed.filter(comesFirst)), listed.filter((pod) => !comesFirst(pod))];
  if (density !== 'dots') {
    const others = grouped(rest);
    const isSummed = isDown && density === 'groups' && others.length > MOST_UNSUMMED && !selected;
    return [...first, ...(isSummed ? [summed(others, 'pods')] : others)];
  }
  const isSummed = !isDown && first.length > MOST_UNSUMMED && !(selected && hasProblem(selected));
  return [
    ...(isSummed ? [summed(first, 'in trouble', RED)] : first),
    ...grouped(rest.filter(isAskedFor)),
    ...rest.filter((pod) => !isAskedFor(pod)).map((pod) => chipOf([pod], false)),
  ];
}

/** One chip in the place of several. */
export function summed(chips: Chip[], words: string, color = GREY): Chip {
  const pods = chips.flatMap((chip) => chip.pods);
  return { ...chips[0]!, pods, label: `${pods.length} ${words}`, color };
}

/** Its accessible name, and its tooltip. */
export function describeChip({ pod, pods, label, held }: Omit<Chip, 'slot' | 'color'>): string {
  const states = [...new Set(pods.map(({ state }) => state))].join(' or ');
  return `${pods.length > 1 ? label : pod.name}, ${states}${pod.volumeWait ? ' (Multi-Attach)' : ''}${held ? ', blocks the drain' : ''}`;
}

export function ghostChipsOf({ ghosts }: NodeView, { density, looks }: ChipOptions): GhostChip[] {
  if (ghosts.length > (density === 'dots' ? 0 : MOST_GHOSTS)) {
    const title = ghosts.map(({ name }) => `${name} was here`).join('\n');
    return [{ label: `${ghosts.length} gone`, title, color: GREY }];
  }
  return ghosts.map((ghost) => ({
    label: podLabel(ghost, looks) + (density === 'full' ? ' was here' : ''),
    title: `${ghost.name} was here`,
    color: lookOf(looks, ghost.workload).color,
  }));
}
