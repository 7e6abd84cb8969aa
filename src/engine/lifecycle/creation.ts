import { admitPod, isRefusal } from '../admission/admit';
import type { CreationRefusal } from '../api';
import { ClusterPod, type Blueprint } from '../cluster/pod';
import type { Revision, Workload } from '../cluster/workload';
import { createEphemeralClaims } from '../controllers/persistent-volume';
import type { World } from '../world/world';
import { bindPod } from './binding';

/** A rollout makes each pod once. A workload that has made many times as many is going round in circles. */
const CREATIONS_PER_REPLICA = 10;
const CREATIONS_AT_LEAST = 20;

export function addPod(
  world: World,
  workload: Workload,
  revision: Revision,
  blueprint: Blueprint,
): ClusterPod {
  const pod = new ClusterPod(world.nextPodId++, blueprint, workload, revision);
  pod.createdAt = world.clock.now;
  workload.serial++;
  world.cluster.addPod(pod);
  world.log.podEvent(pod, { type: 'podCreated' });
  return pod;
}

function refusalOf(world: World, workload: Workload, blueprint: Blueprint): CreationRefusal | undefined {
  const { nodeName } = blueprint.template.spec;
  if (nodeName && !world.cluster.nodes.get(nodeName)) {
    return { reason: 'NodeNotFound', name: nodeName, message: `node "${nodeName}" not found` };
  }
  const made = world.creations.get(workload) ?? 0;
  if (made > CREATIONS_AT_LEAST + CREATIONS_PER_REPLICA * workload.desired) {
    world.log.result.settled = false;
    return { reason: 'NeverSettles', message: 'its pods are deleted and made again without end' };
  }
  const refusal = admitPod(world, blueprint);
  if (!refusal) world.creations.set(workload, made + 1);
  return refusal;
}

/** Returns false if the pod is refused; the workload then says why, and is tried again when that may have changed. */
export function createPod(
  world: World,
  workload: Workload,
  revision: Revision,
  blueprint: Blueprint | CreationRefusal,
): boolean {
  if (isRefusal(blueprint)) return refuse(workload, blueprint);
  const refusal = refusalOf(world, workload, blueprint);
  if (refusal) return refuse(workload, refusal);
  if (world.cluster.pods.has(blueprint.key)) {
    return refuse(workload, { reason: 'Invalid', message: `pods "${blueprint.name}" already exists` });
  }

  const pod = addPod(world, workload, revision, blueprint);
  pod.unhealthy = workload.unhealthy;
  if (pod.claims.length > 0) createEphemeralClaims(world, pod);
  const { nodeName } = pod.template.spec;
  if (nodeName) bindPod(world, pod, world.cluster.nodes.get(nodeName)!);
  else world.queue.add(pod);
  return true;
}

export function refuse(workload: Workload, refusal: CreationRefusal): false {
  workload.notCreated = refusal;
  return false;
}
