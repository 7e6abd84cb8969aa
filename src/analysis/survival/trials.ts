import type { NodeState, Simulation, WorkloadState } from '../../engine/api';
import { groupBy } from '../../kube/group-by';
import { impersonalLabels, LEGACY_ZONE, ZONE, zoneOf } from '../../kube/labels';
import { distinct } from '../lists';
import type { Trial } from '../types';

/** Equal for nodes that are made alike and run the same: swapping them changes nothing but names. */
function likenessOf(node: NodeState): string {
  const { name, labels, taints, cordoned, ready, allocatable, load } = node;
  const shared = impersonalLabels(name, labels);
  // A pod with a volume, or a role, may be unlike its siblings.
  const pods = [...node.pods].map((pod) =>
    pod.claims.length > 0 || pod.workload.kind !== pod.workload.object.kind
      ? pod.key
      : `${pod.workload.key} ${pod.state}`,
  );
  return JSON.stringify([shared, taints, cordoned, ready, [...allocatable], load, pods.sort()]);
}

function canRollOut({ object, desired }: WorkloadState): boolean {
  if (desired === 0) return false;
  return (
    object.kind === 'StatefulSet' ||
    object.kind === 'DaemonSet' ||
    (object.kind === 'Deployment' && !object.spec.paused)
  );
}

function zoneTrials(nodes: readonly NodeState[]): Trial[] {
  const key = nodes.some(({ labels }) => ZONE in labels) ? ZONE : LEGACY_ZONE;
  return distinct(nodes.flatMap(({ labels }) => (key in labels ? zoneOf(labels)! : []))).map((zone) => ({
    event: 'zoneLoss',
    subjects: [zone],
    step: { verb: 'fail', selector: `${key}=${zone}` },
  }));
}

/** The few broad trials come first, so that the first answers already say something about every workload. */
export function trialsOf(simulation: Simulation): Trial[] {
  const live = simulation.nodes.filter((node) => !node.failed);
  const ofNodes = [...groupBy(live, likenessOf).values()].flatMap((alike): Trial[] => {
    const subjects = alike.map(({ name }) => name);
    const nodes = subjects.slice(0, 1);
    return [
      { event: 'drain', subjects, step: { verb: 'drain', nodes } },
      { event: 'nodeLoss', subjects, step: { verb: 'fail', nodes } },
    ];
  });
  const rollouts = simulation.workloads.filter(canRollOut).map(({ key, kind, name, namespace }): Trial => ({
    event: 'rollout',
    subjects: [key],
    step: { verb: 'restart', workload: `${kind}/${name}`, namespace },
  }));
  const upgrade: Trial[] =
    live.length > 0 ? [{ event: 'upgrade', subjects: [], step: { verb: 'upgrade' } }] : [];
  return [...zoneTrials(live), ...ofNodes, ...upgrade, ...rollouts];
}
