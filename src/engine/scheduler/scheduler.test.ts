import { expect, it } from 'vitest';
import { explainPlacement, startSimulation } from '..';
import { byHost, deployment, requesting } from '../../analysis/testing/plans';
import { node, nodes, on, placement, preferring, start } from '../testing/clusters';
import { nodesToFind } from './scheduler';

it.each([
  [99, 99],
  [100, 100],
  [200, 100],
  [500, 230],
  [1000, 420],
  [5000, 500],
  [10_000, 500],
])('of %i nodes, %i feasible ones are enough', (count, wanted) => {
  expect(nodesToFind(count)).toBe(wanted);
});

it('misses the best node if it is outside the sample, and comes round to it', () => {
  const simulation = start([
    ...nodes(200),
    deployment('first', 1, preferring('n150')),
    deployment('second', 1, preferring('n150')),
  ]);
  expect(explainPlacement(simulation.scenario, 0).decidedBy).toBe('sample');
  expect(placement(simulation, 'second')).toEqual(['n150 Ready']);
});

it.each([
  ['onlyNode', on('n2')],
  ['score', preferring('n2')],
  ['tie', {}],
])('says that a placement was decided by %s', (decidedBy, spec) => {
  const simulation = start([...nodes(3), deployment('web', 1, spec)]);
  const [pod] = simulation.pods();
  expect(explainPlacement(simulation.scenario, pod.id)).toMatchObject({ decidedBy, node: pod.node.name });
});

it('moves no pod for a node that they cannot use, or a workload after them', () => {
  const before = [...nodes(8), deployment('web', 5)];
  const tainted = node('a', { spec: { taints: [{ key: 'gpu', effect: 'NoSchedule' }] } });
  const podsOf = (objects) =>
    [...start(objects).workloads[0].pods].map((pod) => `${pod.name} ${pod.node.name}`);
  expect(podsOf([tainted, ...before, deployment('later', 3)])).toEqual(podsOf(before));
});

it.each([
  [
    '1.24',
    '1 node(s) had untolerated taint {gpu: yes}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.',
  ],
  [
    '1.27',
    '1 node(s) had untolerated taint {gpu: yes}. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling..',
  ],
  [
    '1.34.1',
    '1 node(s) had untolerated taint {gpu: yes}. no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.',
  ],
  [
    '1.36',
    '1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.',
  ],
])('words its message as %s does', (version, text) => {
  const simulation = start(
    [
      node('n1', { spec: { taints: [{ key: 'gpu', value: 'yes', effect: 'NoSchedule' }] } }),
      deployment('web', 1),
    ],
    { version },
  );
  expect(simulation.pendingMessage([...simulation.pods()][0])).toBe(`0/1 nodes are available: ${text}`);
});

it.each([
  ['1.25', ['n1 Ready', 'n1 Ready'], 1],
  ['1.26', ['- Pending', 'n1 Ready'], 0],
])('on %s, nodeAffinityPolicy Ignore is dropped or heeded', (version, pods, dropped) => {
  const simulation = start(
    [...nodes(2), deployment('web', 2, { ...on('n1'), ...byHost('web', { nodeAffinityPolicy: 'Ignore' }) })],
    { version },
  );
  expect([placement(simulation, 'web'), simulation.dropped.length, simulation.notices.length]).toEqual([
    pods,
    dropped,
    dropped,
  ]);
});

it.each([
  ['1.35', 75],
  ['1.36', 62],
])('on %s, BalancedAllocation gives half the CPU and no memory %i', (version, score) => {
  const { scenario } = start([...nodes(2), deployment('web', 1, requesting({ cpu: '2' }))], { version });
  expect(explainPlacement(scenario, 0).nodes[0].scores.NodeResourcesBalancedAllocation).toBe(score);
});

it('reports its progress within one large workload', () => {
  const { scenario } = start([...nodes(10), deployment('web', 1000)]);
  const shares: number[] = [];
  startSimulation(scenario, { onProgress: (done, total) => shares.push(Math.round((10 * done) / total)) });
  expect(shares).toEqual([0, 3, 5, 8]);
});
