import { deployment, documents, expect, planDocument, test } from './support';

const NODES = [
  { name: 'cp', role: 'control-plane', count: 3, zones: ['a', 'b', 'c'] },
  { name: 'worker', count: 3, zones: ['a', 'b', 'c'] },
];
const mail = (nodes: object) => planDocument({ nodePools: NODES, releases: { mail: { nodes } } });

test('says which case of each toggle applies', async ({ planner }) => {
  await planner.open(mail({ full: { replicas: 2 }, mx: { replicas: 1 } }));
  const [full, mx] = [planner.workload('mail-full'), planner.workload('mail-mx')];
  await expect(full).toContainText('at least 1 available · 1 may go');
  await expect(mx).toContainText('no budget: one replica');
  await expect(mx).toContainText('at most 3, one for each usable worker');
  await full.getByRole('switch', { name: 'Disruption budget' }).uncheck();
  await expect(full).toContainText('no budget: switched off');
  await planner.plan.getByRole('switch', { name: 'Scale mail down to 0' }).check();
  await expect(mx).toContainText('no spread: scaled down');
  await expect(planner.pods('mail')).toHaveCount(0);
});

test('overrides the spread rule, and sets what is below the fold', async ({ planner, page }) => {
  await planner.open(mail({ full: { replicas: 4 } }));
  const card = planner.workload('mail-full');
  await card.getByText('More settings').click();
  await card.getByText('Override the spread rule').click();
  const honour = card.getByRole('switch', { name: 'Skip tainted nodes' });
  await expect(honour).toHaveAccessibleDescription(/nodeTaintsPolicy: Honor.*Buys.*Costs/);
  await honour.check();
  await expect(card).toContainText('4 / 4');
  await card.getByRole('radiogroup', { name: 'Anti-affinity' }).getByRole('radio', { name: 'Hard' }).check();
  await expect(card).toContainText('3 / 4');
  await planner.button('Add the toleration control-plane').click();
  await expect(card).toContainText('4 / 4');

  await expect(card).toContainText('QoS class BestEffort');
  await card.getByRole('textbox', { name: 'CPU limit' }).fill('1');
  await card.getByRole('textbox', { name: 'Memory limit' }).fill('1Gi');
  await page.keyboard.press('Enter');
  await expect(card).toContainText('QoS class Guaranteed');
  await card.getByRole('textbox', { name: 'CPU request' }).fill('2');
  await page.keyboard.press('Enter');
  await expect(card.getByRole('alert')).toHaveText('The request, 2, may not pass the limit, 1.');
  await page.keyboard.press('Escape');

  await card.getByRole('combobox', { name: 'Priority class' }).selectOption('high');
  await expect(card).toContainText('Priority 1,000');
  await card.getByRole('switch', { name: 'One for each pod' }).check();
  await planner.button('Add the selector zone=a').click();
  await expect(card).toContainText('2 / 4');
  await card.getByRole('radio', { name: 'Deployment' }).check();
  await expect(planner.pods('mail-full', planner.pending)).toHaveCount(2);
  await planner.expectAccessible();
});

test('plays the second replica as an upgrade, which replaces the first pod', async ({ planner }) => {
  await planner.open(mail({ mx: { replicas: 1 } }));
  await planner.button('Play that upgrade').click();
  await expect(planner.workload('mail-mx')).toContainText('2 / 2');
  await planner.showDetails();
  await expect(planner.inspector).toContainText('mail-mx-0 is replaced.');
  await expect(planner.plan).toContainText('It replaces mail-mx-0.');
  await planner.button('More replicas of mail-mx').click();
  await expect(planner.workload('mail-mx')).toContainText('3 / 3');
  await planner.showStep(0);
  await expect(planner.workload('mail-mx')).toContainText('1 / 1');
});

