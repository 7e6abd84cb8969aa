// What autoscalers did in a step, and why.
import { groupBy } from '../../kube/group-by';
import type { ScalingDecision } from '../../kube/reasons/scaling';
import { eventsOfType, namesOf } from '../lists';
import type { StepState } from '../run';
import type { NodesWithReason, ScalingReport } from '../types';
import { waitForNodes } from './wait';

interface Decided {
  node: string;
  decision?: ScalingDecision | null;
}

/** Fields of a reason that tell one kind from another, as opposed to figures that differ from node to node. */
const KIND_FIELDS = ['code', 'pool', 'instanceType', 'workload', 'rule', 'ready'];

/** What a provider does is told with its own notes. */
function byReason(decided: Decided[]): NodesWithReason[] {
  const own = decided.filter(({ decision }) => decision && decision.by !== 'provider');
  return Array.from(
    groupBy(own, ({ decision }) => JSON.stringify(decision!.reasons[0], KIND_FIELDS)).values(),
    (same) => ({ nodes: namesOf(same.map(({ node }) => node)), decision: same[0]!.decision! }),
  );
}

export function scalingOf({ simulation, step }: StepState): ScalingReport {
  const { nodes, results } = simulation;
  const { events } = results.at(-1)!;
  // The start keeps no events.
  const added = step
    ? eventsOfType(events, 'nodeOrdered')
    : nodes.map(({ name, addedFor }) => ({ node: name, decision: addedFor }));
  const judged = step?.verb === 'wait' ? nodes : [];
  return {
    wait: waitForNodes(simulation),
    added: byReason(added),
    removed: byReason(eventsOfType(events, 'nodeDeleted')),
    kept: byReason(judged.map(({ name }) => ({ node: name, decision: simulation.whyNodeStays(name) }))),
  };
}
