// Whose pods a budget selects, and which of them it was meant for.
import { greatest } from 'd3-array';
import type { BudgetState, Simulation, WorkloadState } from '../../engine/api';
import { groupBy } from '../../kube/group-by';
import { labelValue } from '../../kube/labels';
import { isEmptySelector, matchesSelector } from '../../kube/selectors';
import type { Labels } from '../../kube/types';
import type { Plan } from '../../plan';
import { distinct } from '../lists';
import { isScalable } from '../pods';

export const JOB_NAME_LABEL = 'job-name';
/** Labels that tell copies of one service apart, which may well share a budget. */
const COPY_KEY = /zone|track|canary|colou?r|slot|shard|pool|rack|nodeset/i;
const COPY_VALUE = /^(?:canary|stable|blue|green)$/;

export interface PodOwner {
  kind: string;
  name: string;
  /** Of one of its pods. */
  labels: Labels;
  isJob: boolean;
}

export interface BudgetOwners {
  meant: WorkloadState;
  /** Of the pods of that workload and of its copies, one set for each. */
  ownLabels: Labels[];
  others: PodOwner[];
}

export function jobsWithoutPodsIn({ workloads }: Simulation): WorkloadState[] {
  return workloads.filter(({ object, pods }) => object.kind === 'Job' && pods.size === 0);
}

/** Undefined unless the budget selects the pods of more than one service, or would once a Job runs. */
export function budgetOwnersOf(
  budget: BudgetState,
  jobsWithoutPods: readonly WorkloadState[],
  plan: Plan,
): BudgetOwners | undefined {
  const selector = budget.object.spec?.selector;
  const labelsOf = new Map(budget.pods.map(({ workload, labels }) => [workload, labels]));
  const workloads = [...labelsOf.keys()].filter(({ object }) => object.kind !== 'Pod');
  const absent = absentJobs(budget, jobsWithoutPods, plan).filter(({ labels }) =>
    matchesSelector(selector, labels),
  );
  if (workloads.length + absent.length < 2) return undefined;
  const meant = greatest(workloads.filter(isScalable), (each) => nameScore(budget.name, each.name));
  if (!selector || !meant) return undefined;

  const isOwn = (workload: WorkloadState): boolean =>
    isScalable(workload) &&
    (workload === meant ||
      isEmptySelector(selector) ||
      (isStandIn(workload) && workload.kind === meant.kind) ||
      areCopies(labelsOf.get(workload)!, labelsOf.get(meant)!));
  const placed = workloads
    .filter((workload) => !isOwn(workload))
    .map((workload) => ({
      kind: workload.kind,
      name: workload.name,
      labels: labelsOf.get(workload)!,
      isJob: workload.object.kind === 'Job',
    }));
  const byName = groupBy([...placed, ...absent], ({ kind, name }) => `${kind}/${name}`);
  const others = [...byName.values()].map(([first]) => first!);
  const ownLabels = workloads.filter(isOwn).map((workload) => labelsOf.get(workload)!);
  return others.length > 0 ? { meant, ownLabels, others } : undefined;
}

/** Jobs that have no pod on the board: hooks, CronJobs, and those that have finished or are suspended. */
function absentJobs(
  { namespace, finishedPods }: BudgetState,
  jobsWithoutPods: readonly WorkloadState[],
  plan: Plan,
): PodOwner[] {
  const job = (kind: string, name: string, labels: Labels | undefined): PodOwner => ({
    kind,
    name,
    labels: { [JOB_NAME_LABEL]: name, ...labels },
    isJob: true,
  });
  return [
    ...plan.unplaced.flatMap(({ object, podLabels }) =>
      podLabels && object.namespace === namespace ? job(object.kind, object.name, podLabels) : [],
    ),
    ...finishedPods.flatMap((pod) =>
      pod.job === null ? [] : { ...job('Job', pod.job, {}), labels: pod.labels },
    ),
    ...jobsWithoutPods.flatMap(({ kind, name, object, namespace: own }) =>
      object.kind === 'Job' && own === namespace
        ? job(kind, name, object.spec.template.metadata?.labels)
        : [],
    ),
  ];
}

function isStandIn({ kind, object }: WorkloadState): boolean {
  return kind !== object.kind && kind !== 'Rollout';
}

function areCopies(one: Labels, other: Labels): boolean {
  return distinct([...Object.keys(one), ...Object.keys(other)]).some((key) => {
    const values = [one, other].map((labels) => labelValue(labels, key) ?? '');
    return values[0] !== values[1] && (COPY_KEY.test(key) || values.some((value) => COPY_VALUE.test(value)));
  });
}

/** A budget is mostly named after its workload: the longest name within its own, or else the shortest that extends it. */
function nameScore(budget: string, workload: string): number {
  if (budget.includes(workload)) return 1 + workload.length;
  return workload.includes(budget.replace(/-(?:pdb|budget)$/, '')) ? 1 / workload.length : 0;
}
