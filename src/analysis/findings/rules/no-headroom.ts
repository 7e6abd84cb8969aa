import { sum } from 'd3-array';
import type { NodeState, WorkloadState } from '../../../engine/api';
import { groupBy } from '../../../kube/group-by';
import { HOSTNAME, ZONE } from '../../../kube/labels';
import { noNodeSentence } from '../../../kube/reasons/no-node';
import type { ScalingReason } from '../../../kube/reasons/scaling';
import { domainList, plural, resourceName } from '../../../kube/words';
import { addNodesOutside } from '../../fixes/candidates/add-nodes';
import { raiseLimits } from '../../fixes/candidates/karpenter';
import { fullPools, raiseMaximum } from '../../fixes/candidates/pool-size';
import { isPending, isPlaced, podsWhere } from '../../pods';
import { isAutoscaled } from '../../scaling/growth';
import { growsOutside, resizablePools, type ResizablePool } from '../../scaling/pools';
import { trialsOf } from '../../survival/events';
import { nodeLoss } from '../../survival/events/node-loss';
import { zoneLoss } from '../../survival/events/zone-loss';
import { impactsOf } from '../../timeline/impacts';
import type { Domain, Trigger } from '../../types';
import type { RuleContext } from '../context';
import { domainOf } from '../allowed-nodes';
import { lackedEverywhere, packer } from '../packing';
import { pendingFor } from '../pending';
import { objectSubject, workloadSubject, type Detection, type FindingSubject, type Rule } from '../rule';

type HeadroomDetection = [FindingSubject, Detection<NoHeadroomFacts>];

interface Loss {
  lost: Domain;
  nodes: NodeState[];
  /** As the survival matrix plays it. */
  step: Trigger;
}

/** Of the losses that may not fit, so many of each kind are tried. */
const MOST_TRIED = 4;
const MANY_NODES = 100;
/** With a larger share of its nodes unready, the Cluster Autoscaler may stop. */
const SURELY_HEALTHY = 0.45;

/** With no Pending pod, it is other teams' load that has nowhere to go. */
interface NoHeadroomFacts {
  lost: Domain;
  pending: number;
  resource: string;
  /** Why no autoscaler makes up for the loss. */
  noNode?: ScalingReason[];
}

/**
 * Warning. If one node or one zone were lost, the workload's pods would be Pending for lack of room.
 * Preemption, autoscalers and other teams' load are taken into account. Karpenter's failed nodes still count
 * against their NodePool's limits. If only other teams' load would be stranded, the finding is on the node.
 *
 * The losses are those of [Survival](survival.md), and a workload that recovers there is not reported. Of
 * those that do not plainly fit, the four busiest nodes and zones are tried. In an autoscaled cluster of over
 * 100 nodes, only the busiest is.
 */
export const noHeadroom: Rule<NoHeadroomFacts> = {
  name: 'no-headroom',
  title: 'There is no room to lose a node or zone',
  advice: 'Add capacity, or lower the requests.',
  check: (context) => {
    if (!context.isUndisrupted) return [];
    const fits = packer(context);
    const { simulation } = context;
    // There each trial also plays the autoscaler, many times over.
    const mostTried = isAutoscaled(simulation) && simulation.nodes.length > MANY_NODES ? 1 : MOST_TRIED;
    const found = [HOSTNAME, ZONE].flatMap((topologyKey) => {
      // As in most clusters. It spares finding out which nodes are alike.
      if (topologyKey === HOSTNAME && simulation.nodes.every((node) => fits([node]))) return [];
      const risky = lossesOf(context, topologyKey).filter(
        (loss) => !karpenterMakesUp(context, loss) && !poolsMakeUp(context, loss) && !fits(loss.nodes),
      );
      const confirmed = risky.slice(0, mostTried).flatMap((loss) => tryLoss(context, loss));
      if (confirmed.length === 0) context.countUntried(Math.max(0, risky.length - mostTried));
      return confirmed;
    });
    const ofWorkloads = found.filter(([, { facts }]) => facts.pending > 0);
    return ofWorkloads.length > 0 ? ofWorkloads : found.slice(0, 1);
  },
  message: ({ lost, pending, resource, noNode }) => {
    const why = noNode && noNodeSentence(noNode);
    const stranded = pending > 0 ? `${pending} of its pods` : "other teams' pods";
    return `If ${domainList(lost.topologyKey, [lost.value])} is lost, ${stranded} would be Pending for lack of ${resource === 'pods' ? 'pod slots' : resourceName(resource)}.${why ? ` ${why}` : ''}`;
  },
  headline: ({ lost, pending }, name) => ({
    clause: `losing ${domainList(lost.topologyKey, [lost.value])} would leave no room for ${pending > 0 ? `${plural(pending, 'pod')} of ${name}` : "other teams' pods"}`,
    detail: '',
  }),
  harm: () => 'has no room to lose a node or zone',
  gain: () => 'there is room for its pods after the loss',
  fixes({ lost, noNode }, context) {
    const full = fullPools(noNode);
    return [
      ...raiseLimits(context),
      ...(full.length > 0 ? raiseMaximum(context, full) : addNodesOutside(context, lost)),
    ];
  },
};

