import type { Page } from '@playwright/test';
import { deployment, documents, expect, expectSaved, planDocument, test, type Planner } from './support';

const inNamespace = (namespace: string, text: string) =>
  text.replace('"metadata":{', `"metadata":{"namespace":"${namespace}",`);

const cluster = documents(
  planDocument({
    nodePools: [{ name: 'worker', count: 300, zones: ['a', 'b', 'c'] }],
    steps: [{ cordon: { nodes: ['worker-1', 'worker-4'] } }, { fail: { nodes: ['worker-2'] } }],
  }),
  inNamespace('shop', deployment('web', 600)),
  inNamespace('shop', deployment('cart', 3, { nodeSelector: { 'kubernetes.io/hostname': 'worker-150' } })),
  inNamespace('lab', deployment('trainer', 2, { nodeSelector: { gpu: 'yes' } })),
  inNamespace('lab', deployment('notebook', 4, { nodeSelector: { 'kubernetes.io/hostname': 'worker-33' } })),
);

const parts = (page: Page) => ({
  field: page.getByRole('combobox', { name: 'Search the board' }),
  matches: page.getByRole('status', { name: 'Matches' }),
  legend: page.getByRole('group', { name: 'Legend' }),
  canvas: (name: string) => page.getByRole('img', { name }),
});

async function find({ page }: Planner, text: string) {
  await page.keyboard.press('/');
  await expect(parts(page).field).toBeFocused();
  await page.keyboard.type(text);
}

/** The colour of the canvas in the middle of the cell under the pointer, a little above any mark. */
function colourUnderPointer(page: Page) {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { offsetLeft, offsetTop, offsetWidth } = document.querySelector<HTMLElement>('.overview-hover')!;
    return canvas
      .getContext('2d')!
      .getImageData(offsetLeft + offsetWidth / 2, offsetTop + 2, 1, 1)
      .data.join();
  });
}

test('a large cluster goes from zones to heat cells to pod counts to chips', async ({ planner, page }) => {
  const { canvas, legend } = parts(page);
  await planner.open(cluster);
  await expect(canvas('Nodes as heat cells')).toBeVisible();
  await expect(planner.pods()).toHaveCount(0);
  for (const key of ['1 down', '2 cordoned', '2 Pending']) await expect(legend).toContainText(key);
  await planner.expectAccessible();

  await planner.button('Zoom out').click();
  await expect(canvas('Groups of nodes')).toBeVisible();
  await expect(planner.node('Summary of zone a')).toContainText(/100 nodes.*2 cordoned/);
  await expect(planner.node('Summary of zone b')).toContainText('1 down');

  await planner.button('Fit the board').click();
  await planner.button('Zoom in').click({ clickCount: 4 });
  await expect(canvas('Nodes with their pod counts')).toBeVisible();
  await planner.button('Zoom in').click({ clickCount: 4 });
  await expect(planner.pods('web').first()).toHaveText('web');
  await expect(legend).toBeHidden();
  expect(await planner.board.getByRole('group').count()).toBeLessThan(80);
});

test('a heat cell tells of its node, selects it, and opens on a double click', async ({ planner, page }) => {
  await planner.open(cluster);
  const title = (await planner.node('Summary of zone b').boundingBox())!;
  const [x, y] = [title.x + 8, title.y + title.height + 8];
  await page.mouse.move(x, y);
  await expect(page.getByRole('tooltip')).toContainText(/^worker-2\d* pods?down/);
  expect(await colourUnderPointer(page)).toBe('176,28,28,255');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => colourUnderPointer(page)).toBe('255,160,154,255');

  await page.mouse.click(x, y);
  await expect(planner.inspector.getByRole('heading', { name: 'worker-2', exact: true })).toBeVisible();
  await page.mouse.dblclick(x, y);
  await expect(planner.node('worker-2')).toBeInViewport();
});

