import type { Action } from '../actions/action';
import { editPlan } from '../store/plan';
import { goToStep } from '../store/result';
import type { State } from '../store/state';
import { pause, useClock } from './clock/state';
import { showSettingsDialog, showStepDialog } from './dialogs';
import { addStep, moveStep, removeStep, writtenIndex, writtenStep } from './steps';

const playback = (): Promise<typeof import('./clock/playback')> => import('./clock/playback');

const lastStep = ({ result }: State): number => result!.steps.length - 1;
const isWritten = (state: State): boolean =>
  writtenIndex(state, state.step) >= 0 && state.step <= lastStep(state);

export const playAction: Action = {
  id: 'play',
  label: 'Play or pause the steps',
  shortcuts: ['P'],
  isAvailable: (state) => lastStep(state) > 0,
  run: async () => (useClock.getState().playing ? pause() : (await playback()).play()),
};

export const editStepAction: Action = {
  id: 'editStep',
  label: 'Edit the step or its note…',
  menus: ['step'],
  isAvailable: isWritten,
  run: ({ step }) => showStepDialog({ step }),
};

export const settingsAction: Action = {
  id: 'timers',
  label: 'Timers and memory usage…',
  menus: ['whatIf'],
  run: showSettingsDialog,
};

const stepActions: Action[] = [
  editStepAction,
  {
    id: 'moveStepEarlier',
    label: 'Move the step earlier',
    shortcuts: ['{'],
    menus: ['step'],
    isAvailable: (state) => isWritten(state) && writtenIndex(state, state.step) > 0,
    run: ({ step }) => moveStep(step, step - 1),
  },
  {
    id: 'moveStepLater',
    label: 'Move the step later',
    shortcuts: ['}'],
    menus: ['step'],
    isAvailable: (state) => isWritten(state) && state.step < lastStep(state),
    run: ({ step }) => moveStep(step, step + 1),
  },
  {
    id: 'repeatStep',
    label: 'Duplicate the step',
    menus: ['step'],
    isAvailable: isWritten,
    run: (state) =>
      addStep(
        writtenStep(state, state.step)!,
        `Duplicate the step ${state.result!.steps[state.step]!.title}`,
      ),
  },
  {
    id: 'removeStep',
    label: 'Remove the step',
    menus: ['step'],
    isAvailable: isWritten,
    run: ({ step }) => removeStep(step),
  },
  {
    id: 'clearSteps',
    label: 'Remove all steps',
    menus: ['step'],
    isAvailable: (state) => writtenIndex(state, lastStep(state)) >= 0,
    run: () => editPlan({ type: 'clearSteps' }, 'Remove all steps'),
  },
];

const movingActions: Action[] = [
  playAction,
  {
    id: 'previousStep',
    label: 'Show the previous step',
    shortcuts: ['['],
    isAvailable: ({ step }) => step > 0,
    run: ({ step }) => goToStep(step - 1),
  },
  {
    id: 'nextStep',
    label: 'Show the next step',
    shortcuts: [']'],
    isAvailable: (state) => state.step < lastStep(state),
    run: ({ step }) => goToStep(step + 1),
  },
  {
    id: 'previousMoment',
    label: 'Turn the clock back',
    shortcuts: [','],
    isAvailable: ({ step }) => step > 0,
    run: async () => (await playback()).turn(-1),
  },
  {
    id: 'nextMoment',
    label: 'Turn the clock on',
    shortcuts: ['.'],
    isAvailable: ({ step }) => step > 0,
    run: async () => (await playback()).turn(1),
  },
];

export const timelineActions: Action[] = [settingsAction, ...stepActions, ...movingActions];
