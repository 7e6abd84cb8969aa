import type { ObjectRef } from '../../kube/types';
import type { Draft } from './draft';
import { unlessEmpty } from './tree';

/** Lets the entries that name a workload follow it. Without `to` it is gone, and so are they. */
export function followInAvailability(
  { spec, sideEffects }: Draft,
  { kind, name, namespace = 'default' }: Omit<ObjectRef, 'kind'> & { kind?: string },
  to?: { kind?: string; name: string },
): void {
  if (!Array.isArray(spec.availability)) return;
  const kept = spec.availability.filter((entry) => {
    const [ownKind, ownName] = String(entry?.workload).split('/');
    const isAbout =
      ownName === name && (kind ?? ownKind) === ownKind && (entry.namespace ?? namespace) === namespace;
    if (!isAbout) return true;
    if (to === undefined) sideEffects.removedEntries.push(name);
    else entry.workload = `${to.kind ?? ownKind}/${to.name}`;
    return to !== undefined;
  });
  if (kept.length < spec.availability.length) spec.availability = unlessEmpty(kept);
}
