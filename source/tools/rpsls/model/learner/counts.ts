import { payoff, stepsBetween, stepUp } from './ring.ts';
import { modeOf, zeros } from './vectors.ts';

/**
 * The latest rounds, encoded in several ways. Each encoding, or track, is a string with one character a
 * round, newest first. Strings are compact and immutable, and V8 searches them quickly.
 */
export interface Tracks {
  readonly player: string;
  readonly computer: string;
  /** The two moves as one symbol. */
  readonly both: string;
  /** The two moves added on the ring. */
  readonly sum: string;
  /** The steps up the ring from the player's previous move. */
  readonly step: string;
  /** The steps up the ring from the computer's previous move. */
  readonly computerStep: string;
  /** 0, 1 or 2 as the player lost, tied or won. */
  readonly result: string;
  /** The player's step and the steps between the two moves. It is the same when all gestures are rotated. */
  readonly relative: string;
  /** The round's number modulo twice the ring's size, for players who keep to a rhythm. */
  readonly phase: string;
}

/** The name of one encoding of the rounds. */
export type Track = keyof Tracks;

/** One of the two who play, and the track of their moves. */
export type Side = 'player' | 'computer';

/** The tracks that hold plain moves. */
export const MOVE_TRACKS = ['player', 'computer', 'both'] as const;

const KEPT_ROUNDS = 1000;

/** The tracks before the first round. */
export const EMPTY_TRACKS: Tracks = {
  player: '',
  computer: '',
  both: '',
  sum: '',
  step: '',
  computerStep: '',
  result: '',
  relative: '',
  phase: '',
};

/** A track's newest symbol, or 0 when it is empty. */
export function latest(track: string): number {
  return track === '' ? 0 : track.charCodeAt(0);
}

/** The tracks after one more round, on a ring of `size` moves. */
export function addToTracks(tracks: Tracks, player: number, computer: number, size: number): Tracks {
  const step = stepsBetween(latest(tracks.player), player, size);
  return {
    player: prepend(tracks.player, player),
    computer: prepend(tracks.computer, computer),
    both: prepend(tracks.both, player * size + computer),
    sum: prepend(tracks.sum, stepUp(player, computer, size)),
    step: prepend(tracks.step, step),
    computerStep: prepend(tracks.computerStep, stepsBetween(latest(tracks.computer), computer, size)),
    result: prepend(tracks.result, payoff(player, computer, size) + 1),
    relative: prepend(tracks.relative, step * size + stepsBetween(player, computer, size)),
    phase: prepend(tracks.phase, (latest(tracks.phase) + 1) % (2 * size)),
  };
}

function prepend(track: string, symbol: number): string {
  return String.fromCharCode(symbol) + track.slice(0, KEPT_ROUNDS - 1);
}

/** An earlier run of `length` rounds that is the same as the latest `length`, and ended `lag` rounds ago. */
export interface Repeat {
  readonly lag: number;
  readonly length: number;
}

/** Longer repeats are cut to this length, which bounds the search. */
const LONGEST_REPEAT = 24;

/** The most recent of the longest repeats in a track. Its length is 0 when there is none. */
export function longestRepeat(track: string): Repeat {
  const limit = Math.min(LONGEST_REPEAT, track.length);
  let lag = 0;
  let length = 0;
  while (length < limit) {
    const found = track.indexOf(track.slice(0, length + 1), lag + 1);
    if (found < 0) break;
    lag = found;
    while (
      length < limit &&
      lag + length < track.length &&
      track.charCodeAt(lag + length) === track.charCodeAt(length)
    )
      length++;
  }
  return { lag, length };
}

/** What one tree counts: the symbols of `target` that followed runs of `context`. */
export interface CountRule {
  readonly context: Track;
  readonly target: 'player' | 'step' | 'computer' | 'computerStep';
  /** The context lengths that get the usual predictors. */
  readonly orders: readonly number[];
  /** The longest context that is counted, if that is not the last of `orders`. */
  readonly depth?: number;
}

