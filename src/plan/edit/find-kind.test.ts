import { expect, it } from 'vitest';
import { createReadCache } from '../expand/inventory';
import { readPlan } from '../scenario/read-sources';
import { objectsIn, WEB, WEB_REF } from '../testing/plans';
import { applyEditWithEffects } from './apply';

const [web] = objectsIn(WEB);
const { kind: _, ...withoutKind } = web;
const OTHER = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\n---\n';

it.each([
  ['a document', WEB],
  ['a quoted kind', WEB.replace('kind: Deployment', `"kind" : 'Deployment'`)],
  ['a kind after the word in a comment', WEB.replace('kind: Deployment', '# Its kind:\nkind: Deployment')],
  ['JSON', JSON.stringify(web)],
  ['a list', `kind: List\nitems:\n- ${JSON.stringify(web)}\n`],
  ['a typed list', `apiVersion: apps/v1\nkind: DeploymentList\nitems: [${JSON.stringify(withoutKind)}]\n`],
])('finds a workload in %s that has been read before', (_form, written) => {
  const cache = createReadCache();
  let text = `${OTHER}${written}\n---\n${OTHER}`;
  for (const replicas of [3, 4]) {
    readPlan([{ name: 'plan.yaml', text }], { cache });
    ({ text } = applyEditWithEffects(text, { type: 'setReplicas', workload: WEB_REF, replicas }, cache));
    expect(objectsIn(text).find(({ kind }) => kind === 'Deployment').spec.replicas).toBe(replicas);
  }
});
