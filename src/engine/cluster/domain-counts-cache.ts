import { DomainCounts, type EligibleNodes } from './domain-counts';
import type { PlacedPods } from './placed-pods';

const MAX_KEPT = 32;

/** Counts by host are as long as the cluster is large, so only the latest are kept, and their arrays are used again. */
export class DomainCountsCache {
  /** Once for each DomainCounts that it keeps, the oldest first. */
  private readonly counting: PlacedPods[] = [];
  /** No longer kept, but a filter may read them until the cluster changes. */
  private readonly dropped: DomainCounts[] = [];
  private readonly spare = new WeakMap<EligibleNodes, DomainCounts[]>();

  get(pods: PlacedPods, eligible: EligibleNodes): DomainCounts {
    const known = pods.countsOver(eligible);
    if (known) return known;
    if (this.counting.push(pods) > MAX_KEPT) {
      const oldest = this.counting.shift()!.dropOldestCounts();
      if (this.dropped.length < MAX_KEPT) this.dropped.push(oldest);
    }
    return pods.startCounts(this.spare.get(eligible)?.pop() ?? new DomainCounts(eligible));
  }

  noteChange(): void {
    for (let counts = this.dropped.pop(); counts; counts = this.dropped.pop()) {
      counts.reset();
      const spare = this.spare.get(counts.eligible);
      if (spare) spare.push(counts);
      else this.spare.set(counts.eligible, [counts]);
    }
  }
}
