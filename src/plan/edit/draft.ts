import { isClusterScoped } from '../../kube/objects';
import type { ObjectRef } from '../../kube/types';
import { isSameValue, type Fields } from '../../kube/values';
import { isPlanDocument, newerFormatProblem, PLAN_API_VERSION } from '../document/format';
import type { PlanSpec } from '../document/plan';
import type { ReadCache } from '../expand/inventory';
import { checkPlan, expandPlan } from '../expand/plan';
import { PROVIDERS } from '../expand/providers';
import { parsePiece } from '../parse/entries';
import { textAt } from '../parse/fields';
import { copyOf } from '../parse/values';
import { documentsOf, type DocumentContent, type StreamDocument } from '../text/documents';
import { normalizeText } from '../text/normalize';
import { piecesIn, type Piece } from '../text/pieces';
import type { FieldProblem } from '../text/source';
import { EditError } from '../write/edit-error';
import { refusalFor } from './assert-valid';
import { KindFinder } from './find-kind';
import { writtenRef, type DraftObject } from './identity';
import { keepCommentedOverrides } from './nodes/commented';
import { recordChanges } from './record-changes';
import type { SideEffects } from './side-effects';
import { isTouched, writeStream } from './stream';
import { setAt } from './tree';

/**
 * A plan while it is edited. Edits change plain values, and `toText` then finds the least change to the text
 * that gives those values. A document is parsed only when an edit asks for something that it mentions.
 */
export class Draft {
  readonly sideEffects: SideEffects = {
    removedSteps: [],
    reducedSteps: [],
    removedPods: [],
    removedEntries: [],
  };
  readonly #original: string;
  readonly #cache: ReadCache | undefined;
  readonly #text: string;
  readonly #documents: StreamDocument[];
  readonly #pieces = new Map<StreamDocument, Piece[]>();
  readonly #parsed = new Map<Piece, DraftObject[]>();
  readonly #added: DraftObject[] = [];
  readonly #plan: DraftObject;
  #mustStaySound = false;

