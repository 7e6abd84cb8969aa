import { create } from 'zustand';
import { timeOf } from '../../../render/timeline/time';
import { useStore, type State } from '../../store/state';

interface ClockState {
  playing: boolean;
  /** Aborting it ends the playing or seeking that is under way. */
  task?: AbortController;
}

export const useClock = create<ClockState>(() => ({ playing: false }));

export function pause(): void {
  begin('paused');
}

/** Ends the playing or seeking that is under way. */
export function begin(activity: 'playing' | 'seeking' | 'paused'): AbortController {
  const task = new AbortController();
  useClock.getState().task?.abort();
  useClock.setState({ playing: activity === 'playing', task });
  return task;
}

/** Seconds into the step that is shown; null once it has settled. */
export function shownTime({ interimView }: State): number | null {
  return interimView && timeOf(interimView);
}

export function useTime(): number | null {
  return useStore(shownTime);
}
