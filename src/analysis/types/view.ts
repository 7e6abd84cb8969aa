import type { ScalingDecision } from '../../kube/reasons/scaling';
import type { ResourceField } from '../../kube/schema/workloads';
import type { NodePrice } from '../../kube/cost';
import type {
  CpuAndMemory,
  CreationRefusal,
  DeletionCause,
  JobFailure,
  KarpenterPoolState,
  PodPhase,
  Quorum,
  RejectedObject,
  VolumeWait,
} from '../../engine/api';
import type { Need } from '../../kube/availability';
import type { OsRefusal } from '../../kube/operating-system';
import type { Cause } from '../../kube/reasons/causes';
import type { BudgetsOverridden } from '../../kube/reasons/provider';
import type { WebhookOperation } from '../../kube/reasons/webhooks';
import type { QosClass } from '../../kube/resources';
import type { Notice } from '../../kube/scenario';
import type { Labels, Taint } from '../../kube/types';
import type { Names } from '../../kube/words';
import type { DrainBlock, DrainView } from './drains';
import type { Finding } from './findings';
import type { WaitForNodes } from './scaling';
import type { Impact, Preemption, SkewLeft } from './timeline';

/** It has no id: one more replica raises those of all later pods, and every node would seem changed. */
export interface PodView {
  key: string;
  name: string;
  workload: string;
  node: string | null;
  state: PodPhase;
  requests: CpuAndMemory;
  /** Made from an earlier template than its workload's present one. */
  outdated: boolean;
  /** Only while it has a node but cannot start. */
  volumeWait?: VolumeWait;
  osRefusal?: OsRefusal;
}

/** A pod that was on the node when the step began, and has gone. */
export interface Ghost {
  id: number;
  name: string;
  workload: string;
  cause: DeletionCause | null;
}

export interface PinnedVolume {
  /** `namespace/name` of the claim. */
  claim: string;
  /** The pod that mounts it, if there is one. */
  pod: string | null;
  workload: string | null;
  topologyKey: string;
  values: string[];
}

export interface NodeView {
  name: string;
  labels: Labels;
  zone: string | null;
  pool: string | null;
  instanceType: string | null;
  price: NodePrice | null;
  role: 'control-plane' | 'worker';
  /** Without those that only repeat `cordoned` and `ready`. */
  taints: Taint[];
  cordoned: boolean;
  /** The machine is down; `ready` turns false once the control plane notices. */
  failed: boolean;
  ready: boolean;
  /** How its last drain ended, for as long as it stays cordoned. */
  drain: 'drained' | 'blocked' | 'waiting' | null;
  /** Deleted in this step, and listed only to show where it was. */
  deleted: boolean;
  /** Only partway through a step: it is ordered, and has not joined. */
  arriving?: true;
  /** Set if an autoscaler or the provider brought it, or took it away. */
  addedFor?: ScalingDecision;
  removedFor?: ScalingDecision;
  allocatable: CpuAndMemory & { pods: number };
  /** Includes `load`. */
  requested: CpuAndMemory;
  load: CpuAndMemory;
  pods: PodView[];
  ghosts: Ghost[];
  /** Volumes tied to this node alone. */
  volumes: PinnedVolume[];
}

/** How the pods of an entry stand, over all its workloads. */
export interface NeedStatus extends Need {
  serving: number;
  desired: number;
}

export interface WorkloadView {
  key: string;
  namespace: string;
  kind: string;
  name: string;
  /** What its pods' names start with: `prometheus-k8s` for Prometheus `k8s`. */
  podPrefix: string;
  /** Its Helm release, `part-of` label or namespace; `namespace/name` where that name is in several namespaces. */
  application: string;
  desired: number;
  /** In any state. */
  pods: number;
  /** Ready and on a machine that is up. */
  ready: number;
  pending: number;
  terminating: number;
  /** Whether it has a number of replicas to change. */
  scalable: boolean;
  replicasAt?: ResourceField;
  inferred: boolean;
  notCreated: CreationRefusal | null;
  rolloutStuck: boolean;
  /** Of one pod. */
  requests: CpuAndMemory;
  qos: QosClass;
  priority: number;
  priorityClass: string | null;
  budgets: string[];
  /** Absent if any one of its pods keeps it up. */
  need?: NeedStatus;
}

/** Pending pods of one workload that wait for the same reason. */
export interface PendingGroup {
  workload: string;
  pods: PodView[];
  /** Null where a large cluster has too many groups; `inspectPod` still gives it. */
  cause: Cause | null;
}

export interface BudgetView {
  key: string;
  namespace: string;
  name: string;
  /** As written: `minAvailable: 2`. */
  rule: string;
  currentHealthy: number;
  desiredHealthy: number;
  expectedPods: number;
  disruptionsAllowed: number;
  selectedPods: number;
  workloads: string[];
}

