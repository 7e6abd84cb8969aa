import type { Edited } from '../plan/edit/apply';
import type * as api from './api';
import { show, showMore } from './api/showing';
import { LongTexts } from './long-text';
import { Session } from './session';

export type Method = keyof typeof api;

/** Runs the page's calls in their order. Until one asks for more, it has only what shows a plan without steps. */
export class Dispatcher {
  private readonly session = new Session();
  private readonly texts = new LongTexts();
  private methods: Partial<typeof api> = { show, showMore };
  private lastTurn: Promise<unknown> = Promise.resolve();

  async answer(name: Method, packed: unknown[]): Promise<unknown> {
    this.session.progress.start();
    const { values, write } = this.texts.receive(packed);
    const turn = this.lastTurn.then(() => this.prepare(name, values));
    this.lastTurn = turn.catch(() => {});
    await turn;
    const run: Function = this.methods[name]!;
    const answer: unknown = await run(this.session, ...values);
    if (name === 'editWithEffects') this.runNext((answer as Edited).text);
    return write(answer);
  }

  /**
   * The page asks to be shown an edit's outcome, but only once it has drawn the click. To start meanwhile
   * brings the board 5 to 10 ms sooner on a plan of real charts, a tenth of the wait.
   */
  private runNext(text: string): void {
    const run = async (): Promise<void> => {
      // The edit's answer goes first.
      await new Promise((resolve) => setTimeout(resolve));
      await this.prepare('show', [text]);
      this.session.runAhead(text);
    };
    // `show` meets any fault again, and reports it.
    this.lastTurn = this.lastTurn.then(run).catch(() => {});
  }

  private async prepare(name: Method, values: unknown[]): Promise<void> {
    const { session } = this;
    const texts = values.filter((value) => typeof value === 'string');
    await session.prepareFor(texts);
    if (session.players) return;
    if (name in this.methods && !texts.some((text) => session.hasSteps(text))) return;
    const [methods, { PLAYERS }] = await Promise.all([import('./api'), import('../engine/steps/players')]);
    this.methods = methods;
    session.players = PLAYERS;
  }
}
