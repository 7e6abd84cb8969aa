import { namespaceOf } from '../kube/objects';
import type { ScalingDecision } from '../kube/reasons/scaling';
import type { Notice, Scenario, Step } from '../kube/scenario';
import type { DeschedulerPolicy } from '../kube/schema/descheduler';
import type { PersistentVolumeClaim, StorageClass } from '../kube/types';
import { featuresOf } from '../kube/versions';
import { admitPod } from './admission/admit';
import { describeWebhooks } from './admission/webhooks';
import type * as api from './api';
import { budgetState } from './cluster/budget-status';
import { Cluster } from './cluster/cluster';
import type { ClusterPod } from './cluster/pod';
import { isBound } from './cluster/storage';
import { pinOf } from './cluster/volume-pin';
import type { Workload } from './cluster/workload';
import { createControllers } from './controllers';
import type { Controller } from './controllers/controller';
import { nextPodOf, withClaimsOf } from './next-pod';
import { applyObjects } from './objects/apply';
import { explain, fitsBesides, pendingMessage, refusalsByNode } from './scheduler/explain';
import type { Cycle } from './scheduler/framework';
import { spreadCounts, spreadSummaries } from './scheduler/spread-counts';
import { drainsAtOnce } from './drain/shortcut';
import { quorumOf } from './run/quorum';
import { playStep } from './steps/play';
import { RunMemo } from './run/run-cache';
import { Watch } from './run/watch';
import { Engine } from './run/engine';
import type { StepPlayers } from './steps/player';

export function createEngine(
  scenario: Scenario,
  { seed = scenario.settings.seed, startEvents = false, cache }: api.RunOptions,
  players: () => StepPlayers,
  addOns: Controller[] = [],
): Engine {
  const { kubernetesVersion: version, settings, nodePools = [], schedulerProfiles, sidecars } = scenario;
  return new Engine(new Cluster(featuresOf(version)), [...createControllers(), ...addOns], {
    settings,
    schedulerProfiles,
    sidecars,
    seed,
    startEvents,
    players,
    nodePools,
    instanceTypes: scenario.instanceTypes,
    poolNames: new Map(nodePools.flatMap(({ name, nodes }) => nodes.map((node) => [node, name]))),
    cache: new RunMemo(cache, version),
  });
}

/** Without `addOns` it plays only a cluster that nothing scales or repairs, which is all that the first board needs. */
export function startWith(
  scenario: Scenario,
  options: api.RunOptions,
  players: () => StepPlayers,
  addOns: Controller[] = [],
): api.Simulation {
  const engine = createEngine(scenario, options, players, addOns);
  applyObjects(engine, scenario.objects, [], options.onProgress);
  return new EngineSimulation(scenario, engine, [engine.log.result]);
}

function budgetsIn({ cluster }: EngineSimulation): api.BudgetState[] {
  return Array.from(cluster.policies.budgets.values(), (budget) => budgetState(cluster, budget));
}

/** The only pods and workloads that callers can have are those that it gave out, so its methods take the engine's own. */
export class EngineSimulation implements api.Simulation {
  readonly cluster: Cluster;
  private readonly answers = new Map<(simulation: EngineSimulation) => unknown, unknown>();
  private lastMessage: { pod: ClusterPod; text: string } | undefined;

  constructor(
    readonly scenario: Scenario,
    private readonly engine: Engine,
    readonly results: api.StepResult[],
  ) {
    this.cluster = engine.cluster;
  }

  get seed(): number {
    return this.engine.seed;
  }

  get rejected(): api.RejectedObject[] {
    return this.engine.rejected;
  }

  get dropped(): api.DroppedField[] {
    return this.engine.dropped;
  }

  get notices(): Notice[] {
    return [...this.engine.notices.values()];
  }

  get nodes(): readonly api.NodeState[] {
    return this.cluster.nodes.all;
  }

  get workloads(): api.WorkloadState[] {
    return [...this.cluster.workloads.values()];
  }

  get instanceTypes(): api.Simulation['instanceTypes'] {
    return this.engine.options.instanceTypes ?? [];
  }

  get deschedulerPolicies(): readonly DeschedulerPolicy[] {
    return this.cluster.policies.deschedulerPolicies;
  }

  get quorum(): api.Quorum {
    return quorumOf(this.engine);
  }

  get unplacedLoad(): api.CpuAndMemory {
    return this.cluster.unplacedLoad;
  }

  pods(): Iterable<api.PodState> {
    return this.cluster.pods.values();
  }

  budgets(): readonly api.BudgetState[] {
    return this.cached(budgetsIn);
  }

  claims(): api.ClaimState[] {
    return Array.from(this.cluster.storage.claims.values(), (claim) => this.describeClaim(claim));
  }

