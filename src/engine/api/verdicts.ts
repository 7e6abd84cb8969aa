// What the scheduler decided and why, as plain data that can cross to another thread.
import type { LabelSelector, PodAffinityTerm, Taint, TopologySpreadConstraint } from '../../kube/types';

export interface Shortage {
  /** `pods` stands for the node's limit on the number of pods. */
  resource: string;
  requested: number;
  free: number;
  allocatable: number;
}

/** The domain in which a pod affinity term was judged. `domain` is null where the node lacks the key. */
interface TermOperands {
  plugin: 'InterPodAffinity';
  term: PodAffinityTerm;
  domain: string | null;
}

export type VolumeProblem = 'volumeNodeAffinity' | 'noVolumeToBind' | 'volumeMissing';

/** Why one plugin refuses one node. Pods are named by key. */
export type Refusal =
  | { plugin: 'NodeUnschedulable'; code: 'cordoned' }
  | { plugin: 'TaintToleration'; code: 'taint'; taint: Taint }
  /** `missing` is the part of the selector or affinity that the node fails, in kubectl's syntax. */
  | { plugin: 'NodeAffinity'; code: 'nodeAffinity'; missing: string }
  /** The pod names its nodes, as a DaemonSet's does, and this is not one of them. */
  | { plugin: 'NodeAffinity'; code: 'notNamed' }
  | { plugin: 'NodePorts'; code: 'hostPort'; port: number; protocol: string; holder: string | null }
  | { plugin: 'NodeResourcesFit'; code: 'resources'; shortages: Shortage[] }
  | { plugin: 'VolumeRestrictions'; code: 'diskInUse'; disk: string }
  | { plugin: 'VolumeRestrictions'; code: 'claimInUse'; claim: string }
  | { plugin: 'NodeVolumeLimits'; code: 'volumeCount'; driver: string; limit: number }
  | { plugin: 'VolumeBinding'; code: 'volume'; problems: { problem: VolumeProblem; claim: string }[] }
  | { plugin: 'VolumeZone'; code: 'volumeZone'; claim: string }
  | { plugin: 'PodTopologySpread'; code: 'missingTopologyKey'; topologyKey: string }
  /** Refused because count + self − minimum > maxSkew. */
  | {
      plugin: 'PodTopologySpread';
      code: 'skew';
      topologyKey: string;
      domain: string;
      count: number;
      self: number;
      minimum: number;
      maxSkew: number;
    }
  | (TermOperands & { code: 'podAffinity' })
  /** `pods` holds a few of the pods in the way. */
  | (TermOperands & { code: 'podAntiAffinity' | 'existingAntiAffinity'; pods: string[] });

/** Why a pod is turned away before any node is looked at. */
export type Rejection =
  | { code: 'noNodes' }
  | { code: 'gated'; gates: string[] }
  | { code: 'conflictingNodeNames' }
  | {
      code: 'claimNotFound' | 'claimBeingDeleted' | 'unboundImmediateClaim' | 'ephemeralClaimAwaited';
      claim: string;
    }
  | { code: 'claimLost' | 'volumeNotFound'; claim: string; volume: string };

export type ScorePlugin =
  | 'TaintToleration'
  | 'NodeAffinity'
  | 'NodeResourcesFit'
  | 'PodTopologySpread'
  | 'InterPodAffinity'
  | 'NodeResourcesBalancedAllocation'
  | 'ImageLocality';

export interface NodeVerdict {
  node: string;
  /** Every plugin that refuses the node, in the scheduler's order. Kubernetes reports only the first. */
  refusals: Refusal[];
  /** Weighted; a missing one is 0. Empty unless the node is one of several feasible ones. */
  scores: Partial<Record<ScorePlugin, number>>;
  total: number;
}

export interface Explanation {
  rejection: Rejection | null;
  /** Every node, also in a cluster so large that the scheduler looks at a sample. */
  nodes: NodeVerdict[];
  feasible: string[];
  /** The scheduler's exact text if no node is feasible. */
  message: string | null;
  /** Victims by key. */
  preemption: { node: string; victims: string[] } | null;
}

/** An explanation from the moment at which a pod was placed. */
export interface Placement extends Explanation {
  node: string;
  /** `tie`: other nodes scored the same, and a real scheduler picks among them at random. */
  decidedBy: 'onlyNode' | 'score' | 'tie' | 'nomination' | 'sample';
}

export interface SpreadDomain {
  value: string;
  /** Matching pods, as the scheduler counts them. */
  count: number;
  /** False if the inclusion policies or a missing key leave all of its nodes out. */
  counted: boolean;
  /** The nodes that are counted, or all of its nodes if none is. */
  nodes: string[];
}

/** One of a pod's spread constraints as the scheduler sees it. */
export interface SpreadCounts {
  constraint: TopologySpreadConstraint;
  /** One of the two that apply to a pod without constraints of its own. */
  systemDefault: boolean;
  /** After matchLabelKeys. */
  selector: LabelSelector | undefined;
  selfMatch: boolean;
  domains: SpreadDomain[];
  /** The smallest count, or 0 if there are fewer domains than minDomains. */
  minimum: number;
  nodesWithoutKey: string[];
}

/** One of a pod's own constraints in a few numbers, which cost nothing like a list of its domains. */
export interface SpreadSummary extends Pick<SpreadCounts, 'constraint' | 'selfMatch'> {
  /** The domains that are counted, and the matching pods in them. */
  domains: number;
  pods: number;
  /** The fullest of them less the emptiest. */
  skew: number;
}

/** Without scores. */
export type Refusals = Pick<Explanation, 'rejection' | 'nodes'>;
