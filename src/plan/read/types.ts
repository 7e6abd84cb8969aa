import type { Notice, Scenario } from '../../kube/scenario';
import type { ObjectRef, Resource } from '../../kube/types';
import type { PlanOutline } from '../document/outline';
import type { Assumption } from '../import/types';

export interface Source {
  /** The file's name as messages should give it. */
  name: string;
  text: string;
}

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Keys and list indexes that lead to a value. */
export type Path = readonly (string | number)[];

export type Fields = Record<string, unknown>;

export interface Diagnostic extends Place {
  /** An error leaves something out of the plan; a warning does not. */
  severity: 'error' | 'warning';
  /** The cause and, where it can be guessed, the likely intent. */
  message: string;
  /** The plan is too large, so an import of it is refused as a whole. */
  pastLimit?: boolean;
}

/** What is wrong with a value, before its line has been looked up. */
export interface Problem extends Omit<Diagnostic, keyof Place> {
  /** From the top of the object. Where it leads nowhere, the nearest thing that exists is meant. */
  path: Path;
}

/** Where an object is written. `placeOf` gives the line of any field in it. */
export interface Origin {
  file: string;
  /** The line on which `text` starts. */
  line: number;
  /** The range of `text` in the source. It counts in `tidyText(source.text)`, which plan text already is. */
  start: number;
  end: number;
  /** A piece of YAML that parses alone: a document without its `---`, or one item of a list. */
  text: string;
  /** From the top of `text` to the object; empty for a plain document. */
  path: Path;
  /** Columns that were taken off every line, where the source was indented as a whole. */
  indent?: number;
}

/** One object as it is written, nulls and unknown fields included. */
export interface Entry {
  value: Fields;
  origin: Origin;
  /** The top chart in Helm's `# Source:` comment. */
  chart?: string;
}

/** An object in its reduced form: one of the engine's, or one that stands for some, as an operator's does. */
export interface Manifest<Spec = unknown> extends Resource<string> {
  spec?: Spec;
}

/** A workload that is in the input but not on the board. */
export interface Unplaced {
  object: ObjectRef;
  reason: 'hook' | 'cronJob' | 'notModelled';
}

/** An object whose shape the API server would refuse, so that the engine never sees it. */
export interface Refusal extends ObjectRef {
  message: string;
}

export interface Plan {
  /** What the Plan document says: the name, zones, pools, groups and steps. */
  outline: PlanOutline;
  scenario: Scenario;
  /** With an error among them the plan is incomplete: the page says so, and the command exits with 2. */
  diagnostics: Diagnostic[];
  /** To be listed with what the engine rejects. */
  rejected: Refusal[];
  /** Gaps that were filled, each with the choices that change it. */
  assumptions: Assumption[];
  /** What is not modelled or was left out. `noticesOf` joins these and the assumptions. */
  notices: Notice[];
  /** The nodes are made up, so no finding that rests on them is an error. */
  assumedCluster: boolean;
  /** By `objectKey`, worked out when first asked for. What a pool, group or operator makes has the origin of that pool, group or resource. */
  origins: () => Map<string, Origin>;
  /** The HorizontalPodAutoscaler that sets a workload's replicas, by the workload's `objectKey`. */
  autoscalers: Map<string, ObjectRef>;
  unplaced: Unplaced[];
  /** How many objects there were of each kind that has no bearing on placement. */
  ignoredKinds: Map<string, number>;
  /** Steps at the start of `scenario.steps` that are not in the Plan document: a render applied over a dump. */
  impliedSteps: number;
}

export interface ReadOptions {
  /** False reads the input as it stands: no starter nodes, classes or inferred namespace. */
  assume?: boolean;
  /** Keep one from `createReadCache` between reads, and only changed documents are parsed again. */
  cache?: ReadCache;
  /** Takes a little longer, so that the pods of a dump take much less memory. */
  frugal?: boolean;
  /** Called now and then with the part done, from 0 to 1. Throw from it to cancel. */
  onProgress?: (done: number) => void;
}

/** Parsed pieces by their text. */
export interface ReadCache {
  pieces: Map<string, unknown>;
}
