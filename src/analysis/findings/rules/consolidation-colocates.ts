import type { WorkloadState } from '../../../engine/api';
import { spreadForKarpenter } from '../../fixes/candidates/karpenter';
import { distinct } from '../../lists';
import { isPlaced, isScalable, podsWhere } from '../../pods';
import { sizeOf } from '../../what-if/limits';
import { ownAntiAffinity } from '../placement-rules';
import { eachWorkload, type Rule } from '../rule';

const WAIT = { verb: 'wait' } as const;
/** A wait packs each node's pods again for every node that goes, which takes seconds above this many pods and nodes. */
const LARGEST_TRIED = 1500;

interface ConsolidationFacts {
  replicas: number;
  /** How many they are on now. */
  nodes: number;
}

/**
 * Warning. The replicas are on several of [Karpenter's nodes](karpenter.md#which-nodes-go), and after a
 * `wait` they would all be on one. The wait is tried in clusters of up to 1,500 pods and nodes.
 */
export const consolidationColocates: Rule<ConsolidationFacts> = {
  name: 'consolidation-colocates',
  title: 'Karpenter would put all replicas on one node',
  consequence: 'outage',
  advice: 'Give the pods a spread constraint or an anti-affinity, which consolidation respects.',
  operatorMayCure: true,
  check: eachWorkload((workload, context) => {
    if (!context.hasKarpenter() || !context.isUndisrupted || !isScalable(workload)) return undefined;
    const nodes = nodesOf(workload);
    if (nodes.length < 2) return undefined;
    // All but one of its nodes would have to go.
    if (nodes.filter((name) => !context.karpenterPoolOf(name)?.consolidates).length > 1) return undefined;
    if (
      ownAntiAffinity(context.specOf(workload), context.labelsOf(workload), workload.namespace).hard.length >
      0
    )
      return undefined;
    if (sizeOf(context.simulation) > LARGEST_TRIED) {
      context.countUntried(1);
      return undefined;
    }
    const after = context.after(WAIT)?.simulation.workload(workload.key);
    if (!after || after.ready < 2 || nodesOf(after).length > 1) return undefined;
    return { severity: 'warning', facts: { replicas: after.ready, nodes: nodes.length }, trigger: WAIT };
  }),
  message: ({ replicas, nodes }) =>
    `Its replicas are on ${nodes} nodes now, but once the cluster is left alone Karpenter's consolidation puts ${all(replicas)} on one, and they would be lost with it.`,
  headline: ({ replicas }, name) => ({
    clause: `Karpenter would consolidate ${all(replicas)} replicas of ${name} onto one node`,
    detail: `If that node then fails, ${name} goes down.`,
  }),
  harm: () => 'would be consolidated onto one node',
  gain: () => 'consolidation leaves the replicas apart',
  fixes: (_, context) => spreadForKarpenter(context),
};

function nodesOf(workload: WorkloadState): string[] {
  return distinct(podsWhere(workload, isPlaced).map(({ node }) => node!.name));
}

function all(replicas: number): string {
  return replicas === 2 ? 'both' : `all ${replicas}`;
}