/** The player's moves by their own earlier moves. The novelty predictors read its deepest orders. */
export const OWN_MOVES: CountRule = { context: 'player', target: 'player', orders: [0, 1, 2, 3], depth: 5 };

/** A rule for each tree. Those that count the computer's moves show what a player who counts would know. */
export const COUNT_RULES: readonly CountRule[] = [
  OWN_MOVES,
  { context: 'both', target: 'player', orders: [1, 2] },
  { context: 'computer', target: 'player', orders: [1, 2] },
  { context: 'step', target: 'step', orders: [0, 1, 2, 3] },
  { context: 'result', target: 'step', orders: [1, 2] },
  { context: 'relative', target: 'step', orders: [1, 2] },
  { context: 'phase', target: 'step', orders: [1] },
  { context: 'computer', target: 'computer', orders: [0, 1, 2, 3, 4] },
  { context: 'both', target: 'computer', orders: [1, 2, 3] },
  { context: 'player', target: 'computer', orders: [1, 2] },
  { context: 'computerStep', target: 'computerStep', orders: [0] },
];

/** Whether a rule counts the computer's moves and not the player's. */
export function countsComputer({ target }: CountRule): boolean {
  return target === 'computer' || target === 'computerStep';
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

/** Which of a node's two sets of counts. */
export type Fade = 'slow' | 'fast';

/** What to count: `symbol`, one of `size`, under the first `depth` symbols of `context`. */
interface Observation {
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

/**
 * Counts of the computer's moves by what happened in one single earlier round. For each lag from 1 to
 * `LONGEST_LAG` there is a row for each symbol of a track, with a column for each move.
 */
export interface LagTable {
  readonly symbols: number;
  readonly size: number;
  readonly counts: readonly number[];
}

/** How many rounds back the table looks. */
const LONGEST_LAG = 10;

/** The table before the first round, for a track of `symbols` symbols and a ring of `size` moves. */
export function emptyLagTable(symbols: number, size: number): LagTable {
  return { symbols, size, counts: zeros(LONGEST_LAG * symbols * size) };
}

/** The table after the computer has played `move`. `track` holds the rounds before that move. */
export function addToLagTable(table: LagTable, track: string, move: number): LagTable {
  const { symbols, size } = table;
  const counts = table.counts.slice();
  for (let lag = 1; lag <= Math.min(LONGEST_LAG, track.length); lag++) {
    const start = rowStart(table, track, lag);
    if ((counts[start + move] ?? 0) >= FULL_COUNT) {
      for (let cell = start; cell < start + size; cell++) counts[cell] = (counts[cell] ?? 0) / 2;
    }
    counts[start + move] = (counts[start + move] ?? 0) + 1;
  }
  return { symbols, size, counts };
}

/** Adds to `totals` the counts that apply after each of the latest rounds of a track. */
export function addLagCounts(totals: number[], table: LagTable, track: string): void {
  for (let lag = 1; lag <= Math.min(LONGEST_LAG, track.length); lag++) {
    const start = rowStart(table, track, lag);
    for (let move = 0; move < table.size; move++)
      totals[move] = (totals[move] ?? 0) + (table.counts[start + move] ?? 0);
  }
}

/** Adds to `totals` one vote for each of the latest rounds of a track, for the move that most often followed it. */
export function addLagVotes(totals: number[], table: LagTable, track: string): void {
  for (let lag = 1; lag <= Math.min(LONGEST_LAG, track.length); lag++) {
    const move = modeOf(table.counts, rowStart(table, track, lag), table.size);
    if (move !== undefined) totals[move] = (totals[move] ?? 0) + 1;
  }
}

/** Where in `counts` the row starts for the round that is `lag` back in a track. */
function rowStart({ symbols, size }: LagTable, track: string, lag: number): number {
  return ((lag - 1) * symbols + track.charCodeAt(lag - 1)) * size;
}
