import { MEBIBYTE, resourceAmount } from './quantity';
import type { Container, PodSpec, ResourceList, ResourceRequirements } from './types';

/** By resource name, in the scheduler's units (see `resourceAmount`). */
export type Amounts = Map<string, number>;
export type QosClass = 'Guaranteed' | 'Burstable' | 'BestEffort';

/** What NodeResourcesFit scores a container as when it requests nothing. */
export const SCORING_DEFAULTS: Amounts = new Map([
  ['cpu', 100],
  ['memory', 200 * MEBIBYTE],
]);

export function amountsOf(list: ResourceList = {}): Amounts {
  const amounts: Amounts = new Map();
  for (const name of Object.keys(list)) amounts.set(name, resourceAmount(name, list[name]));
  return amounts;
}

export function isSidecar(initContainer: Container): boolean {
  return initContainer.restartPolicy === 'Always';
}

export function allContainers(spec: PodSpec): Container[] {
  return spec.initContainers ? [...spec.initContainers, ...spec.containers] : spec.containers;
}

function add(total: Amounts, more: Amounts): Amounts {
  for (const [name, amount] of more) total.set(name, (total.get(name) ?? 0) + amount);
  return total;
}

function raise(total: Amounts, floor: Amounts): Amounts {
  for (const [name, amount] of floor) total.set(name, Math.max(total.get(name) ?? 0, amount));
  return total;
}

/** The most that a pod's containers need at one time. `defaults` stand in for a container's absent entries. */
export function containerTotal(spec: PodSpec, side: keyof ResourceRequirements, defaults?: Amounts): Amounts {
  const own = (container: Container): Amounts => {
    const amounts = amountsOf(container.resources?.[side]);
    for (const [name, amount] of defaults ?? []) if (!amounts.has(name)) amounts.set(name, amount);
    return amounts;
  };
  if (spec.containers.length === 1 && !spec.initContainers) return own(spec.containers[0]!);
  const running: Amounts = new Map();
  const duringInit: Amounts = new Map();
  for (const container of spec.initContainers ?? []) {
    if (isSidecar(container)) add(running, own(container));
    else raise(duringInit, add(own(container), running));
  }
  for (const container of spec.containers) add(running, own(container));
  return raise(running, duringInit);
}

function podTotal(spec: PodSpec, side: keyof ResourceRequirements, defaults?: Amounts): Amounts {
  const total = containerTotal(spec, side, defaults);
  if (!spec.resources) return total;
  for (const [name, amount] of amountsOf(spec.resources[side])) total.set(name, amount);
  return total;
}

/** Expects a spec that has been through `withPodDefaults`, which turns lone limits into requests. */
export function podRequests(spec: PodSpec, defaults?: Amounts): Amounts {
  const total = podTotal(spec, 'requests', defaults);
  return spec.overhead ? add(total, amountsOf(spec.overhead)) : total;
}

export function podLimits(spec: PodSpec): Amounts {
  const limits = podTotal(spec, 'limits');
  return add(limits, new Map([...amountsOf(spec.overhead)].filter(([name]) => limits.get(name))));
}

export function hasPodLevelResources({ resources }: PodSpec): boolean {
  return Object.keys({ ...resources?.requests, ...resources?.limits }).length > 0;
}

/** Expects a spec that has been through `withPodDefaults`. */
export function qosClass(spec: PodSpec): QosClass {
  const holders = hasPodLevelResources(spec) ? [spec] : allContainers(spec);
  let [isBestEffort, isGuaranteed] = [true, true];
  for (const { resources } of holders) {
    for (const name of ['cpu', 'memory']) {
      const request = resourceAmount(name, resources?.requests?.[name]);
      const limit = resourceAmount(name, resources?.limits?.[name]);
      isBestEffort &&= request === 0 && limit === 0;
      isGuaranteed &&= limit > 0 && request === limit;
    }
  }
  if (isBestEffort) return 'BestEffort';
  return isGuaranteed ? 'Guaranteed' : 'Burstable';
}
