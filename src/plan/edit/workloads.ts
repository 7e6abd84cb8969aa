// The controls that node groups and imported workloads share.
import { HOSTNAME } from '../../kube/labels';
import { wholeNumber } from '../../kube/schema/define';
import { matchesSelector } from '../../kube/selectors';
import type { Labels, LabelSelector, ObjectRef, PodAffinity, PodAffinityTerm } from '../../kube/types';
import type { Fields } from '../../kube/values';
import { nodeSpreadConstraint, spreadConstraint, withAntiAffinity } from '../expand/placement-rules';
import { LIMITS } from '../limits';
import { valueAt } from '../parse/fields';
import { compact } from '../parse/values';
import { EditError } from '../write/edit-error';
import { assertValid } from './assert-valid';
import type { Draft, EditHandlers } from './draft';
import { groupBehind, valuesOf } from './group-fields';
import { shareNamespace, type DraftObject } from './identity';
import { changeObject } from './objects';
import { freeName, listAt, setAt, setOrPrune, unlessEmpty } from './tree';
import type { WorkloadEdit } from './types';

type EditOf<Type> = Extract<WorkloadEdit, { type: Type }>;

const POD_SPEC = ['spec', 'template', 'spec'];
const REPLICA_FIELDS = new Map([
  ['Job', 'parallelism'],
  ['Cluster', 'instances'],
  ['postgresql', 'numberOfInstances'],
  ['Kibana', 'count'],
]);

export const WORKLOAD_EDITS: EditHandlers<WorkloadEdit> = {
  setReplicas,
  setSpread,
  setBudget,
  setAntiAffinity,
};

function setReplicas(draft: Draft, { workload: ref, replicas, at }: EditOf<'setReplicas'>): void {
  assertValid('The number of replicas', wholeNumber(0, LIMITS.pods), replicas);
  if (at) {
    const holder = at.kind === 'Plan' ? draft.document : draft.change(draft.get({ ...ref, ...at }));
    return setAt(holder, at.path, replicas);
  }
  const group = groupBehind(draft, ref);
  if (group) return setAt(valuesOf(draft, group), ['replicas'], replicas);
  if (ref.kind === 'DaemonSet' || ref.kind === 'Pod')
    throw new EditError(`A ${ref.kind} has no replicas to set.`);

  const workload = draft.get(ref);
  const autoscaler = draft.ofKind('HorizontalPodAutoscaler', ref.name).find((each) => scales(each, workload));
  const path = ['spec', REPLICA_FIELDS.get(ref.kind) ?? 'replicas'];
  // An autoscaler leaves a workload at zero alone, and starts from the count that a dump found.
  const isLive = valueAt(workload.value, 'metadata', 'creationTimestamp');
  const ownCountMatters = !autoscaler || isLive || replicas === 0 || valueAt(workload.value, ...path) === 0;
  if (ownCountMatters) setAt(draft.change(workload), path, replicas);
  if (autoscaler && replicas > 0) setAutoscalerBound(draft, autoscaler, replicas);
}

function scales(autoscaler: DraftObject, workload: DraftObject): boolean {
  const { kind, name } = workload.ref;
  const target = valueAt(autoscaler.value, 'spec', 'scaleTargetRef') as Partial<ObjectRef> | undefined;
  return shareNamespace(autoscaler, workload) && target?.kind === kind && target.name === name;
}

/** The board shows an autoscaled workload at one of its bounds, so that bound is what the stepper moves. */
function setAutoscalerBound(draft: Draft, autoscaler: DraftObject, replicas: number): void {
  const object = draft.change(autoscaler);
  const bound = (field: string): number => Number(valueAt(object, 'spec', field) ?? 1);
  const atMaximum = draft.soundSpec().assumptions?.autoscaling === 'max';
  if (!atMaximum || replicas < bound('minReplicas')) setAt(object, ['spec', 'minReplicas'], replicas);
  if (atMaximum || replicas > bound('maxReplicas')) setAt(object, ['spec', 'maxReplicas'], replicas);
}

function podLabels(workload: Fields): Labels {
  const labels = valueAt(workload, 'spec', 'template', 'metadata', 'labels');
  if (!labels) throw new EditError(`This ${String(workload.kind)} has no labelled pod template to change.`);
  return labels as Labels;
}

function ownSelector(workload: Fields): LabelSelector {
  const matchLabels = podLabels(workload);
  return compact(valueAt(workload, 'spec', 'selector') ?? { matchLabels });
}

