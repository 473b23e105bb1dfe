import { zeros } from './zeros.ts';

/**
 * Counts of what followed each context. The root counts every round, and each child narrows the
 * context by one earlier symbol. Counting copies one path and shares the rest with the old tree.
 */
export interface Tree {
  /** Counts over the long run. */
  readonly slow: readonly number[];
  /** Counts that fade quickly, each time that the context comes up. */
  readonly fast: readonly number[];
  readonly children: readonly (Tree | undefined)[];
}

/** What to count: `symbol`, one of `size`, under the first `depth` symbols of `context`. */
export interface Sighting {
  readonly context: string;
  readonly depth: number;
  readonly symbol: number;
  readonly size: number;
  /** The share of the fast counts that is kept. */
  readonly decay: number;
}

/** The slow counts are exact up to here, as a program's would be; then halving lets old rounds go. */
const FULL_COUNT = 1000;

/** The tree after one more sighting. */
export function grow(tree: Tree | undefined, sighting: Sighting, order = 0): Tree {
  const { context, depth, symbol, size, decay } = sighting;
  const slow = countOneMore(tree?.slow, symbol, size, (tree?.slow[symbol] ?? 0) < FULL_COUNT ? 1 : 0.5);
  const fast = countOneMore(tree?.fast, symbol, size, decay);
  const children = tree?.children.slice() ?? [];
  if (order < depth && order < context.length) {
    const branch = context.charCodeAt(order);
    children[branch] = grow(children[branch], sighting, order + 1);
  }
  return { slow, fast, children };
}

/** The counts for the present context at each order from 0, as far as it has been seen before. */
export function pathOf(tree: Tree, context: string): Tree[] {
  const path: Tree[] = [];
  let node: Tree | undefined = tree;
  while (node !== undefined) {
    const order: number = path.length;
    path.push(node);
    node = order < context.length ? node.children[context.charCodeAt(order)] : undefined;
  }
  return path;
}

function countOneMore(
  counts: readonly number[] | undefined,
  symbol: number,
  size: number,
  decay: number,
): number[] {
  const next = counts?.slice() ?? zeros(size);
  for (let index = 0; index < size; index++)
    next[index] = (next[index] ?? 0) * decay + (index === symbol ? 1 : 0);
  return next;
}
