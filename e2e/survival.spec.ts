import { deployment, documents, expect, planDocument, test } from './support';

const byHost = {
  maxSkew: 1,
  topologyKey: 'kubernetes.io/hostname',
  whenUnsatisfiable: 'DoNotSchedule',
  labelSelector: { matchLabels: { app: 'web' } },
};

test('a cell of the matrix opens on the timeline, and one undo takes it back', async ({ planner, page }) => {
  await planner.open();
  await page.getByRole('tab', { name: 'Survival' }).click();
  await expect(page.getByRole('status', { name: 'Progress' })).toContainText('in each of 20 runs');
  const row = page.getByRole('row', { name: /^mail-full/ });
  await expect(row).toContainText('Never down: hard spread');
  await expect(row).toContainText('At most 3, one for each usable worker');
  await planner.expectAccessible();

  await planner.button('Each zone lost').click();
  await planner.button('mail-full, Lose zone b: Degraded for good').click();
  await expect(planner.steps.getByRole('button', { name: /zone b/ }).first()).toBeVisible();
  await expect(planner.board.getByRole('button', { name: /^mail-full-\d, Terminating/ })).toBeVisible();

  await page.keyboard.press('ControlOrMeta+z');
  await expect(planner.steps.getByRole('button', { name: /zone b/ })).toHaveCount(0);
});

test('a run that ends worse can be opened', async ({ planner, page }) => {
  const pools = [{ name: 'worker', count: 4, zones: ['a', 'b'] }];
  await planner.open(
    documents(
      planDocument({ nodePools: pools }),
      deployment('web', 2, { topologySpreadConstraints: [byHost] }),
    ),
  );
  await page.getByRole('tab', { name: 'Survival' }).click();
  await planner.button(/^Both in one zone in \d+ of 20 runs$/).click();

  await expect(planner.pods('web')).toHaveCount(2);
  await planner.settled();
  const perZone = await Promise.all(
    ['a', 'b'].map((zone) => planner.pods('web', planner.node(`zone ${zone}`)).count()),
  );
  expect(perZone.toSorted((a, b) => a - b)).toEqual([0, 2]);
});

test('opens with its verdict, and a result has its own headline and a way back', async ({
  planner,
  page,
}) => {
  const nodePools = [{ name: 'worker', count: 6, zones: ['a', 'b', 'c'] }];
  const inZoneA = { nodeSelector: { 'topology.kubernetes.io/zone': 'a' } };
  const workloads = [deployment('web', 6), deployment('cart', 2, inZoneA), deployment('search', 2, inZoneA)];
  await planner.open(documents(planDocument({ nodePools }), ...workloads));
  await page.getByRole('tab', { name: 'Survival' }).click();
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(
    'Losing a zone takes down 2 of 3 workloads: cart and search.',
  );
  await expect(page.getByRole('rowheader')).toHaveText([/^cart/, /^search/]);
  await planner.button('1 workload without trouble').click();
  await expect(page.getByRole('rowheader')).toHaveText([/^cart/, /^search/, /^web/]);

  const filter = page.getByRole('searchbox', { name: 'Filter workloads' });
  await filter.fill('search');
  const cell = planner.button('search, Lose zone a: Down for good');
  for (const back of [() => planner.button('Back to Survival').click(), () => page.goBack()]) {
    await cell.click();
    await expect(planner.headline).toContainText(/^search is down\./);
    await back();
    await expect(filter).toHaveValue('search');
    await expect(cell).toBeFocused();
  }
  await page.getByRole('tab', { name: 'Board' }).click();
  await expect(planner.steps.getByRole('button', { name: /zone a/ })).toHaveCount(0);
});

test('calls neither a short DaemonSet unaffected, nor room without requests known', async ({
  planner,
  page,
}) => {
  const agent = { ...JSON.parse(deployment('agent')), kind: 'DaemonSet' };
  delete agent.spec.replicas;
  const nodePools = [{ name: 'worker', count: 3, zones: ['a', 'b', 'c'] }];
  const releases = { app: { nodes: { web: { replicas: 2 } } } };
  await planner.open(documents(planDocument({ nodePools, releases }), JSON.stringify(agent)));
  await page.getByRole('tab', { name: 'Survival' }).click();
  await expect(page.getByText('Room to lose a zone is unknown.')).toBeVisible();
  await page.getByPlaceholder('Filter workloads').fill('agent');
  await planner.button('agent, Lose zone a: Left at 2 of 3').click();
  await expect(planner.headline).toContainText('agent is left with 2 of 3 pods.');
});

test('a large matrix is shared with another worker if a core is free, and comes out the same', async ({
  planner,
  page,
}) => {
  const apps = Array.from({ length: 115 }, (_, index) => deployment(`app-${index}`, 1 + (index % 2)));
  const nodePools = [{ name: 'worker', count: 115, zones: ['a', 'b'] }];
  const playWith = async (cores: number) => {
    const workers: unknown[] = [];
    await page.evaluate(
      (value) => void Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
      cores,
    );
    page.on('worker', (worker) => workers.push(worker));
    await page.getByRole('tab', { name: 'Survival' }).click();
    await expect(page.getByLabel('Progress')).toContainText(/^Tried 3\d\d events/, { timeout: 60_000 });
    return { workers: workers.length, verdict: await page.getByLabel('Verdict').innerText() };
  };
  await planner.open(documents(planDocument({ nodePools }), ...apps));
  const alone = await playWith(2);
  expect(alone).toEqual({ workers: 0, verdict: expect.stringContaining('of 115 workloads') });

  await expect(planner.button(/^Plans: .*, Saved$/)).toBeVisible();
  await planner.visit();
  expect(await playWith(8)).toEqual({ ...alone, workers: 1 });
});
