import type { Quorum } from '../../engine/api';
import type { Cause } from '../../kube/reasons/causes';
import type { BudgetView, NodeView, PinnedVolume, PodView, WebhookView, WorkloadView } from './view';

/** The parts of the view that change at one time within a step, as they are afterwards. */
export interface StepFrame {
  time: number;
  nodes: Omit<NodeView, 'drain' | 'pods' | 'ghosts' | 'volumes'>[];
  pods: NumberedPod[];
  /** Of the pods that a node had before the step, in the first frame that concerns it. Pending pods are in the first. */
  earlierIds: [key: string, id: number][];
  deletedPods: number[];
  workloads: Pick<
    WorkloadView,
    'key' | 'desired' | 'pods' | 'ready' | 'pending' | 'terminating' | 'notCreated'
  >[];
  budgets: Omit<BudgetView, 'namespace' | 'name' | 'rule' | 'workloads'>[];
  webhooks: Pick<WebhookView, 'service' | 'up' | 'readyPods'>[];
  quorum: Quorum;
  /** `volume` is null for a claim that is gone or tied to nothing. `host` is set if it is tied to one node. */
  volumes: { claim: string; volume: PinnedVolume | null; host: string | null }[];
  /** For all the pods that are Pending then, by id; a large cluster has them for its first frames only. */
  causes: { pods: number[]; cause: Cause }[];
}

export interface NumberedPod {
  /** In the order of creation. Unique within a run, unlike the key, which a StatefulSet's replacement inherits. */
  id: number;
  view: PodView;
}
