import { matchesNodeAffinity } from '../../kube/selectors';
import { blockingTaint } from '../../kube/taints';
import type { DaemonSet, Toleration } from '../../kube/types';
import { DaemonCoverage } from '../cluster/daemon-coverage';
import type { ClusterNode } from '../cluster/node';
import type { ClusterPod } from '../cluster/pod';
import type { Workload } from '../cluster/workload';
import { daemonTolerations } from '../lifecycle/manifests';
import { deletePod } from '../lifecycle/deletion';
import type { Engine } from '../run/engine';
import { createDaemon, rollDaemonSet } from './daemon-rollout';

/** Room is not checked: the scheduler does that. A NoSchedule taint keeps a new pod away but lets an old one stay. */
export function shouldRun(
  { daemonNodes }: Workload,
  { spec }: DaemonSet,
): (node: Pick<ClusterNode, 'name' | 'labels' | 'taints'>) => 'run' | 'stay' | 'leave' {
  const pod = spec.template.spec;
  let tolerations: Toleration[] | undefined;
  return ({ name, labels, taints }) => {
    const isSelected = daemonNodes
      ? daemonNodes.has(name)
      : (pod.nodeName || name) === name && matchesNodeAffinity(pod, name, labels);
    if (!isSelected) return 'leave';
    if (taints.length === 0) return 'run';
    tolerations ??= daemonTolerations(pod);
    if (!blockingTaint(taints, tolerations)) return 'run';
    const evicting = taints.filter(({ effect }) => effect === 'NoExecute');
    return blockingTaint(evicting, tolerations) ? 'leave' : 'stay';
  };
}

export function syncDaemonSet(engine: Engine, workload: Workload, set: DaemonSet): void {
  const coverage = (workload.coverage ??= new DaemonCoverage(engine.cluster.nodes, workload.pods));
  coverChangedNodes(engine, workload, set, coverage);
  const hasOldPods = workload.revisions.some(
    (revision) => revision !== workload.latest && revision.active.size > 0,
  );
  workload.rollingOut =
    hasOldPods &&
    set.spec.updateStrategy?.type !== 'OnDelete' &&
    rollDaemonSet(engine, workload, set, coverage);
}

/** Deletes the pods that must leave their node, and makes those that are missing. What is refused is tried again. */
function coverChangedNodes(
  engine: Engine,
  workload: Workload,
  set: DaemonSet,
  coverage: DaemonCoverage,
): void {
  const shouldRunOn = shouldRun(workload, set);
  const leaving: { oldest: number; pods: ClusterPod[] }[] = [];
  const uncovered: ClusterNode[] = [];
  for (const name of coverage.takeChanged()) {
    const node = engine.cluster.nodes.get(name);
    const verdict = node && shouldRunOn(node);
    if (verdict === 'run') coverage.wanted.add(name);
    else coverage.wanted.delete(name);
    const pods = coverage.podsFor(name);
    const unwanted = pods.filter((pod) => (node ? verdict === 'leave' : !pod.node));
    if (unwanted.length > 0) leaving.push({ oldest: pods[0]!.id, pods: unwanted });
    else if (verdict === 'run' && pods.length === 0) uncovered.push(node!);
    else continue;
    coverage.lookAgainAt(name);
  }
  workload.daemonCount = coverage.wanted.size;
  for (const { pods } of leaving.sort((a, b) => a.oldest - b.oldest))
    for (const pod of pods) deletePod(engine, pod, 'scaleDown');
  for (const node of uncovered.sort((a, b) => a.index - b.index)) createDaemon(engine, workload, node);
}
