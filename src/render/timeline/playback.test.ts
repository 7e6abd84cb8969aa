import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import {
  framesOf,
  inspectPod,
  runPlan,
  summarizeSteps,
  viewStep,
  type Run,
  type StepView,
} from '../../analysis';
import { simulationAt } from '../../analysis/run';
import {
  budget,
  byHost,
  controlPlane,
  deployment,
  played,
  statefulSet,
  storageClass,
  withVolume,
  workers,
} from '../../analysis/testing/plans';
import { isNodeLocal, pinnedVolumes } from '../../analysis/view/volumes';
import { randomScenario } from '../../engine/testing/random-scenarios';
import { drawBoard } from '../picture';
import { captionOf } from '../report/words';
import { viewAt, viewBefore } from './playback';
import { timeOf } from './time';

const objects = [
  deployment('web', 3, byHost('web')),
  budget('web', { minAvailable: 1 }),
  statefulSet('db', 2),
];

function lastStep(steps: object[]) {
  const { run, index, view } = played({ pools: [controlPlane(), workers(3)], objects, steps });
  const before = viewStep(run, index - 1);
  // As on the page, where a node that has not changed is one object in both views.
  const nodes = before.nodes.map((node) => view.nodes.find((each) => isDeepStrictEqual(each, node)) ?? node);
  return { before: { ...before, nodes }, after: view, frames: framesOf(run, index) };
}

const byClaim = (volumes: StepView['volumes']) => volumes.toSorted((a, b) => a.claim.localeCompare(b.claim));

/** Without what only a settled cluster has: the outcome of a drain, and that a rollout is stuck. */
const outline = ({ nodes, pending, workloads, budgets, webhooks, quorum, volumes }: StepView) => ({
  volumes: byClaim(volumes),
  nodes: nodes.map((node) => ({
    ...node,
    volumes: byClaim(node.volumes),
    drain: null,
    ghosts: node.ghosts.map(({ id }) => id),
  })),
  pending: pending
    .flatMap(({ pods, cause }) => pods.map((pod) => ({ ...pod, cause })))
    .sort((a, b) => a.key.localeCompare(b.key)),
  workloads: workloads.map((workload) => ({ ...workload, rolloutStuck: false })),
  budgets,
  webhooks,
  quorum,
});

function expectReplayToArrive(run: Run) {
  for (let index = 1; index < run.simulations.length; index++) {
    const after = viewStep(run, index);
    const replayed = viewAt(viewStep(run, index - 1), after, framesOf(run, index), Infinity);
    expect(outline(replayed)).toEqual(outline(after));
  }
}

