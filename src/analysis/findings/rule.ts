import type { BudgetState, PodState, Simulation, WorkloadState } from '../../engine/api';
import { objectKey, refOf } from '../../kube/objects';
import type { Job, ObjectRef } from '../../kube/types';
import type { Path, Place } from '../../plan';
import type { Candidate } from '../fixes/candidate';
import type { FindingFixContext } from '../fixes/context';
import type { ProblemFacts } from '../fixes/problem-facts';
import type { Cost, FindingEvidence, Severity, Trigger } from '../types';
import type { RuleContext } from './context';
import type { Consequence } from './severity';

/**
 * All that there is to one kind of finding. Its facts name workloads, budgets and pods by key, and only it reads them.
 * The doc comment on each rule is its entry in docs/rules.md, which `npm run reference` writes.
 */
export interface Rule<Facts = unknown> {
  name: string;
  /** Heads a group of its findings. */
  title: string;
  /** Orders findings of one severity. Absent is `other`. */
  consequence?: Consequence;
  /** What usually fixes it. */
  advice: string;
  /** Good practice that most charts leave to their users, so it never makes the headline. */
  isGeneralAdvice?: boolean;
  /** An unknown operator may well add what it misses, so it says nothing of pods that are guessed. */
  operatorMayCure?: boolean;
  /** It reports the entries of `availability` that fail, so it cannot hold for one that is proven. */
  judgesAvailability?: boolean;
  check(context: RuleContext): [FindingSubject, Detection<Facts>][];
  /** The consequence in one sentence, in which "it" is the object. */
  message(facts: Facts): string;
  /** Follows the object's name, in the headline and among the costs of a fix: `has two budgets`. */
  harm(facts: Facts): string;
  /** What a fix that ends it gains: `each pod has one budget`. */
  gain(facts: Facts): string;
  /** In place of `harm` and `message`. */
  headline?(facts: Facts, name: string): HeadlineWording;
  /** What the general candidates start from, besides the workload that the finding is on. */
  problemFacts?(facts: Facts, simulation: Simulation, key: string): ProblemFacts;
  /** Its own candidates, which are tried in place of the general ones. */
  fixes?(facts: Facts, context: FindingFixContext): Candidate[];
  /** Unless it is an error, a rule that is doing its job is not worth giving up for it. */
  keepsGuarantees?: boolean;
  /** Whether a fix has fixed it although the rule still holds. */
  isClearedDespite?(before: Facts, after: Facts): boolean;
  /** Whether this cost of a fix already says what a new finding would. `own`: both are about one workload. */
  isImpliedBy?(cost: Cost['kind'], own: boolean): boolean;
}

/** `clause` follows "All pods run, but". */
export interface HeadlineWording {
  clause: string;
  detail: string;
}

/** What a rule says of one object in one settled cluster. */
export interface Detection<Facts> {
  /** What it would be in a cluster that the user described. */
  severity: Severity;
  facts: Facts;
  /** From the top of the object. */
  path?: Path;
  /** For what is written outside the plan. */
  place?: Place;
  /** By default a rule's findings are one group. */
  group?: string;
  /** Other nodes might not have this fault. */
  restsOnNodes?: boolean;
  /** Shows it better than the object does. */
  pod?: PodState;
  trigger?: Trigger;
  /** Of the run in which it shows, if that is not the plan's own. */
  seed?: number;
}

export interface FindingSubject {
  object: ObjectRef;
  key: string;
  sourceKey: string;
  select: FindingEvidence['select'];
}

export function eachWorkload<Facts>(
  look: (workload: WorkloadState, context: RuleContext) => Detection<Facts> | undefined,
): Rule<Facts>['check'] {
  return (context) => detections(context.workloads, workloadSubject, (workload) => look(workload, context));
}

export function eachBudget<Facts>(
  look: (budget: BudgetState, context: RuleContext) => Detection<Facts> | undefined,
): Rule<Facts>['check'] {
  const subjectOf = ({ object, key }: BudgetState): FindingSubject => ({
    ...objectSubject(refOf(object)),
    select: { kind: 'budget', key },
  });
  return (context) => detections(context.budgets, subjectOf, (budget) => look(budget, context));
}

/** The CronJobs whose pods are not on the board. `look` gets the Job of one run, and gives a path within that. */
export function eachUnplacedCronJob<Facts>(
  look: (run: Job, context: RuleContext) => Detection<Facts> | undefined,
): Rule<Facts>['check'] {
  return (context) =>
    detections(
      context.plan.unplaced,
      ({ object }) => objectSubject(object),
      ({ run }) => {
        const detection = run && look(run, context);
        return detection && { ...detection, path: ['spec', 'jobTemplate', ...(detection.path ?? [])] };
      },
    );
}

export function workloadSubject({ key, kind, name, namespace, object }: WorkloadState): FindingSubject {
  return {
    object: { kind, name, namespace },
    key,
    sourceKey: objectKey(refOf(object)),
    select: { kind: 'workload', key },
  };
}

export function objectSubject({ kind, name, namespace }: ObjectRef): FindingSubject {
  const object = namespace === undefined ? { kind, name } : { kind, name, namespace };
  const key = objectKey(object);
  return { object, key, sourceKey: key, select: kind === 'Node' ? { kind: 'node', key: name } : null };
}

/** The path of a field of the workload's pod spec. */
export function inPodSpec({ object }: WorkloadState, ...path: Path): Path {
  return object.kind === 'Pod' ? ['spec', ...path] : ['spec', 'template', 'spec', ...path];
}

function detections<Item, Facts>(
  items: readonly Item[],
  subjectOf: (item: Item) => FindingSubject,
  look: (item: Item) => Detection<Facts> | undefined,
): [FindingSubject, Detection<Facts>][] {
  const found: [FindingSubject, Detection<Facts>][] = [];
  for (const item of items) {
    const detection = look(item);
    if (detection) found.push([subjectOf(item), detection]);
  }
  return found;
}
