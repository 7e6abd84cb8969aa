// What a terminal or a message has around YAML. Fences, prompts and Helm's headings cut the text into blocks,
// each block is judged by itself, and every line that is then left out is reported.
import { formatCount } from '../../kube/words';
import type { Diagnostic, LineRange } from './source';

/** A comment, a list item, a marker, JSON, or a field as Kubernetes names them. */
const USUAL_LINE = /[\s#{}\]"']|-\s|---|\.\.\.|\[\s*(?:[{\]]|$)|(?!error:|warning:)[a-z][\w-]*:(?:\s|$)/y;
const SPACE = 32;

const FENCE = /^(?:```|~~~)/;
const PROMPT =
  /^(?:[$%>❯➜λ›»](?:\s|$)|PS[ >]|[A-Z]:\\.*>|(?:\(\S+\) )?\[?[\w.-]+@[\w.-]+.*[$#%>](?:\s|$)|(?:[~/]|(?:ba|z)?sh-)\S* ?[$#%>](?:\s|$)|(?:sudo )?(?:kubectl|helm|kustomize|oc|k|cat) |EO[FT]\s*$)/;
const HELM_HEADING = /^(?:NOTES|(?:USER-SUPPLIED|COMPUTED) VALUES|HOOKS|MANIFEST):\s*$/;
const HELM_HEADER =
  /^(?:NAME|LAST DEPLOYED|NAMESPACE|STATUS|REVISION|DESCRIPTION|TEST SUITE|CHART|VERSION|APP_VERSION):/;
const LOG_LINE =
  /^(?:warning\b|error(?::| from server)|\w+\.go:\d+:|[IWE]\d{4} \d\d:|(?:time|level)=|Pulled:|Digest:|No resources found|Release ".*" (?:has been|does not)|%(?:YAML|TAG) )/i;
const SENTENCE = /^[^\s:#]+ +[^\s:]+ |^[A-Z][^\s:]*(?: +[^\s:]+|[!,.]\s*$)/;

export const TABLE_HEADER = /^(?:NAMESPACE +)?NAME +[A-Z]/;
/** Only an object, a values file with node groups or a table has such a line. */
const OBJECT_LINE = new RegExp(
  `^(?:(?:- +)?(?:apiVersion|kind|metadata|spec|items|nodes):|(?:--- )?(?:\\[?\\{|\\[\\s*$))|${TABLE_HEADER.source}`,
);
const FIELD = /^[a-z][\w-]*:(?:\s|$)/;
const MARKER = '---';

/** A fence in the place of lines that were read before this stage. It ends a block, and a range of unread lines. */
export const ALREADY_READ = '```read';

export interface UnreadLines extends LineRange {
  /** They have an object that is indented or quoted, unlike the text around it. */
  hasObject?: boolean;
}

/** The text with those lines emptied, and a `---` where a block starts. */
export function withoutSurroundings(text: string): { text: string; unread: UnreadLines[] } {
  if (!hasUnusualLine(text)) return { text, unread: [] };
  const written = text.split('\n');
  const blocks = blocksOf(written);
  const hasObjects = blocks.some(({ lines }) => lines.some(isObjectLine));
  const kept = blocks.flatMap(({ opening, lines }) => {
    const [start, end] = yamlRange(opening ?? '', lines, hasObjects);
    const read = lines.map((line, at) => (at >= start && at < end ? line : ''));
    return opening === undefined ? read : [MARKER].concat(read);
  });
  return { text: kept.join('\n'), unread: changedLines(written, kept) };
}

/** Never quotes the lines, which may hold a password. */
export function unreadWarnings(file: string, unread: UnreadLines[]): Diagnostic[] {
  return unread.map(({ first, last, hasObject }) => {
    const subject =
      first === last
        ? `Line ${formatCount(first)} is`
        : `Lines ${formatCount(first)} to ${formatCount(last)} are`;
    const why = hasObject
      ? 'they hold an object that is indented or quoted, unlike the rest. Import it by itself'
      : "this is taken for a command, a program's message or prose";
    const message = `${subject} not read: ${why}.`;
    return { file, line: first, column: 1, severity: 'warning', message };
  });
}

export function hasUnusualLine(text: string, start = 0, end = text.length): boolean {
  for (let at = start; at < end; at = text.indexOf('\n', at) + 1 || text.length) {
    if (text.charCodeAt(at) === SPACE) continue;
    USUAL_LINE.lastIndex = at;
    if (!USUAL_LINE.test(text)) return true;
  }
  return false;
}

interface TextBlock {
  /** The fence, prompt or heading before it. */
  opening?: string;
  /** With programs' messages and the further lines of a command emptied. */
  lines: string[];
}

function blocksOf(lines: string[]): TextBlock[] {
  const blocks: TextBlock[] = [{ lines: [] }];
  let continuesCommand = false;
  for (const line of lines) {
    const isCommand: boolean = continuesCommand || PROMPT.test(line);
    if (!continuesCommand && (isCommand || FENCE.test(line) || HELM_HEADING.test(line))) {
      blocks.push({ opening: line, lines: [] });
    } else blocks.at(-1)!.lines.push(isCommand || LOG_LINE.test(line) || HELM_HEADER.test(line) ? '' : line);
    continuesCommand = isCommand && /[\\`]$/.test(line);
  }
  return blocks;
}

function isObjectLine(line: string): boolean {
  return OBJECT_LINE.test(line);
}

function isContent(line: string): boolean {
  return FIELD.test(line) || isObjectLine(line);
}

/** The part of a block that goes to the parser. A sentence between fields is a typo, which the parser reports. */
function yamlRange(opening: string, lines: string[], hasObjects: boolean): [start: number, end: number] {
  const firstObject = lines.findIndex(isObjectLine);
  // Where nothing is an object, the parser is left to say what the text is.
  if (firstObject < 0 && (hasObjects || HELM_HEADING.test(opening))) return [0, 0];

  let start: number;
  if (opening.includes(' VALUES:')) start = lines.indexOf(MARKER);
  else if (opening.startsWith('NOTES:')) {
    start = lines.findLastIndex((line, at) => at < firstObject && !/^(?:#|---|$)/.test(line)) + 1;
  } else {
    const first = lines.findIndex(isContent);
    start = lines.findLastIndex((line, at) => at < first && SENTENCE.test(line)) + 1;
  }
  if (start < 0) return [0, 0];

  const last = lines.findLastIndex((line) => isContent(line) || /^[\s}\]]+\S|^[}\]]|^- /.test(line));
  if (last < 0 || TABLE_HEADER.test(lines[last]!)) return [start, lines.length];
  const end = lines.findIndex((line, at) => at > last && SENTENCE.test(line));
  return [start, end < 0 ? lines.length : end];
}

/** Fences, directives and lines without a word say nothing, so they neither start a range nor end one. */
function changedLines(written: string[], kept: string[]): UnreadLines[] {
  const ranges: UnreadLines[] = [];
  let open: UnreadLines | undefined;
  for (const [at, line] of written.entries()) {
    if (line === ALREADY_READ) open = undefined;
    if (FENCE.test(line) || /^%[A-Z]/.test(line) || !/[\p{L}\d]/u.test(line)) continue;
    if (line === kept[at]) open = undefined;
    else if (open) open.last = at + 1;
    else ranges.push((open = { first: at + 1, last: at + 1 }));
    if (open && /^[\s>]+apiVersion:/.test(line)) open.hasObject = true;
  }
  return ranges;
}
