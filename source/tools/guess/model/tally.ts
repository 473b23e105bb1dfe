import type { ResultTable } from '#core/statistics.ts';
import { reviewGame } from './review.ts';
import { restoreGame, type SavedGuess } from './saved.ts';
import { expectedGuesses } from './search.ts';

/** The games of one range, summed up. */
export interface RangeTally {
  gaveUp: number;
  hints: number;
  /** How many games were won in each number of guesses. */
  readonly wins: Record<string, number>;
  /** The guesses that each of the latest wins took, oldest first. */
  readonly recent: number[];
}

/** A lifetime of guessing. */
export interface GuessTally {
  /** By the top of the range. */
  readonly ranges: Record<string, RangeTally>;
  /** The ids of the latest games to end. Two copies of Parlor can resume one game, and both finish it. */
  readonly ended: string[];
}

/** How many of a range's latest wins its trend shows. */
const RECENT_WINS = 40;

const REMEMBERED_GAMES = 1000;

function pushKeeping<Item>(items: Item[], item: Item, most: number): void {
  items.push(item);
  if (items.length > most) items.shift();
}

/** Whether a record ends a game that has not been counted. */
function isNewResult({ game, ended }: SavedGuess, tally: GuessTally): boolean {
  return ended === true && (game.id === undefined || !tally.ended.includes(game.id));
}

/** Adds the game that a record ends, if it does, to a tally. */
export function countGame(tally: GuessTally, record: SavedGuess): void {
  if (!isNewResult(record, tally)) return;
  const { id, max, guesses, hints, gaveUp } = record.game;
  if (id !== undefined) pushKeeping(tally.ended, id, REMEMBERED_GAMES);
  const counts = tally.ranges[max] ?? { gaveUp: 0, hints: 0, wins: {}, recent: [] };
  tally.ranges[max] = counts;
  counts.hints += hints.length;
  if (gaveUp) counts.gaveUp += 1;
  else {
    counts.wins[guesses.length] = (counts.wins[guesses.length] ?? 0) + 1;
    pushKeeping(counts.recent, guesses.length, RECENT_WINS);
  }
}

function rounded(guesses: number): number {
  return Number(guesses.toFixed(3));
}

/** Finished games, a row each. A game that was given up has no skill or luck. */
export const guessTable: ResultTable<SavedGuess, GuessTally> = {
  name: 'guess',
  columns: ['max', 'secret', 'result', 'guesses', 'hints', 'perfect_average', 'skill', 'luck'],
  row(record, tally) {
    if (!isNewResult(record, tally)) return undefined;
    const { max, secret, gaveUp, guesses, hints } = record.game;
    const review = gaveUp ? undefined : reviewGame(restoreGame(record.game));
    return [
      max,
      secret,
      gaveUp ? 'gave up' : 'won',
      guesses.length,
      hints.length,
      rounded(expectedGuesses(max)),
      review ? rounded(review.skill) : '',
      review ? rounded(review.luck) : '',
    ];
  },
};
