import { HOSTNAME } from '../../../kube/labels';
import { CacheSlot, type NodeStore } from '../../cluster/node-store';
import type { SpreadConstraint } from '../../cluster/spread-constraints';
import { everyNodeOf, type EligibleNodes } from '../../cluster/domain-counts';
import { NO_DOMAIN, TopologyDomains } from '../../cluster/topology';
import { MAX_SCORE, type Cycle } from '../framework';
import type { NodeScores } from '../node-scores';
import { spreadDomainCounts } from './spread-domains';

/** The raw score of a node that lacks a key, until it is given 0. No sum changes it, and no comparison holds for it. */
const IGNORED = Number.NaN;

const HOSTS = new CacheSlot<EligibleNodes>({ ignoresTaints: true });

/** Returns how many nodes are not ignored. */
function markIgnored(
  { cluster }: Cycle,
  keys: readonly string[],
  { indices, length }: NodeScores,
  raw: Float64Array,
): number {
  let scored = length;
  for (const key of keys) {
    const { domainOf, isComplete } = cluster.nodes.topology(key);
    if (isComplete) continue;
    for (let i = 0; i < length; i++) {
      if (domainOf[indices[i]!] !== NO_DOMAIN || Number.isNaN(raw[i])) continue;
      raw[i] = IGNORED;
      scored--;
    }
  }
  return scored;
}

/** By hostname, pods are counted on each node alone, whatever its label says and whether or not it is eligible. */
function nodesByHost(nodes: NodeStore): EligibleNodes {
  return nodes.cached(HOSTS, '', () => {
    // Deleted nodes keep their place, so that a node's domain is its index.
    const topology = new TopologyDomains(nodes.byIndex, nodes.byIndex.length, ({ index }) => String(index));
    return everyNodeOf(topology, { countsTerminating: false });
  });
}

/** The domains among the nodes that are not ignored. The nodes without the key make one of their own. */
function countDomains(
  { domainOf, values, isComplete }: TopologyDomains,
  { indices, length }: NodeScores,
  raw: Float64Array,
): number {
  const seen = new Set<number>();
  const possible = values.length + Number(!isComplete);
  for (let i = 0; i < length && seen.size < possible; i++)
    if (!Number.isNaN(raw[i])) seen.add(domainOf[indices[i]!]!);
  return seen.size;
}

function addCounts(
  cycle: Cycle,
  constraint: SpreadConstraint,
  weight: number,
  { indices, length }: NodeScores,
  raw: Float64Array,
): void {
  const { index, nodes } = cycle.cluster;
  const isByHost = constraint.topologyKey === HOSTNAME;
  const { counts } = isByHost
    ? index.byDomain(index.select(constraint.counted), nodesByHost(nodes))
    : spreadDomainCounts(cycle, constraint);
  const { domainOf } = nodes.topology(constraint.topologyKey);
  const slack = constraint.maxSkew - 1;
  for (let i = 0; i < length; i++) {
    const node = indices[i]!;
    const domain = domainOf[node]!;
    if (domain !== NO_DOMAIN) raw[i]! += counts[isByHost ? node : domain]! * weight + slack;
  }
}

/** The lowest raw score gets the most. */
function normalised(value: number, least: number, most: number): number {
  if (Number.isNaN(value)) return 0;
  return most === 0 ? MAX_SCORE : Math.floor((MAX_SCORE * (most + least - Math.round(value))) / most);
}

function addNormalised(raw: Float64Array, scores: NodeScores, weight: number): void {
  const { totals, length } = scores;
  let lowest = Infinity;
  let highest = 0;
  for (let i = 0; i < length; i++) {
    const value = raw[i]!;
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  const least = Math.round(lowest);
  const most = Math.round(highest);
  // Most nodes have the lowest, so only the others are touched, and most of those have one other value.
  scores.common += weight * MAX_SCORE;
  let last = lowest;
  let loss = 0;
  for (let i = 0; i < length; i++) {
    const value = raw[i]!;
    if (value === lowest) continue;
    if (value !== last) loss = weight * (MAX_SCORE - normalised((last = value), least, most));
    totals[i]! -= loss;
  }
}

/** As for a workload's first pod, on a cluster whose nodes all have the key. */
function favoursNoNode({ cluster }: Cycle, { counted, topologyKey }: SpreadConstraint): boolean {
  return cluster.index.select(counted).placed.size === 0 && cluster.nodes.topology(topologyKey).isComplete;
}

export function addScores(cycle: Cycle, scores: NodeScores, weight: number): void {
  const constraints = cycle.profile.defaultSpread.of(cycle).softSpread;
  if (constraints.length === 0 && cycle.cluster.features.spreadScoreSkipsUnconstrained) return;
  if (constraints.every((constraint) => favoursNoNode(cycle, constraint))) {
    scores.common += weight * MAX_SCORE;
    return;
  }
  const raw = scores.rawScores();
  const scored = markIgnored(cycle, constraints[0]?.requiredKeys ?? [], scores, raw);
  const weights = constraints.map(({ topologyKey: key }) =>
    Math.log(2 + (key === HOSTNAME ? scored : countDomains(cycle.cluster.nodes.topology(key), scores, raw))),
  );
  for (const [i, constraint] of constraints.entries()) addCounts(cycle, constraint, weights[i]!, scores, raw);
  addNormalised(raw, scores, weight);
}
