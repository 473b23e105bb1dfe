import { sum } from '../../lib/list.ts';
import { memoize } from '../../lib/memo.ts';
import { type Game, type Turn, turnsOf } from './game.ts';
import { contains, expectedGuesses, middleOf, sizeOf, totalGuesses } from './search.ts';

/** One guess in hindsight. Skill and luck are in guesses saved. */
export interface ReviewedTurn extends Turn {
  /** The guess itself if nothing was better, and otherwise the middle of the range. */
  readonly best: number;
  /** Zero for a best guess, and negative by what any other costs on average. */
  readonly skill: number;
  /** How much more the answer told than could be expected. */
  readonly luck: number;
}

/** A won game in hindsight: its guesses come to `par - skill - luck`. */
export interface Review {
  readonly turns: readonly ReviewedTurn[];
  /** The average under perfect play. */
  readonly par: number;
  readonly skill: number;
  readonly luck: number;
  readonly summary: string;
}

function reviewTurn(turn: Turn): ReviewedTurn {
  const { guess, before, after, outcome } = turn;
  const size = sizeOf(before);
  const totalAfterwards = contains(before, guess)
    ? totalGuesses(guess - before.low) + totalGuesses(before.high - guess)
    : totalGuesses(size);
  const skill = (totalGuesses(size) - size - totalAfterwards) / size;
  const stillExpected = outcome === 'correct' ? 0 : expectedGuesses(sizeOf(after));
  return {
    ...turn,
    best: skill === 0 ? guess : middleOf(before),
    skill,
    luck: totalAfterwards / size - stillExpected,
  };
}

function summarize(skill: number, luck: number): string {
  const guesses = (count: number): string => `${Math.max(0.01, Math.abs(count)).toFixed(2)} guesses`;
  const search =
    skill === 0
      ? 'A perfect search.'
      : `Well found. Halving beats these choices by ${guesses(skill)} on average.`;
  return Math.abs(luck) < 0.005
    ? search
    : `${search} Luck ${luck > 0 ? 'saved you' : 'cost you'} ${guesses(luck)}.`;
}

/** Splits the length of a won game into perfect play, skill and luck. */
export const reviewGame: (game: Game) => Review = memoize((game: Game) => {
  const turns = turnsOf(game).map(reviewTurn);
  const skill = sum(turns.map((turn) => turn.skill));
  const luck = sum(turns.map((turn) => turn.luck));
  return { turns, par: expectedGuesses(game.max), skill, luck, summary: summarize(skill, luck) };
});
