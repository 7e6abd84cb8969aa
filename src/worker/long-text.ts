// A plan's text may be a hundred megabytes, and most calls carry it. So both ends remember the last long text
// that the page sent, and any other crosses as the stretches in which it differs from that one.
// A dump of 20 MB would otherwise cost every call some 25 ms of copying, and one of 50 MB 90 ms.
import { isSameValue } from '../kube/values';

/** Texts are compared in blocks of this many characters, and a shorter one crosses as it is. */
const BLOCK = 2 ** 14;
/** After this many new blocks in a row the text is probably another one, and a search for each would be slow. */
const MOST_SEARCHED = 3;

type Range = [start: number, end: number];

interface Splice {
  /** Each is new, or is a range of the remembered text. */
  partsOfLongText: (string | Range)[];
}

interface Answered {
  base: string;
  splice: Splice;
  text: string;
}

export class LongTexts {
  private last = '';
  /** An edit's outcome is what the page sends next. Knowing it again saves both ends a copy. */
  private answered: Answered | undefined;

  /** On the page: the arguments to send, and the way to read the answer to them. */
  send(values: unknown[]): { packed: unknown[]; read: (answer: unknown) => unknown } {
    const packed = values.map((value) => {
      if (!isLong(value)) return value;
      const { answered, last } = this;
      this.remember(value);
      return answered?.base === last && answered.text === value
        ? answered.splice
        : spliceBetween(last, value);
    });
    const base = this.last;
    const read = (splice: unknown): unknown =>
      isSplice(splice) ? this.note(base, splice, spliced(base, splice)).text : splice;
    return { packed, read: (answer) => withText(answer, read) };
  }

  /** In the worker, in the same order: the arguments that were meant, and the way to write the answer. */
  receive(packed: unknown[]): { values: unknown[]; write: (answer: unknown) => unknown } {
    const values = packed.map((splice) => {
      if (!isSplice(splice)) return splice;
      const { answered, last } = this;
      const isKnown = answered?.base === last && isSameValue(answered.splice, splice);
      return this.remember(isKnown ? answered.text : spliced(last, splice));
    });
    const base = this.last;
    const write = (text: unknown): unknown =>
      isLong(text) ? this.note(base, spliceBetween(base, text), text).splice : text;
    return { values, write: (answer) => withText(answer, write) };
  }

  private remember(text: string): string {
    this.answered = undefined;
    return (this.last = text);
  }

  private note(base: string, splice: Splice, text: string): Answered {
    return (this.answered = { base, splice, text });
  }
}

/** An answer is a text itself, or has one as its `text`. */
function withText(answer: unknown, change: (text: unknown) => unknown): unknown {
  const holdsText = typeof answer === 'object' && answer !== null && Object.hasOwn(answer, 'text');
  return holdsText ? { ...answer, text: change((answer as { text: unknown }).text) } : change(answer);
}

function isLong(value: unknown): value is string {
  return typeof value === 'string' && value.length >= BLOCK;
}

function isSplice(value: unknown): value is Splice {
  return typeof value === 'object' && value !== null && 'partsOfLongText' in value;
}

/** An edit often changes two places that are far apart: an object, and the Plan document that records it. */
function spliceBetween(base: string, text: string): Splice {
  if (text === base) return { partsOfLongText: [[0, base.length]] };
  /** Ranges of `text`, with how much further on `base` has them; null if it has not. */
  const runs: { start: number; end: number; shift: number | null }[] = [];
  let lastShift = 0;
  for (let start = 0; start < text.length; start += BLOCK) {
    const block = text.slice(start, start + BLOCK);
    const [end, run] = [start + block.length, runs.at(-1)];
    const isLost = run?.shift === null && start - run.start > MOST_SEARCHED * BLOCK;
    const shift =
      [lastShift, base.length - text.length].find(
        (by) => start + by >= 0 && base.slice(start + by, end + by) === block,
      ) ?? (isLost ? null : shiftNear(base, block, start, lastShift));
    if (run?.shift === shift) run.end = end;
    else runs.push({ start, end, shift });
    lastShift = shift ?? lastShift;
  }
  return {
    partsOfLongText: runs.map(({ start, end, shift }) =>
      shift === null ? text.slice(start, end) : [start + shift, end + shift],
    ),
  };
}

function shiftNear(base: string, block: string, start: number, lastShift: number): number | null {
  const near = Math.max(0, start + lastShift - BLOCK);
  const found = base.slice(near, near + 3 * BLOCK).indexOf(block);
  return found < 0 ? null : near + found - start;
}

function spliced(base: string, { partsOfLongText: parts }: Splice): string {
  return parts.reduce<string>(
    (text, part) => text + (typeof part === 'string' ? part : base.slice(...part)),
    '',
  );
}
