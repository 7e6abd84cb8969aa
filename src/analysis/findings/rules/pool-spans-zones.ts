import type { WorkloadState } from '../../../engine/api';
import { ZONE } from '../../../kube/labels';
import { hasGroupPerZone } from '../../../kube/managed-services';
import { domainList } from '../../../kube/words';
import type { Edit } from '../../../plan';
import type { Candidate } from '../../fixes/candidate';
import type { FixContext } from '../../fixes/context';
import { allowsNode, resizablePools, type ResizablePool } from '../../scaling/pools';
import type { RuleContext } from '../context';
import { isHard, ownAntiAffinity } from '../placement-rules';
import { eachWorkload, type Rule } from '../rule';

interface PoolSpansZonesFacts {
  pool: string;
  zones: string[];
  /** What ties a pod to one zone. */
  tie: 'volume' | 'selector' | 'spread';
}

const TIES: Record<PoolSpansZonesFacts['tie'], string> = {
  volume: "A pod of it can run only in its volume's zone",
  selector: 'Its node selector leaves out some zones',
  spread: 'Its rules can leave a pod only one zone',
};

/**
 * The Cluster Autoscaler cannot choose the zone of a pool that has several, and a pod may need one of them.
 * Warning if a volume or a selector ties the pod there. Info for a hard spread or anti-affinity.
 */
export const poolSpansZones: Rule<PoolSpansZonesFacts> = {
  name: 'pool-spans-zones',
  title: 'A new node may come in the wrong zone',
  advice: 'Give each zone a pool of its own, and set balanceSimilarNodeGroups.',
  check(context) {
    const all = resizablePools(context.simulation).filter(({ min, max }) => min < max);
    const { instanceTypes } = context.simulation.scenario;
    const wide = all.filter(
      ({ zones, template }) => zones.length > 1 && !hasGroupPerZone(template, instanceTypes),
    );
    if (wide.length === 0) return [];
    return eachWorkload((workload) => {
      if (workload.kind === 'DaemonSet' || workload.desired === 0) return undefined;
      const spec = context.specOf(workload);
      const hasOwnPool = (zone: string): boolean =>
        all.some(({ zones, template }) => zones.join() === zone && allowsNode(spec, template, zone));
      for (const pool of wide) {
        const allowed = pool.zones.filter((zone) => allowsNode(spec, pool.template, zone));
        const tie = !allowed.every(hasOwnPool) && tieOf(workload, pool, allowed, context);
        if (!tie) continue;
        return {
          // The provider evens out the zones, which is mostly what a spread needs.
          severity: tie === 'spread' ? 'info' : 'warning',
          facts: { pool: pool.name, zones: pool.zones, tie },
          group: `pool-spans-zones ${pool.name}`,
          restsOnNodes: true,
        };
      }
      return undefined;
    })(context);
  },
  message: ({ pool, zones, tie }) =>
    `${TIES[tie]}, but the autoscaler cannot choose a zone for ${pool}, which spans ${domainList(ZONE, zones)}. The next node comes where the pool has the fewest, so the pod may wait for several, or for ever.`,
  headline: ({ pool, tie }, name) => ({
    clause: `a new node for ${name} may come in the wrong zone`,
    detail: `${TIES[tie]}, and the autoscaler cannot choose a zone for ${pool}.`,
  }),
  harm: () => 'may get a node in the wrong zone',
  gain: () => 'the autoscaler can add a node in the zone that a pod needs',
  fixes: ({ pool }, context) => splitByZone(pool, context),
};

function tieOf(
  workload: WorkloadState,
  { zones }: ResizablePool,
  allowed: string[],
  { simulation, specOf, labelsOf, spreadsOf }: RuleContext,
): PoolSpansZonesFacts['tie'] | undefined {
  const isPinned = [...workload.pods].some(({ claims, namespace }) =>
    claims.some((claim) => {
      const pin = simulation.claim(namespace, claim)?.pinnedTo;
      return pin?.key.endsWith('/zone') && pin.values.length === 1 && zones.includes(pin.values[0]!);
    }),
  );
  if (isPinned) return 'volume';
  if (allowed.length < zones.length) return 'selector';
  const rules = [
    ...spreadsOf(workload).filter(isHard),
    ...ownAntiAffinity(specOf(workload), labelsOf(workload), workload.namespace).hard,
  ];
  return rules.some(({ topologyKey }) => topologyKey === ZONE) ? 'spread' : undefined;
}

/** The nodes get other names, so it is not offered where a step or an override names one. */
function splitByZone(name: string, { plan }: FixContext): Candidate[] {
  const { written, nodes } = plan.outline.pools.find((pool) => pool.name === name)!;
  const { zones = [], autoscaling, overrides, omit, nodeSelector } = written;
  const steps = JSON.stringify(plan.outline.steps.map((step) => step.written));
  if ((overrides ?? omit ?? nodeSelector) || nodes.some((node) => steps.includes(`"${node}"`))) return [];
  const shareOf = (total: number, index: number): number => Math.ceil((total - index) / zones.length);
  const pools = zones.map((zone, index): Edit => {
    const range = {
      min: shareOf(autoscaling!.min ?? 0, index),
      max: Math.ceil(autoscaling!.max / zones.length),
    };
    const own = {
      name: `${name}-${zone}`,
      zones: [zone],
      count: shareOf(nodes.length, index),
      autoscaling: range,
    };
    return { type: 'addPool', pool: { ...written, ...own } };
  });
  const edits: Edit[] = [
    ...pools,
    { type: 'deletePool', pool: name },
    { type: 'setPlanField', path: ['clusterAutoscaler', 'balanceSimilarNodeGroups'], value: true },
  ];
  return [[{ title: { lead: `Split ${name} into a pool for each zone` }, edits }]];
}
