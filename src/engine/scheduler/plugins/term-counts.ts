import type { AffinityTerm } from '../../cluster/affinity-terms';
import type { ClusterNode } from '../../cluster/node';
import type { NodeSet } from '../../cluster/node-set';
import type { NodeCounts } from '../../cluster/pod-index';
import { NO_DOMAIN, type Topology } from '../../cluster/topology';
import type { Cycle } from '../framework';

/** The pods that bear on one affinity term, summed over each domain of its topology key. */
export class TermCounts {
  readonly term: AffinityTerm;
  total = 0;
  private readonly topology: Topology;
  private readonly domainOf: Int32Array;
  private readonly counts: Int32Array;
  /** The domains that have a placed pod. */
  private readonly populated: number[] = [];

  constructor({ cluster, scratch }: Cycle, term: AffinityTerm, placed: NodeCounts) {
    this.term = term;
    this.topology = cluster.nodes.topology(term.topologyKey);
    this.domainOf = this.topology.domainOf;
    this.counts = scratch.take(this.topology.values.length);
    placed.forEach((count, node) => {
      const domain = this.domainOf[node.index]!;
      if (domain !== NO_DOMAIN && this.counts[domain] === 0) this.populated.push(domain);
      this.add(node, count);
    });
  }

  add(node: ClusterNode, count: number): void {
    if (!this.hasKey(node.index)) return;
    this.counts[this.domainOf[node.index]!]! += count;
    this.total += count;
  }

  hasKey(node: number): boolean {
    return this.domainOf[node] !== NO_DOMAIN;
  }

  /** The pods in the node's domain; none if it lacks the key. */
  around(node: number): number {
    const domain = this.domainOf[node]!;
    return domain === NO_DOMAIN ? 0 : this.counts[domain]!;
  }

  dropPopulated(nodes: NodeSet): void {
    for (const domain of this.populated) this.topology.dropDomain(nodes, domain);
  }

  domainName(node: ClusterNode): string | null {
    return this.topology.values[this.domainOf[node.index]!] ?? null;
  }
}
