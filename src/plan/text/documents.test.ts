import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutStream, documentsOf } from './documents';

const source = (text) => ({ name: 'plan.yaml', text });
const described = ({ unread, documents }) => ({
  unread,
  documents: [...documents].map(({ content, start, line, stream }) => [content.text, start, line, stream]),
});

test.each([
  [
    'a: 1\n---\nb: 2\n',
    [
      ['a: 1\n', 1],
      ['b: 2\n', 3],
    ],
  ],
  [
    '---\n\n---  \na: 1\n...\n--- b: 2',
    [
      ['\n', 2],
      ['a: 1\n', 4],
      ['b: 2', 6],
    ],
  ],
  ['a: ---\n----: 1\n---', [['a: ---\n----: 1\n', 1]]],
])('%j is cut at its markers', (text, expected) => {
  expect(documentsOf(source(text)).map(({ content, line }) => [content.text, line])).toEqual(expected);
});

test('the documents that an edit leaves alone stay the same objects', () => {
  const stream = (...names) => source(names.map((name) => `kind: ${name}\n---\n`).join(''));
  const earlier = documentsOf(stream('A', 'B', 'C', 'D', 'E', 'Last'));
  const later = [...cutStream(stream('New', 'A', 'Changed', 'C', 'E', 'Last'), earlier).documents];
  const places = later.map(({ content }) => earlier.findIndex((each) => each.content === content));
  expect(places).toEqual([-1, 0, -1, 2, 4, -1]);
});

test('earlier documents never change how a text is cut', () => {
  const usual = ['---\n', '---\n', '--- ', '...\n', 'kind: A\n', 'kind: B\n', '  spec: {}\n', '# c\n', '\n'];
  const unusual = [
    '$ helm template\n',
    'Some prose here.\n',
    '[\n',
    'a: 1\r\n',
    '\u00a0b: 2\n',
    '```\n',
    'x',
  ];
  const part = fc.oneof(
    { arbitrary: fc.constantFrom(...usual), weight: 12 },
    { arbitrary: fc.constantFrom(...unusual), weight: 1 },
  );
  const change = fc.tuple(fc.nat(20), fc.nat(3), fc.array(part, { maxLength: 3 }));
  fc.assert(
    fc.property(
      fc.array(part, { minLength: 8, maxLength: 20 }),
      fc.array(change, { minLength: 1 }),
      (first, changes) => {
        let [parts, earlier] = [first, documentsOf(source(first.join('')))];
        for (const [at, removed, added] of changes) {
          parts = parts.toSpliced(at, removed, ...added);
          const text = source(parts.join(''));
          const { unread, documents } = cutStream(text, earlier);
          earlier = [...documents];
          expect(described({ unread, documents: earlier })).toEqual(described(cutStream(text)));
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
