// Shows the cluster at a time within a step, and runs through the steps from one moment to the next.
import type { StepFrame, StepView } from '../../../analysis/types';
import { viewAt, viewBefore } from '../../../render/timeline/playback';
import { BEFORE, momentsOf, positionAt, type Moment } from '../../../render/timeline/moments';
import { applyChanges } from '../../store/apply-changes';
import { keepUnchanged } from '../../store/keep-unchanged';
import { ask } from '../../store/queries';
import { goToStep, whenShown } from '../../store/result';
import { select } from '../../store/selection';
import { getState, setState, useStore } from '../../store/state';
import { begin, pause, shownTime } from './state';

/** In milliseconds. A step with many moments goes through them faster, and then leaves some out. */
const HOLD = { longest: 1000, shortest: 250, wholeStep: 12_000, atEnd: 1800 };

interface StepRecording {
  before: StepView;
  after: StepView;
  frames: StepFrame[];
  moments: Moment[];
}

/** Undefined at the start, which has no events, and if the result changes meanwhile. */
async function loadRecording(): Promise<StepRecording | undefined> {
  await whenShown();
  const after = getState().result!.view;
  if (after.index === 0) return undefined;
  const [description, frames, changes] = await Promise.all([
    ask('describeStep', [after.index]),
    ask('stepFrames', [after.index]),
    ask('changesToStep', [after.index - 1]),
  ]);
  return description && frames && changes
    ? { before: applyChanges(after, changes), after, frames, moments: momentsOf(description.events) }
    : undefined;
}

function viewAtTime({ before, after, frames, moments }: StepRecording, time: number): StepView {
  if (time === BEFORE) return viewBefore(before);
  if (time >= moments.at(-1)!.time) return after;
  return keepUnchanged(getState().interimView ?? after, viewAt(before, after, frames, time));
}

function show({ after }: StepRecording, view: StepView): void {
  setState({ interimView: view === after ? null : view });
}

function positionIn({ moments }: StepRecording): number {
  return positionAt(moments, shownTime(getState()));
}

/** Goes to the last moment that has come by then. Of several that wait for the worker, only the last is drawn. */
export async function seek(time: number): Promise<void> {
  const { signal } = begin('seeking');
  const recording = await loadRecording();
  const moment = recording?.moments[positionAt(recording.moments, time)];
  if (moment && !signal.aborted) show(recording, viewAtTime(recording, moment.time));
}

/** Moves the clock by a number of moments. */
export async function turn(by: number): Promise<void> {
  pause();
  const recording = await loadRecording();
  const moment = recording?.moments[positionIn(recording) + by];
  if (moment) show(recording, viewAtTime(recording, moment.time));
}

/** Plays from where the clock stands to the end of the last step; from there, it starts over. */
export async function play(): Promise<void> {
  const { signal } = begin('playing');
  if (getState().selection?.kind === 'pod') select(null);
  await whenShown();
  if (isLastStep() && !getState().interimView) await goToStep(0);
  if (!getState().interimView) await enterNextStep();
  while (!signal.aborted && (await playStep(signal)) && !isLastStep()) {
    if (!(await hold(HOLD.atEnd, signal))) break;
    await enterNextStep();
  }
  if (!signal.aborted) pause();
}

function isLastStep(): boolean {
  const { steps, view } = getState().result!;
  return view.index === steps.length - 1;
}

/** The board keeps its picture, which is that of before the next step, and so does not show its result early. */
async function enterNextStep(): Promise<void> {
  const { view } = getState().result!;
  const unsubscribe = useStore.subscribe(({ result }, previous) => {
    if (result !== previous.result && result?.view.index === view.index + 1)
      setState({ interimView: viewBefore(view) });
  });
  await goToStep(view.index + 1);
  unsubscribe();
}

/** Returns whether it got to the end. */
async function playStep(signal: AbortSignal): Promise<boolean> {
  const recording = await loadRecording();
  if (!recording) return false;
  const last = recording.moments.length - 1;
  const share = HOLD.wholeStep / last;
  const stride = Math.ceil(HOLD.shortest / share);
  for (let position = positionIn(recording); position < last;) {
    position = Math.min(last, position + stride);
    const { time } = recording.moments[position]!;
    // The view is worked out half way through the wait, so that no one task both makes and draws it.
    const half = Math.min(HOLD.longest, share * stride) / 2;
    if (!(await hold(half, signal))) return false;
    const view = viewAtTime(recording, time);
    if (!(await hold(half, signal))) return false;
    show(recording, view);
  }
  return true;
}

/** Returns false if the user paused, changed the plan or went to another step meanwhile. */
async function hold(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  const { result } = getState();
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  return !signal.aborted && getState().result === result && !getState().busy;
}
