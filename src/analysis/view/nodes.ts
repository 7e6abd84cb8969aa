import type { ClusterEvent, DeletionCause, NodeState, Simulation, StepResult } from '../../engine/api';
import { priceOf } from '../../kube/cost';
import { groupBy } from '../../kube/group-by';
import { instanceTypeOf, type InstanceType } from '../../kube/instance-types';
import { HOSTNAME, isControlPlane, zoneOf } from '../../kube/labels';
import { NOT_READY, UNREACHABLE, UNSCHEDULABLE } from '../../kube/taints';
import { eventsOfType } from '../lists';
import type { Ghost, NodeView, PinnedVolume } from '../types';
import { cpuAndMemory, type PodViewer } from './pods';

const SHOWN_AS_STATE = new Set([UNSCHEDULABLE, UNREACHABLE, NOT_READY]);

/** With `before`, nodes that the step deleted keep their place in the list. */
export function nodeViews(
  simulation: Simulation,
  viewPod: PodViewer,
  volumes: PinnedVolume[],
  before?: Simulation,
): NodeView[] {
  const { events } = simulation.results.at(-1)!;
  const ghosts = ghostsByNode(events);
  const removals = new Map(
    eventsOfType(events, 'nodeDeleted').flatMap(({ node, decision }) => (decision ? [[node, decision]] : [])),
  );
  const drains = drainOutcomes(simulation.results);
  const volumesByHost = groupBy(volumes, ({ values }) => values[0]);
  const added = simulation.nodes.filter(({ name }) => !before?.node(name));
  const listed = [...(before?.nodes ?? []), ...added];
  // Searching the whole catalogue for each node would slow a large cluster's view.
  const used = new Set([...listed, ...simulation.nodes].map(({ labels }) => instanceTypeOf(labels)));
  const types = simulation.instanceTypes.filter(({ name }) => used.has(name));

  return listed.map((earlier) => {
    const present = simulation.node(earlier.name);
    const node = present ?? earlier;
    return {
      ...describeNode(node, types),
      drain: (node.cordoned && drains.get(node.name)) || null,
      deleted: !present,
      ...(removals.has(node.name) && { removedFor: removals.get(node.name) }),
      requested: { cpu: present?.requested('cpu') ?? 0, memory: present?.requested('memory') ?? 0 },
      load: { cpu: present?.load.cpu ?? 0, memory: present?.load.memory ?? 0 },
      // In an order that a fork keeps, so that a node which a step leaves alone has the same view.
      pods: present ? [...present.pods].sort((a, b) => a.id - b.id).map(viewPod) : [],
      ghosts: ghosts.get(node.name) ?? [],
      volumes: volumesByHost.get(node.labels[HOSTNAME] ?? node.name) ?? [],
    };
  });
}

type NodeFacts = Omit<NodeView, 'drain' | 'deleted' | 'requested' | 'load' | 'pods' | 'ghosts' | 'volumes'>;

export function describeNode(node: NodeState, instanceTypes: readonly InstanceType[]): NodeFacts {
  const { name, labels, taints, cordoned, failed, ready, allocatable } = node;
  return {
    name,
    labels,
    zone: zoneOf(labels) ?? null,
    pool: node.pool,
    instanceType: instanceTypeOf(labels) ?? null,
    price: priceOf(labels, instanceTypes),
    role: isControlPlane(labels) ? 'control-plane' : 'worker',
    taints: taints.filter(({ key }) => !SHOWN_AS_STATE.has(key)),
    cordoned,
    failed,
    ready,
    ...(node.arriving && { arriving: true }),
    ...(node.addedFor && { addedFor: node.addedFor }),
    allocatable: { ...cpuAndMemory(allocatable), pods: allocatable.get('pods') ?? 0 },
  };
}

function ghostsByNode(events: readonly ClusterEvent[]): Map<string, Ghost[]> {
  const arrived = new Set<number>();
  const causes = new Map<number, DeletionCause>();
  const ghosts = new Map<string, Ghost[]>();
  for (const event of events) {
    if (event.type === 'podCreated' || event.type === 'podScheduled') arrived.add(event.podId);
    if (event.type === 'podTerminating') causes.set(event.podId, event.cause);
    // An upgrade empties every node in turn, and outlines of all that it moved would hide the result.
    if (event.type === 'nodeUncordoned') ghosts.delete(event.node);
    if (event.type !== 'podDeleted' || event.node === null || arrived.has(event.podId)) continue;
    const { node, pod, podId: id, workload } = event;
    if (!ghosts.has(node)) ghosts.set(node, []);
    ghosts
      .get(node)!
      .push({ id, name: pod.slice(pod.indexOf('/') + 1), workload, cause: causes.get(id) ?? null });
  }
  return ghosts;
}

function drainOutcomes(results: readonly StepResult[]): Map<string, NodeView['drain']> {
  const outcomes = new Map<string, NodeView['drain']>();
  for (const { events, drain } of results) {
    for (const event of events) if (event.type === 'nodeUncordoned') outcomes.delete(event.node);
    for (const { name, outcome } of drain?.nodes ?? []) outcomes.set(name, outcome);
  }
  return outcomes;
}
