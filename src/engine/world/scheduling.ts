// Works through the queue: binds what fits, preempts for what may, and parks the rest.
import type { ClusterNode } from '../cluster/node';
import type { ClusterPod } from '../cluster/pod';
import type { Selection } from '../cluster/pod-index';
import { bindPod } from '../lifecycle/binding';
import { deletePod } from '../lifecycle/deletion';
import { pendingMessage } from '../scheduler/explain';
import type { Filters } from '../scheduler/filters';
import { ineligibility, isCandidate, Preemption } from '../scheduler/preemption';
import type { World } from './world';

const MAX_NODES_FOR_MESSAGES = 200;

interface Failure {
  pod: ClusterPod;
  watched: Selection[];
  message?: string;
}

export function schedulePods(world: World): void {
  if (world.queue.freed.size > 0) wakeForFreedNodes(world);
  let failed: Failure | undefined;
  for (const pod of world.queue.takeActive()) {
    if (pod.deleted) continue;
    world.onPodHandled?.();
    // Nothing has changed since a pod just like it failed, so many Pending replicas cost no more than one.
    if (failed && failed.pod.isLike(pod)) {
      park(world, pod, failed);
      continue;
    }
    failed = undefined;
    const filters = world.scheduler.prepare(pod);
    const node = filters && world.scheduler.choose(filters);
    if (node) {
      world.onPlacement?.(pod, node);
      bindPod(world, pod, node);
      continue;
    }
    const failure = { pod, watched: filters?.watched ?? [] };
    park(world, pod, failure);
    if (!filters || !preempt(world, filters)) failed = failure;
  }
}

function park(world: World, pod: ClusterPod, failure: Failure): void {
  const { cluster, log } = world;
  world.queue.park(pod, failure.watched);
  if (world.knownUnschedulable.has(pod)) return;
  world.knownUnschedulable.add(pod);
  if (log.keepsEvents && cluster.nodes.all.length <= MAX_NODES_FOR_MESSAGES)
    failure.message ??= pendingMessage(cluster, pod, world.seed);
  log.podEvent(pod, { type: 'podUnschedulable', message: failure.message ?? null });
}

/** Returns whether it changed anything. Victims are deleted, not evicted, so no budget can refuse. */
function preempt(world: World, filters: Filters): boolean {
  const { cluster, queue } = world;
  const { pod } = filters.cycle;
  if (ineligibility(filters)) return false;
  const candidate = new Preemption(filters).best(world.seed);
  const before = pod.nominated;
  cluster.nominate(pod, candidate?.node ?? null);
  if (before && before !== pod.nominated) queue.freed.add(before);
  if (!candidate) return before !== null;

  for (const victim of candidate.victims) {
    victim.preempted = true;
    deletePod(world, victim, 'preemption', pod.key);
  }
  for (const rival of candidate.node.nominated) {
    if (rival.template.priority >= pod.template.priority) continue;
    cluster.nominate(rival, null);
    queue.wake(rival);
  }
  return true;
}

/** Wakes the parked pods that could use a node which others have left, without trying them on every node. */
function wakeForFreedNodes({ queue, scheduler }: World): void {
  const freed = [...queue.freed].filter((node) => !node.deleted);
  queue.freed.clear();
  if (freed.length === 0) return;
  let last: { pod: ClusterPod; wakes: boolean } | undefined;
  for (const pod of queue.parked) {
    if (!last?.pod.isLike(pod))
      last = { pod, wakes: pod.nominated !== null || couldUse(scheduler.prepare(pod), freed) };
    if (last.wakes) queue.wake(pod);
  }
}

function couldUse(filters: Filters | null, nodes: ClusterNode[]): boolean {
  if (!filters) return false;
  const preemption = new Preemption(filters);
  return nodes.some(
    (node) => filters.passes(node) || (filters.isResolvable(node) && isCandidate(preemption.tryNode(node))),
  );
}
