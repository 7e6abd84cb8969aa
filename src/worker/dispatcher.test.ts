import { expect, test, vi } from 'vitest';
import { applyChanges } from '../ui/store/apply-changes';
import { Dispatcher } from './dispatcher';

vi.stubGlobal('postMessage', () => {});

const PLAN = `
apiVersion: podplan/v1
kind: Plan
spec:
  nodePools: [{ name: worker, count: 2 }]
`;
const show = (dispatcher, text) => dispatcher.answer('show', [text, { step: 9, draft: false }]);
const firstResult = async (text) => applyChanges(undefined, (await show(new Dispatcher(), text)).changes);

test('plays the steps of the first plan', async () => {
  const { view } = await firstResult(`${PLAN}  steps: [{ cordon: { nodes: [worker-2] } }]`);
  expect(view.nodes.map(({ cordoned }) => cordoned)).toEqual([false, true]);
});

test("reads the first plan's scheduler configuration", async () => {
  const { plan } = await firstResult(`${PLAN}---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
  - pluginConfig: [{ name: NodeResourcesFit, args: { scoringStrategy: { type: MostAllocated } } }]
`);
  expect(plan.outline.scoringStrategy).toBe('MostAllocated');
});

test('answers a question that has to load from the plan before it, and not from the one after', async () => {
  const dispatcher = new Dispatcher();
  const [, before, , after] = await Promise.all([
    show(dispatcher, PLAN),
    dispatcher.answer('drainVerdict', ['worker-2']),
    show(dispatcher, PLAN.replace('count: 2', 'count: 1')),
    dispatcher.answer('drainVerdict', ['worker-2']),
  ]);
  expect(after).toBeNull();
  expect(before).not.toBeNull();
});

const workload = (kind, name, replicas) => `---
apiVersion: apps/v1
kind: ${kind}
metadata: { name: ${name} }
spec:
  ${replicas ? `replicas: ${replicas}` : ''}
  selector: { matchLabels: { app: ${name} } }
  template: { metadata: { labels: { app: ${name} } }, spec: { containers: [{ name: main, image: app }] } }
`;
const WITH_AGENTS =
  PLAN.replace('count: 2', 'count: 6') + workload('Deployment', 'web', 1) + workload('DaemonSet', 'agent');
const scaleWeb = (dispatcher) =>
  dispatcher.answer('editWithEffects', [
    WITH_AGENTS,
    { type: 'setReplicas', workload: { kind: 'Deployment', name: 'web', namespace: 'default' }, replicas: 2 },
  ]);

test('answers from the plan that is shown, until it is asked to show an edit', async () => {
  const dispatcher = new Dispatcher();
  const first = applyChanges(undefined, (await show(dispatcher, WITH_AGENTS)).changes);
  const { text } = await scaleWeb(dispatcher);
  const { view } = await firstResult(text);
  const pods = view.nodes.flatMap((node) => node.pods);
  const unknown = async () =>
    (await Promise.all(pods.map(({ key }) => dispatcher.answer('inspectPod', [key, null])))).filter(
      (report) => !report,
    );
  expect(await unknown()).toHaveLength(1);
  expect(applyChanges(first, (await show(dispatcher, text)).changes).view).toEqual(view);
  expect(await unknown()).toHaveLength(0);
});

test('sends only the node that gets one more replica, though every later pod is made one place later', async () => {
  const dispatcher = new Dispatcher();
  await show(dispatcher, WITH_AGENTS);
  const { changes } = await show(dispatcher, (await scaleWeb(dispatcher)).text);
  expect(changes.filter(({ path }) => path[1] === 'nodes')).toHaveLength(1);
});