test('finds a node by keyboard, and drains it', async ({ planner, page }) => {
  await planner.open(cluster);
  await find(planner, 'worker-3');
  await expect(parts(page).matches).toContainText('on 12 nodes');
  await expect(page.getByRole('option', { selected: true, name: /node with/ })).toHaveText(/^worker-3 /);
  await planner.expectAccessible();
  for (let down = 0; down < 4; down++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(planner.pods('notebook', planner.node('worker-33'))).toHaveCount(4);
  await page.keyboard.press('d');
  await expect(planner.node('worker-33')).toContainText('drained');
  await expect(planner.pods('notebook', planner.pending)).toHaveCount(4);
});

test('a node stays where it is when it gains a badge', async ({ planner }) => {
  const taints = [
    { key: `example.com/${'a-key-as-wide-as-the-card-'.repeat(2)}x`, effect: 'PreferNoSchedule' },
  ];
  const pool = { name: 'worker', count: 2000, overrides: { 'worker-1900': { taints } } };
  await planner.open(documents(planDocument({ nodePools: [pool] }), deployment('web', 2)));
  await find(planner, 'worker-1900');
  await planner.page.keyboard.press('Enter');
  const card = planner.node('worker-1900');
  await expect(card).toBeInViewport({ ratio: 0.9 });
  const { x, height } = await card.boundingBox();
  await planner.page.keyboard.press('d');
  await expect(card).toContainText('drained');
  await expect(card).toBeInViewport({ ratio: 0.9 });
  expect(await card.boundingBox()).toMatchObject({ x, height });
});

test('finds a pod, and goes to its node', async ({ planner, page }) => {
  await planner.open(cluster);
  await find(planner, 'CART-');
  await expect(parts(page).legend).toContainText('3 matching pods on 1 node');
  await page
    .getByRole('option', { name: /pod on worker-150/ })
    .first()
    .click();
  await expect(planner.node('worker-150').getByRole('button', { pressed: true })).toHaveText('cart');

  await find(planner, 'nowhere');
  await expect(parts(page).matches).toHaveText('Nothing matches');
  await page.keyboard.press('Escape');
  await expect(parts(page).matches).toHaveText('');
});

test('filters by namespace and by workload', async ({ planner, page }) => {
  const { matches, legend } = parts(page);
  await planner.open(cluster);
  await page.getByRole('combobox', { name: 'Filter by namespace' }).selectOption('lab');
  await expect(matches).toHaveText('4 pods on 1 node, 2 Pending');
  await expect(planner.workload('web')).toBeHidden();

  await page.getByRole('combobox', { name: 'Filter by namespace' }).blur();
  await find(planner, 'notebook');
  await page.keyboard.press('Enter');
  await expect(matches).toHaveText('4 pods on 1 node');
  await expect(planner.pending).toContainText('No Pending pod matches');
  await planner.button('Stop filtering by notebook').click();
  await expect(planner.pods('trainer', planner.pending)).toHaveCount(2);
  await planner.button('Clear the search').click();
  await expect(legend).not.toContainText('matching');
});

test('a large plan rehearses a node’s drain only on request', async ({ planner, page }) => {
  const nodePools = [{ name: 'worker', count: 200 }];
  await planner.open(documents(planDocument({ nodePools }), deployment('web', 20_001)));
  await find(planner, 'worker-77');
  await page.keyboard.press('Enter');
  await planner.button('Work out what its drain would do').click();
  await expect(planner.inspector).toContainText('The drain of worker-77 finishes');
});

test('a crowded board has buttons for the dots of the card in use, and names on zooming in', async ({
  planner,
  page,
}) => {
  const nodePools = [{ name: 'worker', count: 50, zones: ['a', 'b', 'c'] }];
  const workloads = Array.from({ length: 10 }, (_, index) => deployment(`web-shop${index}`, 50));
  await planner.open(documents(planDocument({ nodePools }), ...workloads));
  await expect(planner.node('worker-50')).toBeInViewport({ ratio: 0.99 });
  await expect(planner.pods()).toHaveCount(0);
  const dots = await planner.board
    .locator('path[d$=z]')
    .evaluateAll((paths) => paths.flatMap((path) => path.getAttribute('d')!.match(/z/g)).length);
  expect(dots).toBe(500);
  await planner.node('worker-7').hover();
  await expect(planner.node('worker-7').getByTitle(/^CPU: .* requested/)).toBeVisible();
  await planner.pods('web', planner.node('worker-7')).first().click();
  await expect(planner.inspector).toContainText('worker-7');
  await planner.button('worker-9').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(planner.pods('web', planner.node('worker-9')).first()).toBeFocused();

  await page.keyboard.press('Escape');
  await expect(planner.pods('web', planner.node('worker-26'))).toHaveCount(0);
  await planner.button('Zoom in').click({ clickCount: 4 });
  await expect(planner.pods('web-shop3', planner.node('worker-26')).first()).toHaveText('web-shop3');
});

test('a long plan is saved by the worker, and comes back whole', async ({ planner, page }) => {
  const padding = `# ${'déjà 🙂 '.repeat(12)}\n`.repeat(22_000);
  await planner.open(
    documents(deployment('web', 2), `${padding}apiVersion: v1\nkind: Namespace\nmetadata: {name: notes}`),
  );
  await planner.button('More replicas of web').click();
  await expect(planner.pods('web')).toHaveCount(3);
  await expectSaved(page);
  await page.reload();
  await expect(planner.pods('web')).toHaveCount(3);
  expect((await planner.export('Export the plan')).includes(padding)).toBe(true);
});

test('the search fades the other pods, and comes on request where the side list is away', async ({
  planner,
  page,
}) => {
  await planner.open();
  await planner.button('Hide the side list').click();
  await expect(parts(page).field).toBeHidden();
  await find(planner, 'mail-mx');
  await expect(parts(page).matches).toHaveText('1 pod on 1 node');
  await expect(planner.pods('mail-mx')).toHaveAccessibleName('mail-mx-0, Ready');
  await expect(planner.pods('web').first()).toHaveAccessibleName(/filtered out$/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(parts(page).field).toBeHidden();
  await expect(planner.pods('web').first()).toHaveAccessibleName(/Ready$/);
});
