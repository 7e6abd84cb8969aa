import { sum } from 'd3-array';
import type { Edit, Plan } from '../../plan';
import { applyEdit } from '../../plan/edit/apply';
import { isIncomplete } from '../../plan/scenario/summary';
import { EditError } from '../../plan/write/edit-error';
import { findingsOf } from '../findings';
import { lazy } from '../memo';
import type { Run } from '../run';
import { runPlan } from '../run-plan';
import type { Finding } from '../types';

/** A plan with or without a fix, played to its end. */
export interface PlayedVariant {
  text: string;
  plan: Plan;
  run: Run;
  /** By id. */
  findings: () => ReadonlyMap<string, Finding>;
}

/** Findings that share a cause ask for the same edits one after another, so the last few are kept. */
const VARIANTS_KEPT = 8;
/** Characters of text that take about as long to edit and read as one pod takes to place. */
const CHARACTERS_PER_POD = 2000;
/** What a try costs however small the plan is. */
const LEAST_SIZE = 50;

/** A plan, and the means to try edits on copies of it. */
export class Variants {
  readonly base: PlayedVariant;
  /** The work of one try, in pods and nodes. */
  readonly size: number;
  private readonly recent = new Map<string, PlayedVariant | null>();

  /** `text` must be imported text, in which every assumed node is written. */
  constructor(
    text: string,
    private readonly read: (text: string) => Plan,
    plan = read(text),
    run = runPlan(plan.scenario),
  ) {
    this.base = variantOf(text, plan, run);
    const sizes = run.simulations.map(
      ({ nodes, workloads }) => nodes.length + sum(workloads, ({ pods }) => pods.size + 1),
    );
    // A step copies the cluster, which is far quicker than placing its pods.
    this.size = LEAST_SIZE + Math.max(...sizes) * (1 + sizes.length / 10) + text.length / CHARACTERS_PER_POD;
  }

  /** Null if the edits cannot be made, change nothing, or write something that the cluster would refuse or drop. */
  withEdits(edits: readonly Edit[]): PlayedVariant | null {
    const key = JSON.stringify(edits);
    if (!this.recent.has(key)) {
      if (this.recent.size === VARIANTS_KEPT) this.recent.delete(this.recent.keys().next().value!);
      this.recent.set(key, this.play(edits));
    }
    return this.recent.get(key)!;
  }

  private play(edits: readonly Edit[]): PlayedVariant | null {
    const { base } = this;
    const text = edited(base.text, edits);
    if (text === base.text) return null;
    const plan = this.read(text);
    if (isIncomplete(plan) && !isIncomplete(base.plan)) return null;
    if (plan.scenario.steps.length < base.plan.scenario.steps.length) return null;
    const variant = variantOf(text, plan, runPlan(plan.scenario, { seed: base.run.seed }, base.run), true);
    return countIgnored(variant) > countIgnored(base) ? null : variant;
  }
}

/** A fix's side effects are looked for in one run, as sampling each try would take too long. */
function variantOf(text: string, plan: Plan, run: Run, isOneRun = false): PlayedVariant {
  const findings = lazy(
    () => new Map(findingsOf(run, plan, { isOneRun }).map((finding) => [finding.id, finding])),
  );
  return { text, plan, run, findings };
}

function edited(text: string, edits: readonly Edit[]): string {
  try {
    return applyEdit(text, edits);
  } catch (error) {
    if (error instanceof EditError) return text;
    throw error;
  }
}

function countIgnored({ plan, run }: PlayedVariant): number {
  const { rejected, dropped } = run.simulations.at(-1)!;
  return plan.rejected.length + rejected.length + dropped.length;
}
