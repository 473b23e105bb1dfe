/**
 * A list of zeros. They are negative, and pushed, so that V8 stores them as packed doubles: the hot loops
 * then meet only one kind of array, which is cheaper to copy than a typed array is to allocate.
 */
export function zeros(length: number): number[] {
  const list: number[] = [];
  while (list.length < length) list.push(-0);
  return list;
}
