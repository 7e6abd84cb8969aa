import { deployment, documents, expect, planDocument, test, type Planner } from './support';

const web = deployment('web', 3);
const nodePools = [{ name: 'worker', count: 6, zones: ['a', 'b', 'c'] }];
const planWith = (...steps: object[]) => documents(planDocument({ nodePools, steps }), web);
const failure = { fail: { nodes: ['worker-1', 'worker-4'] } };
const [cordon, restart] = [{ cordon: { nodes: ['worker-2'] } }, { restart: { workload: 'Deployment/web' } }];

const expectSteps = (planner: Planner, ...titles: string[]) =>
  expect(planner.steps.getByRole('listitem').getByRole('strong')).toHaveText(['Start', ...titles]);
const clock = (planner: Planner) => planner.page.getByRole('slider', { name: 'Time within the step' });
const field = (planner: Planner, name: string) => planner.dialog.getByRole('combobox', { name });

test('adds steps from the menus of a zone, a node, a workload and a pod', async ({ planner, page }) => {
  await planner.open(planWith());
  await planner.choose('Actions for zone a', 'Fail zone a');
  await expect(planner.inspector).toContainText('web fell to 2 of 3 pods.');
  await planner.choose('Actions for worker-1', 'Mark as out of service');
  await expect(planner.step(2)).toBeVisible();
  await planner.button('Recover worker-4').click();
  await expect(planner.step(3)).toBeVisible();

  await planner.pods('web', planner.node('zone b')).first().click({ button: 'right' });
  await page.getByRole('menuitem', { name: /^Evict a pod of web on worker-[25]$/ }).click();
  await expect(planner.step(4)).toContainText('Evict a pod of web');
  await planner.choose('Actions for web', 'Mark web unready');
  await expect(planner.headline).toContainText('3 pods of web are not Ready.');

  const saved = await planner.export(/plan/i);
  expect(saved).toContain('topology.kubernetes.io/zone=a');
  expect(saved).toContain('node.kubernetes.io/out-of-service=nodeshutdown:NoExecute');
});

test('adds any step from a form, which keeps what was typed when it is refused', async ({ planner }) => {
  await planner.open(planWith());
  await planner.choose('What if', 'Fail nodes or a zone…');
  await planner.button('Add the step').click();
  await expect(planner.dialog.getByRole('alert')).toHaveText('Choose at least one node.');
  await field(planner, 'Where').selectOption('all nodes');
  await planner.dialog.getByLabel('Share of them').fill('30');
  await planner.dialog.getByLabel('Note').fill('<b>A rack</b>');
  await planner.expectAccessible();
  await planner.button('Add the step').click();
  await expect(planner.board.getByRole('button', { name: /^Recover / })).toHaveCount(2);
  await expect(planner.inspector).toContainText('<b>A rack</b>');

  await planner.choose('What if', 'Another step…');
  await field(planner, 'Where').selectOption('zone b');
  await planner.dialog.getByLabel('Taint', { exact: true }).fill('dedicated=batch:Never');
  await planner.button('Add the step').click();
  await expect(planner.dialog.getByRole('alert')).toContainText('a taint such as');
  await field(planner, 'Step').selectOption('Cordon');
  await planner.button('Add the step').click();
  await expectSteps(planner, 'Fail 30% of the nodes', 'Cordon zone b');
});

test('applies YAML as a step, shows why its rollout is stuck, and edits it', async ({ planner }) => {
  await planner.open(planWith());
  await planner.choose('What if', 'Apply YAML…');
  const objects = planner.dialog.getByRole('textbox', { name: 'Objects' });
  await objects.fill(deployment('web', 3, { nodeSelector: { disk: 'ssd' } }));
  await planner.button('Add the step').click();
  await expect(planner.headline).toContainText('The rollout of web is stuck');
  await expect(planner.headline).toContainText('disk=ssd');

  await planner.choose('Actions for step 1', 'Edit the step or its note…');
  await expect(objects).toHaveValue(/nodeSelector: \{disk: ssd\}/);
  await objects.fill(deployment('web', 4));
  await planner.button('Save').click();
  await expect(planner.workload('web')).toContainText('4 / 4');
});

test('reorders and removes steps by pointer and by keyboard, each with one undo', async ({
  planner,
  page,
}) => {
  await planner.open(planWith(cordon, restart));
  await planner.step(2).dragTo(planner.step(1));
  await expectSteps(planner, 'Restart web', 'Cordon worker-2');
  await expect(planner.step(1)).toHaveAttribute('aria-current', 'step');

  await planner.step(1).press('}');
  await expectSteps(planner, 'Cordon worker-2', 'Restart web');
  await expect(planner.step(2)).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(planner.step(1)).toBeFocused();
  await page.keyboard.press('Delete');
  await expectSteps(planner, 'Restart web');
  await expect(planner.step(0)).toBeFocused();
  await page.keyboard.press('ControlOrMeta+Z');
  await expectSteps(planner, 'Cordon worker-2', 'Restart web');

  await planner.showStep(2);
  await planner.button('Remove step 2').click();
  await expectSteps(planner, 'Cordon worker-2');
  await planner.choose('Actions for step 1', 'Remove all steps');
  await expectSteps(planner);
});

test('keeps the shown step in view when the inspector narrows the strip', async ({ planner }) => {
  await planner.open(planWith(...Array.from({ length: 8 }, () => ({ cordon: { nodes: ['worker-1'] } }))));
  await planner.showDetails();
  await expect(planner.inspector).toContainText('Step 8 of 8');
  await expect(planner.step(8)).toBeInViewport({ ratio: 0.99 });
});

