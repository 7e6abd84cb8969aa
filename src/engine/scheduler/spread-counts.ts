import type { SpreadCounts, SpreadDomain, SpreadSummary } from '../api';
import type { Cluster } from '../cluster/cluster';
import type { ClusterPod } from '../cluster/pod';
import type { SpreadConstraint } from '../cluster/spread-constraints';
import { NO_DOMAIN } from '../cluster/topology';
import { softConstraints } from './plugins/default-spread';
import { DomainCounts } from './plugins/spread-domains';
import { Scratch } from './scratch';

export function spreadCounts(cluster: Cluster, pod: ClusterPod): SpreadCounts[] {
  return [...pod.template.hardSpread, ...softConstraints(cluster, pod)].map((constraint) =>
    describe(cluster, pod, constraint),
  );
}

export function spreadSummaries(cluster: Cluster, pod: ClusterPod, scratch: Scratch): SpreadSummary[] {
  const { hardSpread, softSpread } = pod.template;
  scratch.takeBackAll();
  return [...hardSpread, ...softSpread].map((constraint) => {
    const counts = new DomainCounts({ cluster, pod, scratch }, constraint);
    const sizes = counts.populated.map((domain) => counts.counts[domain]!);
    return {
      constraint: constraint.source,
      selfMatch: constraint.matched.matches(pod.identity, cluster.policies),
      domains: counts.eligible.domains.length,
      pods: sizes.reduce((sum, size) => sum + size, 0),
      skew: Math.max(0, sizes.reduce((most, size) => Math.max(most, size), 0) - counts.smallest()),
    };
  });
}

function describe(cluster: Cluster, pod: ClusterPod, constraint: SpreadConstraint): SpreadCounts {
  const { topology, counts, eligible, minimum } = new DomainCounts(
    { cluster, pod, scratch: new Scratch() },
    constraint,
  );
  const domains = topology.values.map((value, i): SpreadDomain => ({
    value,
    count: counts[i]!,
    counted: false,
    nodes: [],
  }));
  for (const domain of eligible.domains) domains[domain]!.counted = true;
  const nodesWithoutKey: string[] = [];
  for (const { index, name } of cluster.nodes.all) {
    const domain = domains[topology.domainOf[index] ?? NO_DOMAIN];
    if (!domain) nodesWithoutKey.push(name);
    else if (!domain.counted || eligible.nodes.has(index)) domain.nodes.push(name);
  }
  return {
    constraint: constraint.source,
    systemDefault: !pod.template.spec.topologySpreadConstraints?.length,
    selector: constraint.selector,
    selfMatch: constraint.matched.matches(pod.identity, cluster.policies),
    domains,
    minimum,
    nodesWithoutKey,
  };
}
