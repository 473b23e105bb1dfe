/**
 * A list of zeros for the hot loops. Pushing `-0` makes V8 store the list as packed doubles from the
 * start, so those loops meet only one kind of array. Copying one is cheaper than allocating a typed array.
 */
export function zeros(length: number): number[] {
  const list: number[] = [];
  while (list.length < length) list.push(-0);
  return list;
}
