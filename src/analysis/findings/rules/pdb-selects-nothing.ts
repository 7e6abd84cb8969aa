import { greatest } from 'd3-array';
import type { WorkloadState } from '../../../engine/api';
import { groupBy } from '../../../kube/group-by';
import { isGuessed, namespaceOf, objectKey, podTemplateOf, refOf } from '../../../kube/objects';
import { formatSelector, matchesSelector } from '../../../kube/selectors';
import type { Labels, LabelSelector } from '../../../kube/types';
import { nameOf } from '../../../kube/words';
import { fieldsTitle, type Proposal } from '../../fixes/candidate';
import { deleteIdleBudget } from '../../fixes/candidates/delete-budget';
import type { FindingFixContext } from '../../fixes/context';
import { setField } from '../../fixes/writing';
import type { RuleContext } from '../context';
import { lazy } from '../../memo';
import { similarity, nearMiss, ownSelectorOf, type NearMiss } from '../near-miss';
import { eachBudget, type Rule } from '../rule';
import { missClause } from '../wording';

/** Each guess at what was meant looks at every workload. */
const MOST_LOOKS = 50_000;

interface PdbSelectsNothingFacts {
  /** Null if the budget has no selector. */
  selector: string | null;
  /** The workload that it comes nearest to selecting. Without `miss`, only the namespace differs. */
  meant: { workload: string; namespace: string; ownSelector: LabelSelector; miss: NearMiss | null } | null;
}

/**
 * Error. A PodDisruptionBudget matches no pod. The finding names the workload that it was probably meant for,
 * and the label or namespace that differs. Warning if the pods may be outside the input. A workload scaled to
 * zero still counts as selected.
 */
export const pdbSelectsNothing: Rule<PdbSelectsNothingFacts> = {
  name: 'pdb-selects-nothing',
  title: 'A budget selects no pod',
  advice: "Give the budget the same selector and namespace as the workload's.",
  check: (context) => {
    const awaited = lazy(() => expectedPods(context));
    let guessesLeft = MOST_LOOKS / context.simulation.workloads.length;
    return eachBudget((budget) => {
      if (budget.pods.length > 0) return undefined;
      const { namespace, object, key } = budget;
      const selector = object.spec?.selector;
      if (
        awaited()
          .get(namespace)
          ?.some(({ labels }) => matchesSelector(selector, labels))
      )
        return undefined;
      const meant = selector && guessesLeft-- > 0 ? meantBy(selector, namespace, context) : null;
      const mayHavePods = selector && !(meant && !meant.miss) && hasUnseenPods(namespace, context);
      return {
        severity: mayHavePods ? 'warning' : 'error',
        facts: { selector: selector ? formatSelector(selector) : null, meant },
        path: ['spec', 'selector'],
        group: `labels ${meant?.workload ?? key}`,
      };
    })(context);
  },
  message,
  harm: () => 'selects no pod',
  gain: () => 'the budget covers the pods',
  problemFacts: ({ meant }, simulation) => ({ workload: simulation.workload(meant?.workload ?? '') }),
  fixes: ({ meant }, context) => (meant ? [[fixFor(meant, context)]] : []),
};

/** By namespace, the pods of workloads that are scaled to zero, or have a fault and a finding of their own. */
function expectedPods({ simulation, labelsOf }: RuleContext): Map<string, { labels: Labels | undefined }[]> {
  const keys = new Set(simulation.rejected.map(objectKey));
  const rejected =
    keys.size > 0 ? simulation.scenario.objects.filter((each) => keys.has(objectKey(refOf(each)))) : [];
  const idle = simulation.workloads.filter(({ pods }) => [...pods].every(({ outdated }) => outdated));
  const awaited = [
    ...idle.map((workload) => ({ namespace: workload.namespace, labels: labelsOf(workload) })),
    ...rejected.map((object) => ({
      namespace: namespaceOf(object),
      labels: podTemplateOf(object)?.metadata?.labels,
    })),
  ];
  return groupBy(awaited, ({ namespace }) => namespace);
}

/** The plan may not show them: those of a CronJob, of an unknown operator, or of another chart altogether. */
function hasUnseenPods(namespace: string, { plan, workloadsIn }: RuleContext): boolean {
  const unplaced = plan.unplaced.filter(({ reason }) => reason !== 'hook').map(({ object }) => object);
  // Helm's output often leaves the namespace out.
  const isNear = [...unplaced, ...plan.rejected].some((each) =>
    [namespace, 'default'].includes(each.namespace ?? 'default'),
  );
  return (
    isNear ||
    workloadsIn(namespace).some(({ object }) => isGuessed(object)) ||
    workloadsIn(namespace).length === 0
  );
}

function meantBy(
  selector: LabelSelector,
  namespace: string,
  context: RuleContext,
): PdbSelectsNothingFacts['meant'] {
  const { labelsOf, budgetsOf, workloadsIn, simulation } = context;
  const isUncovered = (workload: WorkloadState): boolean => budgetsOf(workload).length === 0;
  const alike = workloadsIn(namespace).filter((each) => similarity(selector, labelsOf(each)) > 0);
  const workload =
    simulation.workloads.find((each) => matchesSelector(selector, labelsOf(each)) && isUncovered(each)) ??
    greatest(alike, (each) => 2 * similarity(selector, labelsOf(each)) + Number(isUncovered(each)));
  if (!workload) return null;
  return {
    workload: workload.key,
    namespace: workload.namespace,
    ownSelector: ownSelectorOf(workload),
    miss: nearMiss(selector, labelsOf(workload)),
  };
}

function message({ selector, meant }: PdbSelectsNothingFacts): string {
  const lead = 'It selects no pod, so it protects nothing in a drain';
  if (selector === null) return `${lead}: it has no selector.`;
  if (!meant) return `${lead}: nothing in its namespace has ${selector || 'a pod'}.`;
  const pods = `the pods of ${nameOf(meant.workload)}`;
  return `${lead}: ${meant.miss ? missClause(meant.miss, pods) : `${pods} match, but are in the namespace ${meant.namespace}`}.`;
}

/** Points the budget at the pods that it was meant for, unless they have one already. */
function fixFor(
  { namespace, ownSelector }: NonNullable<PdbSelectsNothingFacts['meant']>,
  context: FindingFixContext,
): Proposal {
  const {
    finding: { object },
    simulation,
    workload,
  } = context;
  if ([...workload!.pods].some((pod) => simulation.budgetsOf(pod).length > 0))
    return deleteIdleBudget(object);
  if (namespace !== object.namespace) {
    return {
      title: fieldsTitle({ namespace }, object),
      edits: setField(context, object, ['metadata', 'namespace'], namespace),
    };
  }
  return {
    title: { lead: 'Make the budget select', code: formatSelector(ownSelector) },
    edits: setField(context, object, ['spec', 'selector'], ownSelector),
  };
}