  storageClasses(): StorageClass[] {
    return [...this.cluster.storage.classes.values()];
  }

  webhooks(): api.WebhookState[] {
    return describeWebhooks(this.cluster);
  }

  karpenterPools(): api.KarpenterPoolState[] {
    return this.engine.controllers.flatMap((each) => each.describePools?.(this.engine) ?? []);
  }

  node(name: string): api.NodeState | undefined {
    return this.cluster.nodes.get(name);
  }

  pod(key: string): api.PodState | undefined {
    return this.cluster.pods.get(key);
  }

  workload(key: string): api.WorkloadState | undefined {
    return this.cluster.workloads.get(key);
  }

  claim(namespace: string, name: string): api.ClaimState | undefined {
    const claim = this.cluster.storage.claim(namespace, name);
    return claim && this.describeClaim(claim);
  }

  budgetsOf(pod: ClusterPod): string[] {
    return this.cluster.policies.budgetsSelecting(pod.identity).map(({ key }) => key);
  }

  cached<Answer>(ask: (simulation: EngineSimulation) => Answer): Answer {
    if (!this.answers.has(ask)) this.answers.set(ask, ask(this));
    return this.answers.get(ask) as Answer;
  }

  play(step: Step, watch?: (event: api.WatchEvent) => void): api.StepResult {
    const index = this.results.length;
    const report = (event: api.WatchEvent): void => {
      // Whoever reads the simulation now must not take it for the one before the step.
      this.setResult(index, this.engine.log.result);
      watch!(event);
    };
    return this.setResult(index, playStep(this.engine, step, watch && new Watch(this.cluster, report)));
  }

  fork(seed = this.engine.seed): api.Simulation {
    return new EngineSimulation(this.scenario, this.engine.fork(seed), [...this.results]);
  }

  forkOver(spent: EngineSimulation): api.Simulation {
    return new EngineSimulation(this.scenario, this.engine.fork(this.seed, spent.engine), [...this.results]);
  }

  explain(pod: ClusterPod): api.Explanation {
    return this.asIncoming(pod, explain);
  }

  refusals(pod: ClusterPod): api.Refusals {
    return this.asIncoming(pod, refusalsByNode);
  }

  fitsElsewhere(pod: ClusterPod): boolean {
    const own = pod.node;
    return this.asIncoming(pod, (cycle) => fitsBesides(cycle, own));
  }

  admits(pod: ClusterPod): boolean {
    return !admitPod(this.engine, pod.manifest);
  }

  pendingMessage(pod: ClusterPod): string {
    if (!this.lastMessage?.pod.isLike(pod))
      this.lastMessage = { pod, text: pendingMessage(this.engine.cycleOf(pod)) };
    return this.lastMessage.text;
  }

  spreadCounts(pod: ClusterPod): api.SpreadCounts[] {
    return spreadCounts(this.engine.cycleOf(pod));
  }

  spreadSummaries(pod: ClusterPod): api.SpreadSummary[] {
    return spreadSummaries(this.engine.cycleOf(pod));
  }

  nextPod(workload: Workload): api.PodState | null {
    return nextPodOf(this.engine, workload);
  }

  drainsAtOnce(name: string): boolean {
    const node = this.cluster.nodes.get(name);
    return node !== undefined && drainsAtOnce(this.engine, node);
  }

  whyNoNode(pod: ClusterPod): ScalingDecision[] {
    const { engine } = this;
    return withClaimsOf(engine, pod, () =>
      engine.controllers.flatMap((each) => each.whyNoNode?.(engine, pod) ?? []),
    );
  }

  whyNodeStays(name: string): ScalingDecision | null {
    const node = this.cluster.nodes.get(name);
    if (!node) return null;
    return this.engine.controllers.flatMap((each) => each.whyNodeStays?.(this.engine, node) ?? [])[0] ?? null;
  }

  private setResult(index: number, result: api.StepResult): api.StepResult {
    this.answers.clear();
    this.lastMessage = undefined;
    return (this.results[index] = result);
  }

  /** Answers a question about the pod as if it were being scheduled now. */
  private asIncoming<Answer>(pod: ClusterPod, ask: (cycle: Cycle) => Answer): Answer {
    return withClaimsOf(this.engine, pod, () =>
      this.cluster.without(pod, () => ask(this.engine.cycleOf(pod))),
    );
  }

  private describeClaim(object: PersistentVolumeClaim): api.ClaimState {
    const volume = isBound(object) ? this.cluster.storage.volumeOf(object) : undefined;
    return {
      namespace: namespaceOf(object),
      name: object.metadata.name,
      object,
      volume: volume ?? null,
      storageClass: this.cluster.storage.classOf(object) ?? null,
      isExclusive: this.cluster.storage.isExclusive(object),
      pinnedTo: pinOf(volume),
    };
  }
}