/** Whether the nodes' pools could plainly launch them again, in a zone that is up and twice over within their limits. */
function karpenterMakesUp({ karpenterPoolOf }: RuleContext, { lost, nodes }: Loss): boolean {
  return [...groupBy(nodes, ({ name }) => karpenterPoolOf(name))].every(([pool, ofPool]) => {
    const size = (resource: string): number =>
      resource === 'nodes' ? ofPool.length : sum(ofPool, ({ allocatable }) => allocatable.get(resource));
    return (
      pool?.zones.some((zone) => lost.topologyKey !== ZONE || zone !== lost.value) &&
      pool.limits.every(({ resource, used, limit }) => used + 2 * size(resource) <= limit)
    );
  });
}

/** The losses of the survival matrix, the one with the busiest node first. */
function lossesOf({ simulation, domainCount }: RuleContext, topologyKey: string): Loss[] {
  if (domainCount(topologyKey) < 2) return [];
  const trials = trialsOf(simulation, [topologyKey === ZONE ? zoneLoss : nodeLoss]);
  const steps = new Map(trials.map(({ subjects, step }) => [subjects[0], step as Trigger]));
  const busiest = simulation.nodes.toSorted((one, other) => other.requested('cpu') - one.requested('cpu'));
  return [...groupBy(busiest, (node) => domainOf(node, topologyKey))].flatMap(([value, nodes]) =>
    steps.has(value) ? { lost: { topologyKey, value: value! }, nodes, step: steps.get(value)! } : [],
  );
}

/** Whether pools of the lost nodes' kind plainly can bring as many again. A dead node still counts towards the maximum. */
function poolsMakeUp({ simulation }: RuleContext, { lost, nodes }: Loss): boolean {
  const { scenario } = simulation;
  const isFew = nodes.length === 1 || nodes.length < SURELY_HEALTHY * simulation.nodes.length;
  if (!isFew || !isAutoscaled(simulation) || scenario.clusterAutoscaler?.maxNodesTotal) return false;
  const zone = lost.topologyKey === ZONE ? lost.value : null;
  const pools = resizablePools(simulation);
  const kindOf = ({ template: { metadata, spec, status } }: ResizablePool): string =>
    JSON.stringify([metadata.labels, spec, status]);
  const kinds = new Map<string | null, string>(pools.map((pool) => [pool.name, kindOf(pool)]));
  return [...groupBy(nodes, ({ pool }) => kinds.get(pool))].every(([kind, { length }]) => {
    const alike = pools.filter((pool) => kinds.get(pool.name) === kind && growsOutside(pool, zone));
    return length <= sum(alike, (pool) => Math.max(0, pool.max - pool.nodes.length));
  });
}

/**
 * The Node objects are deleted, so that every pod is replaced and nothing but room is tested. In the matrix the nodes
 * only fail, and another workload may get the last room. Then it is the matrix that says who is left without.
 */
function tryLoss(context: RuleContext, { lost, nodes, step }: Loss): HeadroomDetection[] {
  // An autoscaler replaces a deleted node even in a lost zone, while a failed one still counts against its pool's limits.
  if (isAutoscaled(context.simulation)) return leftWithoutRoom(context, lost, nodes, step);
  const found = leftWithoutRoom(context, lost, nodes, {
    verb: 'deleteNode',
    nodes: nodes.map(({ name }) => name),
  });
  const failed = found.some(([, { facts }]) => facts.pending > 0) && context.after(step);
  if (!failed) return found;
  const short = impactsOf(failed.simulation).flatMap((impact) =>
    impact.recoverySeconds === null ? impact.workload : [],
  );
  const agrees = ([{ key }, { facts }]: HeadroomDetection): boolean =>
    facts.pending === 0 || short.includes(key);
  return found.every(agrees)
    ? found
    : [...found, ...leftWithoutRoom(context, lost, nodes, step)].filter(agrees);
}

function leftWithoutRoom(
  context: RuleContext,
  lost: Domain,
  nodes: NodeState[],
  trigger: Trigger,
): HeadroomDetection[] {
  const after = context.after(trigger);
  if (!after) return [];
  const detection = (
    pending: number,
    resource: string,
    noNode?: ScalingReason[],
  ): Detection<NoHeadroomFacts> => ({
    severity: 'warning',
    facts: { lost, pending, resource, ...(noNode && { noNode }) },
    restsOnNodes: true,
    trigger,
  });
  const found = after.simulation.workloads.flatMap((workload): HeadroomDetection[] => {
    const short = workload.ready < workload.desired && shortResource(workload, context, after);
    if (!short) return [];
    const pending = workload.desired - podsWhere(workload, isPlaced).length;
    const noNode = isAutoscaled(after.simulation)
      ? after.pendingOf(workload.key)[0]?.cause.noNode
      : undefined;
    return [[workloadSubject(workload), detection(pending, short, noNode)]];
  });
  const [resource] = (['cpu', 'memory'] as const).filter(
    (name) => after.simulation.unplacedLoad[name] > context.simulation.unplacedLoad[name],
  );
  return resource
    ? [...found, [objectSubject({ kind: 'Node', name: nodes[0]!.name }), detection(0, resource)]]
    : found;
}

/** Undefined unless it is the loss that leaves the workload without room. */
function shortResource(workload: WorkloadState, before: RuleContext, after: RuleContext): string | undefined {
  const [pod] = podsWhere(workload, isPending);
  if (!pod || [...before.simulation.workload(workload.key)!.pods].some(isPending)) return undefined;
  return (
    lackedEverywhere(pod, after.allowedFor(workload).nodes) ??
    pendingFor(after.pendingOf(workload.key), 'room')?.cause.resource
  );
}
