import type {
  BudgetState,
  KarpenterPoolState,
  NodeState,
  PodState,
  Simulation,
  WorkloadState,
} from '../../engine/api';
import { groupBy } from '../../kube/group-by';
import { podTemplateOf } from '../../kube/objects';
import type { Step } from '../../kube/scenario';
import type { Labels, PodSpec } from '../../kube/types';
import type { Plan } from '../../plan';
import { judge, questionsOf } from '../availability/judge';
import { statusOf } from '../availability/needs';
import { riskyTrials } from '../availability/one-run';
import { causeOf } from '../causes';
import { presentCeiling } from '../ceiling';
import { distinct } from '../lists';
import type { Cause, Judgement } from '../types';
import { presentTemplate } from '../view/workloads';
import type { PendingIn, WorkLimit } from '../what-if/limits';
import { WhatIfService } from '../what-if/service';
import { jobsWithoutPodsIn } from './budget-owners';
import { lazy, memoize } from '../memo';
import { pendingSets, type PendingSet } from './pending';
import { ownSpreads, type IndexedConstraint } from './placement-rules';
import { countDomains, allowedNodesIn, type AllowedNodes } from './allowed-nodes';
import { scaledElsewhere } from './unknowns';

/** One settled cluster, with the answers that several rules share. Each is worked out when first asked for. */
export interface RuleContext {
  plan: Plan;
  simulation: Simulation;
  /** Those to report on. */
  workloads: readonly WorkloadState[];
  budgets: readonly BudgetState[];
  /** No step has left a node out of service, so it is fair to ask what one more disruption would do. */
  isUndisrupted: boolean;
  workloadsIn: (namespace: string) => readonly WorkloadState[];
  jobsWithoutPods: () => readonly WorkloadState[];
  /** How many values of a topology key the cluster has. */
  domainCount: (topologyKey: string) => number;
  /** Whether any node is Karpenter's. */
  hasKarpenter: () => boolean;
  /** The NodePool of Karpenter's that has the node. */
  karpenterPoolOf: (node: string) => KarpenterPoolState | undefined;
  /** Of the pods that the workload makes now, after admission. */
  specOf: (workload: WorkloadState) => PodSpec;
  labelsOf: (workload: WorkloadState) => Labels;
  /** The constraints that count its own replicas. */
  spreadsOf: (workload: WorkloadState) => readonly IndexedConstraint[];
  allowedFor: (workload: WorkloadState) => AllowedNodes;
  /** By the workload's key, which also finds it in a copy of the cluster. */
  pendingOf: (workload: string) => PendingSet[];
  /** Its number of replicas is not known, and was taken to be one. */
  isScaledElsewhere: (workload: WorkloadState) => boolean;
  /** The keys of the budgets that select any of its pods. */
  budgetsOf: (workload: WorkloadState) => string[];
  /** Why it can have no more replicas, as its card says; null if one more would be placed, or not even created. */
  causeOfNext: (workload: WorkloadState) => Cause | null;
  /** A copy of the cluster after the step; null once the work limit is reached. */
  after: (step: Step) => RuleContext | null;
  /** Of each entry of `availability`, the assumed ones too. Empty after a step: as in Survival, events happen to the start. */
  judgements: () => Judgement[];
  /** Counts possible faults that a rule did not follow up, so that the report says so. */
  countUntried: (count: number) => void;
}

export interface CheckSetup {
  plan: Plan;
  whatIf: WhatIfService;
  /** The names of the nodes that were out of service before any step. */
  outAtStart: ReadonlySet<string>;
  limit: WorkLimit;
  /** The key of the one object to report on. */
  object?: string;
  /** No other seeds are sampled. */
  isOneRun?: boolean;
}

