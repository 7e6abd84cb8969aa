// Cuts a stream at its `---`. An edit leaves most documents as they were, and those are not looked through again.
import { hasPlainCharacters, normalizeText, type NormalizedText } from './normalize';
import { countLines, type Source } from './source';
import { hasUnusualLine, type UnreadLines } from './surroundings';

const MARKER = /(?:---|\.\.\.)(?:[ \t]*(?:\n|$)|[ \t])/;

/** So many of the earlier documents are tried in each place, which finds them again after some were changed or removed. */
const DOCUMENTS_TRIED = 8;

/** What stands between two `---` of a stream. */
export interface StreamDocument {
  content: DocumentContent;
  start: number;
  line: number;
  /** `text` is the whole stream's, normalized. */
  stream: NormalizedText & { file: string };
}

/** It stays the same object while its text does, wherever that moves, so a stage may key its results by it. */
export interface DocumentContent {
  readonly text: string;
  readonly lineBreaks: number;
  /** No line of it looks like a prompt or like prose. Absent until that is asked. */
  isUsual?: boolean;
}

interface CutStream {
  unread: UnreadLines[];
  documents: Iterable<StreamDocument>;
}

export function documentsOf(source: Source): StreamDocument[] {
  return [...cutStream(source).documents];
}

/** `earlier` are the documents of a text that is probably much like this one. */
export function cutStream({ name: file, text }: Source, earlier: readonly StreamDocument[] = []): CutStream {
  const documents = earlier.length > 1 && usualDocuments(file, text, earlier);
  if (documents) return { unread: [], documents };
  const normalized = normalizeText(text);
  return { unread: normalized.unread, documents: cut({ ...normalized, file }, earlier) };
}

/** Undefined if the text may need normalizing. */
function usualDocuments(
  file: string,
  text: string,
  earlier: readonly StreamDocument[],
): StreamDocument[] | undefined {
  if (!hasPlainCharacters(text)) return undefined;
  const documents: StreamDocument[] = [];
  for (const document of cut({ file, text, indent: 0, unread: [] }, earlier)) {
    const { content, start } = document;
    content.isUsual ??= !hasUnusualLine(text, start, start + content.text.length);
    if (!content.isUsual) return undefined;
    documents.push(document);
  }
  return documents;
}

function* cut(
  stream: StreamDocument['stream'],
  earlier: readonly StreamDocument[],
): Generator<StreamDocument> {
  const { text } = stream;
  const markers = new Markers(text);
  let [start, line, nextEarlier] = [0, 1, 0];

  const known = (): DocumentContent | undefined => {
    // The last document is never taken over, since the end of the text bears on how its last line reads.
    const limit = Math.min(nextEarlier + DOCUMENTS_TRIED, earlier.length - 1);
    for (let index = nextEarlier; index < limit; index++) {
      const { content } = earlier[index]!;
      const end = start + content.text.length;
      if (!markers.isAt(end) || text.slice(start, end) !== content.text) continue;
      nextEarlier = index + 1;
      return content;
    }
    return undefined;
  };
  const fresh = (): DocumentContent => {
    const end = markers.next(start);
    return { text: text.slice(start, end), lineBreaks: countLines(text, start, end) };
  };

  while (start < text.length) {
    if (markers.isAt(start)) {
      start = markers.endOf(start);
      if (text[start - 1] === '\n') line++;
      continue;
    }
    const content = known() ?? fresh();
    yield { content, start, line, stream };
    start += content.text.length;
    line += content.lineBreaks;
  }
}

class Markers {
  private readonly here = new RegExp(MARKER, 'y');
  private readonly ahead = new RegExp(MARKER, 'g');

  constructor(private readonly text: string) {}

  isAt(offset: number): boolean {
    this.here.lastIndex = offset;
    return this.startsLine(offset) && this.here.test(this.text);
  }

  endOf(offset: number): number {
    return this.isAt(offset) ? this.here.lastIndex : offset;
  }

  /** Where the next one starts, or else the end of the text. */
  next(from: number): number {
    const { ahead, text } = this;
    ahead.lastIndex = from;
    // A pattern that begins with the line break would be tried on every line.
    for (let match = ahead.exec(text); match; match = ahead.exec(text))
      if (this.startsLine(match.index)) return match.index;
    return text.length;
  }

  private startsLine(offset: number): boolean {
    return offset === 0 || this.text[offset - 1] === '\n';
  }
}
