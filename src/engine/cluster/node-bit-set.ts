/** Node indices, a bit each, so that a rule is applied to 32 nodes at once. */
export class NodeBitSet {
  private readonly words: Int32Array;

  /** It starts empty, and can hold the indices below `capacity`. */
  constructor(readonly capacity: number) {
    this.words = new Int32Array(Math.ceil(capacity / 32));
  }

  // A shift takes its count modulo 32.
  has(node: number): boolean {
    return (this.words[node >> 5]! & (1 << node)) !== 0;
  }

  add(node: number): void {
    this.words[node >> 5]! |= 1 << node;
  }

  delete(node: number): void {
    this.words[node >> 5]! &= ~(1 << node);
  }

  clear(): void {
    this.words.fill(0);
  }

  fill(): void {
    this.words.fill(-1);
  }

  /** Appends its nodes in a range of `order` that pass `test`, until `found` has `wanted`. Returns where it stopped. */
  collect(
    order: Int32Array,
    start: number,
    end: number,
    found: { indices: Int32Array; length: number },
    wanted: number,
    test?: (node: number) => boolean,
  ): number {
    const { words } = this;
    const { indices } = found;
    let { length } = found;
    let position = start;
    while (position < end && length < wanted) {
      const node = order[position++]!;
      if ((words[node >> 5]! & (1 << node)) !== 0 && (test === undefined || test(node)))
        indices[length++] = node;
    }
    found.length = length;
    return position;
  }

  addAll(others: NodeBitSet): void {
    const { words } = this;
    for (let i = 0; i < words.length; i++) words[i]! |= others.words[i]!;
  }

  keep(others: NodeBitSet): void {
    const { words } = this;
    for (let i = 0; i < words.length; i++) words[i]! &= others.words[i]!;
  }

  drop(others: NodeBitSet): void {
    const { words } = this;
    for (let i = 0; i < words.length; i++) words[i]! &= ~others.words[i]!;
  }
}
