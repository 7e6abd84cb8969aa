import { sum } from 'd3-array';
import { groupBy } from '../kube/group-by';
import {
  formatPlace,
  isIncomplete,
  readPlan,
  type Diagnostic,
  type Plan,
  type ReadOptions,
  type Source,
} from '../plan';
import { MAX_DIAGNOSTICS } from '../plan/expand/inventory';
import { decodeSchedulerMessages } from '../plan/kubectl/scheduler-message';
import { NOTHING_TO_PLACE } from '../plan/scenario/summary';
import { UsageError } from './command';
import { Places } from './input/places';
import type { Terminal } from './terminal';

/** Smaller input is read before a line of progress could be. */
const PROGRESS_ABOVE = 10 * 2 ** 20;
const MOST_ALIKE = 5;

export function loadPlan(sources: Source[], terminal: Terminal, options: ReadOptions = {}): Plan {
  const isLarge = sum(sources, ({ text }) => text.length) > PROGRESS_ABOVE;
  const onProgress = (done: number): void => terminal.showProgress(`Reading: ${Math.round(done * 100)} %`);
  const read = readPlan(sources, isLarge ? { onProgress, ...options } : options);
  if (isLarge) terminal.showProgress('');
  return usablePlan(read, sources, terminal);
}

/** Prints the diagnostics at the user's own files, and throws if there is an error among them or the plan is empty. */
export function usablePlan(read: Plan, sources: Source[], terminal: Terminal): Plan {
  if (
    read.scenario.objects.length === 0 &&
    sources.some(({ text }) => decodeSchedulerMessages(text).length > 0)
  )
    throw new UsageError("A scheduler's message alone makes no plan. Give it to podplan explain.");
  const places = new Places(sources);
  const plan = { ...read, diagnostics: read.diagnostics.map((diagnostic) => places.written(diagnostic)) };
  printDiagnostics(plan.diagnostics, terminal);
  if (isIncomplete(plan)) throw new UsageError(renderAdvice(plan));
  if (plan.scenario.objects.length + plan.outline.pools.length + plan.rejected.length === 0) {
    const names = sources.map(({ name }) => name).join(', ');
    const gaps = inputGaps(plan);
    const place = gaps.length === 0 && names ? `${names}:1:1: ` : '';
    throw new UsageError(place + NOTHING_TO_PLACE, gaps);
  }
  return plan;
}

/** A chart that is installed many times would otherwise fill the screen with one warning. */
function printDiagnostics(diagnostics: Diagnostic[], terminal: Terminal): void {
  const alike = groupBy(diagnostics, ({ message }) => message);
  for (const diagnostic of diagnostics) {
    const { severity, message } = diagnostic;
    const same = alike.get(message)!;
    const isFolded = severity === 'warning' && same.length > MOST_ALIKE;
    if (isFolded && diagnostic !== same[0]) continue;
    const label = terminal.paint(severity === 'error' ? 'red' : 'yellow', severity);
    const count = `${diagnostics.length < MAX_DIAGNOSTICS ? '' : 'at least '}${same.length - 1}`;
    const others = isFolded ? ` The same goes for ${count} more places.` : '';
    terminal.printError(`${formatPlace(diagnostic)}: ${label}: ${message}${others}`);
  }
}

/** For input that cannot be used as it is. */
export function renderAdvice({ unplaced, inputReports }: Plan): string | undefined {
  return inputReports.length === 0 && unplaced.some(({ isUnrendered }) => isUnrendered)
    ? 'Add --render to build kustomizations, and to follow Flux and Argo CD resources.'
    : undefined;
}

/** What could not be rendered or read, each on a line of its own, to follow a message. */
export function inputGaps({ inputReports }: Plan): string[] {
  return inputReports
    .flatMap(({ unrendered, unread }) => [...unrendered, ...unread])
    .map((gap) => `  - ${gap}`);
}