test('scrubs through a failure: silent, unready at 50 s, evicted at 350 s', async ({ planner, page }) => {
  await planner.open(planWith(failure));
  await planner.showStep(1);
  const pod = planner.pods('web', planner.node('zone a'));
  await clock(planner).press('Home');
  await expect(planner.node('worker-1')).not.toContainText('down');
  await page.keyboard.press('ArrowRight');
  await expect(planner.node('worker-1')).toContainText('down, not noticed yet');
  await expect(pod).toHaveAccessibleName(/, Ready$/);
  await page.keyboard.press('.');
  await expect(clock(planner)).toHaveAttribute('aria-valuetext', '50 s: unready');
  await expect(pod).toHaveAccessibleName(/, NotReady$/);

  await planner.inspector.getByRole('radio', { name: 'Events' }).check();
  await planner.expectAccessible();
  await page.getByRole('button', { name: /TaintManagerEviction/ }).click();
  await expect(clock(planner)).toHaveAttribute('aria-valuetext', /: evicted, placed$/);
  await expect(pod).toHaveAccessibleName(/, Terminating$/);
  await expect(planner.workload('web')).toContainText('2 / 3');

  await clock(planner).click({ position: { x: 4, y: 22 } });
  await expect(clock(planner)).toHaveAttribute('aria-valuetext', 'Before the step');
});

test('plays the steps in turn, and pauses', async ({ planner, page }) => {
  await planner.open(planWith(failure, cordon));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const advanceTo = (text: string) =>
    expect(async () => {
      await page.clock.runFor(300);
      await expect(planner.headline).toContainText(text, { timeout: 100 });
    }).toPass({ intervals: [0], timeout: 30_000 });

  await planner.button('Play').click();
  await advanceTo('50 s into this step.');
  // It must stop within the click's own task, or a timer that is due shows one more moment.
  const nameAfterClick = await planner.button('Pause').evaluate(async (button: HTMLElement) => {
    button.click();
    await Promise.resolve();
    return button.ariaLabel;
  });
  expect(nameAfterClick).toBe('Play');
  await page.clock.runFor(10_000);
  await expect(planner.headline).toContainText('50 s into this step.');

  await page.keyboard.press('p');
  await advanceTo('The cluster recovers by itself');
  await page.clock.resume();
  await expect(planner.node('worker-2')).toContainText('cordoned');
  await expect(planner.button('Play')).toBeVisible();
});

test('plays the steps again when the timers or the design change', async ({ planner }) => {
  await planner.open(
    planWith(
      { deleteNode: { nodes: ['worker-6'] } },
      { fail: { selector: 'topology.kubernetes.io/zone=a', share: '100%' } },
    ),
  );
  await planner.showStep(2);
  await expect(planner.inspector).toContainText(/It is back at 3 after 6 min/);
  await planner.choose('What if', 'Timers and memory usage…');
  await planner.dialog.getByLabel('Its pods are evicted after').fill('70');
  await planner.dialog.getByLabel('A pod starts up in').fill('60');
  await planner.dialog.getByLabel('Memory used by web').fill('lots');
  await planner.expectAccessible();
  await planner.button('Save').click();
  await expect(planner.dialog.getByRole('alert')).toContainText('lots');
  await planner.dialog.getByLabel('Memory used by web').fill('1Gi');
  await planner.button('Save').click();
  await expect(planner.inspector).toContainText(/It is back at 3 after 3 min/);

  await planner.button('More replicas of web').click();
  await expect(planner.inspector).toContainText(/It is back at 4 after 3 min/);
});

test('draws a volume in the zone to which it pins its pod', async ({ planner }) => {
  const storageClass = {
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata: { name: 'disks', annotations: { 'podplan/volume-topology': 'zone' } },
    provisioner: 'example.com/disks',
    volumeBindingMode: 'WaitForFirstConsumer',
  };
  const main = { replicas: 3, spreadAcrossZones: 'hard', volume: { size: '1Gi', storageClassName: 'disks' } };
  const steps = [{ drain: { selector: 'topology.kubernetes.io/zone=a' } }];
  await planner.open(
    documents(
      planDocument({ nodePools, releases: { db: { nodes: { main } } }, steps }),
      JSON.stringify(storageClass),
    ),
  );
  await planner.pods('db', planner.pending).click();
  const pin = /The volume of data-db-main-\d pins db-main-\d to zone a\./;
  await expect(planner.node('zone a')).toContainText(pin);
  await expect(planner.inspector).toContainText(pin);
});

test('the inspector, a picture, the grid and a link are of the moment on the clock', async ({
  planner,
  page,
}) => {
  await planner.open(planWith(failure));
  await clock(planner).press('Home');
  await expect(planner.headline).toContainText('Before this step.');
  expect(String(await planner.download('the board as SVG'))).toContain('Before step 1: Fail');

  await clock(planner).press('ArrowRight');
  await clock(planner).press('ArrowRight');
  await expect(planner.headline).toContainText('50 s into this step.');
  await planner.pods('web', planner.node('zone a')).first().click();
  await expect(planner.inspector).toContainText('50 s into step 1.');
  await expect(planner.inspector).toContainText('NotReady');
  expect(String(await planner.download('the grid as Markdown'))).toMatch(/50 s into step 1.*2\/3/s);

  const link = await planner.shareLink();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(planner.headline).toContainText('50 s into this step.');
  await expect(planner.inspector).toContainText('NotReady');
});
