import { parseDocument, type ParsedNode } from 'yaml';
import { isSameValue } from '../../kube/values';
import { parseYaml } from '../parse/yaml';
import { EditError } from './edit-error';
import { detachAliases } from './aliases';
import { withOneValue } from './one-value';
import { revise } from './revise';
import { columnOf, spanOf, type YamlSource } from './source';
import { compactYaml } from './write';

/**
 * One piece of YAML or JSON with the value `after` in place of `before`. The result is read back, and in the
 * rare layout where keeping the text would change the meaning, the piece is written again.
 */
export function rewrite(written: YamlSource, before: unknown, after: unknown): string {
  const isRight = (result: string): boolean => isSameValue(parseYaml(result).value, after);
  const replaced = withOneValue(written.text, before, after);
  if (replaced !== undefined && isRight(replaced)) return replaced;

  let [source, root] = [written, parse(written.text)];
  const detached = detachAliases(source.text, root, before, after);
  if (detached !== source.text) [source, root] = [{ ...source, text: detached }, parse(detached)];

  const { text, isJson } = source;
  const { start, end } = spanOf(text, root);
  const writeWhole = (): string =>
    (isJson ? JSON.stringify(after, null, 2) : compactYaml(after)).replaceAll(
      '\n',
      `\n${' '.repeat(columnOf(text, start))}`,
    );
  for (const attempt of [() => revise(source, root, { before, after }), writeWhole]) {
    const result = text.slice(0, start) + (attempt() ?? '') + text.slice(end);
    if (isRight(result)) return result;
  }
  throw new EditError('The change cannot be written into this YAML. Make it in the text instead.');
}

function parse(text: string): ParsedNode {
  return parseDocument(text, { uniqueKeys: false }).contents!;
}
