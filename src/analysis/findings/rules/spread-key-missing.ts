import type { TopologySpreadConstraint } from '../../../kube/types';
import { agree, listOf } from '../../../kube/words';
import { problemFactsOf } from '../../fixes/problem-facts';
import { namesOf } from '../../lists';
import type { Names } from '../../types';
import { nearestKey } from '../near-miss';
import { pendingFor } from '../pending';
import { constraintsOf, isHard } from '../placement-rules';
import { eachWorkload, inPodSpec, type Rule } from '../rule';
import { arePending } from '../wording';

interface SpreadKeyMissingFacts {
  topologyKey: string;
  hard: boolean;
  /** Of the nodes that the pods could otherwise use, those without the key, and how many have it. */
  nodes: Names;
  nodesWithKey: number;
  pending: number;
  /** A node label that the key may be a typo for. */
  nearestKey: string | null;
}

/**
 * Nodes that the pods could otherwise use lack the constraint's `topologyKey`. Error if a pod is Pending for
 * it. Warning if a hard constraint only closes some nodes, or a soft one is weakened.
 */
export const spreadKeyMissing: Rule<SpreadKeyMissingFacts> = {
  name: 'spread-key-missing',
  title: 'Nodes lack the label that a spread rule needs',
  advice: 'Label the nodes, or spread by a label that they have.',
  check: eachWorkload((workload, context) => {
    const spec = context.specOf(workload);
    if (!spec.topologySpreadConstraints || workload.desired === 0) return undefined;
    const allowed = context.allowedFor(workload);
    const isLacked = ({ topologyKey }: TopologySpreadConstraint): boolean =>
      allowed.domains(topologyKey).has(undefined);
    if (!spec.topologySpreadConstraints.some(isLacked)) return undefined;
    const pending = pendingFor(context.pendingOf(workload.key), 'missingKey');
    const lacking = constraintsOf(spec).filter(isLacked);
    const constraint =
      lacking.find((each) => isHard(each) && each.topologyKey === pending?.cause.topologyKey) ??
      lacking.find(isHard) ??
      lacking[0]!;

    const { index, topologyKey } = constraint;
    const nodes = allowed.domains(topologyKey).get(undefined)!;
    const isUnknown = nodes.length === allowed.nodes.length;
    return {
      severity: pending ? 'error' : 'warning',
      facts: {
        topologyKey,
        hard: isHard(constraint),
        nodes: namesOf(nodes.map(({ name }) => name)),
        nodesWithKey: allowed.nodes.length - nodes.length,
        pending: pending?.pods.length ?? 0,
        nearestKey:
          (isUnknown && nearestKey({ key: topologyKey, operator: 'Exists' }, nodes[0]!.labels)) || null,
      },
      path: inPodSpec(workload, 'topologySpreadConstraints', index, 'topologyKey'),
      group: `missingKey ${topologyKey}`,
      restsOnNodes: true,
      pod: pending?.pods[0],
    };
  }),
  message,
  harm: () => 'spreads by a label that nodes lack',
  gain: () => 'every usable node has the key',
  problemFacts: ({ topologyKey, pending }, simulation, key) => ({
    ...(pending > 0 && problemFactsOf(simulation, key)),
    missingKey: topologyKey,
  }),
};

function message(facts: SpreadKeyMissingFacts): string {
  const { topologyKey, hard, nodes, nodesWithKey, pending, nearestKey } = facts;
  const hint = nearestKey ? ` (the nearest that they have is ${nearestKey})` : '';
  const lack =
    nodesWithKey === 0
      ? `no node that it may use has the label ${topologyKey}${hint}`
      : `${listOf(nodes)} ${agree(nodes.count, 'lacks', 'lack')} the label ${topologyKey}`;
  if (pending > 0) return `${arePending(pending)}: ${lack}, which its spread rule needs.`;
  if (nodesWithKey === 0)
    return `${hard ? 'Any new pod would be Pending' : 'Its spread rule does nothing'}: ${lack}.`;
  const effect = hard
    ? `closes ${agree(nodes.count, 'that node', 'those nodes')} to its pods`
    : `ranks ${agree(nodes.count, 'that node', 'those nodes')} last`;
  return `${lack}, so its spread rule ${effect}.`;
}
