import { greatest, sum } from 'd3-array';
import type { Simulation } from '../../engine/api';
import { isDown, isDownByAssumption } from '../../kube/availability';
import { groupBy } from '../../kube/group-by';
import { needsIn } from '../availability/needs';
import { distinct, keysOf, namesOf } from '../lists';
import { waitForNodes } from '../scaling/wait';
import { skewLeftIn } from '../skew/left';
import { impactsOf, outagesOf, podsUnderPressure, preemptionsOf } from '../timeline/impacts';
import type { Headline, Problem, StepView } from '../types';

type SettledView = Omit<StepView, 'headline'>;

const WARNINGS: Headline['kind'][] = [
  'returned',
  'budgetsOverridden',
  'evictedForMemory',
  'preempted',
  'healed',
  'skewed',
];

/** The worst problem; failing that, what the step cost or left behind; failing that, all is well. */
export function worstEvent(simulation: Simulation, state: SettledView): Headline {
  const problem = state.problems.find(isBad);
  return (
    needNotMet(simulation, state, problem) ??
    (problem && (zoneLoss(problem, state) ?? withAlike(problem, state))) ??
    costOfStep(simulation, state) ??
    state.problems[0] ??
    skewLeft(simulation) ??
    allWell(simulation, state)
  );
}

/** Whether it is as severe as an error. */
export function isBad(event: Headline): boolean {
  if (event.kind === 'stuckTerminating') return !event.replaced;
  if (event.kind === 'outage') return !isDownByAssumption(event.impact.lowest, event.impact.need);
  if (event.kind === 'needNotMet')
    return (
      !isDownByAssumption(event.need.serving, event.need) || (event.problem !== null && isBad(event.problem))
    );
  if (event.kind === 'webhookDown')
    return event.webhook.operation === 'podCreation' && event.webhook.guards.count > 0;
  return !isWell(event) && !WARNINGS.includes(event.kind);
}

export function isWell({ kind }: Headline): boolean {
  return kind === 'allRunning' || kind === 'empty';
}

function withAlike(problem: Problem, { problems }: SettledView): Headline {
  if (!('workload' in problem)) return problem;
  const workloads = problems.flatMap((other) =>
    other.kind === problem.kind && isBad(other) ? other.workload : [],
  );
  const alike = distinct(workloads).filter((key) => key !== problem.workload);
  return alike.length > 0 ? { ...problem, alike: namesOf(alike) } : problem;
}

/** It gives way to a fault of the whole cluster or of the step. One that is only assumed also does to a real outage. */
function needNotMet(
  simulation: Simulation,
  state: SettledView,
  worst: Problem | undefined,
): Headline | undefined {
  if (worst && !('workload' in worst)) return undefined;
  const unmet = needsIn(simulation).filter((need) => isDown(need.serving, need));
  const [need] = unmet;
  if (!need) return undefined;
  const counted = new Set(unmet.flatMap(({ workloads }) => workloads));
  const down = state.workloads.filter(
    ({ key, kind, ready, desired }) =>
      ready === 0 && desired > 0 && kind !== 'DaemonSet' && !counted.has(key),
  );
  if (need.assumedFor !== null && down.length > 0) return undefined;
  const problem = state.problems.find((each) => 'workload' in each && need.workloads.includes(each.workload));
  const others = unmet.length - 1 + down.length;
  return {
    kind: 'needNotMet',
    need,
    zones: zonesDown(state.nodes),
    others,
    problem: problem ?? worst ?? null,
  };
}

function zonesDown(nodes: SettledView['nodes']): string[] {
  const byZone = groupBy(
    nodes.filter(({ deleted }) => !deleted),
    ({ zone }) => zone,
  );
  return [...byZone].flatMap(([zone, members]) => (members.every(({ failed }) => failed) && zone) || []);
}

/** With a whole zone down, one pod's problem is reported as part of what the workloads have lost. */
function zoneLoss(problem: Problem, { nodes, workloads }: SettledView): Headline | undefined {
  if (!('pods' in problem || problem.kind === 'notCreated') || ('rollout' in problem && problem.rollout))
    return undefined;
  const zones = zonesDown(nodes);
  const hit = workloads.filter(({ kind, ready, desired }) => ready < desired && kind !== 'DaemonSet');
  if (zones.length === 0 || hit.length === 0) return undefined;
  return {
    kind: 'zoneLost',
    zones,
    down: keysOf(hit.filter(({ ready }) => ready === 0)),
    short: hit.filter(({ ready }) => ready > 0).map(({ key, ready, desired }) => ({ key, ready, desired })),
    problem,
  };
}

function costOfStep(simulation: Simulation, { drain, problems }: SettledView): Headline | undefined {
  const killed = podsUnderPressure(simulation, 'oomKilled');
  if (killed.pods.length > 0) return { kind: 'oomKilled', ...killed };
  const [impact, ...others] = outagesOf(simulation);
  if (impact) return { kind: 'outage', impact, others: others.length };
  const note = simulation.results.at(-1)!.providerNotes?.find((each) => each.code === 'budgetsOverridden');
  if (note) return { kind: 'budgetsOverridden', note };
  if (drain?.returned.count) return { kind: 'returned', pods: drain.returned };
  const evicted = podsUnderPressure(simulation, 'evicted');
  if (evicted.pods.length > 0) return { kind: 'evictedForMemory', ...evicted };
  const [preemption] = preemptionsOf(simulation);
  if (preemption) return { kind: 'preempted', preemption };
  if (!problems.some(({ kind }) => kind === 'stuckTerminating')) return undefined;
  const impacts = impactsOf(simulation);
  const healed = impacts.every(({ recoverySeconds }) => recoverySeconds !== null);
  const slowest = healed ? greatest(impacts, ({ recoverySeconds }) => recoverySeconds!) : undefined;
  return slowest && { kind: 'healed', impact: slowest };
}

function skewLeft(simulation: Simulation): Headline | undefined {
  for (const workload of simulation.workloads) {
    const [skew] = skewLeftIn(simulation, workload);
    if (skew) return { kind: 'skewed', skew };
  }
  return undefined;
}

function allWell(simulation: Simulation, state: SettledView): Headline {
  const pods = sum(state.workloads, ({ ready }) => ready);
  if (pods === 0) return { kind: 'empty', nodes: simulation.nodes.length };
  const wait = waitForNodes(simulation);
  return {
    kind: 'allRunning',
    pods,
    nodes: state.nodes.filter((node) => !node.failed && node.pods.length > 0).length,
    drained: state.drain && namesOf(state.drain.nodes.map(({ name }) => name)),
    upgrade: state.drain?.upgrade ?? false,
    ...(wait && { wait }),
  };
}
