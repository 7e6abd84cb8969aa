// The parts of a frame that the engine does not report. Each tracker follows one simulation through one step.
import type { PodState, Simulation, WatchEvent } from '../../engine/api';
import { causeOf } from '../causes';
import { isPending, podsWhere } from '../pods';
import type { StepFrame } from '../types';
import { interchangeablePending, NODE_LOOKS } from '../view/pods';
import { isNodeLocal, pinnedVolume } from '../view/volumes';

/** The step's own action may change any claim. After that, a claim changes only with a pod that mounts it. */
export function volumeTracker(simulation: Simulation): (event: WatchEvent) => StepFrame['volumes'] {
  const allClaims = (): string[] => simulation.claims().map(({ namespace, name }) => `${namespace}/${name}`);
  const users = new Map<string, Set<PodState>>();
  const note = (pod: PodState): string[] =>
    pod.claims.map((name) => {
      const claim = `${pod.namespace}/${name}`;
      const pods = users.get(claim) ?? new Set();
      users.set(claim, pods);
      if (pod.deleted) pods.delete(pod);
      else pods.add(pod);
      return claim;
    });
  for (const pod of simulation.pods()) note(pod);
  let unreported: string[] | undefined = allClaims();

  return ({ pods }) => {
    const claims = new Set([...(unreported ? [...unreported, ...allClaims()] : []), ...pods.flatMap(note)]);
    unreported = undefined;
    return Array.from(claims, (claim) => {
      const [namespace, name] = claim.split('/');
      const state = simulation.claim(namespace!, name!);
      const volume = state?.pinnedTo ? pinnedVolume(state, [...(users.get(claim) ?? [])].at(-1)) : null;
      return { claim, volume, host: volume && isNodeLocal(volume) ? volume.values[0]! : null };
    });
  };
}

/** Any change may change a cause, so all are found again for each frame. */
export function causeTracker(simulation: Simulation): (event: WatchEvent) => StepFrame['causes'] {
  const waiting = new Set(simulation.workloads);
  let looksLeft = NODE_LOOKS;
  return ({ workloads }) => {
    if (looksLeft <= 0) return [];
    for (const workload of workloads) waiting.add(workload);
    for (const workload of waiting) if (podsWhere(workload, isPending).length === 0) waiting.delete(workload);
    return [...waiting]
      .flatMap((workload) => interchangeablePending(simulation, workload))
      .flatMap((pods) => {
        if (looksLeft <= 0) return [];
        looksLeft -= simulation.nodes.length + pods.length;
        return { pods: pods.map(({ id }) => id), cause: causeOf(simulation, pods[0]!) };
      });
  };
}

/** Gives the pods of a node once, when the step first concerns one of them or brings another. */
export function idTracker(before: Simulation): (event: WatchEvent) => StepFrame['earlierIds'] {
  const given = new Set<string | null>();
  const podsOn = (node: string | null): PodState[] => {
    if (given.has(node)) return [];
    given.add(node);
    return node === null
      ? [...before.pods()].filter((pod) => !pod.node)
      : [...(before.node(node)?.pods ?? [])];
  };
  return ({ pods }) =>
    [null, ...pods.flatMap((pod) => [pod.node, before.pod(pod.key)?.node].map((node) => node?.name ?? null))]
      .flatMap(podsOn)
      .map(({ key, id }) => [key, id]);
}
