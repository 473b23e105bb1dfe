/** The item at an index that the caller knows to exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} in a list of ${items.length}.`);
  return item;
}

/** The numbers from 0 to `count - 1`. */
export function range(count: number): number[] {
  // A loop, since Array.from was the slowest part of a key on the Stats tab.
  const numbers: number[] = [];
  for (let index = 0; index < count; index++) numbers.push(index);
  return numbers;
}

/** The total of some numbers. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The nearest number to `value` from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The item `steps` places after `current`, going round at either end. */
export function cycle<Item>(items: readonly Item[], current: Item, steps = 1): Item {
  return at(items, (items.indexOf(current) + steps + items.length) % items.length);
}
