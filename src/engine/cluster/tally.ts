import type { ClusterNode } from './node';
import { NodeSet } from './node-set';
import { NO_DOMAIN, type Topology } from './topology';

/** The nodes whose pods are counted, grouped by a topology. It is replaced whenever a node changes. */
export interface Census {
  readonly topology: Topology;
  readonly nodes: NodeSet;
  /** The domains that have one of `nodes`. */
  readonly domains: readonly number[];
  readonly countsTerminating: boolean;
}

/** Of every node that has the topology's key. */
export function fullCensus(topology: Topology, options: Pick<Census, 'countsTerminating'>): Census {
  return { topology, nodes: topology.withKey, domains: [...topology.values.keys()], ...options };
}

/** Pods by domain. It follows them as they come and go, so that the next replica finds it ready. */
export class Tally {
  readonly census: Census;
  /** By domain. */
  readonly counts: Int32Array;
  total = 0;
  /** Every domain that has had a pod. */
  private readonly populated: number[] = [];
  /** The smallest count and how many domains have it; with none, it must be looked for again. */
  private least = 0;
  private withLeast: number;
  private crowded: { limit: number; nodes: NodeSet } | undefined;

  constructor(census: Census) {
    this.census = census;
    this.counts = new Int32Array(census.topology.values.length);
    this.withLeast = census.domains.length;
  }

  add({ index }: ClusterNode, delta: number): void {
    const { topology, nodes } = this.census;
    const domain = topology.domainOf[index] ?? NO_DOMAIN;
    if (domain === NO_DOMAIN || !nodes.has(index)) return;
    const before = this.counts[domain]!;
    const after = (this.counts[domain] = before + delta);
    this.total += delta;
    if (before === 0) this.populated.push(domain);

    if (before === this.least) this.withLeast--;
    if (after === this.least) this.withLeast++;
    else if (after < this.least) [this.least, this.withLeast] = [after, 1];

    const { crowded } = this;
    if (!crowded || before > crowded.limit === after > crowded.limit) return;
    if (after > crowded.limit) topology.addDomain(crowded.nodes, domain);
    else topology.dropDomain(crowded.nodes, domain);
  }

  /** Infinity if there is no domain. */
  smallest(): number {
    if (this.withLeast > 0) return this.least;
    this.least = this.smallestOf(this.census.domains);
    for (const domain of this.census.domains) if (this.counts[domain] === this.least) this.withLeast++;
    return this.least;
  }

  smallestBesides(domain: number): number {
    const least = this.smallest();
    if (this.counts[domain]! > least || this.withLeast > 1) return least;
    return this.smallestOf(this.census.domains.filter((other) => other !== domain));
  }

  /** The nodes in the domains that have more than `limit` pods, which must not be negative. */
  nodesAbove(limit: number): NodeSet {
    if (this.crowded?.limit === limit) return this.crowded.nodes;
    const { topology } = this.census;
    const nodes = this.crowded?.nodes ?? new NodeSet(topology.domainOf.length);
    nodes.clear();
    for (const domain of this.populated) if (this.counts[domain]! > limit) topology.addDomain(nodes, domain);
    this.crowded = { limit, nodes };
    return nodes;
  }

  private smallestOf(domains: readonly number[]): number {
    let smallest = Infinity;
    for (const domain of domains) smallest = Math.min(smallest, this.counts[domain]!);
    return smallest;
  }
}
