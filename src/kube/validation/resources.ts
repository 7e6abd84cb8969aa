import { formatAmount, resourceAmount } from '../quantity';
import { containerTotal } from '../resources';
import type { PodSpec, Quantity, ResourceRequirements } from '../types';
import { canonical, readQuantity, thousandths } from './amounts';
import type { Field } from './field';
import { checkName, qualifiedName } from './names';

const HUGE_PAGES = 'hugepages-';
const OF_CONTAINERS = /^(cpu|memory|ephemeral-storage|hugepages-.*)$/;
const OF_QUOTAS =
  /^((requests|limits)\.(cpu|memory|ephemeral-storage)|requests\.(storage|hugepages-.*)|pods|resourcequotas|services(\.nodeports|\.loadbalancers)?|replicationcontrollers|secrets|configmaps|persistentvolumeclaims)$/;

type NameCheck = (name: string, at: Field) => void;

function isExtended(name: string): boolean {
  return name.includes('/') && !name.includes('kubernetes.io/');
}

function resourceNameCheck(holder: string, isStandard: (name: string) => boolean): NameCheck {
  return (name, at) => {
    if (isStandard(name)) return;
    checkName(name, qualifiedName, at);
    if (name.includes('/')) return;
    if (name !== 'storage' && !OF_QUOTAS.test(name) && qualifiedName(name).length === 0) {
      at.invalid(name, 'must be a standard resource type or fully qualified');
    }
    at.invalid(name, `must be a standard resource for ${holder}`);
  };
}

const checkContainerResourceName = resourceNameCheck('containers', (name) => OF_CONTAINERS.test(name));

export const checkQuotaResourceName = resourceNameCheck(
  'quota',
  (name) => OF_CONTAINERS.test(name) || OF_QUOTAS.test(name),
);

const checkPodResourceName: NameCheck = (name, at) => {
  if (!name.startsWith(HUGE_PAGES)) at.oneOf(name, ['cpu', HUGE_PAGES, 'memory']);
};

/** Returns the amount in thousandths. */
export function checkResourceQuantity(name: string, quantity: Quantity, at: Field): number {
  const amount = readQuantity(quantity, at);
  if (amount < 0) at.invalid(canonical(quantity), 'must be greater than or equal to 0');
  const countsThings = name === 'pods' || (isExtended(name) && !name.startsWith('requests.'));
  if (countsThings && amount % 1000 !== 0) at.invalid(canonical(quantity), 'must be an integer');
  return amount;
}

function checkEntry(name: string, quantity: Quantity, at: Field, checkResourceName: NameCheck): number {
  checkResourceName(name, at);
  const amount = checkResourceQuantity(name, quantity, at);
  if (name.startsWith(HUGE_PAGES) && amount % thousandths(name.slice(HUGE_PAGES.length)) !== 0) {
    at.invalid(canonical(quantity), `${canonical(quantity)} is not positive integer multiple of ${name}`);
  }
  return amount;
}

export function checkRequirements(
  { requests = {}, limits = {} }: ResourceRequirements,
  at: Field,
  checkResourceName = checkContainerResourceName,
): void {
  const [atRequests, atLimits] = [at.child('requests'), at.child('limits')];
  const ceilings = new Map<string, number>();
  for (const name of Object.keys(limits)) {
    ceilings.set(name, checkEntry(name, limits[name]!, atLimits.key(name), checkResourceName));
  }
  for (const name of Object.keys(requests)) {
    const request = requests[name]!;
    const amount = checkEntry(name, request, atRequests.key(name), checkResourceName);
    const [ceiling, exact] = [ceilings.get(name), isExtended(name) || name.startsWith(HUGE_PAGES)];
    if (ceiling === undefined) {
      if (exact) atLimits.required('Limit must be set for non overcommitable resources');
    } else if (exact ? amount !== ceiling : amount > ceiling) {
      const relation = exact ? 'equal to' : 'less than or equal to';
      atRequests.invalid(
        canonical(request),
        `must be ${relation} ${name} limit of ${canonical(limits[name]!)}`,
      );
    }
  }
  const names = [...ceilings.keys(), ...Object.keys(requests)];
  if (
    names.some((name) => name.startsWith(HUGE_PAGES)) &&
    !names.includes('cpu') &&
    !names.includes('memory')
  ) {
    at.forbidden('HugePages require cpu or memory');
  }
}

/** The pod's own requests must cover its containers', and its limits each container's. */
export function checkPodLevelResources(spec: PodSpec, resources: ResourceRequirements, at: Field): void {
  checkRequirements(resources, at, checkPodResourceName);
  for (const [name, total] of containerTotal(spec, 'requests')) {
    const request = resources.requests?.[name];
    if (request === undefined || resourceAmount(name, request) >= total) continue;
    at.child('requests')
      .key(name)
      .invalid(
        canonical(request),
        `must be greater than or equal to aggregate container requests of ${formatAmount(name, total)}`,
      );
  }
  at.each('containers', spec.containers, (container, atContainer) => {
    for (const [name, limit] of Object.entries(container.resources?.limits ?? {})) {
      const ceiling = resources.limits?.[name];
      if (ceiling === undefined || thousandths(limit) <= thousandths(ceiling)) continue;
      atContainer
        .key(name)
        .child('limits')
        .invalid(canonical(limit), `must be less than or equal to pod limits of ${canonical(ceiling)}`);
    }
  });
}