function selectsOwnPods(selector: unknown, workload: Fields): boolean {
  return matchesSelector(compact(selector ?? undefined), podLabels(workload));
}

function setSpread(
  draft: Draft,
  { workload, enabled, topologyKey = HOSTNAME, fields }: EditOf<'setSpread'>,
): void {
  const group = groupBehind(draft, workload);
  if (group && topologyKey === HOSTNAME) {
    const values = valuesOf(draft, group);
    values.spreadAcrossNodes = enabled;
    if (fields) values.spread = { ...values.spread, ...fields };
    return;
  }
  changeObject(draft, workload, (object) => {
    const path = [...POD_SPEC, 'topologySpreadConstraints'];
    const selector = ownSelector(object);
    const standard =
      topologyKey === HOSTNAME
        ? nodeSpreadConstraint(selector)
        : spreadConstraint(selector, topologyKey, 'hard');
    const all = listAt(object, path);
    const index = all.findIndex((each) => each.topologyKey === topologyKey);
    const wanted = { ...(all[index] ?? standard), ...fields };
    if (!enabled) setAt(object, path, unlessEmpty(all.filter((each) => each.topologyKey !== topologyKey)));
    else setAt(object, path, index < 0 ? [...all, wanted] : all.with(index, wanted));
  });
}

function setBudget(draft: Draft, { workload: ref, enabled, fields = {} }: EditOf<'setBudget'>): void {
  const group = groupBehind(draft, ref);
  if (group) {
    const values = valuesOf(draft, group);
    values.podDisruptionBudget = { ...withRules(values.podDisruptionBudget, fields), enabled };
    return;
  }
  const workload = draft.get(ref);
  const neighbours = draft.ofKind('PodDisruptionBudget').filter((each) => shareNamespace(each, workload));
  const budgets = neighbours.filter(({ value }) =>
    selectsOwnPods(valueAt(value, 'spec', 'selector'), workload.value),
  );
  if (!enabled) return budgets.forEach((budget) => draft.remove(budget));
  if (budgets[0]) {
    const budget = draft.change(budgets[0]);
    return setAt(budget, ['spec'], withRules(budget.spec as object, fields));
  }
  const name = freeName(ref.name, new Set(neighbours.map((each) => each.ref.name)));
  const metadata = compact({ name, namespace: workload.ref.namespace });
  const spec = { ...withRules({ minAvailable: 1 }, fields), selector: ownSelector(workload.value) };
  draft.add({ apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata, spec }, workload);
}

/** A budget has minAvailable or maxUnavailable, so setting one takes the other away. */
function withRules(budget: object | undefined, rules: NonNullable<EditOf<'setBudget'>['fields']>): object {
  const setsBound = rules.minAvailable !== undefined || rules.maxUnavailable !== undefined;
  return { ...budget, ...(setsBound && { minAvailable: undefined, maxUnavailable: undefined }), ...rules };
}

function setAntiAffinity(draft: Draft, { workload, strictness }: EditOf<'setAntiAffinity'>): void {
  const group = groupBehind(draft, workload);
  if (group) return setAt(valuesOf(draft, group), ['antiAffinity'], strictness);
  const object = draft.change(draft.get(workload));
  const path = ['affinity', 'podAntiAffinity'];
  const isOther = (term: unknown): boolean => {
    const { topologyKey, labelSelector } = (term ?? {}) as Partial<PodAffinityTerm>;
    return topologyKey !== HOSTNAME || !selectsOwnPods(labelSelector, object);
  };
  const termsOf = (field: keyof PodAffinity): Fields[] => listAt(object, [...POD_SPEC, ...path, field]);
  const others = compact({
    requiredDuringSchedulingIgnoredDuringExecution: unlessEmpty(
      termsOf('requiredDuringSchedulingIgnoredDuringExecution').filter(isOther),
    ),
    preferredDuringSchedulingIgnoredDuringExecution: unlessEmpty(
      termsOf('preferredDuringSchedulingIgnoredDuringExecution').filter((each) =>
        isOther(each.podAffinityTerm),
      ),
    ),
  }) as PodAffinity;
  const rules = strictness ? withAntiAffinity(others, ownSelector(object), strictness) : others;
  setOrPrune(object, [...POD_SPEC, ...path], Object.keys(rules).length > 0 ? rules : undefined);
}
