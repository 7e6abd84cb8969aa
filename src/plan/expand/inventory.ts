// The first pass over the input: every piece parsed, told apart and reduced, one at a time.
import { sum } from 'd3-array';
import { formatCount } from '../../kube/words';
import { formatMegabytes, LIMITS } from '../limits';
import { originIn, parsePiece, textDiagnostics, type Position } from '../parse/entries';
import { placeOf } from '../parse/places';
import type { TextProblem } from '../parse/yaml';
import { cutStream, type DocumentContent, type StreamDocument } from '../text/documents';
import { layoutOf, piecesIn, type Layout, type Piece } from '../text/pieces';
import type { Diagnostic, Origin, Source } from '../text/source';
import { unreadWarnings } from '../text/surroundings';
import { readObject, type Reading } from './classify';
import type { Providers } from './provider-interface';
import type { Manifest } from './manifest';
import { shareWithSibling } from './share-specs';

export interface Item {
  reading: Reading;
  origin: Origin;
  piece: Piece;
}

export interface InventoryPiece {
  piece: Piece;
  items: Item[];
  hasError: boolean;
  /** The piece's text as every YAML parser reads it, where the original is not that. */
  strictText?: string;
}

export interface Inventory {
  pieces: InventoryPiece[];
  items: Item[];
  /** Of the text itself. Those of an item are in its reading, and get their lines later. */
  diagnostics: Diagnostic[];
}

interface ReadPiece {
  readings: (Position & { reading: Reading })[];
  problems: TextProblem[];
  strictText?: string;
}

export interface InventoryOptions {
  /** Keep one from `createReadCache` between reads, and only changed documents are parsed again. */
  cache?: ReadCache;
  /** Called now and then with the part done, from 0 to 1. Throw from it to cancel. */
  onProgress?: (done: number) => void;
}

/** Of the last input. */
export interface ReadCache {
  /** By their text. */
  pieces: Map<string, ReadPiece>;
  /** Its last source as it was cut up, which an edit to that text need not do again. */
  stream?: { text: string; documents: StreamDocument[] };
  /** Of the documents that are one piece. A list's would take much memory. */
  layouts: WeakMap<DocumentContent, Layout>;
  /** For the documents that an edit has searched, the lines that name a kind. */
  kindLines: WeakMap<DocumentContent, string>;
}

const PROGRESS_STEP = 0.01;
/** Enough to fix a file by, and a bound on the time that broken input takes. */
export const MAX_DIAGNOSTICS = 100;

/** So many broken documents before a sound one mean that this is not YAML at all. */
const MAX_LEADING_ERRORS = 1000;

export function createReadCache(): ReadCache {
  return { pieces: new Map(), layouts: new WeakMap(), kindLines: new WeakMap() };
}

export function takeInventory(
  sources: Source[],
  providers: Providers | undefined,
  { cache, onProgress }: InventoryOptions = {},
): Inventory {
  const total = sum(sources, ({ text }) => text.length);
  if (total > LIMITS.inputBytes) {
    const message = `The input is ${formatMegabytes(total)}, above the limit of ${formatMegabytes(LIMITS.inputBytes)}.`;
    return pastLimit({ file: sources[0]!.name, line: 1, column: 1, severity: 'error', message });
  }
  const inventory: Inventory = { pieces: [], items: [], diagnostics: [] };
  const used = new Map<string, ReadPiece>();
  const counts = { Node: 0, Pod: 0 };
  let [before, reported] = [0, 0];
  for (const source of sources) {
    inventory.diagnostics.push(...(source.problems ?? []).slice(0, MAX_DIAGNOSTICS));
    const { unread, documents } = cutStream(source, cache?.stream?.documents);
    inventory.diagnostics.push(...unreadWarnings(source.name, unread.slice(0, MAX_DIAGNOSTICS)));
    for (const piece of piecesOfAll(source, documents, cache)) {
      // An item's kind may come from its list.
      const key = (piece.listHeader?.text ?? '') + piece.origin.text;
      const read = cache?.pieces.get(key) ?? readPiece(piece, providers, inventory.items.at(-1));
      if (cache) used.set(key, read);
      const taken = inventoryPiece(piece, providers, read);
      inventory.pieces.push(taken);
      if (read.problems.length > 0 || piece.cutOff)
        inventory.diagnostics.push(...textDiagnostics(piece, read.problems.slice(0, MAX_DIAGNOSTICS)));
      if (inventory.diagnostics.length > MAX_LEADING_ERRORS && inventory.items.length === 0) return inventory;
      for (const item of taken.items) {
        inventory.items.push(item);
        const message = countTowardsLimits(item.reading, counts);
        if (message) return pastLimit({ ...placeOf(item.origin), severity: 'error', message });
      }
      const done = (before + piece.progress * source.text.length) / total;
      if (done - reported >= PROGRESS_STEP) onProgress?.((reported = done));
    }
    before += source.text.length;
  }
  if (cache) cache.pieces = used;
  return inventory;
}

function* piecesOfAll(
  { text }: Source,
  documents: Iterable<StreamDocument>,
  cache: ReadCache | undefined,
): Generator<Piece> {
  const all: StreamDocument[] = [];
  for (const document of documents) {
    all.push(document);
    const known = cache?.layouts.get(document.content);
    const layout = known ?? layoutOf(document.content);
    if (!known && layout.ranges.length === 1) cache?.layouts.set(document.content, layout);
    yield* piecesIn(document, layout);
  }
  if (cache) cache.stream = { text, documents: all };
}

export function inventoryPiece(
  piece: Piece,
  providers: Providers | undefined,
  { readings, problems, strictText } = readPiece(piece, providers),
): InventoryPiece {
  const items = readings.map((found) => ({ reading: found.reading, origin: originIn(piece, found), piece }));
  return { piece, items, strictText, hasError: problems.some(({ severity }) => severity === 'error') };
}

function pastLimit(diagnostic: Diagnostic): Inventory {
  return { pieces: [], items: [], diagnostics: [{ ...diagnostic, pastLimit: true }] };
}

function countTowardsLimits(reading: Reading, counts: { Node: number; Pod: number }): string | undefined {
  const kind = reading.role === 'object' && reading.object.kind;
  if (kind !== 'Node' && kind !== 'Pod') return undefined;
  const [limit, noun] = kind === 'Node' ? [LIMITS.nodes, 'nodes'] : [LIMITS.pods, 'pods'];
  return ++counts[kind] > limit
    ? `The input has more than the limit of ${formatCount(limit)} ${noun}.`
    : undefined;
}

function readPiece(piece: Piece, providers: Providers | undefined, previous?: Item): ReadPiece {
  const { values, problems, strictText } = parsePiece(piece);
  const readings = values.map(({ value, path, row }) => ({
    path,
    row,
    reading: readObject(value, providers),
  }));
  shareWithSibling(readings[0]?.reading, previous?.reading);
  return { readings, problems, strictText };
}

/** An object on its way to the engine. Objects may be cached, so a stage that changes one makes a copy. */
export interface Located<Kind extends Manifest = Manifest> {
  object: Kind;
  /** Absent for what is assumed. */
  origin?: Origin;
  /** Present as long as it is the object that is written there, and not one made from it. */
  item?: Item;
}
