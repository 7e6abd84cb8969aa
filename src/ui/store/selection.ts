import type { PodView, StepView, WorkloadView } from '../../analysis/types';
import type { PlanResult } from '../../worker/api';
import { keepUnchanged } from './keep-unchanged';
import { getState, setState, type NodesSelection, type Selection, type State } from './state';

const NO_NODES: string[] = [];

export function select(selection: Selection | null): void {
  setState({ selection, detailsOpen: false });
}

/** Opens the inspector on the step that is shown: its verdict, the problems and the budgets. */
export function showDetails(): void {
  setState({ selection: null, detailsOpen: true });
}

/** With `extend`, adds the node to the selected ones or takes it out. */
export function selectNode(name: string, extend = false): void {
  const others = extend ? selectedNodes(getState()) : NO_NODES;
  const names = others.includes(name) ? others.filter((other) => other !== name) : [...others, name];
  select(names.length > 0 ? { kind: 'nodes', names } : null);
}

export function selectWhole(whole: Pick<NodesSelection, 'zone' | 'pool'>): void {
  select(withPresentNodes({ kind: 'nodes', names: [], ...whole }, getState().result!));
}

/** What was selected in the last result, as it is in this one. */
export function presentSelection({ selection, result: last }: State, result: PlanResult): Selection | null {
  if (selection?.kind !== 'workload') return withPresentNodes(selection, result);
  const [before, after] = [last?.view.workloads ?? [], result.view.workloads];
  const was = before.find(({ key }) => key === selection.key);
  if (!was || after.some(({ key }) => key === was.key)) return selection;
  // A workload's key holds its kind, which an edit or its undoing may have changed.
  const now = after.find(
    ({ key, name, namespace }) =>
      name === was.name && namespace === was.namespace && !before.some((each) => each.key === key),
  );
  return now ? { ...selection, key: now.key } : selection;
}

/** A selected zone or pool with the nodes that it has now, or null if it is gone. Anything else stays as it is. */
function withPresentNodes(selection: Selection | null, { plan, view }: PlanResult): Selection | null {
  if (selection?.kind !== 'nodes' || (selection.zone ?? selection.pool) === undefined) return selection;
  const { zone, pool } = selection;
  if (zone === undefined) {
    const names = plan.outline.pools.find(({ name }) => name === pool)?.nodes;
    return names ? keepUnchanged(selection, { ...selection, names: [...names] }) : null;
  }
  const names = view.nodes.filter((node) => node.zone === zone && !node.deleted).map(({ name }) => name);
  const exists = names.length > 0 || plan.outline.zones.includes(zone);
  return exists ? keepUnchanged(selection, { ...selection, names }) : null;
}

export function selectedWhole({ selection }: State, kind: 'zone' | 'pool'): string | undefined {
  return selection?.kind === 'nodes' ? selection[kind] : undefined;
}

/** Selects the first Pending pod, if there is one, so that the board and the inspector explain it. */
export function selectFirstPending(): void {
  const pod = getState().result?.view.pending[0]?.pods[0];
  if (pod) select({ kind: 'pod', key: pod.key });
}

export function selectedNodes({ selection }: State): string[] {
  return selection?.kind === 'nodes' ? selection.names : NO_NODES;
}

export function selectedKey({ selection }: State, kind: 'pod' | 'workload' | 'budget'): string | null {
  return selection?.kind === kind ? selection.key : null;
}

export function selectedWorkload(state: State): WorkloadView | undefined {
  const key = selectedKey(state, 'workload');
  return key === null ? undefined : state.result?.view.workloads.find((workload) => workload.key === key);
}

/** Pending pods first. */
export function podsOf(view: StepView): PodView[] {
  return [...view.pending, ...view.nodes].flatMap((holder) => holder.pods);
}
