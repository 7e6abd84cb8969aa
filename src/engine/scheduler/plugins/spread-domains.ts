// What the filter, the score and the skew chart of PodTopologySpread share: which nodes count, and how many pods.
import type { ClusterNode } from '../../cluster/node';
import type { NodeSet } from '../../cluster/node-set';
import { CacheSlot } from '../../cluster/node-table';
import type { Selection } from '../../cluster/pod-index';
import type { SpreadConstraint } from '../../cluster/spread-constraints';
import { NO_DOMAIN, type Topology } from '../../cluster/topology';
import type { Cycle } from '../framework';
import { selectedNodes } from './node-affinity';
import { toleratedNodes } from './taint-toleration';

interface Eligibility {
  readonly nodes: NodeSet;
  /** The domains that have an eligible node. */
  readonly domains: readonly number[];
}

const ELIGIBILITY = new CacheSlot<Eligibility>();

function eligibilityOf({ cluster, pod }: Cycle, constraint: SpreadConstraint): Eligibility {
  const { nodes } = cluster;
  const { template } = pod;
  // A DaemonSet's pod has a node affinity of its own, which names its node.
  const onlyNode = constraint.honorsAffinity ? pod.blueprint.targetNode : undefined;
  const compute = (): Eligibility => {
    const keys = constraint.requiredKeys.map((key) => nodes.topology(key).domainOf);
    const masks = [
      ...(constraint.honorsAffinity ? [selectedNodes(nodes, template)] : []),
      ...(constraint.honorsTaints ? [toleratedNodes(nodes, template)] : []),
    ];
    const { nodes: eligible } = nodes.mask(
      ({ index, name }) =>
        name === (onlyNode ?? name) &&
        keys.every((domainOf) => domainOf[index] !== NO_DOMAIN) &&
        masks.every((mask) => mask.nodes.has(index)),
    );
    const { domainOf } = nodes.topology(constraint.topologyKey);
    const domains = new Set(domainOf.filter((domain, node) => eligible.has(node) && domain !== NO_DOMAIN));
    return { nodes: eligible, domains: [...domains] };
  };
  return onlyNode === undefined ? nodes.cached(ELIGIBILITY, constraint.eligibilityKey, compute) : compute();
}

/** One constraint's matching pods in each domain. */
export class DomainCounts {
  readonly constraint: SpreadConstraint;
  readonly topology: Topology;
  readonly eligible: Eligibility;
  readonly selection: Selection;
  /** By domain. */
  readonly counts: Int32Array;
  /** The domains that have a placed pod, Terminating or not. */
  readonly populated: number[] = [];

  constructor(cycle: Cycle, constraint: SpreadConstraint) {
    this.constraint = constraint;
    this.topology = cycle.cluster.nodes.topology(constraint.topologyKey);
    this.eligible = eligibilityOf(cycle, constraint);
    this.selection = cycle.cluster.index.select(constraint.counted);
    this.counts = cycle.scratch.take(this.topology.values.length);
    this.selection.placed.forEach((count, node) => this.add(node, count));
    this.selection.terminating.forEach((count, node) => this.add(node, -count));
  }

  private add({ index }: ClusterNode, count: number): void {
    const domain = this.topology.domainOf[index]!;
    if (domain === NO_DOMAIN || !this.eligible.nodes.has(index)) return;
    if (this.counts[domain] === 0) this.populated.push(domain);
    this.counts[domain]! += count;
  }

  /** The smallest count among the eligible domains but one. */
  smallest(except = NO_DOMAIN): number {
    const { domains } = this.eligible;
    if (this.populated.length + 1 < domains.length) return 0;
    let smallest = Infinity;
    for (const domain of domains) if (domain !== except) smallest = Math.min(smallest, this.counts[domain]!);
    return smallest;
  }

  get hasTooFewDomains(): boolean {
    return this.eligible.domains.length < this.constraint.minDomains;
  }

  get minimum(): number {
    return this.hasTooFewDomains ? 0 : this.smallest();
  }
}
