import type { AdmittedTemplate, CpuAndMemory, PodState, Simulation, WorkloadState } from '../../engine/api';
import { groupBy } from '../../kube/group-by';
import type { Amounts } from '../../kube/resources';
import { causeOf } from '../causes';
import { isPending, osRefusalFor, podsWhere } from '../pods';
import type { PendingGroup, PodView } from '../types';

/** Each cause takes a look at every node, so a large cluster gets them for fewer groups. */
export const NODE_LOOKS = 500_000;

export type PodViewer = (pod: PodState) => PodView;

export function cpuAndMemory(amounts: Amounts): CpuAndMemory {
  return { cpu: amounts.get('cpu') ?? 0, memory: amounts.get('memory') ?? 0 };
}

/** Replicas share one `requests`, which is then copied between threads only once. */
export function podViewer(): PodViewer {
  const shared = new Map<AdmittedTemplate, CpuAndMemory>();
  return (pod) => {
    const { key, name, workload, node, state, template, outdated, volumeWait } = pod;
    let requests = shared.get(template);
    if (!requests) shared.set(template, (requests = cpuAndMemory(template.requests)));
    const view = {
      key,
      name,
      workload: workload.key,
      node: node?.name ?? null,
      state,
      requests,
      outdated,
    };
    if (state !== 'NotReady') return view;
    const osRefusal = osRefusalFor(pod);
    return { ...view, ...(volumeWait && { volumeWait }), ...(osRefusal && { osRefusal }) };
  };
}

export function pendingGroups(simulation: Simulation, viewPod: PodViewer): PendingGroup[] {
  let causesLeft = NODE_LOOKS / Math.max(1, simulation.nodes.length);
  return simulation.workloads.flatMap((workload) => {
    const judged = interchangeablePending(simulation, workload).map((pods) => ({
      pods,
      cause: causesLeft-- > 0 ? causeOf(simulation, pods[0]!) : null,
    }));
    return [...groupBy(judged, ({ cause }) => JSON.stringify(cause)).values()].map((same) => ({
      workload: workload.key,
      pods: same.flatMap(({ pods }) => pods.map(viewPod)),
      cause: same[0]!.cause,
    }));
  });
}

/** Sets of Pending pods that the scheduler cannot tell apart. */
export function interchangeablePending(simulation: Simulation, workload: WorkloadState): PodState[][] {
  const isParticular = (pod: PodState): boolean =>
    workload.kind === 'DaemonSet' ||
    pod.nominatedNode !== null ||
    pod.claims.some((claim) => simulation.claim(pod.namespace, claim)?.pinnedTo);
  return [
    ...groupBy(podsWhere(workload, isPending), (pod) => (isParticular(pod) ? pod : pod.template)).values(),
  ];
}
