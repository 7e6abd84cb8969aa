import type { Refusal, Rejection } from '../api';
import type { ClusterNode } from '../cluster/node';
import type { NodeBitSet } from '../cluster/node-bit-set';
import type { ClusterPod } from '../cluster/pod';
import type { SelectedPods } from '../cluster/pod-index';
import type { Cycle, NodeFilter } from './framework';

export function rejectionOf(cycle: Cycle): Rejection | null {
  for (const preFilter of cycle.profile.preFilters) {
    const rejection = preFilter(cycle);
    if (rejection) return rejection;
  }
  return cycle.cluster.nodes.all.length === 0 ? { code: 'noNodes' } : null;
}

/** Null if the pod is rejected before any node is looked at. */
export function filtersFor(cycle: Cycle): Filters | null {
  return rejectionOf(cycle) ? null : new Filters(cycle);
}

const isFailure = (): boolean => true;

/** Supposes one of a node's pods removed (−1), or put back (1). */
export type PodChange = (other: ClusterPod, delta: 1 | -1) => void;

/** Every filter, prepared for one pod. */
export class Filters {
  /** The only nodes that the scheduler looks at, if the pod names some. */
  readonly nodeNames: string[] | null = null;
  private readonly filters: NodeFilter[] = [];

  constructor(readonly cycle: Cycle) {
    for (const nodeNames of cycle.profile.nodeNames) this.nodeNames ??= nodeNames(cycle.pod);
    for (const prepare of cycle.profile.filters) {
      const filter = prepare(cycle);
      if (filter) this.filters.push(filter);
    }
    const names = this.nodeNames;
    if (!names) return;
    this.filters.unshift({
      passes: (node) => names.includes(cycle.cluster.nodes.byIndex[node]!.name),
      refusal: () => ({ plugin: 'NodeAffinity', code: 'notNamed' }),
    });
  }

  get watched(): SelectedPods[] {
    return this.filters.flatMap((filter) => filter.watched ?? []);
  }

  /** Drops nodes that the pod cannot go to. Returns the test that the rest must still pass, if there is one. */
  narrow(nodes: NodeBitSet): ((node: number) => boolean) | undefined {
    let isExact = true;
    for (const filter of this.filters) {
      if (filter.narrow) filter.narrow(nodes);
      else isExact = false;
    }
    const { nominations, nodes: table } = this.cycle.cluster;
    if (isExact && nominations === 0) return undefined;
    return (index) => {
      const node = table.byIndex[index]!;
      return (isExact && node.nominated.size === 0) || this.passes(node);
    };
  }

  passes(node: ClusterNode): boolean {
    return !this.judge(node, isFailure);
  }

  /** Whether the node fails, and in a way that removing pods could fix. */
  isResolvable(node: ClusterNode): boolean {
    return (
      this.judge(node, (first) =>
        this.reporting(node, first).every((filter) => filter.isResolvable?.(node) ?? false),
      ) ?? false
    );
  }

  /** The refusals that Kubernetes reports for the node; undefined if it passes. */
  reported(node: ClusterNode): Refusal[] | undefined {
    return this.judge(node, (first) => this.reporting(node, first).map((filter) => filter.refusal(node)));
  }

  refusals(node: ClusterNode): Refusal[] {
    const all = (): Refusal[] => this.failing(node).map((filter) => filter.refusal(node));
    return this.judge(node, all) ?? [];
  }

  /** Spares the filters that none of the node's pods bears on, which on most nodes is all but one. */
  trialOn(node: ClusterNode): PodChange {
    const affected = this.filters.filter(
      (filter) => filter.suppose && (filter.dependsOnPodsOn?.(node) ?? true),
    );
    return (other, delta) => {
      for (const filter of affected) filter.suppose!(other, node, delta);
    };
  }

  private suppose(other: ClusterPod, node: ClusterNode, delta: 1 | -1): void {
    for (const filter of this.filters) filter.suppose?.(other, node, delta);
  }

  private failing({ index }: ClusterNode): NodeFilter[] {
    return this.filters.filter((filter) => !filter.passes(index));
  }

  private reporting(node: ClusterNode, first: NodeFilter): NodeFilter[] {
    return this.cycle.cluster.features.firstRefusalOnly ? [first] : this.failing(node);
  }

  /** A node must pass both with and without the pods nominated to it that rank as high as this one. */
  private judge<Verdict>(node: ClusterNode, onFailure: (filter: NodeFilter) => Verdict): Verdict | undefined {
    if (node.nominated.size > 0) {
      const { pod } = this.cycle;
      const competitors = [...node.nominated].filter(
        (other) => other !== pod && other.template.priority >= pod.template.priority,
      );
      for (const competitor of competitors) this.suppose(competitor, node, 1);
      const verdict = this.firstFailure(node, onFailure);
      for (const competitor of competitors) this.suppose(competitor, node, -1);
      if (verdict !== undefined) return verdict;
    }
    return this.firstFailure(node, onFailure);
  }

  private firstFailure<Verdict>(
    { index }: ClusterNode,
    onFailure: (filter: NodeFilter) => Verdict,
  ): Verdict | undefined {
    for (const filter of this.filters) if (!filter.passes(index)) return onFailure(filter);
    return undefined;
  }
}
