import { expect, test } from 'vitest';
import { HOSTNAME } from '../../kube/labels';
import { engineFor } from '../start';
import { applyObjects } from '../objects/apply';
import { nodes, scenarioWith } from '../testing/clusters';
import { everyNodeOf } from './domain-counts';
import { DomainCountsCache } from './domain-counts-cache';
import { PlacedPods } from './placed-pods';

const NODES = 100;

/** A set of pods for each node, with one pod on that node. */
function setUp() {
  const engine = engineFor(scenarioWith([]));
  applyObjects(engine, nodes(NODES));
  const store = engine.cluster.nodes;
  const sets = store.all.map((node) => {
    const pods = new PlacedPods();
    pods.count({ terminating: false }, node, 1);
    return pods;
  });
  const eligible = everyNodeOf(store.topology(HOSTNAME), { countsTerminating: true });
  const cache = new DomainCountsCache();
  return { sets, cache, countsOf: (pods) => cache.get(pods, eligible) };
}

const everyNode = Array.from({ length: NODES }, (_, index) => index);
const described = (counts) => ({
  counted: everyNode.filter((node) => counts.counts[node] !== 0),
  above: everyNode.filter((node) => counts.nodesAbove(0).has(node)),
  total: counts.total,
  smallest: counts.smallest(),
});
const onlyOn = (node) => ({ counted: [node], above: [node], total: 1, smallest: 0 });

test('counts hold until the cluster changes, however many are asked for', () => {
  const { sets, countsOf } = setUp();
  expect(sets.map(countsOf).map(described)).toEqual(everyNode.map(onlyOn));
});

test('counts that are used again keep nothing of their earlier pods', () => {
  const { sets, cache, countsOf } = setUp();
  const used = new Set();
  for (const [node, pods] of sets.entries()) {
    cache.noteChange();
    used.add(countsOf(pods));
    expect(described(countsOf(pods))).toEqual(onlyOn(node));
  }
  expect(used.size).toBeLessThan(NODES / 2);
});
