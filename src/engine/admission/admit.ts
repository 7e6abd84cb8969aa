import { withLateDefaults, withPodDefaults } from '../../kube/defaults';
import { mergeLabelKeys } from '../../kube/label-keys';
import type { LimitRange, PodSpec } from '../../kube/types';
import { validateObject } from '../../kube/validation';
import type { CreationRefusal } from '../api';
import type { PodManifest } from '../cluster/pod';
import type { Identity } from '../cluster/scope';
import { PodTemplate } from '../cluster/template';
import type { Engine } from '../run/engine';
import { withDefaultTolerations } from './default-toleration-seconds';
import { limitRangeViolation, withLimitRangeDefaults } from './limit-range';
import { withPriority } from './priority';
import { podQuotaViolation } from './resource-quota';
import { withRuntimeClass } from './runtime-class';
import { podRequest, webhookRefusal } from './webhooks';

export function isRefusal<Admitted extends object>(
  outcome: Admitted | CreationRefusal,
): outcome is CreationRefusal {
  return 'reason' in outcome;
}

function forbidden(
  podName: string,
  reason: 'PriorityClass' | 'LimitRange' | 'ResourceQuota',
  name: string,
  why: string,
): CreationRefusal {
  return { reason, name, message: `pods "${podName}" is forbidden: ${why}` };
}

function withRuntime(engine: Engine, spec: PodSpec): PodSpec {
  const name = spec.runtimeClassName;
  if (!name) return spec;
  const runtimeClass = engine.cluster.policies.runtimeClasses.get(name);
  if (runtimeClass) return withRuntimeClass(spec, runtimeClass);
  engine.notice(
    `RuntimeClass ${name} is not in the plan. It is assumed to exist, with no overhead and no node selector.`,
  );
  return spec;
}

/** The part of admission whose answer is the same for every replica. `isValid` says that the spec was validated as a template. */
export function admitSpec(
  engine: Engine,
  written: PodSpec,
  identity: Identity,
  podName: string,
  isValid: boolean,
): PodTemplate | CreationRefusal {
  const { policies } = engine.cluster;
  const ranges = policies.limitRanges.get(identity.namespace) ?? [];
  const admit = () => runPlugins(engine, written, identity, podName, isValid, ranges);
  // A RuntimeClass that is missing must be noticed in every run.
  if (written.runtimeClassName) return admit();
  const rules = [ranges, [...policies.priorityClasses.values()], engine.settings.defaultTolerationSeconds];
  return engine.options.cache.memoize(written, [identity, podName, isValid, rules], admit);
}

/** Whatever this reads of the engine must be among the `rules` above. */
function runPlugins(
  engine: Engine,
  written: PodSpec,
  identity: Identity,
  podName: string,
  isValid: boolean,
  ranges: readonly LimitRange[],
): PodTemplate | CreationRefusal {
  const { policies, features } = engine.cluster;
  const prioritised = withPriority(
    ranges.reduce(withLimitRangeDefaults, withPodDefaults(written, features)),
    policies,
  );
  if (!prioritised) {
    const name = written.priorityClassName!;
    return forbidden(podName, 'PriorityClass', name, `no PriorityClass with name ${name} was found`);
  }
  const mutated = withRuntime(
    engine,
    withDefaultTolerations(prioritised, engine.settings.defaultTolerationSeconds),
  );
  const spec = mergeLabelKeys(withLateDefaults(mutated, features), identity.labels, features);

  if (!isValid || ranges.length > 0 || spec !== mutated || spec.hostNetwork || spec.resources) {
    const message = validateObject(
      { apiVersion: 'v1', kind: 'Pod', metadata: { name: podName, ...identity }, spec },
      features,
    );
    if (message) return { reason: 'Invalid', message };
  }
  for (const range of ranges) {
    const violation = limitRangeViolation(spec, range);
    if (violation) return forbidden(podName, 'LimitRange', range.metadata.name, violation);
  }
  return new PodTemplate(spec, identity, features);
}

/** A pod that already exists cannot be refused. It is only completed, in case it was written by hand. */
export function completeSpec(engine: Engine, stored: PodSpec, identity: Identity): PodTemplate {
  const { policies, features } = engine.cluster;
  let spec = withLateDefaults(withPodDefaults(stored, features), features);
  if (spec.priority === undefined) spec = withRuntime(engine, withPriority(spec, policies) ?? spec);
  spec = withDefaultTolerations(spec, engine.settings.defaultTolerationSeconds);
  return new PodTemplate(mergeLabelKeys(spec, identity.labels, features), identity, features);
}

/** The part of admission that depends on the state of the cluster. */
export function admitPod(
  engine: Engine,
  { name, identity, template }: PodManifest,
): CreationRefusal | undefined {
  const hasWebhooks = engine.cluster.policies.closedWebhooks.length > 0;
  const refusal = hasWebhooks && webhookRefusal(engine, podRequest('podCreation', identity));
  if (refusal) return refusal;
  const violation = podQuotaViolation(engine.cluster, identity.namespace, template);
  return violation && forbidden(name, 'ResourceQuota', violation.quota, violation.message);
}
