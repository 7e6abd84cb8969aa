// Plays the matrix of the plan's own run: on the page's worker, and a large one on more workers too.
import type { TrialResult } from '../../analysis/types';
import type { SurvivalOutline } from '../../worker/api';
import { ask } from '../store/queries';
import { getState } from '../store/state';
import { TrialQueue } from './trial-queue';
import { onMoreWorkers } from './workers';

/** Each showing sorts every row again. */
const MILLISECONDS_BETWEEN_SHOWINGS = 400;

export async function playOwnRun(
  { trials, moreWorkers }: SurvivalOutline,
  signal: AbortSignal,
  show: (soFar: TrialResult[]) => void,
): Promise<void> {
  const { text, result } = getState();
  const ended = new AbortController();
  signal.addEventListener('abort', () => ended.abort());
  // The page and its own worker are both busy, and the table would stutter if they had to share.
  const spareCores = Math.max(0, navigator.hardwareConcurrency - 2);
  let shownAt = -Infinity;
  let others: Promise<void> | undefined;

  const queue = new TrialQueue(trials, () => {
    if (queue.isDone) ended.abort();
    // They start late, so that the first cells do not wait for them. A draft with errors is not the plan shown.
    others ??= onMoreWorkers(
      result?.lastGood ? 0 : Math.min(moreWorkers, spareCores),
      ended.signal,
      async (client) => {
        await client.call('loadForTrials', text);
        await queue.serve((some) => client.call('runTrials', some));
      },
    );
    if (!queue.isDone && performance.now() < shownAt + MILLISECONDS_BETWEEN_SHOWINGS) return;
    shownAt = performance.now();
    show(queue.results);
  });
  const serveHere = (): Promise<void> => queue.serve((some) => ask('runTrials', [some], signal));
  await serveHere();
  await others;
  // Whatever a worker that failed has left.
  await serveHere();
}
