import { at } from '#lib/list.ts';
import {
  addLagCounts,
  addLagVotes,
  addToLagTable,
  addToTracks,
  addToTree,
  COUNT_RULES,
  type CountTree,
  countsComputer,
  EMPTY_TRACKS,
  emptyLagTable,
  type LagTable,
  latest,
  longestRepeat,
  MOVE_TRACKS,
  pathOf,
  type Repeat,
  type Track,
  type Tracks,
} from './counts.ts';
import { zeros } from './vectors.ts';

/** The rounds so far and the counts made of them, with those that apply to the next round looked up. */
export interface Patterns {
  /** The number of moves on the ring. */
  readonly size: number;
  readonly tracks: Tracks;
  /** For each of `COUNT_RULES`, the nodes for the present context by order. The first is the tree's root. */
  readonly paths: readonly (readonly CountTree[])[];
  /** The longest repeat in each of `MOVE_TRACKS`. */
  readonly repeats: readonly Repeat[];
  /** A table for each of `MOVE_TRACKS`. */
  readonly lagTables: readonly LagTable[];
  /** For each of `POOL_NAMES`, a weight for each move that the computer may make next. */
  readonly pools: readonly (readonly number[])[];
}

const PLAYER_DECAY = 0.8;
const COMPUTER_DECAY = 0.9;

/** The patterns before the first round, for a ring of `size` moves. */
export function emptyPatterns(size: number): Patterns {
  const lagTables = MOVE_TRACKS.map((track) => emptyLagTable(track === 'both' ? size * size : size, size));
  return { size, tracks: EMPTY_TRACKS, paths: [], repeats: [], lagTables, pools: [] };
}

/** The patterns after one more round. */
export function updatePatterns(patterns: Patterns, player: number, computer: number): Patterns {
  const { size, tracks: before } = patterns;
  const tracks = addToTracks(before, player, computer, size);
  const paths = COUNT_RULES.map((rule, index) => {
    const tree = addToTree(patterns.paths[index]?.[0], {
      context: before[rule.context],
      depth: rule.depth ?? rule.orders.at(-1) ?? 0,
      symbol: latest(tracks[rule.target]),
      size,
      decay: countsComputer(rule) ? COMPUTER_DECAY : PLAYER_DECAY,
    });
    return pathOf(tree, tracks[rule.context]);
  });
  const repeats = MOVE_TRACKS.map((track) => longestRepeat(tracks[track]));
  const lagTables = MOVE_TRACKS.map((track, index) =>
    addToLagTable(at(patterns.lagTables, index), before[track], computer),
  );
  return { size, tracks, paths, repeats, lagTables, pools: countPools({ size, tracks, paths, lagTables }) };
}

/** The parts of `Patterns` that pools are made from. */
type PoolSources = Omit<Patterns, 'repeats' | 'pools'>;

/**
 * A pool gathers many counts into one estimate of the computer's next move, as a player with a method of
 * their own would. A group's pools are worked out together: `count` gives one for each name.
 */
interface PoolGroup {
  readonly names: readonly string[];
  readonly count: (sources: PoolSources) => number[][];
}

/** How many times as much each context length weighs as the next shorter one. */
const GROWTHS = [1, 4];
const AGED_DEPTH = 2;
const WINDOWS = [5, 10, 15, 20, 30, 50, 100];

const GROUPS: readonly PoolGroup[] = [
  summedOrders('computer'),
  summedOrders('both'),
  singleRounds('counts', addLagCounts),
  singleRounds('votes', addLagVotes),
  mostLopsided(0.9),
  mostLopsided(0.96),
  {
    names: WINDOWS.map((length) => `last ${length} moves`),
    count: ({ tracks, size }) => windowCounts(tracks, WINDOWS, size),
  },
];

/** The name of each pool, in order. */
export const POOL_NAMES: readonly string[] = GROUPS.flatMap(({ names }) => names);

/** Every pool: a weight for each move that the computer may make next. */
function countPools(sources: PoolSources): number[][] {
  const pools: number[][] = [];
  for (const { count } of GROUPS) pools.push(...count(sources));
  return pools;
}

