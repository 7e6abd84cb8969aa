import { max, min, sum } from 'd3-array';
import type { AvailabilitySample, Simulation } from '../../engine/api';
import { isDown, isDownByAssumption, oncePerNeed, type Need } from '../../kube/availability';
import { groupBy } from '../../kube/group-by';
import { needsIn } from '../availability/needs';
import { distinct, eventsOfType } from '../lists';
import { isPlaced, isServing, podsWhere } from '../pods';
import type { StepState } from '../run';
import type { Impact, NeedStatus, Preemption, Verdict } from '../types';

/** Without the DaemonSets that keep some pods: each serves its own node, and is not missed on the others. */
export function impactsOf(simulation: Simulation): Impact[] {
  return allImpactsOf(simulation).filter(
    ({ workload, lowest, need }) =>
      isDown(lowest, need) || simulation.workload(workload)?.kind !== 'DaemonSet',
  );
}

/** The workloads that the last step left short of pods at some time, the worst hit first. */
export function allImpactsOf(simulation: Simulation): Impact[] {
  return [...simulation.cached(rankImpacts)];
}

function rankImpacts(simulation: Simulation): Impact[] {
  if (simulation.results.length === 1) return [];
  const { availability, duration } = simulation.results.at(-1)!;
  const impacts = new Map<string, Impact | undefined>();
  for (const [workload, samples] of availability) {
    const state = simulation.workload(workload);
    const isBarePod = workload.split('/')[1] === 'Pod';
    // A DaemonSet may stop wanting a pod on a dead node, though it has lost that pod all the same.
    const kept = state?.kind === 'DaemonSet' ? podsWhere(state, isPlaced).length : 0;
    const desired = isBarePod ? 1 : Math.max(state?.desired ?? 0, kept);
    impacts.set(workload, impactOn(workload, desired, samples, duration));
  }
  // Of two entries that count a workload's pods, one that is down decides.
  const wentDown = ({ lowest, need }: Impact): number => Number(isDown(lowest, need));
  const ofNeeds = needsIn(simulation)
    .flatMap((need) => impactOnNeed(simulation, need) ?? [])
    .sort((one, other) => wentDown(one) - wentDown(other));
  for (const impact of ofNeeds)
    for (const workload of impact.need!.workloads) impacts.set(workload, { ...impact, workload });

  const shareLeft = (impact: Impact): number => (wentDown(impact) ? 0 : impact.lowest / impact.before);
  const isAssumed = ({ lowest, need }: Impact): number => Number(isDownByAssumption(lowest, need));
  return [...impacts.values()]
    .filter((impact) => impact !== undefined)
    .sort(
      (one, other) =>
        shareLeft(one) - shareLeft(other) ||
        isAssumed(one) - isAssumed(other) ||
        Number(isDown(other.after, other.need)) - Number(isDown(one.after, one.need)) ||
        other.downSeconds - one.downSeconds,
    );
}

/** Those that the last step took down, for a while or for good. */
export function outagesOf(simulation: Simulation): Impact[] {
  return oncePerNeed(allImpactsOf(simulation).filter(({ lowest, need }) => isDown(lowest, need)));
}

/** What the last step did to all the pods that count towards a need. */
export function impactOnNeed(simulation: Simulation, status: NeedStatus): Impact | undefined {
  const { serving: _, desired, ...need } = status;
  const samples = samplesOver(simulation, need.workloads);
  const impact = impactOn(need.workloads[0]!, desired, samples, simulation.results.at(-1)!.duration, need);
  return impact && { ...impact, need };
}

