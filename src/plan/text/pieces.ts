// Cuts a stream into pieces that parse alone, so that a broken or changed one costs no more than itself.
import { cutStream, type DocumentContent, type StreamDocument } from './documents';
import { splitJson } from './json';
import { countLines, type Origin, type Source } from './source';
import { TABLE_HEADER } from './surroundings';

/** A list's own fields, without its items. They say what kind the items are, where those do not. */
interface ListHeader {
  text: string;
  /** Set by the parser when the first item needs it. */
  parsed?: unknown;
}

export interface PieceRange {
  format: 'yaml' | 'json' | 'table';
  start: number;
  end: number;
  /** Set on an item of a list. */
  listHeader?: ListHeader;
  /** The text stops short here. */
  cutOff?: boolean;
}

export interface Piece extends Omit<PieceRange, 'start' | 'end'> {
  origin: Origin;
  /** The top chart in Helm's `# Source:` comment. */
  chart?: string;
  /** How far through its source the piece ends, from 0 to 1. */
  progress: number;
}

const HELM_SOURCE = /^# Source: ([^/\s]+)/m;
const ALIAS = /(?:[:-] +|[[,] *)\*[\w-]+ *(?:[\n,\]}#]|$)/;

/** How a document is divided. */
export interface Layout {
  chart: string | undefined;
  ranges: PieceRange[];
}

export function* piecesOf(source: Source): Generator<Piece> {
  for (const document of cutStream(source).documents) yield* piecesIn(document);
}

export function layoutOf({ text }: DocumentContent): Layout {
  const bodyStart = skipComments(text);
  return { chart: HELM_SOURCE.exec(text.slice(0, bodyStart))?.[1], ranges: pieceRanges(text, bodyStart) };
}

export function* piecesIn(
  document: StreamDocument,
  { chart, ranges } = layoutOf(document.content),
): Generator<Piece> {
  const {
    content: { text },
    start: from,
    stream,
  } = document;
  let [line, counted] = [document.line, 0];
  for (const { start, end, format, listHeader, cutOff } of ranges) {
    line += countLines(text, counted, start);
    counted = start;
    const origin: Origin = {
      file: stream.file,
      line,
      start: from + start,
      end: from + end,
      text: text.slice(start, end),
      path: [],
      indent: stream.indent,
    };
    yield { format, listHeader, cutOff, origin, chart, progress: origin.end / stream.text.length };
  }
}

function skipComments(document: string): number {
  const visible = /\S/g;
  for (let match = visible.exec(document); match; match = visible.exec(document)) {
    if (match[0] !== '#') return match.index;
    visible.lastIndex = lineEnd(document, match.index);
  }
  return document.length;
}

function lineEnd(text: string, from: number): number {
  return text.indexOf('\n', from) + 1 || text.length;
}

function pieceRanges(document: string, bodyStart: number): PieceRange[] {
  const opening = document.slice(bodyStart, bodyStart + 200);
  if (TABLE_HEADER.test(opening)) return [{ format: 'table', start: bodyStart, end: document.length }];
  const parts = /^(?:\{\s*"|\[\s*\{\s*")/.test(opening)
    ? splitJson(document, bodyStart)
    : splitYamlList(document);
  return parts ?? [{ format: 'yaml', start: 0, end: document.length }];
}

/** The items of a block list under `items:`, unless they refer to each other through aliases. */
function splitYamlList(document: string): PieceRange[] | undefined {
  // A pattern that begins with the start of a line would be tried on every line.
  const opening = /items:(?<=(?:^|\n)items:) *\n( *)- /.exec(document);
  if (!opening || (document.includes('&') && ALIAS.test(document))) return undefined;
  const margin = opening[1]!;
  const first = opening.index + opening[0].length - margin.length - 2;
  const boundary = new RegExp(`\\n(?:(${margin}-[ \\n])|[^\\s#])`, 'g');
  boundary.lastIndex = first;

  const starts = [first];
  let match = boundary.exec(document);
  for (; match?.[1]; match = boundary.exec(document)) starts.push(match.index + 1);
  const end = match ? match.index + 1 : document.length;
  const header = document.slice(0, opening.index) + document.slice(end);
  if (/^kind:(?!.*List)|^items:/m.test(header)) return undefined;

  // kubectl writes `kind: List` after the items.
  const isWhole = !/^apiVersion:/m.test(header) || /^kind:/m.test(header);
  const listHeader = { text: header };
  return starts.map((start, i) => ({
    format: 'yaml',
    start,
    end: starts[i + 1] ?? end,
    listHeader,
    cutOff: !isWhole && i === starts.length - 1,
  }));
}

/** Of a text whose name no message needs. */
export function piecesOfText(text: string): Piece[] {
  return [...piecesOf({ name: '', text })];
}

/** For each of two texts, the pieces that the other lacks. Only those few then need parsing. */
export function changedPieces(before: string, after: string): [Piece[], Piece[]] {
  const [old, fresh] = [piecesOfText(before), piecesOfText(after)];
  const onlyIn = (pieces: Piece[], others: Piece[]): Piece[] => {
    const known = new Set(others.map(({ origin }) => origin.text));
    return pieces.filter(({ origin }) => !known.has(origin.text));
  };
  return [onlyIn(old, fresh), onlyIn(fresh, old)];
}
