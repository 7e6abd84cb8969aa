import { mixHashes } from '../../kube/hash';
import type { ClusterNode } from '../cluster/node';
import { NodeBitSet } from '../cluster/node-bit-set';
import type { Filters } from './filters';
import type { Cycle } from './framework';
import { NodeScores } from './node-scores';

const UNKNOWN = -1;
const MIN_NODES_TO_FIND = 100;
const MIN_PERCENTAGE = 5;

/** How many feasible nodes are enough, by percentageOfNodesToScore. */
export function nodesToFind(nodeCount: number, configured = 0): number {
  if (nodeCount < MIN_NODES_TO_FIND) return nodeCount;
  const percentage = configured || Math.max(MIN_PERCENTAGE, 50 - Math.floor(nodeCount / 125));
  return Math.max(MIN_NODES_TO_FIND, Math.floor((nodeCount * percentage) / 100));
}

/** Chooses a node for one pod at a time. */
export class Scheduler {
  /** Where in the order of nodes the next search begins. */
  nextStart = 0;
  private readonly feasible = new NodeScores();
  /** The nodes that no filter has dropped. It is used again for every pod. */
  private open: NodeBitSet | undefined;

  choose(filters: Filters): ClusterNode | null {
    const { cycle } = filters;
    const { pod, cluster, profile } = cycle;
    if (pod.nominated && !pod.nominated.deleted && filters.passes(pod.nominated)) return pod.nominated;
    const { feasible } = this;
    const { byIndex } = cluster.nodes;
    this.findFeasible(filters);
    if (feasible.length <= 1) return feasible.length === 1 ? byIndex[feasible.indices[0]!]! : null;

    feasible.clearScores();
    for (const { hook: addScores, weight } of profile.relativeScorers) addScores(cycle, feasible, weight);
    return byIndex[highest(cycle, feasible)]!;
  }

  private findFeasible(filters: Filters): void {
    const { feasible } = this;
    const { nodes } = filters.cycle.cluster;
    feasible.reset(nodes.byIndex.length);
    if (filters.nodeNames) {
      for (const name of filters.nodeNames) {
        const node = nodes.get(name);
        if (node && filters.passes(node)) feasible.push(node.index);
      }
      return;
    }

    if (this.open?.capacity !== nodes.byIndex.length) this.open = new NodeBitSet(nodes.byIndex.length);
    const { open } = this;
    open.fill();
    const test = filters.narrow(open);
    const order = nodes.schedulingOrder();
    const { scorers, config } = filters.cycle.profile;
    // Without scores, the first node that passes is taken.
    const wanted = scorers.length > 0 ? nodesToFind(order.length, config.percentageOfNodesToScore) : 1;
    this.search(order, wanted, open, test);
  }

  /** Goes round the nodes from where the last search stopped, until it has found enough. */
  private search(
    order: Int32Array,
    wanted: number,
    open: NodeBitSet,
    test?: (node: number) => boolean,
  ): void {
    const { feasible } = this;
    const start = this.nextStart % order.length;
    let end = open.collect(order, start, order.length, feasible, wanted, test);
    if (feasible.length < wanted) end = open.collect(order, 0, start, feasible, wanted, test);
    if (feasible.length === wanted) this.nextStart = end;
  }
}

/** Ties go by a hash of the pod and the node alone, so that other edits to the plan do not move the pod. */
function highest(cycle: Cycle, { indices, totals, length }: NodeScores): number {
  const { cluster, pod, profile, seed } = cycle;
  const known = profile.resourceScores.get(pod.template, (scores, node) => (scores[node] = UNKNOWN));
  const hashes = cluster.nodes.nameHashes();
  const podHash = mixHashes(seed, pod.manifest.hash);
  let best = -1;
  // Below any total. Unlike -Infinity, it keeps the loop in small integers.
  let top = -(2 ** 30);
  let topHash = 0;
  for (let i = 0; i < length; i++) {
    const node = indices[i]!;
    let ofResources = known[node]!;
    if (ofResources === UNKNOWN) ofResources = known[node] = resourceScore(cycle, node);
    const total = totals[i]! + ofResources;
    if (total < top) continue;
    const hash = mixHashes(podHash, hashes[node]!);
    if (total === top && hash <= topHash) continue;
    best = node;
    top = total;
    topHash = hash;
  }
  return best;
}

function resourceScore(cycle: Cycle, node: number): number {
  let total = 0;
  for (const { hook: score, weight } of cycle.profile.resourceScorers) total += weight * score(cycle, node);
  return total;
}