/** The sum of the workloads' counts before the last step, and then at each time when one of them changed. */
export function samplesOver(simulation: Simulation, workloads: readonly string[]): AvailabilitySample[] {
  const { availability } = simulation.results.at(-1)!;
  const series = workloads.map((key): AvailabilitySample[] => {
    const state = simulation.workload(key);
    const serving = state ? podsWhere(state, isServing).length : 0;
    return availability.get(key) ?? [{ time: 0, ready: state?.ready ?? 0, serving }];
  });
  const total = (time: number, samples: AvailabilitySample[]): AvailabilitySample => ({
    time,
    ready: sum(samples, ({ ready }) => ready),
    serving: sum(samples, ({ serving }) => serving),
  });
  const present = series.map((samples) => samples[0]!);
  const changes = series
    .flatMap((samples, index) => samples.slice(1).map((sample) => ({ index, sample })))
    .sort((one, other) => one.sample.time - other.sample.time);
  const summed = [total(0, present)];
  for (const [time, same] of groupBy(changes, ({ sample }) => sample.time)) {
    for (const { index, sample } of same) present[index] = sample;
    summed.push(total(time, present));
  }
  return summed;
}

/** Undefined if it kept all the pods that it had and still wants. */
function impactOn(
  workload: string,
  desired: number,
  samples: readonly AvailabilitySample[],
  duration: number,
  need?: Need,
): Impact | undefined {
  const before = samples[0]?.serving ?? 0;
  const wanted = Math.min(before, Math.max(desired, need?.pods ?? 0));
  const isShort = ({ serving }: AvailabilitySample): boolean => serving < wanted;
  const firstLoss = samples.find(isShort);
  if (!firstLoss) return undefined;

  const recovery = samples[samples.findLastIndex(isShort) + 1];
  const dips = dipsOf(samples, isShort);
  const spans = samples.map(({ time, serving }, index) => ({
    serving,
    seconds: (samples[index + 1]?.time ?? duration) - time,
  }));
  return {
    workload,
    desired,
    before,
    lowest: min(samples, ({ serving }) => serving)!,
    after: samples.at(-1)!.serving,
    downSeconds: sum(spans, ({ serving, seconds }) => (isDown(serving, need) ? seconds : 0)),
    recoverySeconds: recovery ? recovery.time - firstLoss.time : null,
    ...(recovery && dips.length > 1 && { dips: { count: dips.length, longestSeconds: max(dips)! } }),
  };
}

/** The seconds of each unbroken shortage that has ended. */
function dipsOf(
  samples: readonly AvailabilitySample[],
  isShort: (sample: AvailabilitySample) => boolean,
): number[] {
  const dips: number[] = [];
  let since: number | undefined;
  for (const sample of samples) {
    if (isShort(sample)) since ??= sample.time;
    else if (since !== undefined) {
      dips.push(sample.time - since);
      since = undefined;
    }
  }
  return dips;
}

export function preemptionsOf(simulation: Simulation): Preemption[] {
  const { events, overriddenBudgets } = simulation.results.at(-1)!;
  const victims = eventsOfType(events, 'podTerminating').filter(({ cause }) => cause === 'preemption');
  return [...groupBy(victims, ({ by, node }) => `${by} ${node}`).values()].map((same) => ({
    preemptor: same[0]!.by!,
    node: same[0]!.node!,
    victims: same.map(({ pod }) => pod),
    preemptorWorkload: simulation.pod(same[0]!.by!)?.workload.key ?? null,
    victimWorkloads: distinct(same.map(({ workload }) => workload)),
    overriddenBudgets: overriddenBudgets?.get(same[0]!.by!) ?? [],
  }));
}

/** In the order in which they went. */
export function podsUnderPressure(
  simulation: Simulation,
  outcome: 'evicted' | 'oomKilled',
): Verdict['evictedForMemory'] {
  const { pressure = [] } = simulation.results.at(-1)!;
  const found = pressure.flatMap(({ pods }) => pods.filter((pod) => pod.outcome === outcome));
  return { pods: found.map(({ pod }) => pod), workloads: distinct(found.map(({ workload }) => workload)) };
}

/** A restart is meant to replace pods, but a change of values can do so unintentionally. */
export function replacedByValues({ simulation, step }: StepState): string[] {
  if (step?.verb !== 'setValues') return [];
  return eventsOfType(simulation.results.at(-1)!.events, 'podTerminating')
    .filter(({ cause }) => cause === 'rollout')
    .map(({ pod }) => pod);
}
