import type { ClusterNode } from './node';
import type { ClusterPod } from './pod';
import { Tally, type Census } from './tally';

/** Holds only the nodes whose count is not 0. */
type NodeCounts = Map<ClusterNode, number>;

/** Some of the cluster's pods, counted by node. */
export class PlacedPods {
  /** Terminating pods included. */
  readonly placed: NodeCounts = new Map();
  private terminating: NodeCounts | undefined;
  private readonly tallies: Tally[] = [];

  count({ terminating }: ClusterPod, node: ClusterNode, delta: number): void {
    addCount(this.placed, node, delta);
    if (terminating) addCount((this.terminating ??= new Map()), node, delta);
    for (const tally of this.tallies)
      if (!terminating || tally.census.countsTerminating) tally.add(node, delta);
  }

  /** Calls `visit` for each node that has a pod which the census counts. */
  forEachCounted(census: Census, visit: (node: ClusterNode, count: number) => void): void {
    const leaving = census.countsTerminating ? undefined : this.terminating;
    this.placed.forEach((all, node) => {
      const count = all - (leaving?.get(node) ?? 0);
      if (count > 0 && census.nodes.has(node.index)) visit(node, count);
    });
  }

  tallyBy(census: Census): Tally | undefined {
    for (const tally of this.tallies) if (tally.census === census) return tally;
    return undefined;
  }

  startTally(census: Census): Tally {
    const tally = new Tally(census);
    this.forEachCounted(census, (node, count) => tally.add(node, count));
    this.tallies.push(tally);
    return tally;
  }

  endOldestTally(): void {
    this.tallies.shift();
  }
}

function addCount(counts: NodeCounts, node: ClusterNode, delta: number): void {
  const count = (counts.get(node) ?? 0) + delta;
  if (count === 0) counts.delete(node);
  else counts.set(node, count);
}