describe('scrubbing', () => {
  it('shows a failure in its order: silent, unready, evicted', () => {
    const { before, after, frames } = lastStep([{ fail: { nodes: ['worker-1'] } }]);
    const at = (time: number) => {
      const node = viewAt(before, after, frames, time).nodes.find(({ name }) => name === 'worker-1')!;
      return [node.failed, node.ready, node.pods.find(({ name }) => name.startsWith('web'))!.state];
    };
    expect([at(10), at(60), at(350)]).toEqual([
      [true, true, 'Ready'],
      [true, false, 'NotReady'],
      [true, false, 'Terminating'],
    ]);
  });

  it('counts no pod of a deleted node as running while it waits to be collected', () => {
    const { before, after, frames } = lastStep([{ deleteNode: { nodes: ['worker-1'] } }]);
    expect(viewAt(before, after, frames, 30).workloads[0]).toMatchObject({ name: 'web', ready: 2 });
  });

  it('counts every workload’s pods at any moment as they are on the board', () => {
    const { before, after, frames } = lastStep([
      { drain: { nodes: ['worker-1'] } },
      { fail: { nodes: ['worker-2'] } },
    ]);
    for (const time of new Set(frames.map((frame) => frame.time - 0.5))) {
      const { nodes, pending, workloads, budgets, headline } = viewAt(before, after, frames, time);
      const pods = [...nodes, ...pending].flatMap((holder) => holder.pods);
      const ready = pods.filter(({ state }) => state === 'Ready');
      const serving = ready.filter(({ node }) => time < 0 || node !== 'worker-2');
      const of = (some: typeof pods, key: string) => some.filter(({ workload }) => workload === key).length;
      for (const each of workloads)
        expect([each.pods, each.ready]).toEqual([of(pods, each.key), of(serving, each.key)]);
      expect(budgets[0]!.currentHealthy).toBe(of(ready, workloads[0]!.key));
      expect(headline).toMatchObject({ running: serving.length });
    }
  });

  it('shows a surge node, which neither end of the step has', () => {
    const { before, after, frames } = lastStep([{ upgrade: { nodes: ['worker-1'], surge: true } }]);
    expect(viewAt(before, after, frames, 30).nodes).toHaveLength(after.nodes.length + 1);
  });

  it("moves other teams' load when the drain reaches its node", () => {
    const { run, view } = played({
      pools: [workers(3, { requested: { cpu: '1', movable: true } })],
      objects,
      steps: [{ drain: { nodes: ['worker-1', 'worker-2'] } }],
    });
    const loads = (time: number) =>
      viewAt(viewStep(run, 0), view, framesOf(run, 1), time).nodes.map(({ load }) => load.cpu);
    expect([loads(-1), loads(0), loads(Infinity)]).toEqual([
      [1000, 1000, 1000],
      [0, 1000, 2000],
      [0, 0, 3000],
    ]);
  });

  it('follows a budget that selects only one pod of a workload', () => {
    const one = budget('db', { minAvailable: 1 });
    one.spec.selector = { matchLabels: { 'statefulset.kubernetes.io/pod-name': 'db-0' } };
    const { run, view } = played({
      pools: [workers(3)],
      objects: [statefulSet('db', 2), one],
      steps: [{ restart: { workload: 'StatefulSet/db' } }],
    });
    const healthy = (time: number) =>
      viewAt(viewStep(run, 0), view, framesOf(run, 1), time).budgets[0]!.currentHealthy;
    expect([5, 15, 24].map(healthy)).toEqual([1, 0, 1]);
  });

  it('arrives, by the frames alone, at the settled view of a random step', () => {
    fc.assert(
      fc.property(randomScenario, (scenario) => expectReplayToArrive(runPlan(scenario))),
      { seed: 1, numRuns: 150 },
    );
  });

  it('has, at every time, the pods, causes and volumes that the inspector finds then', () => {
    const holds = (scenario) => {
      const run = runPlan(scenario);
      const index = run.simulations.length - 1;
      const frames = framesOf(run, index);
      for (const { time } of frames) {
        const view = viewAt(viewStep(run, index - 1), viewStep(run, index), frames, time);
        const simulation = simulationAt(run, index, time);
        for (const { pods } of view.nodes)
          for (const pod of pods) expect(inspectPod(simulation, pod.key)!.pod).toEqual(pod);
        for (const { pods, cause } of view.pending)
          expect(inspectPod(simulation, pods[0]!.key)!.pending?.cause ?? null).toEqual(cause);
        const volumes = [view, ...view.nodes].flatMap((holder) => holder.volumes);
        const isDrawn = (volume) =>
          !isNodeLocal(volume) || view.nodes.some(({ name }) => name === volume.values[0]);
        expect(byClaim(volumes)).toEqual(byClaim(pinnedVolumes(simulation).filter(isDrawn)));
      }
    };
    fc.assert(fc.property(randomScenario, holds), { seed: 1, numRuns: 80 });
  });

  it('gives a volume only from when its pod is placed', () => {
    const { run, view } = played({
      objects: [storageClass('node'), statefulSet('db', 1, {}, withVolume)],
      steps: [{ scale: { workload: 'StatefulSet/db', replicas: 3 } }],
    });
    const count = (time: number) =>
      viewAt(viewStep(run, 0), view, framesOf(run, 1), time).nodes.flatMap(({ volumes }) => volumes).length;
    expect([0, Infinity].map(count)).toEqual([2, 3]);
  });

  it('says in a picture which moment it is of, and which pods are on a dead node', () => {
    const { run, view } = played({ objects, steps: [{ fail: { nodes: ['worker-1'] } }] });
    const before = viewStep(run, 0);
    const pictureOf = (shown: StepView) =>
      drawBoard(shown, { zones: [], caption: captionOf('Shop', summarizeSteps(run)[1]!, timeOf(shown)) }).svg
        .source;
    expect(pictureOf(viewBefore(before))).toMatch(/Shop · Before step 1: Fail worker-1.*Before this step\./s);
    expect(pictureOf(viewBefore(before))).not.toContain('that is down');
    expect(pictureOf(viewAt(before, view, framesOf(run, 1), 0))).toMatch(
      /0 s into step 1.*Ready, on a node that is down/s,
    );
    expect(pictureOf(view)).toContain('Shop · After step 1: Fail worker-1');
  });

  it('arrives there also with a control plane, a webhook and objects that a step applies', () => {
    const service = {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: 'web' },
      spec: { selector: { app: 'web' } },
    };
    const webhook = {
      name: 'check.example.com',
      clientConfig: { service: { name: 'web', namespace: 'default' } },
      rules: [{ operations: ['CREATE'], apiGroups: [''], apiVersions: ['v1'], resources: ['pods'] }],
    };
    const configuration = {
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: 'check' },
      webhooks: [webhook],
    };
    const { run, view } = played({
      pools: [controlPlane(), workers(3)],
      objects: [...objects, service, configuration],
      steps: [
        { fail: { nodes: ['cp-1', 'cp-2'] } },
        { recover: {} },
        { apply: [deployment('api', 2), budget('api', { maxUnavailable: 1 }), deployment('web', 2)] },
        { markUnready: { workload: 'Deployment/web' } },
        { restart: { workload: 'Deployment/api' } },
      ],
    });
    expect(view.webhooks).toMatchObject([{ up: false }]);
    expectReplayToArrive(run);
  });
});
