// Most clicks change one number or one switch. That needs no syntax tree, which is most of the cost of an edit.
import { isSameValue } from '../../kube/values';
import { scalarRange } from '../parse/places';
import type { Path } from '../text/source';

/** The text with its one changed number or boolean replaced. Undefined if more, or something else, has changed. */
export function withOneValue(
  text: string,
  before: unknown,
  after: unknown,
  path: Path = [],
): string | undefined {
  if (typeof before !== typeof after || before === null || after === null) return undefined;
  if (typeof after === 'number' || typeof after === 'boolean') {
    const range = scalarRange(text, path);
    return range && text.slice(0, range[0]) + String(after) + text.slice(range[1]);
  }
  if (typeof after !== 'object') return undefined;
  const [old, fresh] = [before, after] as Record<string, unknown>[];
  const keys = Object.keys({ ...old, ...fresh });
  const [key, another] = keys.filter((each) => !isSameValue(old![each], fresh![each]));
  if (key === undefined || another !== undefined) return undefined;
  return withOneValue(text, old![key], fresh![key], [...path, Array.isArray(after) ? Number(key) : key]);
}
