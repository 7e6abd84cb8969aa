import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export function fixturePath(name: string): string {
  return fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
}

export function fixture(name: string): string {
  return readFileSync(fixturePath(name), 'utf8');
}

export function example(name: string): string {
  return readFileSync(new URL(`../../examples/${name}.yaml`, import.meta.url), 'utf8');
}

/** The page as a user knows it: its parts by role and name, and what can be done with them. */
export class Planner {
  readonly board: Locator;
  readonly headline: Locator;
  readonly pending: Locator;
  readonly inspector: Locator;
  readonly plan: Locator;
  readonly steps: Locator;
  readonly dialog: Locator;
  /** Errors in the page that contain one of these do not fail the test. */
  readonly expectedFaults: string[] = [];

  constructor(readonly page: Page) {
    this.board = page.getByRole('region', { name: 'Board', exact: true });
    this.headline = page.getByRole('status', { name: 'Summary' });
    this.pending = page.getByRole('region', { name: 'Pending pods' });
    this.inspector = page.getByRole('region', { name: 'Inspector' });
    this.plan = page.getByRole('region', { name: 'Plan', exact: true });
    this.steps = page.getByRole('navigation', { name: 'Steps' });
    this.dialog = page.getByRole('dialog');
  }

  /** Opens the page as it is on a first visit, or on the plan that was saved last. */
  async visit(): Promise<void> {
    await this.page.goto('./');
    await expect(this.headline).toBeVisible();
  }

  /** Opens the page and pastes `text`. Without one, a first visit goes on to the blocked drain. */
  async open(text?: string): Promise<void> {
    await this.visit();
    if (text === undefined) {
      const blockedDrain = this.button('See a drain that never finishes');
      if (!(await blockedDrain.isVisible())) return;
      await blockedDrain.click();
      return expect(this.pods('mail-full-2', this.pending)).toHaveAttribute('aria-pressed', 'true');
    }
    await this.paste(text);
    await expect(this.page.getByText(/^Imported /)).toBeVisible();
    await this.page.getByRole('button', { name: 'Dismiss' }).click();
  }

  /** Waits until the board shows the present plan. */
  async settled(): Promise<void> {
    await expect(this.page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  }

  /** The system's clipboard is shared by tests that run side by side, so this sends the event itself. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      (document.activeElement ?? document.body).dispatchEvent(event);
    }, text);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Opens the menu of what was assumed and noted, and returns it. */
  async assumptions(): Promise<Locator> {
    await this.button(/^\d+ (assumption|note)/).click();
    return this.page.getByRole('region', { name: 'Assumptions' });
  }

  /** Opens the inspector on the step as a whole. */
  async showDetails(): Promise<void> {
    if ((await this.button('Details').getAttribute('aria-expanded')) === 'false')
      await this.button('Details').click();
  }

  /** A node's card, or a zone's frame by a name such as `zone a`. */
  node(name: string): Locator {
    return this.board.getByRole('group', { name, exact: true });
  }

  /** The chips of pods whose names start so. */
  pods(prefix = '', within: Locator = this.board): Locator {
    return within.getByRole('button', {
      name: new RegExp(`^${prefix}\\S*, (Ready|NotReady|Pending|Terminating)`),
    });
  }

  /** A workload's entry in the side list. */
  workload(name: string): Locator {
    return this.plan.getByRole('listitem', { name, exact: true });
  }

  /** A step in the strip; 0 is the start. */
  step(index: number): Locator {
    return this.steps.getByRole('listitem').nth(index).getByRole('button').first();
  }

  async showStep(index: number): Promise<void> {
    await this.step(index).click();
    await expect(this.step(index)).toHaveAttribute('aria-current', 'step');
  }

  /** From the middle of one to the middle of the other. `midway` runs before the mouse lets go. */
  async drag(from: Locator, to: Locator, midway?: () => Promise<void>): Promise<void> {
    await from.hover();
    await this.page.mouse.down();
    const { x, y, width, height } = (await to.boundingBox())!;
    await this.page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    await midway?.();
    await this.page.mouse.up();
  }

  async choose(menu: string, item: string | RegExp): Promise<void> {
    await this.button(menu).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** Chooses an item of the Export menu, and returns the file's text. */
  async export(item: string | RegExp): Promise<string> {
    const download = this.page.waitForEvent('download');
    await this.choose('Export', item);
    await this.dialog.getByRole('button', { name: /^Download/ }).click();
    await this.button('Close').click();
    return readFileSync(await (await download).path(), 'utf8');
  }

  /** Likewise for an item that has no dialog. */
  async download(item: string): Promise<Buffer> {
    const download = this.page.waitForEvent('download');
    await this.choose('Export', item);
    return readFileSync(await (await download).path());
  }

  /** The link that the Share dialog gives. */
  async shareLink(): Promise<string> {
    await this.button('Share').click();
    const link = await this.dialog.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.button('Close').click();
    return link;
  }

  /** Every pod with its state and its node, to compare one picture with another. */
  async picture(): Promise<string[]> {
    await this.settled();
    return this.pods('', this.board.or(this.pending)).evaluateAll((chips) =>
      chips.map((chip) => `${chip.ariaLabel} on ${chip.closest('fieldset')?.ariaLabel ?? 'no node'}`),
    );
  }

  async expectAccessible(): Promise<void> {
    expect(await this.violations()).toEqual([]);
  }

  /** What axe finds, by all its rules or by one. */
  async violations(rule?: string): Promise<string[]> {
    // A chip in flight is half transparent, which would count as poor contrast.
    await this.page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
    );
    // The page has no frames, so axe needs no second page; and to describe what passes would take most of its time.
    const axe = new AxeBuilder({ page: this.page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await (rule ? axe.withRules(rule) : axe).analyze();
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }
}
