import { EVENT_ID, getScalarValue, parseEvents, type Event } from 'js-yaml';
import { LIMITS } from '../limits';
import {
  placeAt,
  type Diagnostic,
  type FieldProblem,
  type Origin,
  type Path,
  type Place,
} from '../text/source';
import { toStrictYaml } from './strict-yaml';

/** Where a field of an object is written, or the nearest thing around it that is. Parses the object again. */
export function placeOf(origin: Origin, path: Path = []): Place {
  return placeIn(origin, outline(origin.text), path);
}

/** A `placeOf` that parses each text once, however many places in it are asked for. */
export function placeFinder(): typeof placeOf {
  const outlines = new Map<string, Outline>();
  return (origin, path = []) => {
    if (!outlines.has(origin.text)) outlines.set(origin.text, outline(origin.text));
    return placeIn(origin, outlines.get(origin.text)!, path);
  };
}

export function diagnose(found: { origin: Origin; problems: FieldProblem[] }[]): Diagnostic[] {
  const find = placeFinder();
  return found.flatMap(({ origin, problems }) =>
    problems.map(({ path, ...problem }) => ({ ...find(origin, path), ...problem })),
  );
}

/** Where the scalar at `path` is written, without its quotes. Undefined if there is none, as behind an alias. */
export function scalarRange(text: string, path: Path): [start: number, end: number] | undefined {
  const events = eventsOf(text) ?? [];
  let node: number | undefined = 1;
  for (const key of path) node = node && childOf(text, events, node, key)?.value;
  const event = node === undefined ? undefined : events[node];
  return event?.type === EVENT_ID.SCALAR ? [event.valueStart, event.valueEnd] : undefined;
}

interface Outline {
  text: string;
  events: Event[];
}

function outline(written: string): Outline {
  const events = eventsOf(written);
  const text = events ? written : toStrictYaml(written);
  return { text, events: events ?? eventsOf(text) ?? [] };
}

function placeIn(origin: Origin, { text, events }: Outline, path: Path): Place {
  return placeAt({ ...origin, text }, offsetOf(text, events, [...origin.path, ...path]));
}

function eventsOf(text: string): Event[] | undefined {
  try {
    return parseEvents(text, { maxDepth: LIMITS.nesting });
  } catch {
    return undefined;
  }
}

function offsetOf(text: string, events: Event[], path: Path): number {
  let node = 1;
  let offset = startOf(events[node]) ?? 0;
  for (const key of path) {
    const child = childOf(text, events, node, key);
    if (!child) break;
    offset = startOf(events[child.label]) ?? offset;
    node = child.value;
  }
  return offset;
}

/** Indexes of the events for a child's key (or the item itself) and value. Of repeated keys the last counts. */
function childOf(
  text: string,
  events: Event[],
  parent: number,
  key: string | number,
): { label: number; value: number } | undefined {
  const isMapping = events[parent]?.type === EVENT_ID.MAPPING;
  if (!isMapping && events[parent]?.type !== EVENT_ID.SEQUENCE) return undefined;
  let found;
  for (let label = parent + 1, index = 0; events[label]?.type !== EVENT_ID.POP; index++) {
    const event = events[label]!;
    const value = isMapping ? after(events, label) : label;
    const name = !isMapping ? index : event.type === EVENT_ID.SCALAR && getScalarValue(text, event);
    if (name === key) found = { label, value };
    if (found && !isMapping) break;
    label = after(events, value);
  }
  return found;
}

function after(events: Event[], node: number): number {
  let depth = 0;
  let index = node;
  do {
    const { type } = events[index++]!;
    if (type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE) depth++;
    else if (type === EVENT_ID.POP) depth--;
  } while (depth > 0);
  return index;
}

function startOf(event: Event | undefined): number | undefined {
  const start = event && ('start' in event ? event.start : 'valueStart' in event ? event.valueStart : -1);
  return start !== undefined && start >= 0 ? start : undefined;
}
