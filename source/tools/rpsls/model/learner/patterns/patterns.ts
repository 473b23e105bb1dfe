import { at } from '#lib/list.ts';
import { COUNT_RULES, countsComputer } from './count-rules.ts';
import { addToTree, type CountTree, pathOf } from './count-tree.ts';
import { addToLagTable, emptyLagTable, type LagTable } from './lag-table.ts';
import { countPools } from './pools.ts';
import { longestRepeat, type Repeat } from './repeats.ts';
import { EMPTY_LOG, latest, logRound, MOVE_TRACKS, type RoundLog } from './round-log.ts';

/** The rounds so far and the counts made of them, with those that apply to the next round looked up. */
export interface Patterns {
  /** The number of moves on the ring. */
  readonly size: number;
  readonly log: RoundLog;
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
  return { size, log: EMPTY_LOG, paths: [], repeats: [], lagTables, pools: [] };
}

/** The patterns after one more round. */
export function updatePatterns(patterns: Patterns, player: number, computer: number): Patterns {
  const { size, log: before } = patterns;
  const log = logRound(before, player, computer, size);
  const paths = COUNT_RULES.map((rule, index) => {
    const tree = addToTree(patterns.paths[index]?.[0], {
      context: before[rule.context],
      depth: rule.depth ?? rule.orders.at(-1) ?? 0,
      symbol: latest(log[rule.target]),
      size,
      decay: countsComputer(rule) ? COMPUTER_DECAY : PLAYER_DECAY,
    });
    return pathOf(tree, log[rule.context]);
  });
  const repeats = MOVE_TRACKS.map((track) => longestRepeat(log[track]));
  const lagTables = MOVE_TRACKS.map((track, index) =>
    addToLagTable(at(patterns.lagTables, index), before[track], computer),
  );
  return { size, log, paths, repeats, lagTables, pools: countPools({ size, log, paths, lagTables }) };
}
