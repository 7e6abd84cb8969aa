// The contract between the scheduler and its plugins.
import type { Refusal, Rejection } from '../api';
import type { Cluster } from '../cluster/cluster';
import type { ClusterNode } from '../cluster/node';
import type { NodeBitSet } from '../cluster/node-bit-set';
import type { NodeMask } from '../cluster/node-store';
import type { ClusterPod } from '../cluster/pod';
import type { SelectedPods } from '../cluster/pod-index';
import type { Profile } from './profile';
import type { NodeScores } from './node-scores';

/** One attempt to place one pod. */
export interface Cycle {
  readonly cluster: Cluster;
  readonly pod: ClusterPod;
  readonly profile: Profile;
  /** Decides ties. */
  readonly seed: number;
}

/** One plugin's filter, prepared for one pod. Nodes are given by index where speed matters. */
export interface NodeFilter {
  passes(node: number): boolean;
  /** The operands behind a failed `passes`. Only asked for an explanation. */
  refusal(node: ClusterNode): Refusal;
  /** Drops the nodes that fail `passes`, without trying each. Worth having in a plugin that most pods meet. */
  narrow?(nodes: NodeBitSet): void;
  /** Supposes another pod added to (1) or removed from (−1) a node. It is undone before another node is tried. */
  suppose?(other: ClusterPod, node: ClusterNode, delta: 1 | -1): void;
  /** Whether any pod that is on the node bears on it. Absent means that one may. */
  dependsOnPodsOn?(node: ClusterNode): boolean;
  /** Whether removing pods from the node could help. Absent means no: UnschedulableAndUnresolvable. */
  isResolvable?(node: ClusterNode): boolean;
  /** The pods whose coming or going can change its answer for nodes other than their own. */
  readonly watched?: readonly SelectedPods[];
}

/** One of kube-scheduler's plugins. It keeps no state: what it caches belongs to the profile or the cluster. */
export interface SchedulerPlugin {
  preFilter?: (cycle: Cycle) => Rejection | null;
  /** The only nodes worth looking at, if it can name them. */
  nodeNames?: (pod: ClusterPod) => string[] | null;
  /** Returns null if no node can fail it. */
  filter?: (cycle: Cycle) => NodeFilter | null;
  /** Scores the nodes against each other, and adds `weight` times 0 to 100 to each total. */
  addScores?: (cycle: Cycle, scores: NodeScores, weight: number) => void;
  /** 0 to 100, from one node's resources and the pod's requests alone, so it holds until that node changes. */
  resourceScore?: (cycle: Cycle, node: number) => number;
}

export const MAX_SCORE = 100;

/** A filter that depends on the node alone, and so is worked out once for all pods that ask the same. */
export class MaskFilter implements NodeFilter {
  private readonly passing: NodeBitSet;
  readonly refusal: (node: ClusterNode) => Refusal;

  constructor(mask: NodeMask, refusal: (node: ClusterNode) => Refusal) {
    this.passing = mask.nodes;
    this.refusal = refusal;
  }

  passes(node: number): boolean {
    return this.passing.has(node);
  }

  narrow(nodes: NodeBitSet): void {
    nodes.keep(this.passing);
  }
}

/** A filter that asks what the pods on a node hold: ports, disks or claims. */
export abstract class HolderFilter implements NodeFilter {
  private readonly supposed = new Map<ClusterPod, number>();

  constructor(protected readonly cycle: Cycle) {}

  protected abstract judge(node: ClusterNode): Refusal | undefined;

  passes(node: number): boolean {
    return this.judge(this.cycle.cluster.nodes.byIndex[node]!) === undefined;
  }

  refusal(node: ClusterNode): Refusal {
    return this.judge(node)!;
  }

  isResolvable(): boolean {
    return true;
  }

  suppose(other: ClusterPod, _node: ClusterNode, delta: number): void {
    const net = (this.supposed.get(other) ?? 0) + delta;
    if (net === 0) this.supposed.delete(other);
    else this.supposed.set(other, net);
  }

  protected supposedPods(change: 'added' | 'removed'): ClusterPod[] {
    return [...this.supposed].filter(([, net]) => net > 0 === (change === 'added')).map(([pod]) => pod);
  }

  protected asSupposed(pods: Iterable<ClusterPod>): Iterable<ClusterPod> {
    if (this.supposed.size === 0) return pods;

    return [...[...pods].filter((pod) => !this.supposed.has(pod)), ...this.supposedPods('added')];
  }
}

/** Adds each node's raw value as a share of the largest. */
export function addScaled(raw: Int32Array, { indices, totals, length }: NodeScores, weight: number): void {
  let maximum = 0;
  for (let i = 0; i < length; i++) maximum = Math.max(maximum, raw[indices[i]!]!);
  if (maximum === 0) return;
  for (let i = 0; i < length; i++)
    totals[i]! += weight * Math.floor((MAX_SCORE * raw[indices[i]!]!) / maximum);
}
