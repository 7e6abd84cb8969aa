import { deployment, documents, expect, fixture, planDocument, test, type Planner } from './support';

/** Checks what is on the screen: by every rule, and its colours in the dark theme too. */
async function audit(planner: Planner, view: string): Promise<void> {
  const { page } = planner;
  expect.soft(await planner.violations(), view).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect.soft(await planner.violations('color-contrast'), `${view}, dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
}

const click = (name: string | RegExp) => (planner: Planner) => planner.button(name).first().click();
const press = (key: string) => (planner: Planner) => planner.page.keyboard.press(key);
const choose = (menu: string, item: string) => (planner: Planner) => planner.choose(menu, item);
const tab = (planner: Planner, name: string) => planner.page.getByRole('tab', { name }).click();

const DIALOGS: Record<string, Record<string, (planner: Planner) => Promise<void>>> = {
  'of the header': {
    import: click('Import'),
    export: choose('Export', 'Export plain manifests'),
    present: click('Present'),
    share: click('Share'),
    plans: click(/^Plans:/),
    commands: press('ControlOrMeta+k'),
    shortcuts: press('?'),
  },
  'for editing': {
    fix: click('Preview'),
    step: choose('What if', 'Another step…'),
    timers: choose('What if', 'Timers'),
    'node group': press('g'),
    taint: press('t'),
    rename: async (planner) => {
      await planner.board.getByRole('button', { name: 'worker-3', exact: true }).press('Enter');
      await planner.page.keyboard.press('F2');
    },
    silence: async (planner) => {
      await tab(planner, 'Findings');
      await click(/^Silence /)(planner);
    },
    'add or replace': async (planner) => {
      await planner.page.keyboard.press('w');
      await expect(planner.node('worker-4')).toBeVisible();
      await planner.paste(fixture('chart.yaml'));
    },
  },
};

for (const [group, dialogs] of Object.entries(DIALOGS)) {
  test(`has no accessibility violation in the dialogs ${group}`, async ({ planner, page }) => {
    test.slow();
    await planner.open();
    for (const [name, open] of Object.entries(dialogs)) {
      await open(planner);
      await expect(planner.dialog, name).toBeVisible();
      await audit(planner, name);
      await page.keyboard.press('Escape');
      await expect(planner.dialog, name).toBeHidden();
    }
  });
}

test('has no accessibility violation in any tab', async ({ planner, page }) => {
  test.slow();
  await planner.open();
  for (const each of await page.getByRole('tab').all()) {
    await each.click();
    await expect(page.getByRole('tabpanel').getByRole('heading').first()).toBeVisible();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 60_000 });
    await audit(planner, await each.innerText());
  }
  await tab(planner, 'Compare');
  await page.getByRole('textbox', { name: 'YAML of variant A' }).fill(deployment('web'));
  await planner.button('Compare with this YAML').click();
  await expect(page.getByRole('region', { name: 'Board B' })).toBeVisible({ timeout: 60_000 });
  await audit(planner, 'a comparison');
});

test('has no accessibility violation in a lesson', async ({ planner, page }) => {
  await page.goto('./#lesson=ghost-domains');
  const choices = page.getByRole('group', { name: 'Your prediction' });
  await expect(choices).toBeVisible();
  await audit(planner, 'a question');
  await choices.getByRole('button').first().click();
  await audit(planner, 'an answer');
});

test('has no accessibility violation in the inspector, a menu or a large board', async ({
  planner,
  page,
}) => {
  test.slow();
  await planner.open();
  await planner.showStep(1);
  await expect(planner.inspector.getByRole('region', { name: 'Verdict' })).toBeVisible();
  await audit(planner, 'a step');
  await planner.button('Actions for worker-2').click();
  await expect(page.getByRole('menu')).toBeVisible();
  await audit(planner, 'a node and its menu');
  await page.keyboard.press('Escape');
  await planner.pods('web').first().click();
  await audit(planner, 'a placed pod');
  await planner.inspector.getByRole('button', { name: 'web', exact: true }).first().click();
  await audit(planner, 'a workload');

  const nodePools = [{ name: 'worker', count: 300, zones: ['a', 'b', 'c'] }];
  await planner.paste(documents(planDocument({ nodePools }), deployment('api', 300)));
  await expect(planner.headline).toContainText('300');
  await audit(planner, 'a large board');
});

test('announces results, and moves nothing when asked not to', async ({ planner, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    Element.prototype.animate = () => {
      throw new Error('Something was animated.');
    };
  });
  await planner.open();
  await planner.showStep(0);
  await page.keyboard.press('w');
  await expect(planner.node('worker-4')).toBeVisible();
  await planner.showStep(2);
  await expect(planner.headline).toContainText('is Pending.');
  await planner.pods('mail-full', planner.pending).press('Enter');
  await expect(page.getByRole('status', { name: 'Selected pod' })).toContainText(
    /is Pending\. .*spread rule/,
  );
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('selects pods and drains a node by keyboard', async ({ planner, page }) => {
  await planner.open();
  await page.keyboard.press('[');
  await page.keyboard.press('[');
  await expect(planner.node('worker-1')).toContainText('drain would finish');
  await planner.board.getByRole('button', { name: 'worker-3', exact: true }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(planner.pods('', planner.node('worker-3')).nth(1)).toHaveAttribute('aria-pressed', 'true');

  await planner.board.getByRole('button', { name: 'worker-3', exact: true }).press('Enter');
  await page.keyboard.press('d');
  await expect(planner.node('worker-3')).toContainText('drained');
});

test('fits a window 1024 pixels wide', async ({ planner, page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await planner.open();
  await expect(planner.node('worker-3')).toBeInViewport({ ratio: 0.99 });
  for (const name of ['Export', /^Plans:/, /Control plane/])
    await expect(planner.button(name).first()).toBeInViewport({ ratio: 0.99 });
  expect((await planner.button(/^Plans:/).boundingBox())!.width).toBeGreaterThan(100);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1024);
});

test('no control of the header covers another, at any width', async ({ planner, page }) => {
  await planner.open();
  await expect(page.getByRole('tab', { name: /^Findings.*\d/ })).toBeVisible();
  for (const width of [900, 1019, 1020, 1159, 1160, 1359, 1360]) {
    await page.setViewportSize({ width, height: 700 });
    const covered = await page.getByRole('banner').evaluate((header) => {
      const controls = [...header.querySelectorAll('button, select')];
      const overlap = (a: DOMRect, b: DOMRect) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      return controls
        .filter((one) =>
          controls.some(
            (other) => other !== one && overlap(one.getBoundingClientRect(), other.getBoundingClientRect()),
          ),
        )
        .map((control) => control.ariaLabel ?? control.textContent);
    });
    expect.soft(covered, `${width} pixels`).toEqual([]);
  }
});

test('shows a shared link on a phone, with the pods named', async ({ planner, page }) => {
  await planner.open();
  const link = await planner.shareLink();
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('about:blank');
  await page.goto(link);
  await expect(planner.headline).toBeInViewport({ ratio: 0.99 });
  await expect(planner.step(2)).toBeInViewport();
  const pod = planner.pods('mail-mx');
  await expect(pod).toHaveText('mail-mx-0');
  expect((await pod.boundingBox())!.height).toBeGreaterThan(20);
  await pod.click();
  await expect(planner.inspector.getByRole('heading', { name: 'mail-mx-0' })).toBeInViewport();
  for (const each of await page.getByRole('tab').all()) {
    await each.click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
});

test('scrolls to the inspector on a phone, even if the tap comes before its script', async ({
  planner,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  let release = () => {};
  const tapped = new Promise<void>((resolve) => (release = resolve));
  await page.route(/Inspector-.*\.js/, (route) => tapped.then(() => route.continue()));
  await planner.open();
  await planner.pods('mail-mx').click();
  release();
  await expect(planner.inspector.getByRole('heading', { name: 'mail-mx-0' })).toBeInViewport();
});
