import type { ResultTable } from '#core/statistics.ts';
import { reviewGame } from './review.ts';
import { restoreGame, type SavedGuess } from './saved.ts';
import { expectedGuesses } from './search.ts';
import { type GuessTally, isNewResult } from './tally.ts';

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
