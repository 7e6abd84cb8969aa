import type { Page } from '@playwright/test';
import {
  documents,
  deployment,
  Editor,
  expect,
  expectSaved,
  fixture,
  fixturePath,
  planDocument,
  Planner,
  plansButton,
  storedText,
  test,
} from './support';
import { startServing } from './support/command';

const SHOP = documents(
  planDocument({ nodePools: [{ name: 'worker', count: 3 }] }, 'Shop'),
  deployment('api', 2),
  deployment('cart', 1),
);

const row = (planner: Planner, name: string) => planner.dialog.getByRole('listitem', { name, exact: true });
const press = (planner: Planner, name: string, button: string | RegExp) =>
  row(planner, name).getByRole('button', { name: button }).click();

test('the example is saved only once it is changed, and then survives a reload at once', async ({
  planner,
  page,
}) => {
  await planner.open();
  await page.keyboard.press('[');
  await planner.settled();
  expect(await storedText(page)).not.toContain('mail');
  await planner.button('More replicas of web').click();
  await expect(planner.pods('web')).toHaveCount(5);
  const picture = await planner.picture();
  await page.reload();
  await expectSaved(page, 'Example mail cluster');
  expect(await planner.picture()).toEqual(picture);
});

test('plans are duplicated, renamed, opened, started and deleted', async ({ planner, page }) => {
  await planner.open(SHOP);
  await plansButton(page).click();
  await row(planner, 'Shop').getByRole('button', { name: 'Duplicate' }).dblclick({ delay: 80 });
  await expect(row(planner, 'Shop copy')).toContainText('Open');
  await expect(planner.dialog.getByRole('listitem')).toHaveCount(2);
  await press(planner, 'Shop', 'Rename');
  await page.keyboard.type('Original');
  await page.keyboard.press('Enter');
  await expect(row(planner, 'Original')).toContainText('3 nodes, 2 workloads');
  await planner.expectAccessible();
  await planner.button('Close').click();
  await planner.button('More replicas of api').click();
  await expect(planner.pods('api')).toHaveCount(3);

  await plansButton(page).click();
  await planner.button('New plan').click();
  await expect(planner.pods()).toHaveCount(0);
  await plansButton(page).click();
  await press(planner, 'Original', /^Original/);
  await expectSaved(page, 'Original');
  await expect(planner.pods('api')).toHaveCount(2);

  await plansButton(page).click();
  await row(planner, 'Original').getByRole('button', { name: 'Delete' }).dblclick();
  await press(planner, 'Original', 'Delete the plan');
  await press(planner, 'Deleted: Original', 'Undo');
  await expect(row(planner, 'Original')).toContainText(/Open.*3 nodes, 2 workloads · saved/);
  await press(planner, 'Original', 'Delete');
  await press(planner, 'Original', 'Delete the plan');
  await expect(row(planner, 'Original')).toBeHidden();
  await press(planner, 'Shop copy', /^Shop copy/);
  await expect(planner.pods('api')).toHaveCount(3);
  expect(await storedText(page)).not.toContain('Original');
});

test('two tabs that change one plan both keep their work', async ({ planner, page, context }) => {
  await planner.open(SHOP);
  await expectSaved(page);
  const second = new Planner(await context.newPage());
  await second.open();
  await expectSaved(second.page, 'Shop');

  await planner.button('More replicas of api').click();
  await expect(planner.pods('api')).toHaveCount(3);
  await expectSaved(page);
  await expect(plansButton(second.page)).toHaveAccessibleName('Plans: Shop, Out of date');
  await second.button('More replicas of cart').click();
  await expect(second.button('Open the other version')).toBeVisible();

  for (const [tab, name, api, cart] of [
    [planner, 'Shop', 3, 1],
    [second, 'conflicting copy\\)', 2, 2],
  ] as const) {
    await tab.page.reload();
    await expectSaved(tab.page, name);
    await expect(tab.pods('api')).toHaveCount(api);
    await expect(tab.pods('cart')).toHaveCount(cart);
  }
});

test('a tab says that another has changed or deleted its plan, and offers each version', async ({
  planner,
  page,
  context,
}) => {
  await planner.open(SHOP);
  await expectSaved(page);
  const second = new Planner(await context.newPage());
  await second.open();
  const notice = second.page.getByRole('alert');

  await planner.button('More replicas of api').click();
  await expect(notice).toContainText('Another tab has changed "Shop"');
  await second.button('Open the newer version').click();
  await expect(second.pods('api')).toHaveCount(3);
  await expectSaved(second.page, 'Shop');

  await second.button('More replicas of api').click();
  await planner.button('Keep both').click();
  await expectSaved(page, 'earlier version\\)');
  await expect(planner.pods('api')).toHaveCount(3);
  await planner.button('Open the other version').click();
  await expect(planner.pods('api')).toHaveCount(4);

  await plansButton(page).click();
  await press(planner, 'Shop', 'Delete');
  await press(planner, 'Shop', 'Delete the plan');
  await expect(notice).toContainText('Another tab has deleted "Shop"');
  await expect(plansButton(second.page)).toHaveAccessibleName('Plans: Shop, Deleted');
  await second.button('Save it again').click();
  await expectSaved(second.page, 'Shop');
  await expect(row(planner, 'Shop')).toContainText('saved');
});

