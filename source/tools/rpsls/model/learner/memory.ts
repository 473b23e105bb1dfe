import { at, range } from '#lib/list.ts';
import {
  addToTracks,
  EMPTY_TRACKS,
  latest,
  longestRepeat,
  type MoveTrack,
  type Repeat,
  type Track,
  type Tracks,
} from './tracks.ts';
import { zeros } from './vectors.ts';

/** The rounds so far and the counts made of them, with those that apply to the next round looked up. */
export interface Memory {
  /** The number of moves on the ring. */
  readonly size: number;
  readonly tracks: Tracks;
  /** For each of `COUNT_RULES`, the nodes for the present context by order. The first is the tree's root. */
  readonly paths: readonly (readonly CountTree[])[];
  readonly repeats: Readonly<Record<MoveTrack, Repeat>>;
  readonly lagTables: Readonly<Record<MoveTrack, LagTable>>;
}

/** What one tree counts: the symbols of `target` that followed runs of `context`. */
export interface CountRule {
  readonly target: Track;
  readonly context: Track;
  /** The lengths of context that predictors read, in rising order. */
  readonly orders: readonly number[];
}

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

/** Counts of the computer's moves by one single earlier round: by its lag less 1, and then by its symbol. */
type LagTable = readonly (readonly (readonly number[] | undefined)[])[];

/** The trees that count what the player did. */
export const PLAYER_RULES: readonly CountRule[] = [
  { target: 'player', context: 'player', orders: [0, 1, 2, 3, 4, 5] },
  { target: 'player', context: 'both', orders: [1] },
  { target: 'player', context: 'computer', orders: [1] },
  { target: 'step', context: 'step', orders: [0, 1, 2] },
  { target: 'step', context: 'result', orders: [1] },
];

/** The trees that count what the computer did, as a player who counts would. */
export const COMPUTER_RULES: readonly CountRule[] = [
  { target: 'computer', context: 'computer', orders: [0, 1, 2, 3, 4] },
  { target: 'computer', context: 'both', orders: [1, 2, 3] },
  { target: 'computer', context: 'player', orders: [1, 2] },
  { target: 'computerStep', context: 'computerStep', orders: [0] },
];

const COUNT_RULES = [...PLAYER_RULES, ...COMPUTER_RULES];
const PLAYER_DECAY = 0.8;
const COMPUTER_DECAY = 0.9;
/** Slow counts are exact up to here, to agree with a bot's own. Then they are halved, so old rounds fade. */
const FULL_COUNT = 1000;
const LONGEST_LAG = 10;

/** The memory before the first round, for a ring of `size` moves. */
export function emptyMemory(size: number): Memory {
  return {
    size,
    tracks: EMPTY_TRACKS,
    paths: COUNT_RULES.map(() => []),
    repeats: byMoveTrack(() => longestRepeat('')),
    lagTables: byMoveTrack(() => range(LONGEST_LAG).map(() => [])),
  };
}

/** The memory after one more round. */
export function remember(memory: Memory, player: number, computer: number): Memory {
  const { size, tracks: before } = memory;
  const tracks = addToTracks(before, player, computer, size);
  const paths = COUNT_RULES.map(({ target, context, orders }, index) => {
    const run = before[context].slice(0, orders.at(-1));
    const decay = index < PLAYER_RULES.length ? PLAYER_DECAY : COMPUTER_DECAY;
    const tree = addToTree(memory.paths[index]?.[0], run, latest(tracks[target]), size, decay);
    return pathIn(tree, tracks[context]);
  });
  return {
    size,
    tracks,
    paths,
    repeats: byMoveTrack((track) => longestRepeat(tracks[track])),
    lagTables: byMoveTrack((track) => addToLagTable(memory.lagTables[track], before[track], computer, size)),
  };
}

/** A rule's nodes for the present context, by order, as far as that context has been seen before. */
export function pathOf({ paths }: Memory, rule: CountRule): readonly CountTree[] {
  return at(paths, COUNT_RULES.indexOf(rule));
}

/** For each of the last ten rounds of a track, the computer's moves that followed its like at that lag. */
export function lagCounts({ lagTables, tracks }: Memory, track: MoveTrack): (readonly number[])[] {
  return lagTables[track]
    .map((rows, age) => rows[tracks[track].charCodeAt(age)])
    .filter((counts) => counts !== undefined);
}

function byMoveTrack<Value>(valueFor: (track: MoveTrack) => Value): Record<MoveTrack, Value> {
  return { player: valueFor('player'), computer: valueFor('computer'), both: valueFor('both') };
}

function addToTree(
  tree: CountTree | undefined,
  run: string,
  symbol: number,
  size: number,
  decay: number,
): CountTree {
  const children = tree?.children.slice() ?? [];
  if (run !== '') children[latest(run)] = addToTree(children[latest(run)], run.slice(1), symbol, size, decay);
  return {
    slow: countSlowly(tree?.slow, symbol, size),
    fast: count(tree?.fast, symbol, size, decay),
    children,
  };
}

function pathIn(tree: CountTree | undefined, context: string): CountTree[] {
  return tree ? [tree, ...pathIn(tree.children[context.charCodeAt(0)], context.slice(1))] : [];
}

function addToLagTable(table: LagTable, track: string, move: number, size: number): LagTable {
  return table.map((rows, age) => {
    if (age >= track.length) return rows;
    const next = rows.slice();
    const symbol = track.charCodeAt(age);
    next[symbol] = countSlowly(rows[symbol], move, size);
    return next;
  });
}

function countSlowly(counts: readonly number[] | undefined, symbol: number, size: number): number[] {
  return count(counts, symbol, size, (counts?.[symbol] ?? 0) < FULL_COUNT ? 1 : 0.5);
}

function count(counts: readonly number[] | undefined, symbol: number, size: number, decay: number): number[] {
  const next = counts?.slice() ?? zeros(size);
  for (let index = 0; index < size; index++)
    next[index] = (next[index] ?? 0) * decay + (index === symbol ? 1 : 0);
  return next;
}
