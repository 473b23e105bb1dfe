import { counted } from '#lib/format.ts';
import { sum } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { type Game, type Turn, turnsOf } from './game.ts';
import { bestGuesses, contains, expectedGuesses, type Range, sizeOf, totalGuesses } from './search.ts';

/** One guess in hindsight. Skill and luck are in guesses saved. */
export interface ReviewedTurn extends Turn {
  /** Every guess that nothing was better than. */
  readonly bestRange: Range;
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
  return { ...turn, bestRange: bestGuesses(before), skill, luck: totalAfterwards / size - stillExpected };
}

/** Choices that cost less than this in all, in guesses, are close enough to halving to be praised. */
const SLIGHT_COST = 0.3;

function headline(skill: number, luck: number): string {
  if (skill === 0) return 'A perfect search';
  if (-skill < SLIGHT_COST) return 'Well found';
  return luck > -skill ? 'A lucky find' : 'You got there';
}

/** A won game in a sentence or three. It praises only good choices, and says if hints helped with them. */
function summarize(skill: number, luck: number, hints: number): string {
  const guesses = (count: number): string => `${Math.max(0.01, Math.abs(count)).toFixed(2)} guesses`;
  return [
    `${headline(skill, luck)}${hints > 0 ? `, with ${counted(hints, 'hint')}` : ''}.`,
    skill < 0 && `Halving beats these choices by ${guesses(skill)} on average.`,
    Math.abs(luck) >= 0.005 && `Luck ${luck > 0 ? 'saved you' : 'cost you'} ${guesses(luck)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Splits the length of a won game into perfect play, skill and luck. */
export const reviewGame: (game: Game) => Review = memoize((game: Game) => {
  const turns = turnsOf(game).map(reviewTurn);
  const skill = sum(turns.map((turn) => turn.skill));
  const luck = sum(turns.map((turn) => turn.luck));
  const summary = summarize(skill, luck, game.hints.length);
  return { turns, par: expectedGuesses(game.max), skill, luck, summary };
});
