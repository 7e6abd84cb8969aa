// The syntax of names. Each rule returns what is wrong with a text, or nothing.
import type { Labels } from '../types';
import type { Field } from './field';

export type NameRule = (text: string) => string[];

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const QUALIFIED = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]';
const ENDS = 'must start and end with an alphanumeric character';
const QUALIFIED_SYNTAX = `consist of alphanumeric characters, '-', '_' or '.', and ${ENDS}`;

function withExamples(sentence: string, pattern: string, examples: string[]): string {
  const listed = examples.map((example) => `'${example}', `).join(' or ');
  return `${sentence} (e.g. ${listed}regex used for validation is '${pattern}')`;
}

function rule(maxLength: number, pattern: string, sentence: string, examples: string[]): NameRule {
  const syntax = new RegExp(`^${pattern}$`);
  return (text) => {
    const faults = text.length > maxLength ? [`must be no more than ${maxLength} characters`] : [];
    if (!syntax.test(text)) faults.push(withExamples(sentence, pattern, examples));
    return faults;
  };
}

export const subdomain = rule(
  253,
  `${LABEL}(\\.${LABEL})*`,
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ENDS}`,
  ['example.com'],
);

const strictLabel = rule(
  63,
  LABEL,
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ENDS}`,
  ['my-name', '123-abc'],
);

export const dnsLabel: NameRule = (text) => {
  const faults = strictLabel(text);
  const onlyDots = text.includes('.') && subdomain(text).length === 0;
  return onlyDots ? faults.with(-1, 'must not contain dots') : faults;
};

export const serviceName = rule(
  63,
  '[a-z]([-a-z0-9]*[a-z0-9])?',
  "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
  ['my-name', 'abc-123'],
);

export const pathSegment: NameRule = (text) =>
  ['/', '%'].filter((sign) => text.includes(sign)).map((sign) => `may not contain '${sign}'`);

export const labelText = rule(
  63,
  `(${QUALIFIED})?`,
  `a valid label must be an empty string or ${QUALIFIED_SYNTAX}`,
  ['MyValue', 'my_value', '12345'],
);

const NAME_EXAMPLES = ['MyName', 'my.name', '123-abc'];
const namePart = rule(63, QUALIFIED, `must ${QUALIFIED_SYNTAX}`, NAME_EXAMPLES);

const SHORT_QUALIFIED_NAME = new RegExp(`^(?=.{1,63}$)(${LABEL}(\\.${LABEL})*/)?${QUALIFIED}$`);

export const qualifiedName: NameRule = (text) => {
  if (SHORT_QUALIFIED_NAME.test(text)) return [];
  const [name = '', prefix, excess] = text.split('/').reverse();
  if (excess !== undefined) {
    const syntax = withExamples(`a qualified name must ${QUALIFIED_SYNTAX}`, QUALIFIED, NAME_EXAMPLES);
    return [`${syntax} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`];
  }
  const ofPrefix = prefix === undefined ? [] : prefix === '' ? ['must be non-empty'] : subdomain(prefix);
  const ofName = name === '' ? ['must be non-empty', ...namePart(name)] : namePart(name);
  return [...ofPrefix.map((fault) => `prefix part ${fault}`), ...ofName.map((fault) => `name part ${fault}`)];
};

export function checkName(text: string, syntax: NameRule, at: Field): void {
  const faults = syntax(text);
  if (faults.length > 0) at.invalid(text, ...faults);
}

export function checkLabels(labels: Labels | undefined, at: Field): void {
  if (!labels) return;
  for (const key of Object.keys(labels)) {
    checkName(key, qualifiedName, at);
    checkName(labels[key]!, labelText, at);
  }
}

/** Returns a check that notes a value which it has been given before. */
export function uniqueness(): (value: string, at: Field) => void {
  const seen = new Set<string>();
  return (value, at) => {
    if (seen.has(value)) at.duplicate(value);
    seen.add(value);
  };
}
