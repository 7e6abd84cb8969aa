// Both variants played with one seed.
import type { Simulation } from '../../engine/api';
import { groupBy } from '../../kube/group-by';
import type { Plan } from '../../plan';
import { groundOf, judgeDeclared } from '../availability';
import { bothSides } from '../compare/setup';
import { lazy } from '../memo';
import { RULES } from '../findings/rules';
import type { Run } from '../run';
import { runPlan } from '../run-plan';
import { runTrial, survivalRows, trialsOf } from '../survival';
import type { Harm, Pair, SurvivalEvent, SurvivalOutcome, TrialResult } from '../types';
import { errorHarms, harmKey, stepHarms, trialHarms } from './harms';

/** What is looked at besides the steps. */
export interface RoundScope {
  rules: readonly string[];
  events: readonly string[];
}

export interface Round {
  seed: number;
  /** By `harmKey`, each with its highest count. */
  harms: Pair<Map<string, Harm>>;
  /** Whether the old variant has hard rules that exclude this harm, and the new one has not. */
  wasExcluded: (harm: Harm) => boolean;
}

const OUTAGES: readonly Harm['kind'][] = ['down', 'downForGood', 'fewerPods'];

export function playRound(plans: Pair<Plan>, seed: number, { rules, events }: RoundScope): Round {
  const runs = bothSides((side) => runPlan(plans[side].scenario, { seed }));
  const starts = bothSides((side) => runs[side].simulations[plans[side].impliedSteps]!);
  const oldDesired = (workload: string): number => starts.old.workload(workload)?.desired ?? 0;
  const results = bothSides((side) =>
    trialsOf(starts[side])
      .filter(({ event }) => events.includes(event.name))
      .map((trial) => runTrial(runs[side].whatIf, starts[side], trial)),
  );
  const harms = bothSides((side) => [
    ...errorHarms(runs[side], plans[side], rules),
    ...stepHarms(runs[side], plans[side]),
    ...results[side].flatMap((result) => trialHarms(result, oldDesired)),
  ]);

  const firstUnlike = firstStepSpared(
    bothSides((side) => runs[side].simulations.slice(plans[side].impliedSteps)),
  );
  const wasSpared = sparedIn(results.old);
  const isComparable = (harm: Harm): boolean => {
    const { subject, occasion } = harm;
    // A workload that is new cannot survive less than it did.
    if (isOfSurvival(harm) && oldDesired(subject!) === 0) return false;
    return 'event' in occasion ? !wasSpared(harm, occasion.event) : occasion.step < firstUnlike;
  };
  const comparable = { old: harms.old, new: harms.new.filter(isComparable) };
  return {
    seed,
    harms: bothSides((side) => byKey(comparable[side])),
    wasExcluded: exclusionsOf(starts, runs.old, plans.old),
  };
}

function isOfSurvival({ kind, occasion }: Harm): boolean {
  return (
    OUTAGES.includes(kind) ||
    ('event' in occasion && occasion.event.unit === 'workload' && kind === 'blocked')
  );
}

function byKey(harms: Harm[]): Map<string, Harm> {
  const highest = (same: Harm[]): Harm =>
    same.reduce((one, other) => (other.count > one.count ? other : one));
  return new Map(Array.from(groupBy(harms, harmKey), ([key, same]) => [key, highest(same)]));
}

/** From a drain that only the new variant finishes, the old one has had less to survive. */
function firstStepSpared(states: Pair<Simulation[]>): number {
  const isBlocked = ({ results }: Simulation): boolean => results.at(-1)!.drain?.completed === false;
  const step = states.old.findIndex((state, index) => isBlocked(state) && !isBlocked(states.new[index]!));
  return step === -1 ? Infinity : step;
}

/** Whether the event never came to the workload's pods, or found it down, so that it is not known how it would do. */
function sparedIn(results: TrialResult[]): (harm: Harm, event: SurvivalEvent) => boolean {
  const tried = new Set(results.map(({ trial }) => trial.event.name));
  const outcomes = new Set(
    results.flatMap(({ trial, cells }) =>
      cells.map((cell) => `${trial.event.name} ${cell.workload} ${cell.outcome}`),
    ),
  );
  return ({ kind, subject, isCertain }, { name }) => {
    const was = (outcome: SurvivalOutcome): boolean => outcomes.has(`${name} ${subject} ${outcome}`);
    if (!tried.has(name) || was('alreadyDown')) return true;
    return kind === 'blocked' ? was('notReached') && !isCertain : was('notReached') || was('blocked');
  };
}

function exclusionsOf(starts: Pair<Simulation>, oldRun: Run, oldPlan: Plan): Round['wasExcluded'] {
  const rows = bothSides((side) =>
    lazy(() => new Map(survivalRows(starts[side]).map((row) => [row.workload, row]))),
  );
  const declared = lazy(() => judgeDeclared(groundOf(oldRun, oldPlan.impliedSteps), 1));
  return ({ kind, subject, occasion, finding }) => {
    if (RULES.find(({ name }) => name === finding?.rule)?.judgesAvailability)
      return declared().every(
        ({ availability, result }) => availability.key !== subject || result === 'proven',
      );
    if (kind !== 'down' || !('event' in occasion)) return false;
    const { name, guarantee } = occasion.event;
    const isSafe = bothSides((side) => {
      const row = rows[side]().get(subject!);
      return Boolean(row?.proofs?.[name] ?? (guarantee && !row?.need && row?.guarantees[guarantee]));
    });
    return isSafe.old && !isSafe.new;
  };
}
