import { isSameValue } from '../../kube/values';
import type { NodePool } from '../document/types';
import { checkValue } from '../document/schema/check';
import { applyEdit } from '../edits/apply';
import { EditError } from '../edits/error';
import { assemble } from '../read/assemble';
import { takeInventory } from '../read/inventory';
import type { Path, Plan, ReadOptions } from '../read/types';
import type { ClusterShape } from './choices';
import { ASSUMPTIONS_SCHEMA } from './choices-schema';
import { demandsOf } from './starter/demands';
import { starterPools } from './starter/pools';
import type { AssumedValue } from './types';

/**
 * The plan's text with another value for an assumption; an `EditError` if it cannot have that value.
 * A fitted cluster that nobody has changed is fitted again, since more replicas may need more nodes.
 */
export function changeAssumption(
  text: string,
  path: Path,
  value: AssumedValue,
  { cache }: ReadOptions = {},
): string {
  const nested = path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), value);
  const [problem] = checkValue(ASSUMPTIONS_SCHEMA, nested).problems;
  if (problem) throw new EditError(problem.message);

  const read = (each: string): ReturnType<typeof assemble> =>
    assemble(takeInventory([{ name: 'plan', text: each }], { cache }));
  const changed = applyEdit(text, { type: 'setPlanField', path: ['assumptions', ...path], value });
  const before = read(text);
  const shape = path[0] === 'cluster' ? (value as ClusterShape) : before.choices.cluster;
  if (!shape || (path[0] !== 'cluster' && !hasUntouchedStarter(before.plan, shape))) return changed;
  return applyEdit(changed, {
    type: 'setPlanField',
    path: ['nodePools'],
    value: starterFor(read(changed).plan, shape),
  });
}

export function hasUntouchedStarter(plan: Plan, shape: ClusterShape): boolean {
  const pools = plan.outline.pools.map(({ written }) => written);
  return isSameValue(pools, starterFor(plan, shape));
}

function starterFor({ scenario }: Plan, shape: ClusterShape): NodePool[] {
  const applied = scenario.steps.flatMap((step) => (step.verb === 'apply' ? step.objects : []));
  return starterPools(demandsOf([...scenario.objects, ...applied]), shape);
}