export function ruleContextOf(
  simulation: Simulation,
  setup: CheckSetup,
  pendingIn: PendingIn = 'actual',
): RuleContext {
  const { plan, whatIf, outAtStart, limit, object } = setup;
  const isWanted = ({ key }: { key: string }): boolean => object === undefined || key === object;
  const budgets = lazy(() => simulation.budgets().filter(isWanted));
  const specOf = memoize((workload: WorkloadState) => presentTemplate(simulation, workload).spec);
  const byNamespace = lazy(() => groupBy(simulation.workloads, ({ namespace }) => namespace));
  const unknown = lazy(() => scaledElsewhere(simulation.workloads, plan));
  const karpenterPools = lazy(
    () => new Map(simulation.karpenterPools().flatMap((pool) => pool.nodes.map((node) => [node, pool]))),
  );
  const allowed = allowedNodesIn(simulation);
  const after = memoize((text: string) => {
    const step = JSON.parse(text) as Step;
    return limit.allows(step.verb) ? ruleContextOf(whatIf.after(simulation, step), setup, 'supposed') : null;
  });
  return {
    plan,
    simulation,
    workloads: simulation.workloads.filter(isWanted),
    get budgets() {
      return budgets();
    },
    isUndisrupted:
      simulation.quorum.held &&
      simulation.nodes.every((node) => isInService(node) || outAtStart.has(node.name)),
    workloadsIn: (namespace) => byNamespace().get(namespace) ?? [],
    jobsWithoutPods: lazy(() => jobsWithoutPodsIn(simulation)),
    domainCount: memoize((key) => countDomains(simulation.nodes, key)),
    hasKarpenter: () => karpenterPools().size > 0,
    karpenterPoolOf: (node) => karpenterPools().get(node),
    specOf,
    labelsOf: (workload) => labelsOf(simulation, workload),
    spreadsOf: memoize((workload) => ownSpreads(specOf(workload), labelsOf(simulation, workload))),
    allowedFor: memoize((workload) => allowed(specOf(workload))),
    pendingOf: memoize((key) =>
      pendingSets(simulation, simulation.workload(key)!, (pod) =>
        limit.allows(pendingIn) ? causeOf(simulation, pod) : null,
      ),
    ),
    isScaledElsewhere: ({ key }) => unknown().has(key),
    budgetsOf: memoize((workload) => budgetsOf(simulation, workload)),
    causeOfNext: memoize((workload) => {
      const next = simulation.nextPod(workload);
      if (!next || simulation.fitsElsewhere(next) || !limit.allows('supposed')) return null;
      return presentCeiling(whatIf, simulation, workload.key)?.cause ?? null;
    }),
    after: (step) => after(JSON.stringify(step)),
    judgements: lazy(() => judgementsIn(simulation, setup)),
    countUntried: (count) => void (limit.refused += count),
  };
}

function judgementsIn(start: Simulation, { plan, whatIf, limit, object, isOneRun }: CheckSetup): Judgement[] {
  const { scenario, impliedSteps } = plan;
  if (start.results.length - 1 !== impliedSteps) return [];
  const ground = { whatIf, start, played: scenario.steps.slice(0, impliedSteps) };
  const questions = (scenario.availability ?? [])
    .filter(({ key }) => (object ?? key) === key)
    .flatMap(questionsOf);
  const declared = questions.filter(({ availability }) => availability.entry !== null);
  // A guess is not worth other runs, and pods that are down already have findings of their own.
  const assumed = questions.filter(({ availability, event }) => {
    if (availability.entry !== null) return false;
    const { serving, desired } = statusOf(start, availability);
    return (
      serving >= desired &&
      riskyTrials(whatIf, start, availability, event!).length > 0 &&
      limit.allows('fail')
    );
  });
  if (limit.isQuick && declared.length > 0) limit.refused++;
  const affordable = limit.isQuick
    ? declared.filter(({ event }) => event !== 'upgrade' && limit.allows('drain'))
    : declared;
  return [
    ...judge(ground, affordable, limit.isQuick || isOneRun ? 1 : undefined),
    ...judge(ground, assumed, 1),
  ];
}

/** Replicas share their labels, and a budget sees no more of them. */
function budgetsOf(simulation: Simulation, workload: WorkloadState): string[] {
  const byLabels = new Map<Labels, PodState>();
  for (const pod of workload.pods) byLabels.set(pod.labels, pod);
  return distinct([...byLabels.values()].flatMap((pod) => simulation.budgetsOf(pod)));
}

function isInService({ cordoned, failed }: NodeState): boolean {
  return !cordoned && !failed;
}

export function nodesOutOfService({ nodes }: Simulation): Set<string> {
  return new Set(nodes.filter((node) => !isInService(node)).map(({ name }) => name));
}

/** A pod has labels that its template lacks, such as pod-template-hash. */
function labelsOf(simulation: Simulation, workload: WorkloadState): Labels {
  for (const pod of workload.pods) if (!pod.outdated) return pod.labels;
  return simulation.nextPod(workload)?.labels ?? podTemplateOf(workload.object)?.metadata?.labels ?? {};
}
