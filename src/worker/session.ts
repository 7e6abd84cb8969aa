import type { ComparedRuns } from '../analysis/compare';
import type { FixSearch, Variants } from '../analysis/fixes';
import { runWith, simulationAt, type Run, type Starter } from '../analysis/run';
import type { CheckReport } from '../analysis/types';
import type { viewPlan } from '../analysis/view/with-plan';
import { createRunCache, startWith, type StepPlayers } from '../engine';
import type { Simulation } from '../engine/api';
import type { Diagnostic, Plan } from '../plan';
import { needsProviders, type Providers } from '../plan/expand/provider-interface';
import { createReadCache, takeInventory } from '../plan/expand/inventory';
import { readInventory } from '../plan/scenario/read-plan';
import type { PlanResult } from './api/showing';
import type { ValueChange } from './changes';
import { ProgressReporter } from './progress';

/** The name under which messages refer to the plan's own text. */
const PLAN_FILE = 'plan.yaml';

/** What brings one of `scalingControllers`, besides the cloud definitions that need the providers too. */
const NEEDS_SCALERS = /autoscaling(?!\/)|autoRepair/;

/** What covers a whole run, kept from when it is first asked for until the next run. */
interface RunAnswers {
  report?: CheckReport;
  variants?: Variants;
  /** The last time within a step that was asked about. */
  moment?: { step: number; time: number; simulation: Simulation };
  /** By target. */
  fixSearches: Map<string, FixSearch>;
}

interface Loaded {
  /** A run that began without the add-ons cannot be carried on with them. */
  start: Starter;
  text: string;
  plan: Plan;
  run: Run;
  answers: RunAnswers;
}

/** What the page is showing. Every query is answered from it. */
export class Session {
  /** 0 is the start. */
  step = 0;
  /** The result that the page has once it has taken `unsent` too. */
  shown: PlanResult | undefined;
  unsent: ValueChange[] = [];
  /** The last comparison, which needs no plan to be shown. */
  compared: ComparedRuns | undefined;
  /** It needs the rules, which the first board does not wait for. The first provisional headline loads it. */
  viewPlan: typeof viewPlan | undefined;
  /** Loaded for the first plan that has steps, or the first question about one. */
  players: StepPlayers | undefined;
  readonly progress = new ProgressReporter();
  readonly cache = createReadCache();
  private loaded: Loaded | undefined;
  /** What `hasSteps` has read or `runAhead` has run, so that `load` need not do it again. */
  private ahead: Loaded | Pick<Loaded, 'text' | 'plan'> | undefined;
  private providers: Providers | undefined;
  private loadingProviders: Promise<void> | undefined;
  private start: Starter = (scenario, options) => startWith(scenario, options, () => this.players!);
  private readonly runCache = createRunCache();

  get text(): string {
    return this.current.text;
  }

  get plan(): Plan {
    return this.current.plan;
  }

  get run(): Run {
    return this.current.run;
  }

  get answers(): RunAnswers {
    return this.current.answers;
  }

  /** The cluster after the present step. */
  get simulation(): Simulation {
    return this.run.simulations[this.step]!;
  }

  /** The cluster at a time within the present step; null is its end. */
  simulationAt(time: number | null): Simulation {
    const { answers, run, step } = this;
    if (time === null) return this.simulation;
    if (answers.moment?.step !== step || answers.moment.time !== time)
      answers.moment = { step, time, simulation: simulationAt(run, step, time) };
    return answers.moment.simulation;
  }

  /** Loads what reading and playing these texts will need. */
  prepareFor(texts: string[]): Promise<void> | undefined {
    const needsMore = (text: string): boolean =>
      !this.planOf(text) && (needsProviders(text) || NEEDS_SCALERS.test(text));
    if (!this.loadingProviders && texts.some(needsMore)) {
      this.loadingProviders = Promise.all([
        import('../plan/expand/providers'),
        import('../engine/start'),
      ]).then(
        ([{ PROVIDERS }, { startSimulation }]) => {
          this.providers = PROVIDERS;
          this.start = startSimulation;
        },
        (error: unknown) => {
          this.loadingProviders = undefined;
          throw error;
        },
      );
    }
    return this.loadingProviders;
  }

  /** Reads any text as a plan, without changing what is shown. */
  read(text: string, onProgress?: (done: number) => void): Plan {
    const inventory = takeInventory([{ name: PLAN_FILE, text }], this.providers, {
      cache: this.cache,
      onProgress,
    });
    return readInventory(inventory, this.providers).plan;
  }

  hasSteps(text: string): boolean {
    this.ahead = { text, plan: this.readToShow(text) };
    return this.ahead.plan.scenario.steps.length > 0;
  }

  /** Runs a text that is about to be loaded, without changing what is shown. */
  runAhead(text: string): void {
    if (text !== this.loaded?.text) this.ahead = this.runOf(text, this.readToShow(text));
  }

  /** Runs the text, unless it is a draft with new errors. Returns its diagnostics either way. */
  load(text: string, draft: boolean): Diagnostic[] {
    const [plan, ahead] = [this.readToShow(text), this.ahead];
    this.ahead = undefined;
    if (text === this.loaded?.text) return plan.diagnostics;
    if (draft && this.loaded && errorCount(plan) > errorCount(this.plan)) return plan.diagnostics;
    this.loaded = ahead?.plan === plan && 'run' in ahead ? ahead : this.runOf(text, plan);
    return plan.diagnostics;
  }

  private runOf(text: string, plan: Plan): Loaded {
    const onProgress = (done: number, total: number): void =>
      this.progress.report('Placing pods', done / total);
    const { start } = this;
    const previous = this.loaded?.start === start ? this.loaded.run : undefined;
    const run = runWith(start, plan.scenario, { onProgress, cache: this.runCache }, previous);
    return { start, text, plan, run, answers: { fixSearches: new Map() } };
  }

  private planOf(text: string): Plan | undefined {
    return [this.loaded, this.ahead].find((each) => each?.text === text)?.plan;
  }

  private readToShow(text: string): Plan {
    return this.planOf(text) ?? this.read(text, (done) => this.progress.report('Reading', done));
  }

  private get current(): Loaded {
    if (!this.loaded) throw new Error('No plan has been loaded.');
    return this.loaded;
  }
}

function errorCount(plan: Plan): number {
  return plan.diagnostics.filter((diagnostic) => diagnostic.severity === 'error').length;
}
