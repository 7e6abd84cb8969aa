import { ZONE } from '../../../kube/labels';
import { matchesRequirement } from '../../../kube/selectors';
import type { Node, Requirement } from '../../../kube/types';
import { agree, domainList, plural } from '../../../kube/words';
import { writtenSpec } from '../../fixes/candidate';
import { changeConstraint } from '../../fixes/candidates/constraints';
import { keepNodeInEachZone } from '../../fixes/candidates/pool-size';
import { distinct } from '../../lists';
import { isScalable } from '../../pods';
import { isAutoscaled } from '../../scaling/growth';
import { allowsNode, resizablePools } from '../../scaling/pools';
import { domainOf } from '../allowed-nodes';
import type { RuleContext } from '../context';
import { isHard } from '../placement-rules';
import { eachWorkload, inPodSpec, type Rule } from '../rule';

interface EmptyZoneFacts {
  index: number;
  /** How many zones the rule counts. */
  counted: number;
  empty: string[];
  /** The pools that could open them. */
  pools: string[];
}

/** A kind of node that an autoscaler could start in a zone. */
interface PossibleNode {
  pool: string;
  zone: string;
  node: Pick<Node, 'metadata' | 'spec'>;
}

/**
 * Warning. A zone without nodes is never opened. A hard spread does not count it, so no pod is Pending and
 * the autoscaler has no reason to act. Karpenter's zones count too. A pool minimum that keeps a node there
 * also fixes it.
 */
export const spreadMissesEmptyZone: Rule<EmptyZoneFacts> = {
  name: 'spread-misses-empty-zone',
  title: 'A spread rule ignores a zone that has no node',
  consequence: 'outage',
  advice: 'Set minDomains, so that a pod waits and the autoscaler adds a node in that zone.',
  check(context) {
    const possible = isAutoscaled(context.simulation) && context.isUndisrupted ? inEmptyZones(context) : [];
    if (possible.length === 0) return [];
    return eachWorkload((workload) => {
      if (!isScalable(workload) || workload.ready < workload.desired) return undefined;
      const spec = context.specOf(workload);
      const spread = context.spreadsOf(workload).find((each) => isHard(each) && each.topologyKey === ZONE);
      const counted = context.allowedFor(workload).selectedDomains(ZONE);
      if (!spread || (spread.minDomains ?? 1) > counted || workload.desired <= counted) return undefined;
      const open = possible.filter(({ node, zone }) => allowsNode(spec, node, zone));
      if (open.length === 0) return undefined;
      const [empty, pools] = [open.map(({ zone }) => zone), open.map(({ pool }) => pool)].map(distinct);
      return {
        severity: 'warning',
        facts: { index: spread.index, counted, empty: empty!, pools: pools! },
        path: inPodSpec(workload, 'topologySpreadConstraints', spread.index),
      };
    })(context);
  },
  message: ({ counted, empty }) =>
    `Its replicas use only ${plural(counted, 'zone')}: ${domainList(ZONE, empty)} ${agree(empty.length, 'has', 'have')} no node, and a spread rule counts only zones that have one. So no pod is Pending, and the autoscaler adds no node there.`,
  headline: ({ counted, empty }, name) => ({
    clause: `${name} uses only ${counted} of ${plural(counted + empty.length, 'zone')}`,
    detail: `A zone without a node does not count for its spread, so the autoscaler adds no node in ${domainList(ZONE, empty)}.`,
  }),
  harm: () => 'leaves a zone unused',
  gain: () => 'its replicas reach the empty zone',
  fixes({ index, counted, empty, pools }, context) {
    const workload = context.workload!;
    const minDomains = Math.min(counted + empty.length, workload.desired);
    const own = { ...context, workload, spec: writtenSpec(workload) };
    const startSize = (name: string): number =>
      context.plan.outline.pools.find((pool) => pool.name === name)!.nodes.length;
    return [
      [changeConstraint(own, { index, topologyKey: ZONE }, { minDomains })],
      ...resizablePools(context.simulation)
        .filter(({ name }) => pools.includes(name))
        .map((pool) => keepNodeInEachZone(pool, startSize(pool.name))),
    ];
  },
};

function inEmptyZones(context: RuleContext): PossibleNode[] {
  const { simulation } = context;
  const used = new Set(simulation.nodes.map((node) => domainOf(node, ZONE)));
  const ofPools = resizablePools(simulation)
    .filter(({ nodes, max }) => nodes.length < max)
    .flatMap(({ name: pool, zones, template: node }) => zones.map((zone) => ({ pool, zone, node })));
  return [...ofPools, ...ofKarpenter(context)].filter(({ zone }) => !used.has(zone));
}

/** A NodePool launches in the zones that it names, or else in the plan's. */
function ofKarpenter({ simulation, plan }: RuleContext): PossibleNode[] {
  return simulation.scenario.objects.flatMap((object) => {
    if (object.kind !== 'NodePool') return [];
    const { metadata, spec: { requirements = [], taints } = {} } = object.spec.template;
    const ofZone = requirements.filter(({ key }) => key === ZONE) as Requirement[];
    const named = ofZone.find(({ operator }) => operator === 'In')?.values;
    const labels = { ...simulation.nodes[0]?.labels, ...metadata?.labels };
    const node = { metadata: { name: '', labels }, spec: { taints } };
    return (named ?? plan.outline.zones)
      .filter((zone) => ofZone.every((requirement) => matchesRequirement(requirement, zone)))
      .map((zone) => ({ pool: object.metadata.name, zone, node }));
  });
}
