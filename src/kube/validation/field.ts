/** A place in an object, at which faults are noted in the API server's words. Paths are only spelled out for faults. */
export class Field {
  private constructor(
    private readonly faults: { invalid: Set<string>; undecodable?: string },
    private readonly parent?: Field,
    private readonly part: string | number = '',
  ) {}

  static root(): Field {
    return new Field({ invalid: new Set() });
  }

  child(part: string | number, ...further: (string | number)[]): Field {
    let field = new Field(this.faults, this, part);
    for (let i = 0; i < further.length; i++) field = new Field(this.faults, field, further[i]);
    return field;
  }

  key(name: string): Field {
    return this.child(`[${name}]`);
  }

  /** Checks each item of the list at `name`. */
  each<Item>(name: string, items: Item[] | undefined, check: (item: Item, at: Field) => void): void {
    items?.forEach((item, index) => check(item, this.child(name, index)));
  }

  required(detail?: string): void {
    this.note('Required value', detail);
  }

  forbidden(detail: string): void {
    this.note('Forbidden', detail);
  }

  invalid(value: unknown, ...details: string[]): void {
    for (const detail of details) this.note('Invalid value', JSON.stringify(value ?? null), detail);
  }

  duplicate(value: unknown, detail?: string): void {
    this.note('Duplicate value', JSON.stringify(value), detail);
  }

  unsupported(value: unknown, supported: readonly string[]): void {
    const choices = supported.map((choice) => JSON.stringify(choice)).join(', ');
    this.note('Unsupported value', JSON.stringify(value), `supported values: ${choices}`);
  }

  /** An absent value passes. */
  oneOf(value: string | undefined, supported: readonly string[]): void {
    if (value !== undefined && !supported.includes(value)) this.unsupported(value, supported);
  }

  nonNegative(value: number | undefined): void {
    if (value !== undefined && value < 0) this.invalid(value, 'must be greater than or equal to 0');
  }

  /** The request fails before validation begins, so this hides every other fault. */
  undecodable(cause: string): void {
    this.faults.undecodable ??= cause;
  }

  /** Grows with every fault that is noted anywhere in the object. */
  get faultCount(): number {
    return this.faults.invalid.size;
  }

  /** The API server's answer for all that was noted anywhere in the object. */
  answer({ apiVersion, kind }: { apiVersion: string; kind: string }, name = ''): string | undefined {
    const { invalid, undecodable } = this.faults;
    if (invalid.size === 0 && !undecodable) return undefined;
    const [version, group] = apiVersion.split('/').reverse();
    if (undecodable) return `${kind} in version "${version}" cannot be handled as a ${kind}: ${undecodable}`;
    const list = [...invalid].join(', ');
    return `${group ? `${kind}.${group}` : kind} ${JSON.stringify(name)} is invalid: ${invalid.size > 1 ? `[${list}]` : list}`;
  }

  private note(...parts: (string | undefined)[]): void {
    this.faults.invalid.add([this.path(), ...parts].filter(Boolean).join(': '));
  }

  private path(): string {
    const above = this.parent?.path() ?? '';
    if (typeof this.part === 'number') return `${above}[${this.part}]`;
    return above === '' || this.part.startsWith('[') ? above + this.part : `${above}.${this.part}`;
  }
}
