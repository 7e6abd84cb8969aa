// Workers besides the page's own, each with its own copy of the plan, so that the page's stays free for edits.
import type { SurvivalRun } from '../../analysis/types';
import { WorkerClient } from '../../worker/client';
import { spawnWorker } from '../../worker/spawn';
import { toast, toastError } from '../store/overlays';

const MOST_WORKERS = 4;

/** Runs `work` on up to `wanted` new workers, leaving a core for the page. They end with it, or with `signal`. */
export async function onMoreWorkers(
  wanted: number,
  signal: AbortSignal,
  work: (client: WorkerClient) => Promise<void>,
): Promise<void> {
  const start = async (): Promise<void> => {
    const client = new WorkerClient({
      spawn: spawnWorker,
      onFault: (fault) => toast(`One of Survival's workers stopped. ${fault}`, { tone: 'bad' }),
    });
    signal.addEventListener('abort', () => client.stop());
    await work(client).catch(toastError);
    client.stop();
  };
  const count = Math.min(wanted, MOST_WORKERS, Math.max(1, navigator.hardwareConcurrency - 1));
  if (!signal.aborted) await Promise.all(Array.from({ length: count }, start));
}

/** Plays the matrix again with other tie-breaks. */
export function sampleRuns(
  text: string,
  seeds: readonly number[],
  signal: AbortSignal,
  onRun: (run: SurvivalRun) => void,
): Promise<void> {
  const waiting = [...seeds];
  return onMoreWorkers(seeds.length, signal, async (client) => {
    while (waiting.length > 0 && !signal.aborted)
      onRun(await client.call('sampleSurvival', text, waiting.shift()!));
  });
}
