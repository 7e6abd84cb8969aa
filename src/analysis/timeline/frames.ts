import type { NodeState, Simulation } from '../../engine/api';
import { isServing } from '../pods';
import { stateAfter, type Run } from '../run';
import type { StepFrame } from '../types';
import { viewStep } from '../view';
import { budgetCounts } from '../view/budgets';
import { describeNode } from '../view/nodes';
import { podViewer } from '../view/pods';
import { workloadStatus } from '../view/workloads';
import { causeTracker, idTracker, volumeTracker } from './trackers';

/** Runs are repeatable, so no step keeps its frames: the one that is wanted is played again and watched. */
export function framesOf(run: Run, index: number): StepFrame[] {
  const { simulation: before } = stateAfter(run, index - 1);
  const simulation = run.whatIf.after(before);
  const viewPod = podViewer();
  const webhookServers = new Set(viewStep(run, index).webhooks.flatMap(({ servedBy }) => servedBy));
  const frames: StepFrame[] = [];
  const [volumesAt, causesAt] = [volumeTracker(simulation), causeTracker(simulation)];
  const idsAt = idTracker(before);
  simulation.play(stateAfter(run, index).step!, (event) => {
    const { time, nodes, pods, workloads, budgets } = event;
    const concernsWebhooks = frames.length === 0 || workloads.some(({ key }) => webhookServers.has(key));
    frames.push({
      time,
      nodes: nodes.map((node) => nodeStatus(node, before)),
      pods: pods.filter(({ deleted }) => !deleted).map((pod) => ({ id: pod.id, view: viewPod(pod) })),
      earlierIds: idsAt(event),
      deletedPods: pods.filter(({ deleted }) => deleted).map(({ id }) => id),
      workloads: workloads.map(workloadStatus),
      budgets: budgets.map(budgetCounts),
      webhooks: (concernsWebhooks ? simulation.webhooks() : []).map(({ service, up, pods: servers }) => ({
        service,
        up,
        readyPods: servers.filter(isServing).length,
      })),
      quorum: simulation.quorum,
      volumes: volumesAt(event),
      causes: causesAt(event),
    });
  });
  return frames;
}

/** A deleted node is drawn as it was before the step, with only the pods that are still to be collected. */
function nodeStatus(node: NodeState, before: Simulation): StepFrame['nodes'][number] {
  const { deleted, name, load } = node;
  const requested = (resource: 'cpu' | 'memory'): number =>
    node.requested(resource) - (deleted ? load[resource] : 0);
  return {
    ...describeNode((deleted && before.node(name)) || node, before.instanceTypes),
    deleted,
    ...(node.removedFor && { removedFor: node.removedFor }),
    requested: { cpu: requested('cpu'), memory: requested('memory') },
    load: deleted ? { cpu: 0, memory: 0 } : load,
  };
}
