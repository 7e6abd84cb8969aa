// What a workload's rules guarantee, however the scheduler breaks ties.
import type {
  BudgetState,
  NodeState,
  PodState,
  Simulation,
  SpreadSummary,
  WorkloadState,
} from '../../engine/api';
import { HOSTNAME, LEGACY_REGION, LEGACY_ZONE, REGION, ZONE } from '../../kube/labels';
import { matchesSelector } from '../../kube/selectors';
import { needsByWorkload } from '../availability/needs';
import { mustFail, proofOf } from '../availability/proof';
import { Placements } from '../availability/sure-placement';
import { lazy, memoize } from '../memo';
import { isPlaced, podsWhere } from '../pods';
import type { FailureScope, HardRule, NeedStatus, SurvivalRow } from '../types';
import { SURVIVAL_EVENTS } from './events';
import { UNIT_OF } from './units';

const ZONE_KEYS = [ZONE, LEGACY_ZONE, REGION, LEGACY_REGION];

/** Pods in different domains of any key are on different nodes, but only some keys part them by zone. */
function separates(topologyKey: string, scope: FailureScope): boolean {
  return scope === 'node' || (topologyKey !== HOSTNAME && ZONE_KEYS.includes(topologyKey));
}

function avoidsOwnPods(pod: PodState, scope: FailureScope, nodes: readonly NodeState[]): boolean {
  const terms =
    pod.template.spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
  return terms.some(
    ({ topologyKey, labelSelector, namespaces = [], namespaceSelector }) =>
      separates(topologyKey, scope) &&
      matchesSelector(labelSelector, pod.labels) &&
      (namespaces.includes(pod.namespace) ||
        (namespaces.length === 0 && Object.keys(namespaceSelector ?? {}).length === 0)) &&
      // Anti-affinity passes any number of pods on nodes that lack its key.
      nodes.every(({ labels }) => topologyKey in labels),
  );
}

/** Only if it counts exactly these pods: others could fill the remaining domains and leave room for all in one. */
function spreadsOut(
  { constraint, selfMatch, domains, pods }: SpreadSummary,
  scope: FailureScope,
  placed: number,
): boolean {
  return (
    constraint.whenUnsatisfiable === 'DoNotSchedule' &&
    separates(constraint.topologyKey, scope) &&
    selfMatch &&
    domains > 1 &&
    placed > constraint.maxSkew &&
    pods === placed
  );
}

function rowOf(
  simulation: Simulation,
  workload: WorkloadState,
  budgets: Map<string, BudgetState>,
  units: Record<FailureScope, number>,
): SurvivalRow {
  const pods = podsWhere(workload, isPlaced);
  const [pod] = pods;
  const isApart = (scope: FailureScope): boolean =>
    pods.some(({ node }) => UNIT_OF[scope](node!) !== UNIT_OF[scope](pod!.node!));
  const spreads = pod ? simulation.spreadSummaries(pod) : [];

  const against = (scope: FailureScope): HardRule | null => {
    if (!pod || !isApart(scope)) return null;
    if (workload.kind === 'DaemonSet') return 'daemonSet';
    if (avoidsOwnPods(pod, scope, simulation.nodes)) return 'antiAffinity';
    return spreads.some((counts) => spreadsOut(counts, scope, pods.length)) ? 'spread' : null;
  };
  const keepsOne = (key: string): boolean => {
    const budget = budgets.get(key)!;
    return budget.desiredHealthy > budget.pods.length - workload.pods.size;
  };
  const node = against('node');
  return {
    workload: workload.key,
    ready: workload.ready,
    desired: workload.desired,
    together:
      pods.length > 1
        ? (['node', 'zone'] as const).filter((scope) => units[scope] > 1 && !isApart(scope))
        : [],
    guarantees: {
      node,
      zone: against('zone'),
      drain: pod && simulation.budgetsOf(pod).some(keepsOne) ? 'budget' : node,
    },
  };
}

/** `only` is the key of the one workload that is wanted. */
export function survivalRows(simulation: Simulation, only?: string): SurvivalRow[] {
  const budgets = new Map(simulation.budgets().map((budget) => [budget.key, budget]));
  const zones = new Set(simulation.nodes.flatMap((node) => UNIT_OF.zone(node) ?? []));
  const units = { node: simulation.nodes.length, zone: zones.size };
  const needs = needsByWorkload(simulation);
  const placements = lazy(() => new Placements(simulation));
  const proofsOf = memoize((need: NeedStatus): SurvivalRow['proofs'] => {
    const availability = simulation.scenario.availability!.find(({ key }) => key === need.key)!;
    return Object.fromEntries(
      SURVIVAL_EVENTS.map(({ event, survives }) => [
        event.name,
        survives
          ? {
              holdsBy: proofOf(placements(), availability, survives),
              mustFail: mustFail(simulation, availability, survives),
            }
          : undefined,
      ]),
    );
  });
  return simulation.workloads
    .filter(({ key, desired }) => desired > 0 && (only ?? key) === key)
    .map((workload) => {
      const row = rowOf(simulation, workload, budgets, units);
      const need = needs.get(workload.key);
      return need ? { ...row, need, proofs: proofsOf(need) } : row;
    });
}
