import type { ClusterEvent, Simulation } from '../../engine/api';
import { eventsOfType } from '../lists';
import { awaitsTermination } from '../pods';
import type { SlowStop } from '../types';

/** A hook of a few seconds, which lets a load balancer catch up, holds nothing up. */
const SLOW_SECONDS = 30;

/** The longest first. */
export function slowStopsOf(simulation: Simulation): SlowStop[] {
  const { events, duration } = simulation.results.at(-1)!;
  const stops = new Map<string, SlowStop | undefined>();
  for (const event of events) {
    if (event.type !== 'podTerminating' || event.preStopSeconds < SLOW_SECONDS || stops.has(event.workload))
      continue;
    const { workload, preStopSeconds: seconds } = event;
    const delays = delayOf(simulation, event);
    stops.set(workload, delays && { workload, seconds, delays, duration });
  }
  return [...stops.values()]
    .filter((stop) => stop !== undefined)
    .sort((one, other) => other.seconds - one.seconds);
}

function delayOf(
  simulation: Simulation,
  stop: ClusterEvent & { type: 'podTerminating' },
): SlowStop['delays'] | undefined {
  const { events, drain } = simulation.results.at(-1)!;
  const gone = events.find((event) => event.type === 'podDeleted' && event.podId === stop.podId)?.time;
  // A pod that is deleted by force, or that the kubelet evicts, does not get to finish its hook.
  if (gone === undefined || gone < stop.time + stop.preStopSeconds) return undefined;
  if (drain && stop.cause === 'eviction') return 'drain';
  const waited = new Set(
    eventsOfType(events, 'podUnschedulable')
      .filter(({ time }) => time < gone)
      .map(({ podId }) => podId),
  );
  const takesItsPlace = (event: ClusterEvent): boolean =>
    event.type === 'podScheduled' && event.time === gone && waited.has(event.podId);
  if (events.some(takesItsPlace)) return 'room';
  const workload = simulation.workload(stop.workload);
  const isRecreated =
    workload?.object.kind === 'Deployment' && workload.object.spec.strategy?.type === 'Recreate';
  const isAwaited = workload && (awaitsTermination(workload) || (isRecreated && stop.cause === 'rollout'));
  return isAwaited && stop.cause !== 'scaleDown' ? 'replacement' : undefined;
}
