import { sum } from 'd3-array';
import type { BudgetState, DrainBlocker, DrainResult, PodState, Simulation } from '../../engine/api';
import { groupBy } from '../../kube/group-by';
import { causeOf } from '../causes';
import { distinct, eventsOfType, keysOf } from '../lists';
import { awaitsVolume, isOnDeadNode, isPending, missingReplicas } from '../pods';
import type { StepState } from '../run';
import type { BudgetCause, DrainBlock, DrainView } from '../types';
import { budgetRule } from '../view/budgets';

/** Null unless the step drains. */
export function drainOf({ simulation, step }: StepState, budgets: readonly BudgetState[]): DrainView | null {
  const drain = simulation.results.at(-1)!.drain;
  if (!drain) return null;

  const byKey = new Map(budgets.map((budget) => [budget.key, budget]));
  const causes = new Map<string, BudgetCause>();
  const blockOf = (blockers: DrainBlocker[]): DrainBlock => {
    const first = blockers[0]!;
    const place = { node: first.node, pods: blockers.map(({ pod }) => pod) };
    if (first.reason === 'severalBudgets') return { ...place, reason: first.reason, budgets: first.budgets };
    if (first.reason === 'webhook')
      return { ...place, reason: first.reason, webhook: first.webhook, operation: first.operation };
    if (first.reason !== 'budget') return { ...place, reason: first.reason };

    const { reason, budget, currentHealthy, desiredHealthy, expectedPods } = first;
    const state = byKey.get(budget)!;
    const cause = causes.get(budget) ?? budgetCause(simulation, state);
    causes.set(budget, cause);
    return {
      ...place,
      reason,
      budget,
      rule: budgetRule(state),
      currentHealthy,
      desiredHealthy,
      expectedPods,
      cause,
      endsWithJobs: blockers.every(({ workload }) => simulation.workload(workload)?.object.kind === 'Job'),
    };
  };
  return {
    completed: drain.completed,
    upgrade: step?.verb === 'upgrade' || step?.verb === 'managedUpgrade',
    nodes: drain.nodes,
    returned: keysOf(distinct(returnedPods(simulation, drain))),
    blocks: [
      ...groupBy(drain.blockers, (one) => [one.node, one.reason, ...budgetsBehind(one)].join()).values(),
    ].map(blockOf),
  };
}

function returnedPods(simulation: Simulation, { nodes }: DrainResult): PodState[] {
  const drained = new Set(nodes.filter(({ outcome }) => outcome === 'drained').map(({ name }) => name));
  return eventsOfType(simulation.results.at(-1)!.events, 'podScheduled')
    .map((event) => (drained.has(event.node!) ? simulation.pod(event.pod) : undefined))
    .filter((pod) => pod !== undefined)
    .filter(
      ({ node, workload }) => node?.cordoned && drained.has(node.name) && workload.kind !== 'DaemonSet',
    );
}

export function budgetsBehind(blocker: DrainBlocker): string[] {
  if (blocker.reason === 'budget') return [blocker.budget];
  return blocker.reason === 'severalBudgets' ? blocker.budgets : [];
}

/** Why a budget that allows no disruption does not. */
export function budgetCause(simulation: Simulation, budget: BudgetState): BudgetCause {
  const workloads = distinct(budget.pods.map(({ workload }) => workload));
  if (budget.syncFailed || (budget.unmanagedPods && budget.expectedPods === 0)) {
    const owner = workloads.find(({ object }) => ['DaemonSet', 'Job', 'Pod'].includes(object.kind));
    const finished = budget.finishedPods.find(({ job }) => job !== null);
    if (finished && budget.syncFailed && (!owner || owner.object.kind === 'Pod'))
      return { kind: 'noScale', ownerKind: 'Job', finishedPod: finished.key };
    return { kind: 'noScale', ownerKind: (owner ?? workloads[0])?.kind ?? 'Pod' };
  }

  const staying = budget.pods.filter(({ state }) => state !== 'Terminating');
  const atBest = staying.length + sum(workloads, missingReplicas);
  if (atBest <= budget.desiredHealthy) {
    if (workloads.every(({ kind }) => kind === 'Pod') && evictedBarePod(simulation))
      return { kind: 'notReplaced' };
    return { kind: atBest === 1 ? 'singleReplica' : 'noSlack' };
  }

  const pending = staying.filter(isPending);
  if (pending[0]) {
    const { workload } = pending[0];
    const pods = keysOf(pending.filter((pod) => pod.workload === workload));
    return { kind: 'pending', workload: workload.key, pods, cause: causeOf(simulation, pending[0]) };
  }
  const refused = workloads.find(({ notCreated }) => notCreated);
  if (refused) return { kind: 'notCreated', workload: refused.key, refusal: refused.notCreated! };
  return unhealthyCause(budget.pods);
}

function unhealthyCause(pods: readonly PodState[]): BudgetCause {
  const unhealthy = pods.filter(({ state }) => state !== 'Ready');
  const node = unhealthy.find(isOnDeadNode)?.node;
  if (node)
    return { kind: 'deadNode', node: node.name, pods: keysOf(unhealthy.filter((pod) => pod.node === node)) };
  const wait = unhealthy.find(awaitsVolume)?.volumeWait ?? null;
  return unhealthy.length > 0 ? { kind: 'unready', pods: keysOf(unhealthy), wait } : { kind: 'noSlack' };
}

function evictedBarePod({ results }: Simulation): boolean {
  return results
    .at(-1)!
    .events.some((event) => event.type === 'podTerminating' && event.workload.split('/')[1] === 'Pod');
}
