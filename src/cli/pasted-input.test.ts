// What reading supplies, judged by what the engine then does with it.
import { sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { constraint } from '../analysis/testing/plans';
import { apartFrom, DUMPED, node, object, runningPod, stream, workload } from '../plan/testing/inputs';
import { call } from './testing/call';

const [HOST, ZONE] = ['kubernetes.io/hostname', 'topology.kubernetes.io/zone'];

async function simulate(...objects: object[]) {
  return JSON.parse((await call(['simulate', '-', '--json'], { input: stream(...objects) })).stdout);
}

const spread = (app: string, topologyKey: string, minDomains?: number) => ({
  topologySpreadConstraints: [constraint(app, topologyKey, minDomains ? { minDomains } : {})],
});
const needing = (key: string, operator: string, values: string[] = []) => ({
  affinity: {
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [{ matchExpressions: [{ key, operator, values }] }],
      },
    },
  },
});
const requesting = (requests: object, more = {}) => [
  { name: 'main', image: 'app:1', resources: { requests, limits: requests }, ...more },
];

const SOUND_RULES: ((app: string) => object)[] = [
  () => ({}),
  (app) => apartFrom(app),
  (app) => apartFrom(app, ZONE),
  (app) => apartFrom(app, 'example.com/rack'),
  (app) => spread(app, HOST),
  (app) => spread(app, ZONE, 4),
  (app) => spread(app, 'failure-domain.beta.kubernetes.io/zone'),
  (app) => ({ ...apartFrom(app), nodeSelector: { [ZONE]: 'east-1a' } }),
  (app) => ({ ...apartFrom(app), nodeSelector: { pool: 'db' } }),
  () => ({ nodeSelector: { pool: 'web', 'kubernetes.io/os': 'linux' } }),
  () => ({ nodeSelector: { 'kubernetes.io/arch': 'arm64' } }),
  () => ({
    nodeSelector: { 'node-role.kubernetes.io/control-plane': '' },
    tolerations: [{ operator: 'Exists' }],
  }),
  () => needing('pool', 'DoesNotExist'),
  () => needing('cores', 'Gt', ['8']),
  () => ({ containers: requesting({ 'nvidia.com/gpu': 2, 'ephemeral-storage': '80Gi' }) }),
  () => ({ containers: requesting({}, { ports: [{ containerPort: 80, hostPort: 80 }] }) }),
  () => ({ priorityClassName: 'high', runtimeClassName: 'sandbox' }),
  (app) => ({ volumes: [{ name: 'data', persistentVolumeClaim: { claimName: app } }] }),
];

test('every sound workload is Ready on its starter cluster', async () => {
  const sound = fc.record({
    kind: fc.constantFrom('Deployment', 'StatefulSet'),
    replicas: fc.integer({ min: 1, max: 7 }),
    cpu: fc.constantFrom('100m', '1', '3', '10'),
    memory: fc.constantFrom('128Mi', '4Gi', '30Gi'),
    rule: fc.nat(SOUND_RULES.length - 1),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(sound, { minLength: 1, maxLength: 5 }), async (drawn) => {
      const workloads = drawn.map(({ kind, replicas, cpu, memory, rule }, i) =>
        workload(`w${i}`, {
          kind,
          replicas,
          pod: { containers: requesting({ cpu, memory }), ...SOUND_RULES[rule]!(`w${i}`) },
        }),
      );
      const { steps } = await simulate(...workloads);
      expect(steps[0].pods.filter((pod: any) => pod.state !== 'Ready')).toEqual([]);
      expect(steps[0].pods).toHaveLength(sum(drawn, ({ replicas }) => replicas));
    }),
    { seed: 5, numRuns: 150 },
  );
});

test.each([
  ['a request that no machine has', { containers: requesting({ cpu: '500' }) }],
  ['a typo in a well-known key', spread('web', 'topology.kubernetes.io/zones')],
])('%s stays Pending', async (_, pod) => {
  expect((await simulate(workload('web', { pod }))).steps[0].pods).toMatchObject([{ state: 'Pending' }]);
});

test('a new render over the pods of a dump rolls them out', async () => {
  const metadata = {
    labels: { app: 'web', 'pod-template-hash': 'abc' },
    ownerReferences: [{ apiVersion: 'apps/v1', kind: 'ReplicaSet', name: 'web-abc', controller: true }],
  };
  const render = workload('web', { pod: { containers: [{ name: 'main', image: 'app:2' }] } });
  const { steps } = await simulate(node('a', DUMPED), runningPod('web-abc-1', 'a', { metadata }), render);
  expect(steps[0].pods).toMatchObject([{ name: 'web-abc-1', workload: 'Deployment/web' }]);
  expect(steps[1].pods).toMatchObject([{ name: expect.not.stringContaining('abc'), state: 'Ready' }]);
});

test("an operator's pods are named after its resource", async () => {
  const { steps } = await simulate(
    object('postgresql.cnpg.io/v1', 'Cluster', 'db', { spec: { instances: 2 } }),
  );
  expect(steps[0].pods).toMatchObject(
    ['db-1', 'db-2'].map((name) => ({ name, workload: 'Cluster/db', state: 'Ready' })),
  );
});

test.each([
  [5, 5, /It is read as policy\/v1\.\n$/],
  [6, 1, /^[^\n]*:\d+:\d+: warning: .* The same goes for 5 more places\.\n$/],
  [150, 1, / The same goes for at least 99 more places\.\n$/],
])('a warning in %i places takes %i lines', async (places, lines, ending) => {
  const budgets = Array.from({ length: places }, (_, index) => ({
    apiVersion: 'policy/v1beta1',
    kind: 'PodDisruptionBudget',
    metadata: { name: `budget-${index}` },
    spec: { minAvailable: 1, selector: { matchLabels: { app: 'web' } } },
  }));
  const { stderr } = await call(['simulate', '-', '--json'], { input: stream(node('n1'), ...budgets) });
  expect(stderr.trimEnd().split('\n')).toHaveLength(lines);
  expect(stderr).toMatch(ending);
});