test('a plan with a typo keeps its name through a reload, in storage that is asked to last', async ({
  planner,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () =>
      Promise.resolve(document.documentElement.toggleAttribute('data-persist', true));
  });
  await planner.open(planDocument({ nodePools: [{ name: 'worker' }] }, 'Shop'));
  await expect(page.locator('html')).toHaveAttribute('data-persist');
  const editor = new Editor(page);
  await editor.open();
  await editor.append('\n: ]');
  await expect.poll(() => storedText(page)).toContain(': ]');
  await page.reload();
  await expectSaved(page, 'Shop');
  await expect(planner.headline).toContainText('The YAML has an error.');
  await expect(page.getByRole('alert')).toContainText(/line \d|:\d+:/i);
});

test('a link to an earlier state of a plan, even changed, leaves the saved plan alone', async ({
  planner,
  page,
}) => {
  await planner.open(SHOP);
  const link = await planner.shareLink();
  await planner.button('More replicas of api').click();
  await expect(planner.pods('api')).toHaveCount(3);
  await page.goto(link);
  await expect(planner.pods('api')).toHaveCount(2);
  await planner.button('More replicas of cart').click();
  await expectSaved(page);
  await page.reload();
  await expect(planner.pods('cart')).toHaveCount(2);
  await plansButton(page).click();
  await row(planner, 'Shop').filter({ hasNotText: 'Open' }).getByRole('button', { name: /^Shop/ }).click();
  await expect(planner.pods('api')).toHaveCount(3);
  await expect(planner.pods('cart')).toHaveCount(1);
});

test('a full store is reported, and the change outlasts a reload until there is room', async ({
  planner,
  page,
  context,
  baseURL,
}) => {
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize: 1 });
  await planner.open(SHOP);
  await expect(page.getByRole('alert')).toContainText("not saved. The browser's storage is full");
  await page.reload();
  await expect(plansButton(page)).toHaveAccessibleName('Plans: Shop, Not saved');
  await expect(planner.pods('api')).toHaveCount(2);

  // A save that the reload began may still be waiting. It would then succeed, and take the button away.
  const retry = await planner.button('Try again').elementHandle();
  await browser.send('Storage.overrideQuotaForOrigin', { origin: baseURL! });
  await retry.evaluate((button: HTMLElement) => button.click());
  await expectSaved(page, 'Shop');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('without a store the page says so, keeps each plan in the tab, and asks before leaving', async ({
  planner,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await planner.open(SHOP);
  await expect(page.getByRole('alert')).toContainText('does not let podplan store anything');
  await planner.choose('More', 'Open the example');
  await plansButton(page).click();
  await press(planner, 'Shop', /^Shop/);
  await expect(planner.pods('api')).toHaveCount(2);
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).accept();
});

async function store(page: Page, entry: { id: string }, text: string) {
  await page.evaluate(
    (saved) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('podplan');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(['plans', 'texts'], 'readwrite');
          transaction.objectStore('plans').put(saved.entry);
          transaction.objectStore('texts').put(saved.text, saved.entry.id);
          transaction.oncomplete = () => resolve(sessionStorage.clear());
        };
      }),
    { entry, text },
  );
}

test('opens a plan that version 1 saved, and leaves one of a newer version alone', async ({
  planner,
  page,
  context,
}) => {
  const { entry, text } = JSON.parse(fixture('saved-plan-v1.json'));
  await planner.open();
  await store(page, entry, text);
  await store(page, { ...entry, id: 'later', name: 'From the future', version: 2, savedAt: 1 }, 'unknown');
  const later = new Planner(await context.newPage());
  await later.open();
  await expectSaved(later.page, 'Kept review');
  await expect(later.pods('mail-full')).toHaveCount(2);
  await plansButton(later.page).click();
  await expect(row(later, 'From the future').getByRole('button', { name: /newer podplan/ })).toBeDisabled();
});

test('a page that the command serves saves what is changed on it', async ({ page }) => {
  const { url, stop } = await startServing('node', ['dist/cli.js', fixturePath('chart.yaml')], process.cwd());
  try {
    await page.goto(url);
    await new Planner(page).button('More replicas of api').click();
    await expectSaved(page);
  } finally {
    stop();
  }
});
