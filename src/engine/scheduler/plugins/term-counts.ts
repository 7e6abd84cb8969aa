import type { AffinityTerm } from '../../cluster/affinity-terms';
import type { ClusterNode } from '../../cluster/node';
import type { NodeSet } from '../../cluster/node-set';
import { CacheSlot, type NodeTable } from '../../cluster/node-table';
import type { PlacedPods } from '../../cluster/placed-pods';
import { fullCensus, type Census, type Tally } from '../../cluster/tally';
import { NO_DOMAIN } from '../../cluster/topology';
import type { Cycle } from '../framework';

const CENSUSES = new CacheSlot<Census>();

function termCensus(nodes: NodeTable, topologyKey: string): Census {
  return nodes.cached(CENSUSES, topologyKey, () =>
    fullCensus(nodes.topology(topologyKey), { countsTerminating: true }),
  );
}

/** The pods that bear on one affinity term, summed over each domain of its topology key. */
export class TermCounts {
  readonly term: AffinityTerm;
  readonly pods: PlacedPods;
  private readonly tally: Tally;
  private readonly domainOf: Int32Array;
  /** What supposed pods add to the domain of the node under trial. */
  private supposed = 0;

  constructor({ cluster }: Cycle, term: AffinityTerm, pods: PlacedPods) {
    this.term = term;
    this.pods = pods;
    this.tally = cluster.index.tally(pods, termCensus(cluster.nodes, term.topologyKey));
    this.domainOf = this.tally.census.topology.domainOf;
  }

  get total(): number {
    return this.tally.total + this.supposed;
  }

  get withKey(): NodeSet {
    return this.tally.census.nodes;
  }

  suppose(node: ClusterNode, delta: number): void {
    if (this.hasKey(node.index)) this.supposed += delta;
  }

  hasKey(node: number): boolean {
    return this.domainOf[node] !== NO_DOMAIN;
  }

  /** The pods in the node's domain; none if it lacks the key. */
  around(node: number): number {
    const domain = this.domainOf[node]!;
    return domain === NO_DOMAIN ? 0 : this.tally.counts[domain]! + this.supposed;
  }

  /** The nodes that have a pod in their domain. */
  populated(): NodeSet {
    return this.tally.nodesAbove(0);
  }

  domainName(node: ClusterNode): string | null {
    return this.tally.census.topology.values[this.domainOf[node.index]!] ?? null;
  }
}
