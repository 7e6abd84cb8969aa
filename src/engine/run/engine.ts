import type { NodePoolTemplate, Notice, Scenario, Settings } from '../../kube/scenario';
import { DEFAULT_PROFILE } from '../../kube/scheduler-profile';
import type { ObjectRef } from '../../kube/types';
import type { DroppedField, RejectedObject } from '../api';
import type { Cluster } from '../cluster/cluster';
import { copyCluster } from '../cluster/copy';
import type { ClusterNode } from '../cluster/node';
import type { ClusterPod } from '../cluster/pod';
import { rewindCluster } from '../cluster/rewind';
import type { Workload } from '../cluster/workload';
import type { Controller } from '../controllers/controller';
import type { NodeRemoval } from '../scaling/removal';
import type { Cycle } from '../scheduler/framework';
import { Profile } from '../scheduler/profile';
import { SchedulingQueue } from '../scheduler/queue';
import type { StepPlayers } from '../steps/player';
import { Clock } from './clock';
import type { RunMemo } from './run-cache';
import { StepLog } from './step-log';
import type { Watch } from './watch';

/** Long enough for pods of earlier steps to count as older when a ReplicaSet scales down. */
const SECONDS_BETWEEN_STEPS = 60;

interface EngineOptions extends Pick<
  Scenario,
  'settings' | 'instanceTypes' | 'schedulerProfiles' | 'sidecars'
> {
  nodePools: readonly NodePoolTemplate[];
  /** By the name of a node that the plan has. */
  poolNames: ReadonlyMap<string, string>;
  seed: number;
  cache: RunMemo;
  startEvents: boolean;
  /** Asked at each step, because the worker starts a run before it has loaded them. */
  players: () => StepPlayers;
}

/** One run: the cluster, its clock, its controllers and their work queues, and what has been reported. */
export class Engine {
  readonly settings: Settings;
  readonly seed: number;
  readonly profiles: readonly Profile[];
  readonly clock = new Clock();
  log: StepLog;
  step = 0;
  nextPodId = 0;
  quorumLost = false;
  /** Set while a `wait` step is played, the only one in which autoscalers remove nodes and the descheduler runs. */
  wait: { since: number; seconds: number; isTimed: boolean } | null = null;
  /** Autoscalers act once all the objects of the start, or of a step, are placed as far as they can be. */
  isApplying = false;
  /** No node comes in these. */
  downZones: ReadonlySet<string> = new Set();
  /** Nodes that are ordered and have not joined, by name, and nodes that are being emptied in order to go. */
  readonly arriving = new Map<string, ClusterNode>();
  readonly removals = new Map<ClusterNode, NodeRemoval>();
  /** Spot nodes during their notice, where Karpenter hears of it. */
  interrupted: readonly ClusterNode[] = [];

  readonly queue = new SchedulingQueue();
  /** Workloads whose controller has something new to look at, and those whose pods were refused. */
  readonly dirty = new Set<Workload>();
  readonly refused = new Set<Workload>();
  /** Pods that have a node, and a volume that is attached to another. */
  readonly awaitingVolumes = new Set<ClusterPod>();
  /** Pods whose deletion a webhook has refused. */
  readonly heldPods = new Set<ClusterPod>();
  /** Services whose webhooks are not in force yet, because their own pods are still to be applied. */
  readonly awaitedServices = new Set<string>();

  /** By these a loop is detected: the pods made for each workload, and how often each controller may still act. */
  readonly creations = new Map<Workload, number>();
  readonly actionsLeft = new Map<Controller, number>();
  /** `log.changes` at each controller's last wake-up. While the two are equal, another would do nothing. */
  readonly idleAt = new Map<Controller, number>();

  rejected: RejectedObject[] = [];
  dropped: DroppedField[] = [];
  notices = new Map<string, Notice>();
  onPodHandled?: () => void;
  onPlacement?: (pod: ClusterPod, node: ClusterNode) => void;

  constructor(
    readonly cluster: Cluster,
    readonly controllers: readonly Controller[],
    readonly options: EngineOptions,
    original?: Engine,
  ) {
    this.settings = options.settings;
    this.seed = options.seed;
    this.profiles = (options.schedulerProfiles ?? [DEFAULT_PROFILE]).map(
      (each, index) => new Profile(each, cluster, original?.profiles[index]!.defaultSpread),
    );
    this.log = new StepLog(this.clock, options.startEvents);
  }

  profileNamed(schedulerName: string | undefined): Profile | undefined {
    return this.profiles.find(({ name }) => name === (schedulerName || DEFAULT_PROFILE.schedulerName));
  }

  cycleOf(pod: ClusterPod): Cycle {
    const profile = this.profileNamed(pod.template.spec.schedulerName) ?? this.profiles[0]!;
    return { cluster: this.cluster, pod, profile, seed: this.seed };
  }

  notice(message: string, object?: ObjectRef): void {
    if (!this.notices.has(message)) this.notices.set(message, object ? { message, object } : { message });
  }

  reject(object: ObjectRef, message: string): void {
    this.rejected.push({ ...object, message, step: this.step });
  }

  /** Something has happened that may let a refused pod be created. */
  retryRefused(): void {
    for (const workload of this.refused) this.dirty.add(workload);
  }

  /** Something from outside is about to give the controllers fresh cause to act. */
  resetLoopCounts(): void {
    for (const counts of [this.creations, this.actionsLeft, this.idleAt]) counts.clear();
  }

  beginStep(watch?: Watch): void {
    this.step++;
    this.clock.now += SECONDS_BETWEEN_STEPS;
    this.log = new StepLog(this.clock, true, watch);
    for (const controller of this.controllers) controller.beginStep?.(this);
  }

  /** Only for a settled cluster, which has no timers. The queues are filled again by the next step. */
  fork(seed: number, spent?: Engine): Engine {
    const controllers = this.controllers.map((controller) => controller.fork());
    const cluster =
      spent && rewindCluster(spent.cluster, this.cluster) ? spent.cluster : copyCluster(this.cluster);
    const copy = new Engine(cluster, controllers, { ...this.options, seed }, this);
    copy.clock.now = this.clock.now;
    copy.step = this.step;
    copy.nextPodId = this.nextPodId;
    copy.quorumLost = this.quorumLost;
    copy.downZones = this.downZones;
    copy.rejected = [...this.rejected];
    copy.dropped = [...this.dropped];
    copy.notices = new Map(this.notices);
    return copy;
  }
}
