import { labelValue } from './labels';
import type { LabelSelector, Labels, NodeSelector, NodeSelectorTerm, PodSpec, Requirement } from './types';

const INTEGER = /^[+-]?\d+$/;

export function matchesRequirement(
  { operator, values = [] }: Requirement,
  value: string | undefined,
): boolean {
  switch (operator) {
    case 'In':
      return value !== undefined && values.includes(value);
    case 'NotIn':
      return value === undefined || !values.includes(value);
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    case 'Gt':
    case 'Lt':
      if (!INTEGER.test(value ?? '') || !INTEGER.test(values[0] ?? '')) return false;
      return operator === 'Gt' ? Number(value) > Number(values[0]) : Number(value) < Number(values[0]);
  }
}

export function matchesAll(requirements: readonly Requirement[], labels: Labels | undefined): boolean {
  for (const requirement of requirements) {
    if (!matchesRequirement(requirement, labelValue(labels, requirement.key))) return false;
  }
  return true;
}

export function requirementsOf({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Requirement[] {
  const requirements: Requirement[] = [];
  for (const key of Object.keys(matchLabels))
    requirements.push({ key, operator: 'In', values: [matchLabels[key]!] });
  for (const expression of matchExpressions) requirements.push(expression);
  return requirements;
}

/** An absent selector matches nothing, and an empty one everything. */
export function matchesSelector(selector: LabelSelector | undefined, labels: Labels | undefined): boolean {
  if (!selector) return false;
  const { matchLabels, matchExpressions } = selector;
  for (const key in matchLabels) if (labelValue(labels, key) !== matchLabels[key]) return false;
  return !matchExpressions || matchesAll(matchExpressions, labels);
}

export function isEmptySelector({ matchLabels = {}, matchExpressions = [] }: LabelSelector): boolean {
  return Object.keys(matchLabels).length + matchExpressions.length === 0;
}

/** An empty term matches no node. */
export function matchesNodeTerm(term: NodeSelectorTerm, name: string, labels: Labels): boolean {
  const { matchExpressions = [], matchFields = [] } = term;
  if (matchExpressions.length + matchFields.length === 0) return false;
  return (
    matchesAll(matchExpressions, labels) && matchFields.every((field) => matchesRequirement(field, name))
  );
}

export function matchesNodeSelector(selector: NodeSelector, name: string, labels: Labels): boolean {
  return (selector.nodeSelectorTerms ?? []).some((term) => matchesNodeTerm(term, name, labels));
}

/** Whether a node passes the pod's nodeSelector and required node affinity. */
export function matchesNodeAffinity(spec: PodSpec, name: string, labels: Labels): boolean {
  for (const [key, value] of Object.entries(spec.nodeSelector ?? {})) {
    if (labelValue(labels, key) !== value) return false;
  }
  const required = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  return !required || matchesNodeSelector(required, name, labels);
}

const OPERATOR_SIGNS = { Gt: '>', Lt: '<' };

/** As kubectl writes it: `app=web,tier notin (a,b),!spot`. */
export function formatSelector(selector: LabelSelector): string {
  const parts = requirementsOf(selector).map(({ key, operator, values = [] }) => {
    if (operator === 'Exists') return key;
    if (operator === 'DoesNotExist') return `!${key}`;
    if (operator === 'Gt' || operator === 'Lt') return `${key}${OPERATOR_SIGNS[operator]}${values[0]}`;
    if (values.length === 1) return `${key}${operator === 'In' ? '=' : '!='}${values[0]}`;
    return `${key} ${operator.toLowerCase()} (${values.join(',')})`;
  });
  return parts.join(',');
}

const EXISTENCE = /^(!?)\s*([\w./-]+)$/;
const COMPARISON = /^([\w./-]+)\s*(==?|!=|<|>)\s*([\w.-]*)$/;
const MEMBERSHIP = /^([\w./-]+)\s+(in|notin)\s*\(([\w.,\s-]*)\)$/;
const COMPARISONS: Record<string, Requirement['operator']> = {
  '=': 'In',
  '==': 'In',
  '!=': 'NotIn',
  '>': 'Gt',
  '<': 'Lt',
};

/** Reads kubectl's `--selector` syntax; undefined if the text is not that. */
export function parseSelector(text: string): LabelSelector | undefined {
  const parts = text.trim() === '' ? [] : text.split(/,(?![^(]*\))/);
  const matchExpressions = parts.map((part) => parseRequirement(part.trim()));
  return matchExpressions.every((requirement) => requirement !== undefined)
    ? { matchExpressions }
    : undefined;
}

function parseRequirement(text: string): Requirement | undefined {
  let match = EXISTENCE.exec(text);
  if (match) return { key: match[2]!, operator: match[1] ? 'DoesNotExist' : 'Exists' };
  match = COMPARISON.exec(text);
  if (match) return { key: match[1]!, operator: COMPARISONS[match[2]!]!, values: [match[3]!] };
  match = MEMBERSHIP.exec(text);
  if (!match) return undefined;
  const values = match[3]!.split(',').map((value) => value.trim());
  return { key: match[1]!, operator: match[2] === 'in' ? 'In' : 'NotIn', values };
}
