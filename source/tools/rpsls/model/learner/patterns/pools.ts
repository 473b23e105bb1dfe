// A pool gathers many counts into one estimate of the computer's next move, as a player with a method of
// their own would. There are four families of pool, and the Learner has two mirrors for each pool.
import { at } from '#lib/list.ts';
import { zeros } from '../zeros.ts';
import { COUNT_RULES } from './count-rules.ts';
import type { CountTree } from './count-tree.ts';
import { addLagCounts, addLagVotes, type LagTable } from './lag-table.ts';
import { agedCounts, windowCounts } from './recent-counts.ts';
import { MOVE_TRACKS, type RoundLog, type Track } from './round-log.ts';

/** The parts of `Patterns` that pools are made from. */
export interface PoolSources {
  readonly size: number;
  readonly log: RoundLog;
  readonly paths: readonly (readonly CountTree[])[];
  readonly lagTables: readonly LagTable[];
}

/** Pools that are worked out together. `count` gives one for each name. */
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
    count: ({ log, size }) => windowCounts(log, WINDOWS, size),
  },
];

/** The name of each pool, in order. */
export const POOL_NAMES: readonly string[] = GROUPS.flatMap(({ names }) => names);

/** Every pool: a weight for each move that the computer may make next. */
export function countPools(sources: PoolSources): number[][] {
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
    names: choices.map((tracks) => `${label} of single rounds of ${tracks.join(' and ')}`),
    count: ({ lagTables, log, size }) =>
      choices.map((tracks) => {
        const totals = zeros(size);
        for (const track of tracks) add(totals, at(lagTables, MOVE_TRACKS.indexOf(track)), log[track]);
        return totals;
      }),
  };
}

/** Forgets with time, and trusts the one table whose commonest move has the largest share. */
function mostLopsided(decay: number): PoolGroup {
  return {
    names: ['computer', 'both', 'any track'].map((tracks) => `most lopsided of ${tracks}, decay ${decay}`),
    count: ({ log, size }) => {
      const bestOf = (track: Track): number[] =>
        agedCounts(log, track, AGED_DEPTH, decay, size).reduce(moreLopsided);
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
