import type { ClusterNode } from './node';
import { NodeBitSet } from './node-bit-set';
import { NO_DOMAIN, type TopologyDomains } from './topology';

/** The nodes whose pods are counted, grouped by a topology. It is replaced whenever a node changes. */
export interface EligibleNodes {
  readonly topology: TopologyDomains;
  readonly nodes: NodeBitSet;
  /** The domains that have one of `nodes`. */
  readonly domains: readonly number[];
  readonly countsTerminating: boolean;
}

/** Of every node that has the topology's key. */
export function everyNodeOf(
  topology: TopologyDomains,
  options: Pick<EligibleNodes, 'countsTerminating'>,
): EligibleNodes {
  return { topology, nodes: topology.withKey, domains: [...topology.values.keys()], ...options };
}

/** Pods by domain. It follows them as they come and go, so that the next replica finds it ready. */
export class DomainCounts {
  /** By domain. */
  readonly counts: Int32Array;
  total = 0;
  /** Every domain that has had a pod. */
  private readonly populated: number[] = [];
  /** The smallest count and how many domains have it; with none, it must be looked for again. */
  private least = 0;
  private withLeast: number;
  private overLimit: { limit: number; nodes: NodeBitSet } | undefined;

  constructor(readonly eligible: EligibleNodes) {
    this.counts = new Int32Array(eligible.topology.values.length);
    this.withLeast = eligible.domains.length;
  }

  /** Makes it as good as new. */
  reset(): void {
    for (let domain = this.populated.pop(); domain !== undefined; domain = this.populated.pop())
      this.counts[domain] = 0;
    this.total = 0;
    this.least = 0;
    this.withLeast = this.eligible.domains.length;
    this.overLimit?.nodes.clear();
  }

  add({ index }: ClusterNode, delta: number): void {
    const { topology, nodes } = this.eligible;
    const domain = topology.domainOf[index] ?? NO_DOMAIN;
    if (domain === NO_DOMAIN || !nodes.has(index)) return;
    const before = this.counts[domain]!;
    const after = (this.counts[domain] = before + delta);
    this.total += delta;
    if (before === 0) this.populated.push(domain);

    if (before === this.least) this.withLeast--;
    if (after === this.least) this.withLeast++;
    else if (after < this.least) [this.least, this.withLeast] = [after, 1];

    const { overLimit } = this;
    if (!overLimit || before > overLimit.limit === after > overLimit.limit) return;
    if (after > overLimit.limit) topology.addDomain(overLimit.nodes, domain);
    else topology.dropDomain(overLimit.nodes, domain);
  }

  /** Infinity if there is no domain. */
  smallest(): number {
    if (this.withLeast > 0) return this.least;
    this.least = this.smallestOf(this.eligible.domains);
    for (const domain of this.eligible.domains) if (this.counts[domain] === this.least) this.withLeast++;
    return this.least;
  }

  smallestBesides(domain: number): number {
    const least = this.smallest();
    if (this.counts[domain]! > least || this.withLeast > 1) return least;
    return this.smallestOf(this.eligible.domains.filter((other) => other !== domain));
  }

  /** The nodes in the domains that have more than `limit` pods, which must not be negative. */
  nodesAbove(limit: number): NodeBitSet {
    if (this.overLimit?.limit === limit) return this.overLimit.nodes;
    const { topology } = this.eligible;
    const nodes = this.overLimit?.nodes ?? new NodeBitSet(topology.domainOf.length);
    nodes.clear();
    for (const domain of this.populated) if (this.counts[domain]! > limit) topology.addDomain(nodes, domain);
    this.overLimit = { limit, nodes };
    return nodes;
  }

  private smallestOf(domains: readonly number[]): number {
    let smallest = Infinity;
    for (const domain of domains) smallest = Math.min(smallest, this.counts[domain]!);
    return smallest;
  }
}
