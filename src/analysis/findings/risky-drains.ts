import type { NodeState, PodState } from '../../engine/api';
import { groupBy } from '../../kube/group-by';
import { HOSTNAME, labelValue } from '../../kube/labels';
import { isPlaced } from '../pods';
import type { Trigger } from '../types';
import { countsOwnReplicas, isHard } from './placement-rules';
import type { RuleContext } from './context';

const MOST_TRIED = 3;

/** With `force`, so that a pod without a controller does not hide what else would happen. */
export function drainStep({ name, pods }: NodeState): Trigger {
  const hasBarePod = [...pods].some(({ workload }) => workload.object.kind === 'Pod');
  return hasBarePod ? { verb: 'drain', nodes: [name], force: true } : { verb: 'drain', nodes: [name] };
}

/**
 * The nodes whose drain may leave one of these pods without a place, the fullest first. Of nodes that hold as many
 * of the pods and differ only in name, one stands for all. Stop at the first that confirms the fault.
 */
export function* riskyDrains(
  pods: readonly PodState[],
  context: RuleContext,
  holdingAtLeast = 1,
): Generator<NodeState> {
  const stacks = [...groupBy(pods.filter(isPlaced), ({ node }) => node).values()]
    .filter(({ length }) => length >= holdingAtLeast)
    .sort((one, other) => other.length - one.length);
  const alike = groupBy(stacks, (stack) => `${stack.length} ${placeInSpread(stack[0]!)}`);
  const risky = [...alike.values()]
    .map(([stack]) => stack!)
    .filter((stack) => !context.simulation.fitsElsewhere(stack[0]!) || overfillsSpread(stack[0]!, context))
    .map(([pod]) => pod!.node!);
  yield* risky.slice(0, MOST_TRIED);
  context.countUntried(Math.max(0, risky.length - MOST_TRIED));
}

function placeInSpread({ node, template, workload }: PodState): string {
  let place = workload.key;
  for (const { topologyKey } of template.spec.topologySpreadConstraints ?? [])
    if (topologyKey !== HOSTNAME) place += ` ${labelValue(node!.labels, topologyKey) ?? ''}`;
  return place;
}

/** The first pod may find a place and a later one not: a domain that is emptied leaves maxSkew to each other one. */
function overfillsSpread(
  { node, template: { spec }, labels, workload }: PodState,
  context: RuleContext,
): boolean {
  return (spec.topologySpreadConstraints ?? []).some((constraint) => {
    if (!isHard(constraint) || constraint.nodeTaintsPolicy === 'Honor') return false;
    const domains = context.allowedFor(workload).domains(constraint.topologyKey);
    const isAlone = domains.get(labelValue(node!.labels, constraint.topologyKey))?.length === 1;
    return (
      isAlone &&
      workload.desired > constraint.maxSkew * (domains.size - 1) &&
      countsOwnReplicas(constraint, labels)
    );
  });
}
