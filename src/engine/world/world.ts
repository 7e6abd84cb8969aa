import type { Notice, Settings } from '../../kube/scenario';
import type { ObjectRef } from '../../kube/types';
import type { CpuAndMemory, DroppedField, RejectedObject } from '../api';
import type { Cluster } from '../cluster/cluster';
import { copyCluster } from '../cluster/copy';
import { NO_LOAD, type ClusterNode } from '../cluster/node';
import type { ClusterPod } from '../cluster/pod';
import type { Workload } from '../cluster/workload';
import { SchedulingQueue } from '../scheduler/queue';
import { Scheduler } from '../scheduler/scheduler';
import { Clock } from './clock';
import type { Recollection } from './run-cache';
import { StepLog } from './step-log';

/** A cluster in motion: its clock, the work that its controllers have in hand, and what has been said about it. */
export class World {
  readonly cluster: Cluster;
  readonly settings: Settings;
  readonly seed: number;
  readonly earlier: Recollection;
  readonly clock = new Clock();
  readonly scheduler: Scheduler;
  readonly queue = new SchedulingQueue();
  log: StepLog;
  step = 0;
  nextPodId = 0;
  quorumLost = false;
  unplacedLoad: CpuAndMemory = NO_LOAD;

  /** Workloads whose controller has something new to look at, and those whose pods were refused. */
  readonly dirty = new Set<Workload>();
  readonly refused = new Set<Workload>();
  nodesChanged = false;
  /** Pods made for each workload since something from outside last gave it cause. */
  readonly creations = new Map<Workload, number>();
  /** Pending pods whose failure is not news in this step. */
  readonly knownUnschedulable = new Set<ClusterPod>();
  /** Services whose webhooks are not in force yet, because their own pods are still to be applied. */
  readonly awaitedServices = new Set<string>();

  rejected: RejectedObject[] = [];
  dropped: DroppedField[] = [];
  notices = new Map<string, Notice>();
  onPodHandled?: () => void;
  onPlacement?: (pod: ClusterPod, node: ClusterNode) => void;

  constructor(
    cluster: Cluster,
    settings: Settings,
    seed: number,
    earlier: Recollection,
    keepsEvents: boolean,
  ) {
    this.cluster = cluster;
    this.settings = settings;
    this.seed = seed;
    this.earlier = earlier;
    this.scheduler = new Scheduler(cluster, seed);
    this.log = new StepLog(this.clock, keepsEvents);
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

  /** Only for a settled world, which has no timers. The queues are filled afresh by the next step. */
  fork(seed: number): World {
    const copy = new World(copyCluster(this.cluster), this.settings, seed, this.earlier, false);
    copy.clock.now = this.clock.now;
    copy.scheduler.nextStart = this.scheduler.nextStart;
    copy.step = this.step;
    copy.nextPodId = this.nextPodId;
    copy.quorumLost = this.quorumLost;
    copy.unplacedLoad = this.unplacedLoad;
    copy.rejected = [...this.rejected];
    copy.dropped = [...this.dropped];
    copy.notices = new Map(this.notices);
    return copy;
  }
}
