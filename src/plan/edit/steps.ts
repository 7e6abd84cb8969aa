import type { NodeTarget, Step, WorkloadTarget } from '../../kube/scenario';
import { compact, copyOf } from '../parse/values';
import { stepTitle, verbOf, type WrittenStep } from '../steps';
import { EditError } from '../write/edit-error';
import type { Draft, EditHandlers } from './draft';
import { isPosition, setAt, unlessEmpty } from './tree';
import type { StepEdit } from './types';

export const STEP_EDITS: EditHandlers<StepEdit> = {
  addStep({ spec }, { step, index }) {
    const steps = spec.steps ?? [];
    spec.steps = steps.toSpliced(position(index ?? steps.length, steps.length + 1), 0, copyOf(step));
  },
  replaceStep: (draft, { index, step }) => stepsWith(draft, index).splice(index, 1, copyOf(step)),
  moveStep: (draft, { index, to }) =>
    stepsWith(draft, to).splice(to, 0, ...stepsWith(draft, index).splice(index, 1)),
  removeStep: (draft, { index }) =>
    setAt(draft.spec, ['steps'], unlessEmpty(stepsWith(draft, index).toSpliced(index, 1))),
  setStepNote: (draft, { index, note }) => setAt(stepsWith(draft, index), [index, 'note'], note || undefined),
  clearSteps: ({ spec }) => delete spec.steps,
};

function position(index: number, length: number): number {
  if (!isPosition(index, length)) throw new EditError(`The plan has no step ${index + 1}.`);
  return index;
}

/** The steps, to be changed in place, if there is one at `index`. */
function stepsWith({ spec: { steps = [] } }: Draft, index: number): WrittenStep[] {
  position(index, steps.length);
  return steps;
}

type StepTarget = NodeTarget & Partial<WorkloadTarget> & { node?: string };

/** A step is `reduced` if it has lost part of its subject, and `removed` if all of it. */
type StepFate = 'kept' | 'reduced' | 'removed';

/** Lets the steps follow a rename, a change of kind or a deletion. `update` changes a step in place. */
export function updateSteps(
  draft: Draft,
  update: (target: StepTarget, step: WrittenStep, index: number) => StepFate,
): void {
  const { steps } = draft.spec;
  if (!steps?.length) return;
  const kept = steps.filter((step, index) => {
    const verb = verbOf(compact(step));
    const target = step[verb] as StepTarget;
    const before = { verb, ...target } as Step;
    const fate = update(target, step, index);
    if (fate !== 'kept') draft.sideEffects[`${fate}Steps`].push(stepTitle(before));
    return fate !== 'removed';
  });
  draft.spec.steps = unlessEmpty(kept);
}

/** A node whose new name is undefined is gone. */
export function renameNodesInSteps(draft: Draft, names: ReadonlyMap<string, string | undefined>): void {
  const rename = (name: string): string | undefined => (names.has(name) ? names.get(name) : name);
  updateSteps(draft, (target) => {
    const { nodes, node } = target;
    if (nodes?.length) {
      target.nodes = nodes.flatMap((name) => rename(name) ?? []);
      if (target.nodes.length === 0) return 'removed';
      return target.nodes.length < nodes.length ? 'reduced' : 'kept';
    }
    if (!node) return 'kept';
    target.node = rename(node);
    return target.node === undefined ? 'removed' : 'kept';
  });
}
