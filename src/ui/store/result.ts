// Keeps the result in step with the text and the step. One request is under way at a time, and whatever
// changed meanwhile is asked for next, so the newest always wins and none pile up.
import { ZONE } from '../../kube/labels';
import { firstGrouping } from '../../render/board/groups';
import { firstColorBy } from '../../render/board/looks';
import type { PlanResult } from '../../worker/api';
import { WorkerClient, WorkerStopped } from '../../worker/client';
import { spawnWorker } from '../../worker/spawn';
import { applyChanges } from './apply-changes';
import { presentFilters, showsChange } from './filters';
import { messageOf } from './overlays';
import { requests } from './requests';
import { presentSelection } from './selection';
import { getState, setState } from './state';

export const worker = new WorkerClient({
  spawn: spawnWorker,
  onProgress: (progress) => {
    if (progress !== getState().progress) setState({ progress });
  },
  onFault: (fault) => setState({ fault }),
});

/** Resolves once the result is that of the present text and step, or the worker has stopped. */
export function refresh(): Promise<void> {
  const { refreshing = catchUp() } = requests.getState();
  requests.setState({ refreshing });
  return refreshing;
}

/** Like `refresh`, but asks for nothing new. */
export function whenShown(): Promise<void> {
  return requests.getState().refreshing ?? Promise.resolve();
}

async function catchUp(): Promise<void> {
  setState({ busy: true });
  try {
    while (!(await showPresent()));
  } catch (error) {
    if (!(error instanceof WorkerStopped)) {
      worker.stop();
      setState({ fault: messageOf(error) });
    }
  }
  requests.setState({ refreshing: undefined });
  setState({ busy: false });
}

/** Returns false if the text or the step changed while it waited. */
async function showPresent(): Promise<boolean> {
  const { text, step, draft, generation } = getState();
  const answer = await receive(text, step, draft);
  const state = getState();
  if (state.generation !== generation) return false;
  const current = state.text === text && state.step === step;
  // A new object each time, because queries are asked again when the result changes.
  const result = { ...answer };
  setState({
    result,
    selection: presentSelection(state, result),
    ...(showsChange({ shownText: text, draft }, state) && presentFilters(state, result)),
    shownText: text,
    shownGeneration: generation,
    interimView: null,
    fault: null,
    step: current ? answer.view.index : state.step,
  });
  if (generation !== state.shownGeneration && state.groupBy === ZONE)
    setState({ groupBy: firstGrouping(result.view) });
  if (generation !== state.shownGeneration) setState({ colorBy: firstColorBy(result.view.workloads) });
  return current;
}

async function receive(text: string, step: number, draft: boolean): Promise<PlanResult> {
  let portion = await worker.call('show', text, { step, draft });
  for (;;) {
    const received = applyChanges(requests.getState().received, portion.changes);
    requests.setState({ received });
    if (!portion.more) return received!;
    portion = await worker.call('showMore');
  }
}

export function goToStep(step: number): Promise<void> {
  setState({ step: Math.max(0, step) });
  return refresh();
}

/** Ends whatever the worker is doing, and shows the present plan with a new one. */
export async function restartWorker(): Promise<void> {
  worker.stop();
  await whenShown();
  await refresh();
}
