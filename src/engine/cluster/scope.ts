import { matchesAll, requirementsOf } from '../../kube/selectors';
import type { LabelSelector, Labels, Requirement } from '../../kube/types';

/** All that a selector can see of a pod. Replicas share one, so that they are matched once. */
export interface Identity {
  readonly namespace: string;
  readonly labels: Labels;
}

export interface NamespaceLabels {
  labelsOf(namespace: string): Labels;
}

/** A label, or with the empty key a namespace, that every pod in a scope has. */
export type Anchor = readonly [key: string, value: string];

const EVERY_POD: Anchor = ['', ''];

/** A label selector together with the namespaces in which it looks. */
export interface PodScope {
  /** Equal for scopes that select alike, so that they share their counts. */
  readonly key: string;
  readonly anchors: readonly Anchor[];
  matches(identity: Identity, namespaces: NamespaceLabels): boolean;
}

export const NO_POD: PodScope = { key: '', anchors: [['', '/']], matches: () => false };

function keyOf(requirements: Requirement[]): string {
  let text = '';
  for (const { key, operator, values = [] } of requirements) text += `${key} ${operator} ${values.join()};`;
  return text;
}

export function podScope(
  selector: LabelSelector | undefined,
  names: readonly string[],
  namespaceSelector?: LabelSelector,
): PodScope {
  if (!selector) return NO_POD;
  const requirements = requirementsOf(selector);
  const ofNamespace = namespaceSelector && requirementsOf(namespaceSelector);
  const anchors: Anchor[] = [];
  for (const { key, operator, values } of requirements) {
    if (operator === 'In' && values?.length === 1) anchors.push([key, values[0]!]);
  }
  anchors.push(names.length === 1 && !ofNamespace ? ['', names[0]!] : EVERY_POD);
  return {
    key: `${keyOf(requirements)} in ${names.join()}${ofNamespace ? ` or ${keyOf(ofNamespace)}` : ''}`,
    anchors,
    matches: ({ namespace, labels }, namespaces) =>
      (names.includes(namespace) ||
        (ofNamespace !== undefined && matchesAll(ofNamespace, namespaces.labelsOf(namespace)))) &&
      matchesAll(requirements, labels),
  };
}

export function intersection(scopes: readonly PodScope[]): PodScope {
  if (scopes.length === 1) return scopes[0]!;
  return {
    key: scopes.map((scope) => scope.key).join('&'),
    anchors: scopes.flatMap((scope) => scope.anchors),
    matches: (identity, namespaces) => scopes.every((scope) => scope.matches(identity, namespaces)),
  };
}

export function anchorsOf({ namespace, labels }: Identity): Anchor[] {
  const anchors: Anchor[] = [EVERY_POD, ['', namespace]];
  for (const key of Object.keys(labels)) anchors.push([key, labels[key]!]);
  return anchors;
}