test('gives an imported workload the same controls, as edits to its own YAML', async ({ planner }) => {
  await planner.open(documents(planDocument({ nodePools: NODES }), deployment('web', 4)));
  const card = planner.workload('web');
  await card.getByRole('switch', { name: 'Spread across nodes' }).check();
  await expect(card).toContainText('3 / 4');
  await card.getByRole('switch', { name: 'Disruption budget' }).check();
  await expect(card).toContainText('minAvailable');
  await card.getByText('More settings').click();
  await card.getByRole('radio', { name: 'Max unavailable' }).check();
  await card.getByText('Override the spread rule').click();
  await card.getByRole('switch', { name: 'Allow more on a node' }).check();
  await expect(card).toContainText('at most 6');
  const text = await planner.export('Export the plan');
  expect(text).toMatch(/maxSkew"?: ?2/);
  expect(text).toContain('maxUnavailable: 1');
  expect(text).not.toContain('releases');
});

test('changes the step that decides the replicas, where there is one', async ({ planner }) => {
  const steps = [{ scale: { workload: 'Deployment/web', replicas: 5 } }];
  await planner.open(documents(planDocument({ nodePools: NODES, steps }), deployment('web', 2)));
  await planner.showStep(1);
  await planner.button('More replicas of web').click();
  await expect(planner.workload('web')).toContainText('6 / 6');
  await planner.showStep(0);
  await expect(planner.workload('web')).toContainText('2 / 2');
});

test('makes a release of a pasted values file, and lists the keys that it does not use', async ({
  planner,
}) => {
  await planner.open(
    'replicaLabel: x\nnodes:\n  full: {replicas: 2, logLevel: debug}\n  mx: {replicas: 1}\n',
  );
  await expect(planner.plan.getByRole('switch', { name: 'Spread across nodes' })).toHaveCount(2);
  await expect(await planner.assumptions()).toContainText('logLevel');
});

test('blames a tainted zone under two rules, and skips it with one switch', async ({ planner }) => {
  const nodePools = [
    { name: 'worker', count: 4, zones: ['a', 'b'] },
    { name: 'tenant', count: 2, zones: ['c'], taints: ['dedicated=tenant-a:NoSchedule'] },
  ];
  const releases = { app: { nodes: { web: { replicas: 3, spreadAcrossZones: 'hard' } } } };
  await planner.open(planDocument({ nodePools, releases }));
  await expect(planner.headline).toContainText('The tainted zone c');
  const card = planner.workload('app-web');
  await card.getByText('More settings').click();
  await card.getByText('Override the spread rule').click();
  await card.getByRole('switch', { name: 'Skip tainted nodes' }).check();
  await expect(card).toContainText('3 / 3');
});

test('a node group stays selected when its kind changes, and when that is undone', async ({
  planner,
  page,
}) => {
  await planner.open(mail({ full: { replicas: 2 } }));
  const card = planner.workload('mail-full');
  await card.getByRole('button', { name: 'mail-full', exact: true }).click();
  await card.getByText('More settings').click();
  await card.getByRole('radio', { name: 'Deployment' }).check();
  await expect(planner.inspector).toContainText('Deployment in default');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(planner.inspector).toContainText('StatefulSet in default');
});

const CARDS = {
  'a node group': ['mail-full', mail({ full: { replicas: 2 }, mx: { replicas: 2 } })],
  'an imported workload': ['web', documents(planDocument({ nodePools: NODES }), deployment('web', 2))],
};

for (const [subject, [name, text]] of Object.entries(CARDS)) {
  test(`keeps the focus and the open settings after each choice for ${subject}`, async ({ planner }) => {
    await planner.open(text);
    const card = planner.workload(name);
    await card.getByText('More settings').click();
    const groups = card.getByRole('radiogroup');
    await expect(groups.first()).toBeVisible();
    for (const label of await groups.evaluateAll((all) => all.map((group) => group.ariaLabel))) {
      const radios = card.getByRole('radiogroup', { name: label, exact: true }).getByRole('radio');
      for (const radio of (await radios.all()).toReversed()) {
        await radio.click();
        await planner.settled();
        await expect(radio, label).toBeChecked();
        await expect(radio, label).toBeFocused();
      }
    }
  });
}
