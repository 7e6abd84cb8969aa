import { describe, expect, it } from 'vitest';
import { planText, specIn } from '../testing/plans';
import { applyEdit } from './apply';

const [SET, DEPLOYMENT] = ['StatefulSet/mail-full', 'Deployment/mail-full'];
const restart = (workload, namespace) => ({ restart: { workload, namespace } });
const upgrade = (full) => ({ setValues: { release: 'mail', values: { nodes: { full } } } });

function changed(spec, { value = 'Deployment', step } = {}) {
  const text = planText({ releases: { mail: { nodes: { full: {}, mx: {} } } }, ...spec });
  const edit = { type: 'setGroupField', release: 'mail', group: 'full', path: ['kind'], value, step };
  return specIn(applyEdit(text, edit));
}

describe('a change of a node group’s kind', () => {
  it.each([
    ['follows in a step that names it', [restart(SET)], undefined, [DEPLOYMENT]],
    ['leaves another group', [restart('StatefulSet/mail-mx')], undefined, ['StatefulSet/mail-mx']],
    ['leaves its namesake in another namespace', [restart(SET, 'other')], undefined, [SET]],
    [
      'ends at an upgrade that sets the kind',
      [restart(SET), upgrade({ kind: 'StatefulSet' }), restart(SET)],
      undefined,
      [DEPLOYMENT, SET],
    ],
    ['starts at the upgrade that makes it', [restart(SET), upgrade({}), restart(SET)], 1, [SET, DEPLOYMENT]],
  ])('%s', (_, steps, step, expected) => {
    const after = changed({ steps }, { step }).steps;
    expect(after.flatMap((each) => each.restart?.workload ?? [])).toEqual(expected);
  });

  it('follows in a group that an upgrade adds', () => {
    const spec = {
      releases: { mail: { nodes: { mx: {} } } },
      steps: [upgrade({ replicas: 2 }), restart(SET)],
    };
    expect(changed(spec, { step: 0 }).steps[1].restart.workload).toBe(DEPLOYMENT);
  });

  it('follows in the availability entry', () => {
    const availability = [{ workload: SET, needs: 1 }];
    expect(changed({ availability }).availability).toEqual([{ workload: DEPLOYMENT, needs: 1 }]);
  });

  it('refuses a kind that a node group cannot have', () => {
    expect(() => changed({ steps: [restart(SET)] }, { value: 'Job' })).toThrow(/kind/);
  });
});
