/**
 * An immutable list of different numbers, to which adding one takes constant time. A list shares its storage
 * with those that were made from it, and sees only its own first `length` items.
 */
export class AppendList {
  readonly length: number;
  readonly #items: number[];
  readonly #indexes: Map<number, number>;

  private constructor(items: number[], indexes: Map<number, number>) {
    this.length = items.length;
    this.#items = items;
    this.#indexes = indexes;
  }

  /** A list of these numbers. */
  static of(items: readonly number[]): AppendList {
    return new AppendList([...items], new Map(items.map((item, index) => [item, index])));
  }

  /** This list with a number at its end, unless it holds that number already. */
  append(item: number): AppendList {
    if (this.includes(item)) return this;
    const isStorageTaken = this.#items.length > this.length;
    if (isStorageTaken) return AppendList.of([...this.slice(), item]);
    this.#indexes.set(item, this.length);
    this.#items.push(item);
    return new AppendList(this.#items, this.#indexes);
  }

  /** Whether the list holds a number. */
  includes(item: number): boolean {
    return (this.#indexes.get(item) ?? this.length) < this.length;
  }

  /** The items from an index on, as an array. */
  slice(from = 0): number[] {
    return this.#items.slice(from, this.length);
  }

  /** In JSON, the list is an array. */
  toJSON(): number[] {
    return this.slice();
  }
}
