import { favouriteOf } from '../probability.ts';
import { zeros } from '../zeros.ts';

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

/** Counts are exact up to here. Then their row is halved, so old rounds fade. */
const FULL_COUNT = 1000;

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
    const move = favouriteOf(table.counts, rowStart(table, track, lag), table.size);
    if (move !== undefined) totals[move] = (totals[move] ?? 0) + 1;
  }
}

/** Where in `counts` the row starts for the round that is `lag` back in a track. */
function rowStart({ symbols, size }: LagTable, track: string, lag: number): number {
  return ((lag - 1) * symbols + track.charCodeAt(lag - 1)) * size;
}
