import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LongTexts } from './long-text';

const text = fc
  .array(fc.tuple(fc.constantFrom('a', 'b', '🙂'), fc.constantFrom(1, 9000, 2 ** 14)), { maxLength: 6 })
  .map((runs) => runs.map(([letter, count]) => letter.repeat(count)).join(''));

test('arguments and answers arrive whole, however late the answers come', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.array(text, { maxLength: 2 }), text), { maxLength: 5 }), (calls) => {
      const [page, worker] = [new LongTexts(), new LongTexts()];
      const answers = calls.map(([sent, answer]) => {
        const { packed, read } = page.send([...sent, null]);
        const { values, write } = worker.receive(structuredClone(packed));
        expect(values).toEqual([...sent, null]);
        const cross = (value: unknown) => read(structuredClone(write(value)));
        return () => cross(answer) === answer && (cross({ text: answer }) as any).text === answer;
      });
      expect(answers.reverse().every((arrives) => arrives())).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('an answer that is sent back arrives whole, whatever was sent in between', () => {
  fc.assert(
    fc.property(text, text, fc.array(text, { maxLength: 1 }), (first, answer, between) => {
      const [page, worker] = [new LongTexts(), new LongTexts()];
      const { packed, read } = page.send([first]);
      const { write } = worker.receive(packed);
      worker.receive(page.send(between).packed);
      const answered = read(structuredClone(write(answer)));
      expect(worker.receive(structuredClone(page.send([answered]).packed)).values).toEqual([answer]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a blob, whose text is a method, crosses as it is', () => {
  const blob = new Blob(['plan']);
  expect(new LongTexts().receive([]).write(blob)).toBe(blob);
});

test.each([
  ['one edit', [100_000]],
  ['edits at the top, in the middle and at the end', [1, 100_000, 199_998]],
])('after %s, a long text crosses as a small part of itself', (_, lines) => {
  const long = Array.from({ length: 200_000 }, (_, line) => line).join('\n');
  const edited = lines.reduce((text, line) => text.replace(`\n${line}\n`, '\nedited here\n'), long);
  const [page, worker] = [new LongTexts(), new LongTexts()];
  worker.receive(page.send([long]).packed);
  const { packed } = page.send([edited]);
  expect(JSON.stringify(packed).length).toBeLessThan(long.length / 20);
  expect(worker.receive(packed).values[0] === edited).toBe(true);
});
