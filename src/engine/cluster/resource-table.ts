import type { CpuAndMemory } from '../api';
import { NodeSet } from './node-set';
import type { PodTemplate } from './template';

/** One resource on every node, by node index. Typed arrays keep the scheduler's loops tight. */
export interface ResourceColumns {
  allocatable: Float64Array;
  requested: Float64Array;
  /** Like `requested`, with the defaults that scoring assumes for absent requests. */
  scored: Float64Array;
}

/** What has been worked out, by node, for pods of one size. Placing a pod changes only one node's answer. */
interface Memo<Answers> {
  readonly answers: Answers;
  /** How many of the table's changes it has taken in. */
  seen: number;
}

export const UNKNOWN = -1;

const MAX_MEMOS = 512;
const COLUMNS = ['allocatable', 'requested', 'scored'] as const;

export class ResourceTable {
  private readonly byResource = new Map<string, ResourceColumns>();
  private readonly fitMemos = new Map<string, Memo<NodeSet>>();
  private readonly scoreMemos = new Map<string, Memo<Int16Array>>();
  /** The node of each change, in order. */
  private readonly changes: number[] = [];
  private capacity = 16;
  readonly cpu = this.of('cpu');
  readonly memory = this.of('memory');

  of(resource: string): ResourceColumns {
    let columns = this.byResource.get(resource);
    if (!columns) {
      const column = (): Float64Array => new Float64Array(this.capacity);
      columns = { allocatable: column(), requested: column(), scored: column() };
      this.byResource.set(resource, columns);
    }
    return columns;
  }

  /** The nodes on which pods of this size fit. `fit` is asked only about those that have changed since the last call. */
  fitting(requestsKey: string, fit: { passes(node: number): boolean }): NodeSet {
    const { changes, capacity } = this;
    let memo = this.recall(this.fitMemos, requestsKey);
    if (!memo) {
      this.fitMemos.set(requestsKey, (memo = { answers: new NodeSet(capacity), seen: changes.length }));
      for (let node = 0; node < capacity; node++) if (fit.passes(node)) memo.answers.add(node);
    }
    for (; memo.seen < changes.length; memo.seen++) {
      const node = changes[memo.seen]!;
      if (fit.passes(node)) memo.answers.add(node);
      else memo.answers.delete(node);
    }
    return memo.answers;
  }

  /** Where the scheduler keeps each node's score for pods of this size. It is `UNKNOWN` again once the node changes. */
  scores(requestsKey: string): Int16Array {
    const { changes, capacity } = this;
    let memo = this.recall(this.scoreMemos, requestsKey);
    if (!memo) {
      memo = { answers: new Int16Array(capacity).fill(UNKNOWN), seen: changes.length };
      this.scoreMemos.set(requestsKey, memo);
    }
    for (; memo.seen < changes.length; memo.seen++) memo.answers[changes[memo.seen]!] = UNKNOWN;
    return memo.answers;
  }

  setAllocatable(node: number, allocatable: ReadonlyMap<string, number>): void {
    while (node >= this.capacity) this.grow();
    for (const columns of this.byResource.values()) columns.allocatable[node] = 0;
    for (const [resource, amount] of allocatable) this.of(resource).allocatable[node] = amount;
    this.changes.push(node);
  }

  addPod(node: number, { demands, scoredPlaced }: PodTemplate, delta: number): void {
    for (const { resource, amount } of demands) this.of(resource).requested[node]! += delta * amount;
    this.cpu.scored[node]! += delta * scoredPlaced.cpu;
    this.memory.scored[node]! += delta * scoredPlaced.memory;
    this.changes.push(node);
  }

  addLoad(node: number, load: CpuAndMemory, delta: number): void {
    for (const resource of ['cpu', 'memory'] as const) {
      this[resource].requested[node]! += delta * load[resource];
      this[resource].scored[node]! += delta * load[resource];
    }
    this.changes.push(node);
  }

  /** Undefined also if starting afresh is quicker than catching up. */
  private recall<Answers>(memos: Map<string, Memo<Answers>>, key: string): Memo<Answers> | undefined {
    const memo = memos.get(key);
    if (memo && this.changes.length - memo.seen <= this.capacity) return memo;
    if (memos.size >= MAX_MEMOS) memos.clear();
    return undefined;
  }

  private grow(): void {
    this.capacity *= 2;
    this.fitMemos.clear();
    this.scoreMemos.clear();
    for (const columns of this.byResource.values()) {
      for (const name of COLUMNS) {
        const larger = new Float64Array(this.capacity);
        larger.set(columns[name]);
        columns[name] = larger;
      }
    }
  }
}
