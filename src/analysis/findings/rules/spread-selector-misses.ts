import { formatSelector, isEmptySelector } from '../../../kube/selectors';
import type { LabelSelector } from '../../../kube/types';
import { featuresOf } from '../../../kube/versions';
import { domainNoun } from '../../../kube/words';
import { setConstraintFields } from '../../fixes/writing';
import { nearMiss, ownSelectorOf, type NearMiss } from '../near-miss';
import { constraintsOf, countsOwnReplicas, effectiveSelector } from '../placement-rules';
import { eachWorkload, inPodSpec, type Rule } from '../rule';
import { missClause } from '../wording';

interface SpreadSelectorMissesFacts {
  constraint: number;
  topologyKey: string;
  /** `countsAll`: an empty selector, in a version that takes it for every pod of the namespace. */
  fault: 'absent' | 'empty' | 'countsAll' | 'misses';
  miss: NearMiss | null;
  /** One that selects the workload's own pods. */
  ownSelector: LabelSelector;
}

/**
 * Error. The spread constraint holds nothing back, and it switches the default spreading off too. Its
 * `labelSelector` is absent, is empty, or does not match the workload's own pods. The finding names the
 * nearest label.
 */
export const spreadSelectorMisses: Rule<SpreadSelectorMissesFacts> = {
  name: 'spread-selector-misses',
  title: 'A spread rule does not count its own pods',
  advice: "Give the constraint the same selector as the workload's.",
  check: eachWorkload((workload, context) => {
    const spec = context.specOf(workload);
    if (!spec.topologySpreadConstraints?.length) return undefined;
    const labels = context.labelsOf(workload);
    const index = spec.topologySpreadConstraints.findIndex((each) => !countsOwnReplicas(each, labels));
    if (index < 0) return undefined;
    const constraint = constraintsOf(spec)[index]!;

    const selector = effectiveSelector(constraint, labels);
    const { emptySpreadSelectorCountsNothing } = featuresOf(context.simulation.scenario.kubernetesVersion);
    const ifEmpty = emptySpreadSelectorCountsNothing ? 'empty' : 'countsAll';
    const ifPresent = selector && isEmptySelector(selector) ? ifEmpty : 'misses';
    return {
      severity: 'error',
      facts: {
        constraint: constraint.index,
        topologyKey: constraint.topologyKey,
        fault: selector ? ifPresent : 'absent',
        miss: selector ? nearMiss(selector, labels) : null,
        ownSelector: ownSelectorOf(workload),
      },
      path: inPodSpec(workload, 'topologySpreadConstraints', constraint.index, 'labelSelector'),
      group: `labels ${workload.key}`,
    };
  }),
  message,
  harm: () => 'has a spread rule that misses its pods',
  gain: () => 'the rule counts its own pods',
  // A constraint that has never counted anything may meet tainted domains once it does.
  fixes: ({ constraint, ownSelector: labelSelector }, context) => [
    [false, true].map((honorsTaints) => ({
      title: {
        lead: 'Make the spread rule select',
        code: formatSelector(labelSelector),
        tail: honorsTaints ? 'and honour taints' : undefined,
      },
      edits: setConstraintFields(context, context.workload!, constraint, {
        labelSelector,
        ...(honorsTaints && { nodeTaintsPolicy: 'Honor' }),
      }),
    })),
  ],
};

function message({ topologyKey, fault, miss }: SpreadSelectorMissesFacts): string {
  const lead = `Its ${domainNoun(topologyKey)} spread does not keep the replicas apart`;
  if (miss) return `${lead}, since the selector misses them: ${missClause(miss, 'they')}.`;
  if (fault === 'absent') return `${lead}: without a labelSelector it counts no pods.`;
  return `${lead}: an empty labelSelector counts ${fault === 'empty' ? 'no pods' : 'every pod in the namespace'}.`;
}
