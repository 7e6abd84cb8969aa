import type { ClaimState, PodState, WorkloadState } from '../../../engine/api';
import { HOSTNAME } from '../../../kube/labels';
import { causeSentence } from '../../../kube/reasons/cause-sentences';
import { domainList, domainNoun } from '../../../kube/words';
import type { Path } from '../../../plan';
import { isPlaced, podsWhere } from '../../pods';
import type { Cause } from '../../types';
import type { RuleContext } from '../context';
import { pendingFor } from '../pending';
import { eachWorkload, inPodSpec, type Detection, type Rule } from '../rule';
import { arePending, because } from '../wording';

interface VolumePinsPodFacts {
  claim: string;
  topologyKey: string;
  values: string[];
  pending: number;
  cause: Cause | null;
}

/**
 * A pod can run only where its volume is. Warning if that is one node, and info if it is one zone of several.
 * Error if the pod is Pending for it.
 */
export const volumePinsPod: Rule<VolumePinsPodFacts> = {
  name: 'volume-pins-pod',
  title: 'A volume keeps a pod from moving',
  consequence: 'outage',
  advice: 'Keep a second node where the volume is, or replicate the data between pods.',
  check: eachWorkload((workload, context) => {
    const held = pendingFor(context.pendingOf(workload.key), 'pinnedVolume');
    if (held) {
      const { cause, pods } = held;
      const detection = detectionOf(pods[0]!, context.simulation.claim(workload.namespace, cause.claim)!);
      return { ...detection, severity: 'error', facts: { ...detection.facts, pending: pods.length, cause } };
    }
    if (workload.object.kind === 'DaemonSet') return undefined;
    const pins = podsWhere(workload, (pod) => isPlaced(pod) && pod.claims.length > 0).flatMap((pod) =>
      pinningClaims(pod, context).map((claim) => ({ pod, claim, toNode: tiesToOneNode(claim) })),
    );
    const pin = pins.find(({ toNode }) => toNode) ?? pins[0];
    return pin && { ...detectionOf(pin.pod, pin.claim), severity: pin.toNode ? 'warning' : 'info' };
  }),
  message,
  harm: () => 'is pinned by its volume',
  gain: () => 'no volume keeps a pod from moving',
  problemFacts: ({ cause }) => ({ cause: cause ?? undefined }),
};

/** An ephemeral volume goes with its pod, and a tie to the only domain that there is takes no choice away. */
function pinningClaims(pod: PodState, { simulation, domainCount }: RuleContext): ClaimState[] {
  const volumes = pod.template.spec.volumes ?? [];
  return pod.claims
    .filter((claim) => !volumes.some(({ name, ephemeral }) => ephemeral && claim === `${pod.name}-${name}`))
    .flatMap((claim) => simulation.claim(pod.namespace, claim) ?? [])
    .filter(({ pinnedTo }) => pinnedTo && pinnedTo.values.length < domainCount(pinnedTo.key));
}

/** Local provisioners use the hostname or a key of their own, such as `topology.topolvm.io/node`. */
function tiesToOneNode({ pinnedTo }: ClaimState): boolean {
  return pinnedTo!.key === HOSTNAME || /node(?:name|id)?$/i.test(pinnedTo!.key);
}

function detectionOf(pod: PodState, claim: ClaimState): Omit<Detection<VolumePinsPodFacts>, 'severity'> {
  const { name, pinnedTo } = claim;
  return {
    facts: { claim: name, topologyKey: pinnedTo!.key, values: pinnedTo!.values, pending: 0, cause: null },
    path: pathOf(pod.workload),
    group: 'pinnedVolume',
    restsOnNodes: true,
    pod,
  };
}

function pathOf(workload: WorkloadState): Path {
  const { object } = workload;
  const hasTemplates = object.kind === 'StatefulSet' && object.spec.volumeClaimTemplates?.length;
  return hasTemplates ? ['spec', 'volumeClaimTemplates'] : inPodSpec(workload, 'volumes');
}

function message({ claim, topologyKey, values, pending, cause }: VolumePinsPodFacts): string {
  if (cause) return because(arePending(pending), causeSentence(cause));
  const noun = domainNoun(topologyKey);
  const event = topologyKey === HOSTNAME ? 'drained or lost' : 'lost';
  return `The volume ${claim} ties its pod to ${domainList(topologyKey, values, 'or')}, so the pod has nowhere to go when that ${noun} is ${event}.`;
}
