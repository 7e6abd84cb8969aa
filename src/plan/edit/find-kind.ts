// Tells from its text alone where an object of one kind may be, so that the rest need not be parsed.
import type { ReadCache } from '../expand/inventory';
import type { DocumentContent } from '../text/documents';
import type { Piece } from '../text/pieces';

const KIND_FIELD = `kind["']?\\s*:\\s*["']?`;
const ANY_KIND = new RegExp(`${KIND_FIELD}(?!kind)[\\w.-]*`, 'g');

export class KindFinder {
  /** Finds the kind, or a typed list of it. */
  private readonly pattern: RegExp;

  constructor(
    private readonly kind: string,
    private readonly cache: ReadCache | undefined,
  ) {
    this.pattern = new RegExp(`${KIND_FIELD}${kind.replaceAll(/\W/g, '.')}(List)?\\b`);
  }

  isNamedIn(text: string): boolean {
    return text.includes(this.kind) && this.pattern.test(text);
  }

  /** Most of a chart's text is in a few definitions and ConfigMaps, which this searches only once. */
  mayBeInDocument(content: DocumentContent): boolean {
    const { cache } = this;
    const range = cache?.layouts.get(content)?.ranges[0];
    if (!cache || range?.format !== 'yaml' || range.listHeader || startsAsList(content.text)) return true;
    let lines = cache.kindLines.get(content);
    if (lines === undefined)
      cache.kindLines.set(content, (lines = content.text.match(ANY_KIND)?.join('\n') ?? ''));
    return this.pattern.test(lines);
  }

  mayBeInPiece({ origin, listHeader, format }: Piece): boolean {
    if (format === 'table') return this.kind === 'Node';
    const isItemOfTypedList = listHeader !== undefined && !/kind"?: *"?List\b/.test(listHeader.text);
    return isItemOfTypedList || this.pattern.test(origin.text) || startsAsList(origin.text);
  }
}

function startsAsList(text: string): boolean {
  return /items"?:/.test(text.slice(0, 200));
}
