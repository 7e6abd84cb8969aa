import type { InstanceType } from '../../kube/instance-types';
import type { ScalingDecision } from '../../kube/reasons/scaling';
import type { Notice, Scenario, Step } from '../../kube/scenario';
import type { DeschedulerPolicy } from '../../kube/schema/descheduler';
import type { StorageClass } from '../../kube/types';
import type { DroppedField, RejectedObject, StepResult } from './results';
import type {
  BudgetState,
  ClaimState,
  CpuAndMemory,
  KarpenterPoolState,
  NodeState,
  PodState,
  Quorum,
  WatchEvent,
  WebhookState,
  WorkloadState,
} from './state';
import type { Explanation, Refusals, SpreadCounts, SpreadSummary } from './verdicts';

export type * from './results';
export type * from './state';
export type * from './verdicts';

/** Opaque. By object, what validation or admission made of it. */
export interface RunCache {
  readonly answers: WeakMap<object, { version: string; given: unknown; answer: unknown }>;
}

export interface RunOptions {
  /** Keep one from `createRunCache` between runs, and only changed objects are validated and compiled again. */
  cache?: RunCache;
  /** In place of the scenario's. */
  seed?: number;
  /** Whether `start.events` is filled; steps always record theirs. Defaults to false. */
  startEvents?: boolean;
  /** Called now and then while the start is being settled. Throwing from it abandons the run. */
  onProgress?: (done: number, total: number) => void;
}

/** A settled cluster, on which steps can be played. */
export interface Simulation {
  /** What it started from. The steps are whichever have been played. */
  readonly scenario: Omit<Scenario, 'steps'>;
  readonly seed: number;
  /** `results[0]` is the settled start, then one for each step played. */
  readonly results: readonly StepResult[];
  readonly rejected: readonly RejectedObject[];
  readonly dropped: readonly DroppedField[];
  /** Includes one for each dropped field. */
  readonly notices: readonly Notice[];

  readonly nodes: readonly NodeState[];
  /** In the order in which they were applied. */
  readonly workloads: readonly WorkloadState[];
  readonly deschedulerPolicies: readonly DeschedulerPolicy[];
  readonly quorum: Quorum;
  readonly instanceTypes: readonly InstanceType[];
  /** Other teams' load that lost its node and fits nowhere else. */
  readonly unplacedLoad: CpuAndMemory;

  pods(): Iterable<PodState>;
  budgets(): readonly BudgetState[];
  claims(): ClaimState[];
  storageClasses(): StorageClass[];
  webhooks(): WebhookState[];
  /** In the order in which Karpenter tries them. */
  karpenterPools(): KarpenterPoolState[];
  node(name: string): NodeState | undefined;
  pod(key: string): PodState | undefined;
  workload(key: string): WorkloadState | undefined;
  claim(namespace: string, name: string): ClaimState | undefined;
  /** The keys of the budgets that select the pod. */
  budgetsOf(pod: PodState): string[];
  /** Calls `ask` once for as long as the cluster stays as it is. It is known by its identity, so define it once. */
  cached<Answer>(ask: (simulation: Simulation) => Answer): Answer;

  /** Plays a step until nothing more would happen. `watch` may read the simulation, as it is at the event's time. */
  play(step: Step, watch?: (event: WatchEvent) => void): StepResult;
  /** An independent copy, in time linear in the number of pods. Another seed changes later ties only. */
  fork(seed?: number): Simulation;
  /** As `fork`, but made from an earlier fork of this cluster, which must not be used again. That is far quicker. */
  forkOver(spent: Simulation): Simulation;

  /** Judges a Pending pod against the present cluster, and a placed one as if it had left its node. */
  explain(pod: PodState): Explanation;
  /** The filters' part of `explain`, which for a Pending pod is much the quicker part. */
  refusals(pod: PodState): Refusals;
  /** Whether `explain` would find a feasible node other than the pod's own. Stops at the first. */
  fitsElsewhere(pod: PodState): boolean;
  /** Whether quotas and webhooks would let one more pod like this be created. */
  admits(pod: PodState): boolean;
  /** The scheduler's text for a Pending pod; cheap to ask for each of many replicas. */
  pendingMessage(pod: PodState): string;
  /** The pod's constraints with the present counts, which include the pod itself if it is placed. */
  spreadCounts(pod: PodState): SpreadCounts[];
  spreadSummaries(pod: PodState): SpreadSummary[];
  /** A replica that does not exist yet, for `explain` and `spreadCounts`; null if admission would refuse it. */
  nextPod(workload: WorkloadState): PodState | null;
  /** Whether every eviction from the node would be granted at the first try, so that its drain is sure to finish. */
  drainsAtOnce(node: string): boolean;
  /** Why no node comes for a Pending pod: one answer from each autoscaler that the plan has. */
  whyNoNode(pod: PodState): ScalingDecision[];
  /** Why its autoscaler keeps the node; null if it has none. */
  whyNodeStays(node: string): ScalingDecision | null;
}
