import { ZOOM_STEP, switchViewAction, type Zoomable } from '../board/actions';
import { goToStep } from '../store/result';
import { select } from '../store/selection';
import { getState } from '../store/state';
import { playAction } from '../timeline/actions';
import { pause } from '../timeline/clock/state';

export function showSlide(step: number): void {
  pause();
  select(null);
  void goToStep(Math.min(step, getState().result!.steps.length - 1));
}

function commandsFor(viewport: Zoomable | null): Record<string, (() => unknown) | undefined> {
  const state = getState();
  const [next, previous] = [() => showSlide(state.step + 1), () => showSlide(state.step - 1)];
  const zoomIn = (): void => viewport?.zoomBy(ZOOM_STEP);
  return {
    ArrowRight: next,
    ArrowDown: next,
    ArrowLeft: previous,
    ArrowUp: previous,
    // These two are what a presenter's remote sends.
    PageDown: next,
    PageUp: previous,
    Home: () => showSlide(0),
    End: () => showSlide(Infinity),
    ' ': () => playAction.isAvailable?.(state) && playAction.run(state),
    '+': zoomIn,
    '=': zoomIn,
    '-': () => viewport?.zoomBy(1 / ZOOM_STEP),
    '0': () => viewport?.fit(),
    v: () => switchViewAction.run(state),
  };
}

/** A choice is changed with the up and down arrows, and the grid's cells are reached with all four. */
function keepsKey(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element) || !key.startsWith('Arrow')) return false;
  return target.closest(/Up|Down/.test(key) ? 'select, input, [role=grid]' : '[role=grid]') !== null;
}

/** The keys work wherever the last click has left the focus; Enter presses a button. Returns a function that stops. */
export function listenToPresenter(viewport: Zoomable | null): () => void {
  const listening = new AbortController();

  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const command = commandsFor(viewport)[key];
    if (!command || keepsKey(target, key) || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'keydown') command();
  }

  // A button is pressed when Space comes up.
  for (const type of ['keydown', 'keyup'] as const)
    addEventListener(type, onKey, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