/** Adds the raw counts of every context length on a track, equally or favouring the long ones. */
function summedOrders(track: Track): PoolGroup {
  const index = COUNT_RULES.findIndex(({ context, target }) => context === track && target === 'computer');
  return {
    names: GROWTHS.map((growth) => `summed orders of ${track}, growth ${growth}`),
    count: ({ paths, size }) =>
      GROWTHS.map((growth) => {
        const totals = zeros(size);
        let weight = 1;
        for (const { slow } of at(paths, index)) {
          for (let move = 0; move < size; move++)
            totals[move] = (totals[move] ?? 0) + weight * (slow[move] ?? 0);
          weight *= growth;
        }
        return totals;
      }),
  };
}

/** Asks each of the last ten rounds by itself what comes next, and adds up the answers. */
function singleRounds(label: string, add: typeof addLagCounts): PoolGroup {
  const choices: (typeof MOVE_TRACKS)[number][][] = [['computer'], ['both'], ['player', 'computer']];
  return {
    names: choices.map((chosen) => `${label} of single rounds of ${chosen.join(' and ')}`),
    count: ({ lagTables, tracks, size }) =>
      choices.map((chosen) => {
        const totals = zeros(size);
        for (const track of chosen) add(totals, at(lagTables, MOVE_TRACKS.indexOf(track)), tracks[track]);
        return totals;
      }),
  };
}

/** Forgets with time, and trusts the one table whose commonest move has the largest share. */
function mostLopsided(decay: number): PoolGroup {
  return {
    names: ['computer', 'both', 'any track'].map((chosen) => `most lopsided of ${chosen}, decay ${decay}`),
    count: ({ tracks, size }) => {
      const bestOf = (track: Track): number[] =>
        agedCounts(tracks, track, AGED_DEPTH, decay, size).reduce(moreLopsided);
      const [computer, both] = [bestOf('computer'), bestOf('both')];
      return [computer, both, moreLopsided(moreLopsided(computer, both), bestOf('player'))];
    },
  };
}

function moreLopsided(counts: number[], others: number[]): number[] {
  return topShare(others) > topShare(counts) ? others : counts;
}

/** The total starts at 1, so that a table with hardly any counts does not look certain. */
function topShare(counts: readonly number[]): number {
  let total = 1;
  let top = 0;
  for (const count of counts) {
    total += count;
    top = Math.max(top, count);
  }
  return top / total;
}

/** Rounds that weigh less than this seldom change a prediction, and are left out for speed. */
const SMALLEST_WEIGHT = 0.03;

/** For each of these lengths, in rising order, the counts of the computer's moves over that many rounds. */
function windowCounts({ computer }: Tracks, lengths: readonly number[], size: number): number[][] {
  const counts = zeros(size);
  let age = 0;
  return lengths.map((length) => {
    for (; age < length && age < computer.length; age++) {
      const move = computer.charCodeAt(age);
      counts[move] = (counts[move] ?? 0) + 1;
    }
    return counts.slice();
  });
}

/**
 * For each order from 0 to `depth`, the counts of the computer's moves that followed the present context
 * on a track. A round's weight is multiplied by `decay` for every round played since, whatever its context.
 */
export function agedCounts(
  tracks: Tracks,
  track: Track,
  depth: number,
  decay: number,
  size: number,
): number[][] {
  const context = tracks[track];
  const tables: number[][] = [];
  while (tables.length <= depth) tables.push(zeros(size));
  const span = Math.min(context.length, Math.ceil(Math.log(SMALLEST_WEIGHT) / Math.log(decay)));
  for (let age = 0, weight = 1; age < span; age++, weight *= decay) {
    const move = tracks.computer.charCodeAt(age);
    for (let order = 0; order <= depth && age + order < context.length; order++) {
      if (order > 0 && context.charCodeAt(age + order) !== context.charCodeAt(order - 1)) break;
      const counts = tables[order] ?? [];
      counts[move] = (counts[move] ?? 0) + weight;
    }
  }
  return tables;
}
