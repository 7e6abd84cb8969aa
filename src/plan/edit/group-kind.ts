// Steps and availability entries name a workload with its kind, which a node group can change.
import type { ObjectRef } from '../../kube/types';
import { objectName } from '../expand/group-objects';
import { valueAt } from '../parse/fields';
import { followInAvailability } from './availability';
import type { Draft } from './draft';
import { releaseAfter } from './step-values';
import { updateSteps } from './steps';
import type { NodeGroupRef } from './types';

/** Makes the change, and lets what names the group's workload follow it. */
export function changeKind(draft: Draft, ref: NodeGroupRef, change: () => void): void {
  const before = workloadByStep(draft, ref);
  change();
  const after = workloadByStep(draft, ref);

  const first = before.findIndex((workload) => workload !== undefined);
  followInAvailability(draft, before[first]!, after[first]);
  updateSteps(draft, (target, _, index) => {
    const [from, to] = [before[index], after[index]];
    const isAbout = from && target.workload === `${from.kind}/${from.name}`;
    if (to && isAbout && (target.namespace ?? from.namespace) === from.namespace)
      target.workload = `${to.kind}/${to.name}`;
    return 'kept';
  });
}

/** As each step finds it, and then as the last leaves it. An upgrade can add the group, or set its kind again. */
function workloadByStep({ spec }: Draft, { release, group }: NodeGroupRef): (ObjectRef | undefined)[] {
  return Array.from({ length: (spec.steps?.length ?? 0) + 1 }, (_, played) => {
    const { nodes, namespace } = releaseAfter(spec, release, played);
    if (!valueAt(nodes, group)) return undefined;
    const kind = nodes![group]!.kind ?? 'StatefulSet';
    return { kind, name: objectName({ release, name: group }), namespace: namespace ?? 'default' };
  });
}
