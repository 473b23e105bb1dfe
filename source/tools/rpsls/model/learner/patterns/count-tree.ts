import { zeros } from '../zeros.ts';

/**
 * Counts of what followed each context, a context being the last few symbols of a track. The root counts
 * every round, and each child narrows the context by one earlier symbol. A node's depth is its "order".
 * Counting copies one path and shares the rest with the old tree.
 */
export interface CountTree {
  /** Counts over the long run. */
  readonly slow: readonly number[];
  /** Counts that fade each time that the context comes up. */
  readonly fast: readonly number[];
  readonly children: readonly (CountTree | undefined)[];
}

/** Which of a node's two sets of counts. */
export type Fade = 'slow' | 'fast';

/** What to count: `symbol`, one of `size`, under the first `depth` symbols of `context`. */
export interface Observation {
  readonly context: string;
  readonly depth: number;
  readonly symbol: number;
  readonly size: number;
  /** The share of the fast counts that is kept. */
  readonly decay: number;
}

/** Slow counts are exact up to here, to agree with a bot's own. Then they are halved, so old rounds fade. */
const FULL_COUNT = 1000;

/** The tree after one more observation. */
export function addToTree(tree: CountTree | undefined, observation: Observation, order = 0): CountTree {
  const { context, depth, symbol, size, decay } = observation;
  const slow = countOneMore(tree?.slow, symbol, size, (tree?.slow[symbol] ?? 0) < FULL_COUNT ? 1 : 0.5);
  const fast = countOneMore(tree?.fast, symbol, size, decay);
  const children = tree?.children.slice() ?? [];
  if (order < depth && order < context.length) {
    const branch = context.charCodeAt(order);
    children[branch] = addToTree(children[branch], observation, order + 1);
  }
  return { slow, fast, children };
}

/** The nodes for a context at each order from 0, as far as it has been seen before. */
export function pathOf(tree: CountTree, context: string): CountTree[] {
  const path: CountTree[] = [];
  let node: CountTree | undefined = tree;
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
