import type { Refusal } from '../../api';
import type { ClusterNode } from '../../cluster/node';
import type { NodeSet } from '../../cluster/node-set';
import type { ClusterPod } from '../../cluster/pod';
import type { Selection } from '../../cluster/pod-index';
import type { SpreadConstraint } from '../../cluster/spread-constraints';
import { NO_DOMAIN } from '../../cluster/topology';
import type { Cycle, Filter, FilterPlugin } from '../framework';
import { DomainCounts } from './spread-domains';

/** One DoNotSchedule constraint. */
class SkewLimit {
  readonly domains: DomainCounts;
  private readonly domainOf: Int32Array;
  private readonly counts: Int32Array;
  private readonly self: number;
  private readonly maxSkew: number;
  private minimum: number;
  /** Pods are supposed in one domain at a time, so the smallest count elsewhere holds for a whole trial. */
  private trial: { domain: number; smallestElsewhere: number } | undefined;

  constructor(cycle: Cycle, constraint: SpreadConstraint) {
    this.domains = new DomainCounts(cycle, constraint);
    this.domainOf = this.domains.topology.domainOf;
    this.counts = this.domains.counts;
    this.self = Number(constraint.matched.matches(cycle.pod.identity, cycle.cluster.policies));
    this.maxSkew = constraint.maxSkew;
    this.minimum = this.domains.minimum;
  }

  /** The most pods that a domain may have and still take this one: count + self − minimum ≤ maxSkew. */
  private get limit(): number {
    return this.maxSkew + this.minimum - this.self;
  }

  allows(node: number): boolean {
    const domain = this.domainOf[node]!;
    return domain !== NO_DOMAIN && this.counts[domain]! <= this.limit;
  }

  narrow(nodes: NodeSet): void {
    const { limit, counts } = this;
    const { topology, populated } = this.domains;
    if (limit < 0) return nodes.clear();
    if (!topology.isComplete) nodes.keep(topology.withKey);
    for (const domain of populated) if (counts[domain]! > limit) topology.dropDomain(nodes, domain);
  }

  refusal(node: number): Refusal {
    const { topologyKey } = this.domains.constraint;
    const domain = this.domainOf[node]!;
    if (domain === NO_DOMAIN) return { plugin: 'PodTopologySpread', code: 'missingTopologyKey', topologyKey };
    const { self, minimum, maxSkew } = this;
    const operands = {
      domain: this.domains.topology.values[domain]!,
      count: this.counts[domain]!,
      self,
      minimum,
      maxSkew,
    };
    return { plugin: 'PodTopologySpread', code: 'skew', topologyKey, ...operands };
  }

  suppose(node: ClusterNode, delta: number): void {
    const { domains } = this;
    if (!domains.eligible.nodes.has(node.index)) return;
    const domain = this.domainOf[node.index]!;
    if (this.trial?.domain !== domain) this.trial = { domain, smallestElsewhere: domains.smallest(domain) };
    this.counts[domain]! += delta;
    this.minimum = domains.hasTooFewDomains
      ? 0
      : Math.min(this.trial.smallestElsewhere, this.counts[domain]!);
  }
}

class PodTopologySpread implements Filter {
  private readonly cycle: Cycle;
  private readonly limits: SkewLimit[];

  constructor(cycle: Cycle) {
    this.cycle = cycle;
    this.limits = cycle.pod.template.hardSpread.map((constraint) => new SkewLimit(cycle, constraint));
  }

  get watched(): Selection[] {
    return this.limits.map((limit) => limit.domains.selection);
  }

  passes(node: number): boolean {
    for (const limit of this.limits) if (!limit.allows(node)) return false;
    return true;
  }

  narrow(nodes: NodeSet): void {
    for (const limit of this.limits) limit.narrow(nodes);
  }

  refusal({ index }: ClusterNode): Refusal {
    return this.limits.find((limit) => !limit.allows(index))!.refusal(index);
  }

  isResolvable(node: ClusterNode): boolean {
    return this.refusal(node).code === 'skew';
  }

  heedsPodsOn(node: ClusterNode): boolean {
    const { index } = this.cycle.cluster;
    return this.limits.some(({ domains }) => index.select(domains.constraint.matched).placed.has(node));
  }

  /** As in Kubernetes, any pod that matches moves the count here, even one that was not counted. */
  suppose(other: ClusterPod, node: ClusterNode, delta: number): void {
    for (const limit of this.limits) {
      if (limit.domains.constraint.matched.matches(other.identity, this.cycle.cluster.policies))
        limit.suppose(node, delta);
    }
  }
}

export const podTopologySpreadFilter: FilterPlugin = (cycle) =>
  cycle.pod.template.hardSpread.length > 0 ? new PodTopologySpread(cycle) : null;
