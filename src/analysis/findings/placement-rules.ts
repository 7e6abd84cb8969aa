// The rules of a pod spec that keep its replicas apart.
import { withLabelKeys } from '../../kube/label-keys';
import { allContainers } from '../../kube/resources';
import { isEmptySelector, matchesSelector } from '../../kube/selectors';
import type {
  Labels,
  LabelSelector,
  PodAffinityTerm,
  PodSpec,
  TopologySpreadConstraint,
} from '../../kube/types';

export type IndexedConstraint = TopologySpreadConstraint & { index: number };

export function constraintsOf({ topologySpreadConstraints = [] }: PodSpec): IndexedConstraint[] {
  return topologySpreadConstraints.map((constraint, index) => ({ ...constraint, index }));
}

export function isHard({ whenUnsatisfiable }: TopologySpreadConstraint): boolean {
  return whenUnsatisfiable !== 'ScheduleAnyway';
}

export function effectiveSelector(
  { labelSelector, matchLabelKeys }: TopologySpreadConstraint,
  labels: Labels,
): LabelSelector | undefined {
  return withLabelKeys(labelSelector, matchLabelKeys, 'In', labels);
}

export function countsOwnReplicas(constraint: TopologySpreadConstraint, labels: Labels): boolean {
  const selector = effectiveSelector(constraint, labels);
  return selector !== undefined && matchesSelector(selector, labels) && !isEmptySelector(selector);
}

export function ownSpreads(spec: PodSpec, labels: Labels): IndexedConstraint[] {
  return constraintsOf(spec).filter((constraint) => countsOwnReplicas(constraint, labels));
}

/** The index of the hard constraint on this key. */
export function hardSpreadIndex(spec: PodSpec, topologyKey: string): number {
  return constraintsOf(spec).findIndex((each) => each.topologyKey === topologyKey && isHard(each));
}

/** The anti-affinity terms that match the pod's own replicas. */
export function ownAntiAffinity(
  { affinity }: PodSpec,
  labels: Labels,
  namespace: string,
): Record<'hard' | 'soft', PodAffinityTerm[]> {
  const rules = affinity?.podAntiAffinity ?? {};
  const isOwn = ({ labelSelector, namespaces = [], namespaceSelector }: PodAffinityTerm): boolean =>
    matchesSelector(labelSelector, labels) &&
    (namespaces.length === 0 || namespaces.includes(namespace) || namespaceSelector !== undefined);
  const preferred = rules.preferredDuringSchedulingIgnoredDuringExecution ?? [];
  return {
    hard: (rules.requiredDuringSchedulingIgnoredDuringExecution ?? []).filter(isOwn),
    soft: preferred.map(({ podAffinityTerm }) => podAffinityTerm).filter(isOwn),
  };
}

export function hasHostPort(spec: PodSpec): boolean {
  return allContainers(spec).some(({ ports }) => ports?.some(({ hostPort }) => hostPort));
}

/** Whether anything but room can limit the number of its replicas. */
export function hasHardRules(spec: PodSpec): boolean {
  return (
    Boolean(spec.topologySpreadConstraints?.some(isHard)) ||
    Boolean(spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.length) ||
    hasHostPort(spec)
  );
}
