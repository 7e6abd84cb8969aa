// Whether an entry's pods stay up through an event: by proof where there is one, and otherwise by sampling runs.
import { sum } from 'd3-array';
import { startSimulation } from '../../engine';
import type { Simulation } from '../../engine/api';
import type { Availability, SurvivableEvent } from '../../kube/availability';
import type { Step } from '../../kube/scenario';
import { lazy } from '../memo';
import { MOST_RUNS, seedsFrom } from '../survival/seeds';
import type { JudgedResult, Judgement } from '../types';
import { LIMITS, sizeOf } from '../what-if/limits';
import { defineWhatIf, type WhatIfService } from '../what-if/service';
import { membersOf, statusOf } from './needs';
import { riskyTrials, trialsFor, tryOneRun, workOf, type OneRun } from './one-run';
import { mustFail, proofOf } from './proof';
import { Placements } from './sure-placement';

/** Placing every pod takes about as long as this many steps. */
const WORK_OF_START = 5;

export interface Question {
  availability: Availability;
  /** Null asks only whether it is up at the start. */
  event: SurvivableEvent | null;
}

/** A settled cluster, and how to come to it with another seed. */
export interface Ground {
  whatIf: WhatIfService;
  start: Simulation;
  /** The steps that it has been through. */
  played: Step[];
}

/** `mostRuns` of 1 looks at the cluster's own run alone. The questions share the other runs. */
export function judge(
  { whatIf, start, played }: Ground,
  questions: readonly Question[],
  mostRuns = MOST_RUNS,
): Judgement[] {
  const placements = lazy(() => new Placements(start));
  const settled = questions.map((question) => withoutSampling(whatIf, start, placements, question));
  const open = questions.filter((_, index) => !settled[index]);
  const work = sum(open, ({ availability, event }) =>
    event ? workOf(start, riskyTrials(whatIf, start, availability, event)) : 0,
  );
  const affordable = 1 + Math.floor(LIMITS.availability / (sizeOf(start) * (WORK_OF_START + work)));
  const seeds = open.length > 0 ? seedsFrom(start.seed).slice(1, Math.min(mostRuns, affordable)) : [];
  const others = seeds.length > 0 ? tryOtherSeeds(whatIf, start, played, open, seeds) : [];
  return questions.map((question, index) => {
    const { availability, event } = question;
    const result =
      settled[index] ??
      resultOf([
        tryOneRun(whatIf, start, availability, event),
        ...others.map((run) => run[open.indexOf(question)]!),
      ]);
    return { ...question, ...result, status: statusOf(start, availability) };
  });
}

/** One question for each event that the entry is to survive. */
export function questionsOf(availability: Availability): Question[] {
  const events = availability.survives.length > 0 ? availability.survives : [null];
  return events.map((event) => ({ availability, event }));
}

function withoutSampling(
  whatIf: WhatIfService,
  start: Simulation,
  placements: () => Placements,
  { availability, event }: Question,
): JudgedResult | undefined {
  if (membersOf(start, availability).length === 0) return { result: 'untried', reason: 'absent' };
  const { serving, pods } = statusOf(start, availability);
  if (event && serving >= pods) {
    const risky = riskyTrials(whatIf, start, availability, event);
    if (risky.length === 0 && trialsFor(start, availability, event).length === 0)
      return { result: 'untried', reason: 'noTrial' };
    // No proof is looked for of what is only assumed: it is never reported as a pass.
    const rules = availability.entry === null ? null : proofOf(placements(), availability, event);
    if (rules) return { result: 'proven', rules };
    // The first trial of a node or a zone is the worst, and settles most failures.
    const needed = risky[0]?.event.unit === 'cluster' ? risky : risky.slice(0, 1);
    if (workOf(start, needed) * sizeOf(start) > LIMITS.survival.ownRun)
      return { result: 'untried', reason: 'tooLarge' };
  }
  const { failure } = tryOneRun(whatIf, start, availability, event);
  if (failure)
    return mustFail(start, availability, event)
      ? { result: 'failed', isCertain: true, failed: 1, runs: 1, ...failure }
      : undefined;
  const rules = event ? null : proofOf(placements(), availability, null);
  return rules ? { result: 'proven', rules } : undefined;
}

const tryOtherSeeds = defineWhatIf(
  (whatIf, { scenario }, played: Step[], questions: Question[], seeds: number[]): OneRun[][] =>
    seeds.map((seed) => {
      const start = startSimulation({ ...scenario, steps: [] }, { seed });
      for (const step of played) start.play(step);
      return questions.map(({ availability, event }) => tryOneRun(whatIf, start, availability, event));
    }),
);

function resultOf(runs: OneRun[]): JudgedResult {
  const failures = runs.flatMap(({ failure }) => failure ?? []);
  return failures[0]
    ? { result: 'failed', isCertain: false, failed: failures.length, runs: runs.length, ...failures[0] }
    : { result: 'sampled', runs: runs.length, isBlocked: runs.some(({ isBlocked }) => isBlocked) };
}
