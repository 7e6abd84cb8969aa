import { greatest, least } from 'd3-array';
import type { PodState, Simulation, SpreadCounts, WorkloadState } from '../../engine/api';
import { matchesNodeAffinity } from '../../kube/selectors';
import { blockingTaint } from '../../kube/taints';
import { memoize } from '../memo';
import { isPlaced, podsWhere } from '../pods';
import type { SkewLeft } from '../types';

/** Each costs as much as explaining a pod. */
const DOMAINS_TRIED = 4;

/** The workload's own constraints that are past their maxSkew, among the domains that its pods can use. */
export function skewLeftIn(simulation: Simulation, workload: WorkloadState): readonly SkewLeft[] {
  return simulation.cached(skewsByWorkload)(workload);
}

function skewsByWorkload(simulation: Simulation): (workload: WorkloadState) => SkewLeft[] {
  return memoize((workload) => findSkewLeft(simulation, workload));
}

function findSkewLeft(simulation: Simulation, workload: WorkloadState): SkewLeft[] {
  const pod = podsWhere(workload, isPlaced).at(-1);
  if (!pod?.template.spec.topologySpreadConstraints?.length || workload.pods.size < 2) return [];
  if (simulation.spreadSummaries(pod).every(({ skew, constraint }) => skew <= constraint.maxSkew)) return [];
  return simulation.spreadCounts(pod).flatMap((counts) => excessOf(simulation, pod, counts) ?? []);
}

function excessOf(
  simulation: Simulation,
  pod: PodState,
  { constraint, domains }: SpreadCounts,
): SkewLeft | undefined {
  const { topologyKey, maxSkew } = constraint;
  const fullest = greatest(domains, ({ count, counted }) => (counted ? count : 0));
  if (!fullest || fullest.count <= maxSkew) return undefined;

  const { spec } = pod.template;
  const isUsable = (name: string): boolean => {
    const { failed, taints, labels } = simulation.node(name)!;
    return !failed && !blockingTaint(taints, spec.tolerations) && matchesNodeAffinity(spec, name, labels);
  };
  const behind = domains.filter(
    ({ counted, count, nodes }) => counted && fullest.count - count > maxSkew && nodes.some(isUsable),
  );
  const emptiest = least(behind, ({ count }) => count);
  if (!emptiest) return undefined;
  const crowded = domains.filter(({ counted, count }) => counted && count === fullest.count);
  const forcedBy = forcingSpread(
    simulation,
    pod,
    topologyKey,
    crowded,
    behind.flatMap(({ nodes }) => nodes).filter(isUsable),
  );
  return {
    workload: pod.workload.key,
    topologyKey,
    maxSkew,
    skew: fullest.count - emptiest.count,
    fullest: { value: fullest.value, count: fullest.count },
    emptiest: { value: emptiest.value, count: emptiest.count },
    ...(forcedBy && { forcedBy }),
  };
}

/** The key of a hard spread that keeps the pods of some crowded domain off all of `targets`, were they placed again. */
function forcingSpread(
  simulation: Simulation,
  { workload, template }: PodState,
  topologyKey: string,
  crowded: SpreadCounts['domains'],
  targets: string[],
): string | undefined {
  const hardKeys = template.spec.topologySpreadConstraints!.flatMap((other) =>
    other.whenUnsatisfiable === 'DoNotSchedule' && other.topologyKey !== topologyKey ? other.topologyKey : [],
  );
  if (hardKeys.length === 0) return undefined;
  const wanted = new Set(targets);
  for (const { nodes } of crowded.slice(0, DOMAINS_TRIED)) {
    const [pod] = podsWhere(workload, ({ node }) => node !== null && nodes.includes(node.name));
    const verdicts = pod ? simulation.refusals(pod).nodes.filter(({ node }) => wanted.has(node)) : [];
    const refusesAll = (key: string): boolean =>
      verdicts.every(({ refusals }) =>
        refusals.some((each) => each.code === 'skew' && each.topologyKey === key),
      );
    const key = verdicts.length > 0 ? hardKeys.find(refusesAll) : undefined;
    if (key) return key;
  }
  return undefined;
}
