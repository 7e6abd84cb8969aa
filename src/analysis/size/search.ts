// Finds the sizes. A larger pool can do worse, so sizes are tried in turn from a lower bound and never by halving.
import { sum } from 'd3-array';
import { memoize } from '../memo';
import type { Shortfall } from '../types';
import { lowerBound, wantsAnotherNode } from './bounds';
import { partKey, type SizedPlan, type GoalPart } from './sized-plan';
import { isRegardlessOfSize } from './shortfalls';

/** How many larger sizes are tried for what fails at the size that was found, and at the limit too. */
const SIZES_BEYOND = 12;
/** Each is as large as the cluster for each seed. */
const CANDIDATES_KEPT = 4;

/** Nodes by pool. */
export type PoolCounts = ReadonlyMap<string, number>;

export interface SearchSpace {
  /** Sets of pools that grow together, in the order in which they are made smaller. */
  groups: string[][];
  /** Where each pool's limit begins. It is raised up to `maxNodes` while pods lack nodes. */
  limits: PoolCounts;
  maxNodes: number;
  /** Whether the workloads without an entry must run again once a zone is lost. */
  losesZone: boolean;
  candidateFor: (counts: PoolCounts) => SizedPlan;
  onSize: (counts: PoolCounts) => void;
}

export class SizeSearch {
  counts: PoolCounts;
  limits: PoolCounts;
  private ample: SizedPlan;
  /** Once a larger size has mended something, only what still fails there is excused. */
  private remaining: Set<string> | undefined;
  private readonly recent = new Map<string, SizedPlan>();

  constructor(private readonly space: SearchSpace) {
    this.limits = space.limits;
    this.ample = this.at(this.limits);
    while (this.raiseLimits()) this.ample = this.at(this.limits);
    this.counts = this.limits;
    do this.shrinkAll();
    while (space.groups.some((pools) => this.growToMend(pools)));
  }

  get found(): SizedPlan {
    return this.at(this.counts);
  }

  /** What fails if the pool has one node fewer. */
  decidedBy(pool: string): Shortfall | null {
    const count = this.counts.get(pool)!;
    return (count > 0 && this.firstFailure(this.withTotal([pool], count - 1))) || null;
  }

  private at(counts: PoolCounts): SizedPlan {
    const key = JSON.stringify([...counts]);
    this.space.onSize(counts);
    const candidate = this.recent.get(key) ?? this.space.candidateFor(counts);
    this.recent.delete(key);
    if (this.recent.size === CANDIDATES_KEPT) this.recent.delete(this.recent.keys().next().value!);
    this.recent.set(key, candidate);
    return candidate;
  }

  private raiseLimits(): boolean {
    const { ample, limits, space } = this;
    const open = [...limits].filter(([, limit]) => limit < space.maxNodes).map(([pool]) => pool);
    for (const shortfall of open.length > 0 ? ample.shortfalls([ample.start.seed]) : []) {
      const short = open.filter((pool) => wantsAnotherNode(ample.start, [pool], shortfall));
      if (short.length === 0) continue;
      const raised = short.map((pool) => [pool, Math.min(space.maxNodes, 2 * limits.get(pool)!)] as const);
      this.limits = new Map([...limits, ...raised]);
      return true;
    }
    return false;
  }

  private readonly failureAtLimit = memoize((part: string) => this.ample.find(JSON.parse(part) as GoalPart));

  private atLimit(subject: string, event: GoalPart['event']): Shortfall | undefined {
    return this.failureAtLimit(JSON.stringify({ subject, event }));
  }

  /** What fails at the limit too does not count against a size, as long as no more of its pods lack a node. */
  private isExcused(shortfall: Shortfall): boolean {
    const { subject, event, reason } = shortfall;
    if (this.remaining && !this.remaining.has(partKey(shortfall))) return false;
    const there = this.atLimit(subject, null) ?? this.atLimit(subject, event);
    if (!there || event) return Boolean(there);
    return pendingPods(reason) <= pendingPods(there.reason);
  }

  private firstFailure(counts: PoolCounts): Shortfall | undefined {
    for (const shortfall of this.at(counts).shortfalls()) if (!this.isExcused(shortfall)) return shortfall;
    return undefined;
  }

  /** The nodes are dealt round the pools. */
  private withTotal(pools: readonly string[], total: number): PoolCounts {
    const shares = pools.map(
      (pool, index) => [pool, Math.ceil((total - index) / pools.length) || 0] as const,
    );
    return new Map([...this.counts, ...shares]);
  }

  private totalOf(pools: readonly string[], counts = this.counts): number {
    return sum(pools, (pool) => counts.get(pool));
  }

  /** Until no group and no single pool can be smaller, with the others as they are. */
  private shrinkAll(): void {
    const { groups } = this.space;
    const all = [
      ...groups,
      ...groups.flatMap((pools) => (pools.length > 1 ? pools.map((pool) => [pool]) : [])),
    ];
    for (let turn = 0, settled = 0; settled < all.length; turn++)
      settled = this.shrink(all[turn % all.length]!) ? 1 : settled + 1;
  }

  private shrink(pools: readonly string[]): boolean {
    for (let total = this.fewestIn(pools); total < this.totalOf(pools); total++) {
      const counts = this.withTotal(pools, total);
      if (this.firstFailure(counts)) continue;
      this.counts = counts;
      return true;
    }
    return false;
  }

  private fewestIn(pools: readonly string[]): number {
    const { start } = this.ample;
    const declared = start.scenario.availability?.flatMap(({ entry, workloads }) =>
      entry === null ? [] : workloads,
    );
    const whole = start.workloads.filter(({ key }) => !this.atLimit(key, null));
    const moving = whole.filter(
      ({ key }) => this.space.losesZone && !declared?.includes(key) && !this.atLimit(key, 'zone'),
    );
    return lowerBound(start, pools, whole, moving);
  }

  /** A rule that fails at the limit may hold at a size between, as two hard spreads can. */
  private growToMend(pools: readonly string[]): boolean {
    const unmet = [...this.found.shortfalls()];
    const open = unmet.filter(({ reason }) => !isRegardlessOfSize(reason));
    const known = new Set(unmet.map(partKey));
    const first = this.totalOf(pools) + 1;
    const last = Math.min(first + SIZES_BEYOND - 1, this.totalOf(pools, this.limits));
    for (let total = first; open.length > 0 && total <= last; total++) {
      const counts = this.withTotal(pools, total);
      const candidate = this.at(counts);
      if (open.every((part) => candidate.find(part)) || this.firstFailure(counts)) continue;
      const left = Array.from(candidate.shortfalls(), partKey);
      if (left.length >= known.size || !left.every((key) => known.has(key))) continue;
      this.counts = counts;
      this.remaining = new Set(left);
      return true;
    }
    return false;
  }
}

function pendingPods(reason: Shortfall['reason']): number {
  return reason.kind === 'pending' ? reason.pods : 0;
}
