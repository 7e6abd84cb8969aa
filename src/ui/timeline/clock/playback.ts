// Shows the cluster at a time within a step, and runs through the steps from one moment to the next.
import type { StepView } from '../../../analysis/types';
import type { ClusterEvent } from '../../../engine/api';
import { viewAt } from '../../../render/scrub';
import { BEFORE, momentsOf, positionAt, type Moment } from '../../../render/timeline/moments';
import { applyChanges } from '../../store/apply-changes';
import { keepUnchanged } from '../../store/keep-unchanged';
import { ask } from '../../store/queries';
import { goToStep, whenShown } from '../../store/result';
import { select } from '../../store/selection';
import { getState, setState, useStore } from '../../store/state';
import { timeOf, useClock } from './state';

/** In milliseconds. A step with many moments goes through them faster, and then leaves some out. */
const HOLD = { longest: 1000, shortest: 250, wholeStep: 12_000, atEnd: 1800 };

interface Reel {
  before: StepView;
  after: StepView;
  events: ClusterEvent[];
  moments: Moment[];
}

let playing: AbortController | undefined;
let seeks = 0;

/** Undefined at the start, which has no events, and if the result changes meanwhile. */
async function loadReel(): Promise<Reel | undefined> {
  await whenShown();
  const after = getState().result!.view;
  if (after.index === 0) return undefined;
  const [story, changes] = await Promise.all([
    ask('tellStep', [after.index]),
    ask('changesToStep', [after.index - 1]),
  ]);
  return story && changes
    ? { before: applyChanges(after, changes), after, events: story.events, moments: momentsOf(story.events) }
    : undefined;
}

function showView(view: StepView, time: number): void {
  useClock.setState({ setting: { time, view } });
  setState({ interimView: view });
}

function frameAt({ before, after, events }: Reel, time: number): StepView {
  const view = time === BEFORE ? before : viewAt(before, after, events, time);
  return view === after ? view : keepUnchanged(getState().interimView ?? after, view);
}

function show(reel: Reel, time: number, view = frameAt(reel, time)): void {
  if (view === reel.after) setState({ interimView: null });
  else showView(view, time);
}

function positionIn({ moments }: Reel): number {
  return positionAt(moments, timeOf(getState(), useClock.getState()));
}

/** Of several that wait for the worker, only the last is drawn. */
export async function seek(time: number): Promise<void> {
  pause();
  const ticket = ++seeks;
  const reel = await loadReel();
  if (reel && ticket === seeks) show(reel, time);
}

/** Moves the clock by a number of moments. */
export async function turn(by: number): Promise<void> {
  pause();
  const reel = await loadReel();
  const moment = reel?.moments[positionIn(reel) + by];
  if (moment) show(reel, moment.time);
}

export function pause(): void {
  playing?.abort();
  useClock.setState({ playing: false });
}

/** Plays from where the clock stands to the end of the last step; from there, it starts over. */
export async function play(): Promise<void> {
  pause();
  const { signal } = (playing = new AbortController());
  useClock.setState({ playing: true });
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

/** The board keeps its picture, which is that of before the next step, and so gives no end away. */
async function enterNextStep(): Promise<void> {
  const { view } = getState().result!;
  const unsubscribe = useStore.subscribe(({ result }, previous) => {
    if (result !== previous.result && result?.view.index === view.index + 1) showView(view, BEFORE);
  });
  await goToStep(view.index + 1);
  unsubscribe();
}

/** Returns whether it got to the end. */
async function playStep(signal: AbortSignal): Promise<boolean> {
  const reel = await loadReel();
  if (!reel) return false;
  const last = reel.moments.length - 1;
  const share = HOLD.wholeStep / last;
  const stride = Math.ceil(HOLD.shortest / share);
  for (let position = positionIn(reel); position < last;) {
    position = Math.min(last, position + stride);
    const { time } = reel.moments[position]!;
    // The frame is worked out half way through the wait, so that no one task both makes and draws it.
    const half = Math.min(HOLD.longest, share * stride) / 2;
    if (!(await hold(half, signal))) return false;
    const view = frameAt(reel, time);
    if (!(await hold(half, signal))) return false;
    show(reel, time, view);
  }
  return true;
}

/** Returns false if the user paused, changed the plan or went to another step meanwhile. */
async function hold(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  const { result } = getState();
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  return !signal.aborted && getState().result === result && !getState().busy;
}