export interface WebhookView {
  name: string;
  service: string;
  up: boolean;
  readyPods: number;
  /** The workloads behind its Service. */
  servedBy: string[];
  operation: WebhookOperation;
  guards: Names;
  /** It must admit its own replacements. */
  guardsItself: boolean;
}

/** Something that is wrong in a settled cluster. */
export type Problem =
  | { kind: 'stepFailed'; message: string }
  | { kind: 'noQuorum'; quorum: Quorum }
  | { kind: 'drainBlocked'; block: DrainBlock; upgrade: boolean }
  | { kind: 'webhookDown'; webhook: WebhookView }
  | { kind: 'rejected'; object: RejectedObject }
  | { kind: 'pending'; workload: string; pods: Names; cause: Cause | null; rollout: boolean }
  | { kind: 'notCreated'; workload: string; missing: number; refusal: CreationRefusal; rollout: boolean }
  | { kind: 'stuckTerminating'; workload: string; pods: Names; nodes: Names; replaced: boolean }
  | { kind: 'multiAttach'; workload: string; pods: Names; wait: VolumeWait; rollout: boolean }
  | { kind: 'osRefused'; workload: string; pods: Names; refusal: OsRefusal }
  | { kind: 'jobFailed'; workload: string; failure: JobFailure }
  | { kind: 'notReady'; workload: string; pods: Names; deadNode: string | null; isZoneDisrupted: boolean }
  /** `oldPending` is a StatefulSet's Pending pod of the old template, which the controller waits for. */
  | { kind: 'rolloutStuck'; workload: string; outdated: number; oldPending: string | null }
  /** `descheduled` are the workloads that the descheduler evicts for ever, if that is the cause. */
  | { kind: 'neverSettles'; descheduled?: Names }
  | { kind: 'unplacedLoad'; load: CpuAndMemory };

export interface AllRunning {
  kind: 'allRunning';
  pods: number;
  nodes: number;
  drained: Names | null;
  upgrade: boolean;
  /** Set if some of the pods had to wait for new nodes in this step. */
  wait?: WaitForNodes;
}

/** The worst event or finding of a state. */
export type Headline =
  /** `alike` are the other workloads that have a problem of this kind. */
  | (Problem & { alike?: Names })
  /** `others` is how many more workloads went down at some time. */
  | { kind: 'outage'; impact: Impact; others: number }
  /** Fewer pods serve than it needs. `zones` are wholly down, and `others` is how many more workloads are. */
  | { kind: 'needNotMet'; need: NeedStatus; zones: string[]; others: number; problem: Problem | null }
  /** It lost some of its pods with their node, and has them back. */
  | { kind: 'healed'; impact: Impact }
  | { kind: 'oomKilled'; pods: string[]; workloads: string[] }
  | { kind: 'evictedForMemory'; pods: string[]; workloads: string[] }
  | { kind: 'budgetsOverridden'; note: BudgetsOverridden }
  | { kind: 'preempted'; preemption: Preemption }
  | { kind: 'returned'; pods: Names }
  | { kind: 'skewed'; skew: SkewLeft }
  /** Every node of `zones` is down. `down` workloads have no pod left, and `problem` is the worst. */
  | {
      kind: 'zoneLost';
      zones: string[];
      down: Names;
      short: Pick<WorkloadView, 'key' | 'ready' | 'desired'>[];
      problem: Problem;
    }
  /** `event` is what would have been the headline, and `clause` can follow it after a "but". */
  | {
      kind: 'finding';
      finding: Pick<Finding, 'id' | 'severity' | 'evidence'>;
      clause: string;
      detail: string;
      event: Headline;
    }
  | AllRunning
  /** `unplaced` are the titles of objects that may make pods, and are left out. */
  | { kind: 'empty'; nodes: number; unplaced?: Names }
  /** Partway through a step, or before it if `time` is negative. */
  | { kind: 'underWay'; time: number; running: number; unready: number; pending: number };

/** The cluster once a step has settled. Placed pods are under their nodes, the others under `pending`. */
export interface StepView {
  /** 0 is the start. */
  index: number;
  nodes: NodeView[];
  workloads: WorkloadView[];
  pending: PendingGroup[];
  budgets: BudgetView[];
  /** Volumes tied to a zone or another set of nodes. */
  volumes: PinnedVolume[];
  quorum: Quorum;
  webhooks: WebhookView[];
  karpenterPools: KarpenterPoolState[];
  rejected: RejectedObject[];
  notices: Notice[];
  /** Set if this step drains. */
  drain: DrainView | null;
  /** The worst first. */
  problems: Problem[];
  headline: Headline;
  /** Findings that take longer than the board may wait have not been looked for, and one of them may be more severe. */
  isHeadlineProvisional?: boolean;
}
