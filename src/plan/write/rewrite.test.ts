import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDocument, stringify } from 'yaml';
import { setAt } from '../edit/tree';
import { copyOf } from '../parse/values';
import { parseYaml } from '../parse/yaml';
import { revise } from './revise';
import { rewrite } from './rewrite';
import { spanOf } from './source';

function set(text, path, value) {
  const before = parseYaml(text).value;
  const after = copyOf(before);
  setAt(after, path, value);
  return rewrite({ text, isJson: /^\{\s*"/.test(text) }, before, after);
}

describe('rewrite', () => {
  it.each([
    ['a scalar before a comment', 'a:   1   # one\nb: 2\n', ['a'], 5, 'a:   5   # one\nb: 2\n'],
    ['in the quotes that it had', `a: 'x'\nb: "x"\n`, ['a'], "it's", `a: 'it''s'\nb: "x"\n`],
    ['text that YAML 1.1 would misread', 'a: x\n', ['a'], 'yes', 'a: "yes"\n'],
    [
      'a new key at its indentation',
      'a:\n    b: 1 # c\n# d\ne: 2',
      ['a', 'f'],
      3,
      'a:\n    b: 1 # c\n    f: 3\n# d\ne: 2',
    ],
    ['an empty value', 'a: # why\nb: 1\n', ['a'], 2, 'a: 2 # why\nb: 1\n'],
    ['inside braces', 'a: { b: 1,  c: 2 }\n', ['a', 'd'], 'x,y', 'a: { b: 1,  c: 2, d: "x,y" }\n'],
    ['out of braces', 'a: {b: 1, c: 2}\n', ['a', 'b'], undefined, 'a: {c: 2}\n'],
    ['the first key of an item', '- a: 1\n  b: 2\n', [0, 'a'], undefined, '- b: 2\n'],
    ['the only key', 'a:\n  b: 1\nc: 2\n', ['a', 'b'], undefined, 'a: {}\nc: 2\n'],
    [
      'an item of an unindented list',
      'a:\n- x\n# y\n- y\nb: 1\n',
      ['a', 0],
      undefined,
      'a:\n# y\n- y\nb: 1\n',
    ],
    ['after a block scalar', 'a: |\n  x\n\n  y\n', ['b'], 1, 'a: |\n  x\n\n  y\nb: 1\n'],
    ['in JSON', '{\n  "a": 1\n}', ['b'], ['x'], '{\n  "a": 1,\n  "b": [\n    "x"\n  ]\n}'],
    ['under an alias', 'a: &l {x: 1}\nb: *l\n', ['b', 'x'], 2, 'a: &l {x: 1}\nb: {x: 2}\n'],
    ['under an anchor', 'a: &l {x: 1} # c\nb: *l\n', ['a', 'x'], 2, 'a: &l {x: 2} # c\nb: {x: 1}\n'],
    ['a number that has an alias', 'a: &n 1\nb: *n\n', ['a'], 2, 'a: &n 2\nb: 1\n'],
    ['the last of a repeated key', 'a: 1\nb: on\na: 1\n', ['a'], 2, 'a: 1\nb: on\na: 2\n'],
    ['a switch in a list', 'a: [ off,  on ]\n', ['a', 1], false, 'a: [ off,  false ]\n'],
    ['beside an anchor', 'a: &l {x: 1}\nb: *l\nc: 1\n', ['c'], 2, 'a: &l {x: 1}\nb: *l\nc: 2\n'],
    [
      'over a merged key',
      'a: &l {x: 1}\nb:\n  <<: *l\n',
      ['b', 'x'],
      2,
      'a: &l {x: 1}\nb:\n  <<: *l\n  x: 2\n',
    ],
    [
      'a merged key away',
      'a: &l {x: 1, z: 1}\nb:\n  <<: *l\n',
      ['b', 'x'],
      undefined,
      'a: &l {x: 1, z: 1}\nb: {z: 1}\n',
    ],
    ['beside YAML 1.1 scalars', 'a: 0644\nb: on\nc: 1\n', ['c'], 2, 'a: 0644\nb: on\nc: 2\n'],
    ['a key named __proto__', 'a: 1\n', ['__proto__', 'x'], 1, 'a: 1\n__proto__: {x: 1}\n'],
  ])('sets %s', (_, text, path, value, expected) => {
    expect(set(text, path, value)).toBe(expected);
  });

  it('moves an item with its comments', () => {
    const text = '- a: 1\n# second\n- b: 2 # two\n- c: 3\n';
    const moved = rewrite({ text, isJson: false }, parseYaml(text).value, [{ a: 1 }, { c: 3 }, { b: 2 }]);
    expect(moved).toBe('- a: 1\n- c: 3\n# second\n- b: 2 # two\n');
  });

  const key = fc.constantFrom('a', 'b', 'c', 'name', 'x.io/y', 'on', 'two words', 'constructor');
  const scalar = fc.oneof(
    fc.nat(99),
    fc.boolean(),
    fc.constantFrom(null, '', 'no', '1', '0644', '1e3', 'a: b', '# c', '- d', 'x\ny', '[', '*z', '97%', 'é'),
  );
  const { mapping, value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, scalar, tie('mapping'), fc.array(tie('value'), { maxLength: 3 })),
    mapping: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 4, noNullPrototype: true }),
  }));
  const yaml = (options) => (each) =>
    stringify(each, { compat: 'yaml-1.1', aliasDuplicateObjects: false, ...options });
  const style = fc.constantFrom(
    yaml({}),
    yaml({ indent: 4, indentSeq: false }),
    yaml({
      collectionStyle: 'flow',
      defaultStringType: 'QUOTE_DOUBLE',
      defaultKeyType: 'PLAIN',
      lineWidth: 30,
    }),
    (each) =>
      yaml({ blockQuote: false, defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' })(
        each,
      ).replaceAll('\n', ' # c\n'),
    (each) => JSON.stringify(each),
    (each) => JSON.stringify(each, null, 2),
  );

  it('turns any value into any other in every style, without writing it afresh', () => {
    fc.assert(
      fc.property(mapping, mapping, style, (before, after, write) => {
        const text = write(before);
        const root = parseDocument(text).contents;
        const { start, end } = spanOf(text, root);
        const isJson = /^\{\s*"[^"]*":/.test(text) && !text.endsWith('\n');
        const result =
          text.slice(0, start) + revise({ text, isJson }, root, { before, after }) + text.slice(end);
        expect(isJson ? JSON.parse(result) : parseYaml(result).value, result).toEqual(after);
      }),
      { seed: 4, numRuns: 600 },
    );
  });

  it('gives back the very bytes when a new key is taken out again', () => {
    fc.assert(
      fc.property(mapping, value, style, (before, added, write) => {
        const text = write(before);
        expect(set(set(text, ['added'], added), ['added'], undefined)).toBe(text);
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});
