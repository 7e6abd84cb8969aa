import type { Simulation } from '../../engine/api';
import { isGuessed } from '../../kube/objects';
import type { Plan } from '../../plan';
import type { Run } from '../run';
import type { Finding } from '../types';
import { WorkLimit } from '../what-if/limits';
import { nodesOutOfService, ruleContextOf, type CheckSetup } from './context';
import { lazy } from '../memo';
import type { Detection, FindingSubject, Rule } from './rule';
import { RULE_NAMES, RULES } from './rules';
import { compareSeverity, milder, rankOf } from './severity';
import { silencesIn } from './silence';

export interface FindingOptions {
  rules?: readonly string[];
  /** The key of the one object to report on. */
  object?: string;
  /** No other seeds are sampled. */
  isOneRun?: boolean;
}

/**
 * Every rule that holds at the start or after a step, once for each object, in the order of the rules. A finding has
 * the facts of the step where it is worst. Annotations silence nothing here.
 */
export function findingsOf(
  run: Run,
  plan: Plan,
  { rules = RULE_NAMES, object, isOneRun }: FindingOptions = {},
  limit = new WorkLimit(run.simulations[0]!),
): Finding[] {
  const byRule = new Map(rules.map((rule) => [rule, new Map<string, Finding>()]));
  const wanted = RULES.filter(({ name }) => byRule.has(name));
  const setup = { ...setupOf(run, plan), limit, object, isOneRun };
  // A dump with a render over it is judged as it will be.
  const judged = run.simulations.slice(Math.min(plan.impliedSteps, run.simulations.length - 1));
  for (const finding of judged.flatMap((simulation) => findingsIn(simulation, setup, wanted)))
    keepWorst(byRule.get(finding.rule)!, finding);
  return [...byRule.values()].flatMap((found) => [...found.values()]);
}

export function setupOf({ whatIf, simulations }: Run, plan: Plan): Omit<CheckSetup, 'limit'> {
  return { plan, whatIf, outAtStart: nodesOutOfService(simulations[0]!) };
}

/** The worst error or warning that holds in this cluster and is not silenced. General advice counts only as an error. */
export function worstFinding(simulation: Simulation, setup: CheckSetup): Finding | undefined {
  const levels = setup.plan.outline.rules;
  const rules = RULES.filter(({ name, isGeneralAdvice }) => !isGeneralAdvice || levels[name] === 'error');
  const silences = lazy(() => silencesIn(setup.plan));
  return findingsIn(simulation, setup, rules)
    .sort((one, other) => one.rank - other.rank)
    .find((finding) => finding.severity !== 'info' && !silences().reasonFor(finding));
}

function findingsIn(simulation: Simulation, setup: CheckSetup, rules: readonly Rule[]): Finding[] {
  const context = ruleContextOf(simulation, setup);
  const step = simulation.results.length - 1;
  const isOnGuessed = (key: string): boolean => {
    const workload = simulation.workload(key);
    return workload !== undefined && isGuessed(workload.object);
  };
  const switchedOn = rules.filter(({ name }) => setup.plan.outline.rules[name] !== 'off');
  return switchedOn.flatMap((rule) =>
    rule
      .check(context)
      .filter(([{ key }]) => (setup.object ?? key) === key && !(rule.operatorMayCure && isOnGuessed(key)))
      .flatMap(([subject, detection]) => findingOf(rule, subject, detection, step, setup.plan) ?? []),
  );
}

function keepWorst(found: Map<string, Finding>, finding: Finding): void {
  const earlier = found.get(finding.key);
  if (!earlier) found.set(finding.key, finding);
  else if (compareSeverity(finding.severity, earlier.severity) < 0) {
    found.set(finding.key, { ...finding, step: earlier.step });
  }
}

function findingOf(
  rule: Rule,
  { object, key, sourceKey, select }: FindingSubject,
  detection: Detection<unknown>,
  step: number,
  plan: Plan,
): Finding | undefined {
  const { facts, path = [], place, group = rule.name, pod, trigger = null, seed } = detection;
  const assumed = plan.assumedCluster && detection.restsOnNodes === true;
  const own = assumed ? milder(detection.severity) : detection.severity;
  const severity = own && (plan.outline.rules[rule.name] ?? own);
  if (!severity || severity === 'off') return undefined;
  return {
    id: `${rule.name} ${key}`,
    rule: rule.name,
    title: rule.title,
    advice: rule.advice,
    message: rule.message(facts),
    severity,
    rank: rankOf(severity, rule.consequence),
    object,
    key,
    source: { key: sourceKey, path, place },
    step,
    group,
    assumed,
    evidence: {
      step,
      select: pod ? { kind: 'pod', key: pod.key } : select,
      trigger,
      ...(seed !== undefined && { seed }),
    },
    facts,
  };
}
