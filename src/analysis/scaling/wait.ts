import { greatest } from 'd3-array';
import type { Simulation } from '../../engine/api';
import { kindOf } from '../../kube/words';
import { distinct, eventsOfType, namesOf } from '../lists';
import type { WaitForNodes } from '../types';

/** Null if no pod of the last step got to run by waiting for a new node. */
export function waitForNodes({ results }: Simulation): WaitForNodes | null {
  const { events } = results.at(-1)!;
  const ordered = new Set(eventsOfType(events, 'nodeOrdered').map(({ node }) => node));
  if (ordered.size === 0) return null;
  // By pod, since when it was Pending; null if it never was. One without an entry was so before the step.
  const since = new Map<number, number | null>();
  const waited = events.flatMap((event) => {
    if (event.type === 'podCreated') since.set(event.podId, null);
    if (event.type === 'podUnschedulable') since.set(event.podId, event.time);
    if (event.type !== 'podReady' || !ordered.has(event.node!) || kindOf(event.workload) === 'DaemonSet')
      return [];
    const start = since.get(event.podId);
    return start === null ? [] : { ...event, seconds: event.time - (start ?? 0) };
  });
  const slowest = greatest(waited, ({ seconds }) => seconds);
  if (!slowest) return null;
  return {
    workloads: namesOf(distinct(waited.map(({ workload }) => workload))),
    pods: waited.length,
    nodes: namesOf(distinct(waited.map(({ node }) => node!))),
    seconds: slowest.seconds,
    since: slowest.time - slowest.seconds,
  };
}
