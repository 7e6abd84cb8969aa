import { mixHashes } from '../../kube/hash';
import type { Cluster } from '../cluster/cluster';
import type { ClusterNode } from '../cluster/node';
import { NodeSet } from '../cluster/node-set';
import type { ClusterPod } from '../cluster/pod';
import { UNKNOWN } from '../cluster/resource-table';
import { Filters, rejectionOf } from './filters';
import type { Cycle } from './framework';
import { SCORERS } from './plugins';
import { namedNodes } from './plugins/node-affinity';
import { ScoreSheet } from './score-sheet';
import { Scratch } from './scratch';

const RESOURCE_SCORERS = SCORERS.filter((scorer) => 'scoreOf' in scorer);
const RELATIVE_SCORERS = SCORERS.filter((scorer) => 'addScores' in scorer);

const LOTS = 2 ** 32;
const MIN_NODES_TO_FIND = 100;
const MIN_PERCENTAGE = 5;

/** How many feasible nodes are enough, by the default of percentageOfNodesToScore. */
export function nodesToFind(nodeCount: number): number {
  if (nodeCount < MIN_NODES_TO_FIND) return nodeCount;
  const percentage = Math.max(MIN_PERCENTAGE, 50 - Math.floor(nodeCount / 125));
  return Math.max(MIN_NODES_TO_FIND, Math.floor((nodeCount * percentage) / 100));
}

/** Chooses a node for one pod at a time. */
export class Scheduler {
  /** Where in the order of nodes the next search begins. */
  nextStart = 0;
  private readonly cluster: Cluster;
  private readonly seed: number;
  private readonly scratch = new Scratch();
  private readonly feasible = new ScoreSheet();
  private open = new NodeSet(0);

  constructor(cluster: Cluster, seed: number) {
    this.cluster = cluster;
    this.seed = seed;
  }

  /** Null if the pod is turned away before any node is looked at. The filters hold until the next call. */
  prepare(pod: ClusterPod): Filters | null {
    this.scratch.takeBackAll();
    const cycle = { cluster: this.cluster, pod, scratch: this.scratch };
    return rejectionOf(cycle) ? null : new Filters(cycle);
  }

  choose(filters: Filters): ClusterNode | null {
    const { pod } = filters.cycle;
    if (pod.nominated && !pod.nominated.deleted && filters.passes(pod.nominated)) return pod.nominated;
    const { feasible } = this;
    const { byIndex } = this.cluster.nodes;
    this.findFeasible(filters);
    if (feasible.length <= 1) return feasible.length === 1 ? byIndex[feasible.indices[0]!]! : null;

    feasible.clearScores();
    for (const scorer of RELATIVE_SCORERS) scorer.addScores(filters.cycle, feasible, scorer.weight);
    return byIndex[this.highest(filters.cycle)]!;
  }

  /** Ties go by a lot that depends on the pod and the node alone, so that other edits to the plan do not move the pod. */
  private highest(cycle: Cycle): number {
    const { indices, totals, length } = this.feasible;
    const { nodes } = this.cluster;
    const known = nodes.resources.scores(cycle.pod.template.requestsKey);
    const hashes = nodes.nameHashes();
    const podHash = mixHashes(this.seed, cycle.pod.blueprint.hash);
    let best = -1;
    let top = -Infinity;
    for (let i = 0; i < length; i++) {
      const node = indices[i]!;
      let ofResources = known[node]!;
      if (ofResources === UNKNOWN) known[node] = ofResources = resourceScore(cycle, node);
      // The total and then the lot, in one number: a branch on ties could not be predicted.
      const rank = (totals[i]! + ofResources) * LOTS + mixHashes(podHash, hashes[node]!);
      if (rank <= top) continue;
      best = node;
      top = rank;
    }
    return best;
  }

  private findFeasible(filters: Filters): void {
    const { feasible } = this;
    const { nodes } = this.cluster;
    const { byIndex } = nodes;
    feasible.reset(byIndex.length);

    const names = namedNodes(filters.cycle.pod);
    if (names) {
      for (const node of names.flatMap((name) => nodes.get(name) ?? []))
        if (filters.passes(node)) feasible.push(node.index);
      return;
    }

    if (this.open.capacity < byIndex.length) this.open = new NodeSet(byIndex.length);
    this.open.fill();
    const test = filters.narrow(this.open);

    // The search goes round the nodes from where the last one stopped, until it has found enough.
    const order = nodes.schedulingOrder();
    const wanted = nodesToFind(order.length);
    const start = this.nextStart % order.length;
    let end = this.search(start, order.length, wanted, test);
    if (feasible.length < wanted) end = this.search(0, start, wanted, test);
    if (feasible.length === wanted) this.nextStart = end;
  }

  /** Goes through a stretch of the order, and returns where it stopped. */
  private search(from: number, to: number, wanted: number, test?: (node: number) => boolean): number {
    const { feasible, open } = this;
    const order = this.cluster.nodes.schedulingOrder();
    let position = from;
    while (position < to && feasible.length < wanted) {
      const checked = feasible.length;
      position = open.collect(order, position, to, feasible, wanted);
      if (test) feasible.keep(checked, test);
    }
    return position;
  }
}

function resourceScore(cycle: Cycle, node: number): number {
  let total = 0;
  for (const scorer of RESOURCE_SCORERS) total += scorer.weight * scorer.scoreOf(cycle, node);
  return total;
}