  constructor(text: string, cache?: ReadCache) {
    this.#original = text;
    this.#cache = cache;
    this.#documents = cache?.stream?.text === text ? cache.stream.documents : documentsOf({ name: '', text });
    this.#text = this.#documents[0]?.stream.text ?? normalizeText(text).text;
    this.#plan = this.#findPlan();
    const newer = newerFormatProblem(this.#plan.value);
    if (newer) throw new EditError(newer.message);
  }

  /** The Plan document, to be changed in place, whatever faults it has or gets. */
  get document(): Fields {
    return this.change(this.#plan);
  }

  /** Its `spec`, to be changed in place. Whoever asks may rely on its types, and must keep it sound. */
  get spec(): PlanSpec {
    if (!this.#mustStaySound) {
      const [fault] = checkPlan(this.#plan.value).problems;
      if (fault) throw new EditError(`Correct the Plan document first: ${fault.message}`);
      this.#mustStaySound = true;
    }
    return (this.document.spec ??= {}) as PlanSpec;
  }

  /** A copy of the present `spec` without nulls and faults, for reading. */
  soundSpec(): PlanSpec {
    return checkPlan(this.#plan.value).plan.spec ?? {};
  }

  /** `mention` is any text that the wanted objects must contain; it avoids parsing the others. */
  ofKind(kind: string, mention = ''): DraftObject[] {
    const finder = new KindFinder(kind, this.#cache);
    const written = this.#piecesWhere(
      (content) => finder.mayBeInDocument(content) && content.text.includes(mention),
    )
      .filter(
        (piece) =>
          this.#parsed.has(piece) || (piece.origin.text.includes(mention) && finder.mayBeInPiece(piece)),
      )
      .flatMap((piece) => this.#objectsOf(piece));
    return [...written, ...this.#added].filter(({ ref, removed }) => ref.kind === kind && !removed);
  }

  /** The last of that name, since it is the one that counts. */
  get({ kind, name, namespace = 'default' }: ObjectRef): DraftObject {
    const named = this.ofKind(kind, name).filter(({ ref }) => ref.name === name);
    const found =
      named.findLast((object) => isClusterScoped(kind) || object.namespace === namespace) ??
      named.findLast(({ ref }) => ref.namespace === undefined);
    if (!found)
      throw new EditError(`${kind}/${name} is not written in the plan, so it cannot be changed here.`);
    return found;
  }

  /** The object's value, to be changed in place. */
  change(object: DraftObject): Fields {
    if (object.value === object.written?.value) object.value = copyOf(object.value);
    return object.value;
  }

  add(value: Fields, neighbour?: DraftObject): void {
    const after = neighbour?.written?.piece ?? neighbour?.after;
    this.#added.push({ ...this.#identify(value, after), after });
  }

  remove(object: DraftObject): void {
    object.removed = true;
  }

  toText(): string {
    const objects = [...[...this.#parsed.values()].flat(), ...this.#added];
    const touched = objects.filter((object) => object !== this.#plan && isTouched(object));
    recordChanges(this.document, touched);
    keepCommentedOverrides(this.#plan);
    this.#dropEmptySpec();
    if (this.#mustStaySound) this.#refuseNewFaults();

    const isNeeded = !this.#plan.written && !isSameValue(this.#plan.value, emptyPlan());
    const text = writeStream(this.#text, this.#parsed, isNeeded ? [...this.#added, this.#plan] : this.#added);
    if (text === this.#text) return this.#original;
    return /^[^\n]*\r\n/.test(this.#original) ? text.replaceAll('\n', '\r\n') : text;
  }

  #findPlan(): DraftObject {
    const finder = new KindFinder('Plan', this.#cache);
    const candidates = this.#piecesWhere(
      (content) => finder.mayBeInDocument(content) && finder.isNamedIn(content.text),
    ).filter(({ origin }) => finder.isNamedIn(origin.text));
    const found = candidates
      .flatMap((piece) => this.#objectsOf(piece))
      .find(({ value }) => isPlanDocument(value));
    if (found) {
      // Objects that were read on the way got their namespace without the Plan document's assumptions.
      const { piece } = found.written!;
      for (const other of candidates) if (other !== piece) this.#parsed.delete(other);
      return found;
    }
    if (candidates.some((piece) => this.#objectsOf(piece).length === 0)) {
      throw new EditError('Correct the Plan document first: it is not valid YAML.');
    }
    return this.#identify(emptyPlan(), undefined);
  }

  /** Those of the documents that pass the test, or have been cut up before. */
  #piecesWhere(test: (content: DocumentContent) => boolean): Piece[] {
    return this.#documents
      .filter((document) => this.#pieces.has(document) || test(document.content))
      .flatMap((document) => {
        if (!this.#pieces.has(document)) this.#pieces.set(document, [...piecesIn(document)]);
        return this.#pieces.get(document)!;
      });
  }

  #objectsOf(piece: Piece): DraftObject[] {
    let objects = this.#parsed.get(piece);
    if (!objects) {
      objects = parsePiece(piece).values.map(({ value, path }) => ({
        ...this.#identify(value, piece),
        written: { piece, path, value },
      }));
      this.#parsed.set(piece, objects);
    }
    return objects;
  }

  #identify(value: Fields, piece: Piece | undefined): DraftObject {
    const ref = writtenRef(value) ?? { kind: '', name: '' };
    const assumed = (...path: string[]): string | undefined =>
      textAt((this.#plan as DraftObject | undefined)?.value, 'spec', 'assumptions', ...path);
    const implied =
      piece?.chart === undefined
        ? (assumed('namespace') ?? 'default')
        : assumed('chartNamespaces', piece.chart);
    return { ref, namespace: ref.namespace ?? implied, value };
  }

  #dropEmptySpec(): void {
    const { value, written } = this.#plan;
    const writtenSpec = written?.value.spec;
    if (isSameValue(value.spec, {}) && !isSameValue(writtenSpec, {})) {
      setAt(value, ['spec'], writtenSpec === null ? null : undefined);
    }
  }

  #refuseNewFaults(): void {
    const errorsOf = (plan: Fields | undefined): FieldProblem[] =>
      expandPlan(plan, PROVIDERS).problems.filter(({ severity }) => severity === 'error');
    const errors = errorsOf(this.#plan.value);
    if (errors.length === 0) return;
    const known = errorsOf(this.#plan.written?.value);
    if (errors.length <= known.length) return;
    const fresh = errors.find(({ message }) => !known.some((error) => error.message === message));
    throw refusalFor(fresh ?? errors[0]!);
  }
}

function emptyPlan(): Fields {
  return { apiVersion: PLAN_API_VERSION, kind: 'Plan' };
}

/** What makes each type of edit. */
export type EditHandlers<Of extends { type: string }> = {
  [Type in Of['type']]: (draft: Draft, edit: EditOfType<Of, Type>) => void;
};

type EditOfType<Of, Type> = Of extends { type: infer Types } ? (Type extends Types ? Of : never) : never;
