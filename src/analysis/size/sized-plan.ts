// A plan with one set of sizes, and its trials. Each is played when it is first asked about.
import { startSimulation } from '../../engine';
import type { RunCache, Simulation } from '../../engine/api';
import { SURVIVABLE_EVENTS, type Availability, type SurvivableEvent } from '../../kube/availability';
import type { Scenario, Step } from '../../kube/scenario';
import type { Plan } from '../../plan';
import { trialsFor } from '../availability/one-run';
import { memoize } from '../memo';
import { UNIT_OF } from '../survival/units';
import type { Shortfall, Trial } from '../types';
import { WhatIfService } from '../what-if/service';
import { blockedIn, whyDown, whyNotWhole, type ShortfallReasons } from './shortfalls';

/** Those with the fewest trials come first, as a size is given up at its first shortfall. */
const EVENT_ORDER = ['zone', 'spot', 'node', 'drain', 'upgrade', 'rollout'] satisfies SurvivableEvent[];

export interface SizeGoal {
  survive: readonly SurvivableEvent[];
  seeds: readonly number[];
  /** By workload, the pods that it had before any node was taken away. */
  wanted: ReadonlyMap<string, number>;
  cache: RunCache;
  /** Called for each run and each trial. */
  onWork: () => void;
}

export type GoalPart = Pick<Shortfall, 'subject' | 'event'>;

export class SizedPlan {
  /** The pools stay at their sizes, whatever would resize or repair them. */
  private readonly scenario: Scenario;
  private readonly entries: Availability[];
  private readonly events: SurvivableEvent[];
  private readonly whatIf = new WhatIfService();
  /** By seed and step, and whether the workloads without an entry count. */
  private readonly played = new Map<string, ShortfallReasons>();

  constructor(
    private readonly plan: Plan,
    private readonly goal: SizeGoal,
  ) {
    const { scenario } = plan;
    const nodePools = scenario.nodePools?.map((pool) => ({
      ...pool,
      autoscaling: undefined,
      autoRepair: false,
    }));
    this.scenario = { ...scenario, nodePools, steps: [] };
    this.entries = (scenario.availability ?? []).filter(({ entry }) => entry !== null);
    this.events = EVENT_ORDER.filter(
      (event) => goal.survive.includes(event) || this.entriesFor(event).length > 0,
    );
  }

  /** The settled start with the plan's own seed. */
  get start(): Simulation {
    return this.startWith(this.goal.seeds[0]!);
  }

  /** Each subject once for each event. A workload that is not whole at the start is not judged in the events. */
  *shortfalls(seeds = this.goal.seeds): Generator<Shortfall> {
    const seen = new Set<string>();
    for (const event of [null, ...this.events])
      for (const seed of seeds)
        for (const shortfall of this.inRun(seed, event)) {
          const key = partKey(shortfall);
          const isNew = !seen.has(key) && !seen.has(partKey({ ...shortfall, event: null }));
          seen.add(key);
          if (isNew) yield shortfall;
        }
  }

  /** Plays only the trials that touch the subject's pods. */
  find({ subject, event }: GoalPart): Shortfall | undefined {
    for (const seed of this.goal.seeds)
      for (const shortfall of this.inRun(seed, event, subject))
        if (shortfall.subject === subject) return shortfall;
    return undefined;
  }

  /** The chosen events that cannot happen to this cluster. */
  impossibleEvents(): SurvivableEvent[] {
    return SURVIVABLE_EVENTS.filter(
      (event) => this.goal.survive.includes(event) && this.trialsOf(this.start, event).length === 0,
    );
  }

  private readonly startWith = memoize((seed: number): Simulation => {
    this.goal.onWork();
    const start = startSimulation(this.scenario, { seed, cache: this.goal.cache });
    for (const step of this.plan.scenario.steps.slice(0, this.plan.impliedSteps)) start.play(step);
    return start;
  });

  private readonly atStart = memoize((seed: number): ShortfallReasons => {
    const start = this.startWith(seed);
    const reasons: ShortfallReasons = new Map();
    for (const [key, pods] of this.goal.wanted)
      if ((start.workload(key)?.desired ?? 0) < pods) reasons.set(key, { kind: 'removed' });
    for (const workload of start.workloads) {
      const reason = whyNotWhole(start, workload);
      if (reason) reasons.set(workload.key, reason);
    }
    return reasons;
  });

  private *inRun(seed: number, event: SurvivableEvent | null, subject?: string): Generator<Shortfall> {
    const start = this.startWith(seed);
    for (const trial of event ? this.trialsOf(start, event, subject) : [null]) {
      const reasons = trial ? this.after(start, event!, trial.step) : this.atStart(seed);
      for (const [key, reason] of reasons)
        yield { subject: key, event, trial: trial?.title ?? null, seed, reason };
    }
  }

  private entriesFor(event: SurvivableEvent): Availability[] {
    return this.entries.filter(
      ({ survives }) => survives.includes(event) || this.goal.survive.includes(event),
    );
  }

  /** A node comes back during an upgrade, so only its drain shows whether the pods run again meanwhile. */
  private trialsOf(start: Simulation, event: SurvivableEvent, subject?: string): Trial[] {
    const isChosen = this.goal.survive.includes(event);
    const entries = this.entriesFor(event);
    const judged = isChosen
      ? start.workloads.map(({ key }) => key)
      : entries.flatMap((entry) => entry.workloads);
    const workloads = subject ? (entries.find(({ key }) => key === subject)?.workloads ?? [subject]) : judged;
    const kinds = event === 'upgrade' && isChosen ? (['drain', 'upgrade'] as const) : [event];
    const trials = kinds.flatMap((kind) => trialsFor(start, { workloads }, kind));
    if (!subject) return trials;
    const nodes = workloads.flatMap((key) =>
      [...(start.workload(key)?.pods ?? [])].flatMap(({ node }) => node ?? []),
    );
    const held = new Set(nodes.map(UNIT_OF.node));
    return trials.filter(({ event: { unit }, subjects }) => unit !== 'node' || held.has(subjects[0]));
  }

  private after(start: Simulation, event: SurvivableEvent, step: Step): ShortfallReasons {
    const isChosen = this.goal.survive.includes(event);
    const entries = this.entriesFor(event);
    const key = JSON.stringify([start.seed, step, isChosen, entries.map(({ entry }) => entry)]);
    const known = this.played.get(key);
    if (known) return known;

    this.goal.onWork();
    // Without force, one pod that has no controller would keep every other from being tried.
    const forced = step.verb === 'drain' || step.verb === 'upgrade' ? { ...step, force: true } : step;
    const end = this.whatIf.after(start, forced);
    const members = new Set(entries.flatMap(({ workloads }) => workloads));
    const reasons: ShortfallReasons = new Map(
      [...blockedIn(end, step)].filter(([workload]) => isChosen || members.has(workload)),
    );
    for (const { key: name, desired } of start.workloads) {
      const workload = end.workload(name);
      const isStuck = members.has(name) && step.verb === 'restart' && workload?.rollingOut;
      if (reasons.has(name) || desired === 0 || !(isStuck || (isChosen && !members.has(name)))) continue;
      const reason = workload ? whyNotWhole(end, workload) : { kind: 'noController' as const };
      if (reason) reasons.set(name, reason);
    }
    for (const entry of entries) {
      const reason = whyDown(end, entry);
      if (reason) reasons.set(entry.key, reason);
    }
    for (const workload of this.atStart(start.seed).keys()) reasons.delete(workload);
    this.played.set(key, reasons);
    return reasons;
  }
}

export function partKey({ subject, event }: GoalPart): string {
  return `${event} ${subject}`;
}
