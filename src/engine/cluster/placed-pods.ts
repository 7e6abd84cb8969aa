import type { ClusterNode } from './node';
import type { ClusterPod } from './pod';
import type { DomainCounts, EligibleNodes } from './domain-counts';

/** Holds only the nodes whose count is not 0. */
type NodeCounts = Map<ClusterNode, number>;

/** Some of the cluster's pods, counted by node. */
export class PlacedPods {
  /** Terminating pods included. */
  readonly placed: NodeCounts = new Map();
  private terminating: NodeCounts | undefined;
  private readonly domainCounts: DomainCounts[] = [];

  count({ terminating }: ClusterPod, node: ClusterNode, delta: number): void {
    addCount(this.placed, node, delta);
    if (terminating) addCount((this.terminating ??= new Map()), node, delta);
    for (const byDomain of this.domainCounts)
      if (!terminating || byDomain.eligible.countsTerminating) byDomain.add(node, delta);
  }

  /** Calls `visit` for each eligible node that has a pod which counts. */
  forEachCounted(eligible: EligibleNodes, visit: (node: ClusterNode, count: number) => void): void {
    const leaving = eligible.countsTerminating ? undefined : this.terminating;
    this.placed.forEach((all, node) => {
      const count = all - (leaving?.get(node) ?? 0);
      if (count > 0 && eligible.nodes.has(node.index)) visit(node, count);
    });
  }

  countsOver(eligible: EligibleNodes): DomainCounts | undefined {
    for (const byDomain of this.domainCounts) if (byDomain.eligible === eligible) return byDomain;
    return undefined;
  }

  /** Fills counts that are empty, and keeps them up to date. */
  startCounts(byDomain: DomainCounts): DomainCounts {
    this.forEachCounted(byDomain.eligible, (node, count) => byDomain.add(node, count));
    this.domainCounts.push(byDomain);
    return byDomain;
  }

  dropOldestCounts(): DomainCounts {
    return this.domainCounts.shift()!;
  }
}

/** A count that reaches 0 is removed. */
export function addCount<Key>(counts: Map<Key, number>, key: Key, delta: number): void {
  const count = (counts.get(key) ?? 0) + delta;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}
