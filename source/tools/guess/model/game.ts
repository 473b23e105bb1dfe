import { grouped } from '#lib/format.ts';
import { memoize } from '#lib/memo.ts';
import { nextBelow, type Random } from '#lib/random.ts';
import { AppendList } from './append-list.ts';
import { type Comparison, middleOf, narrow, type Range, rangeLabel } from './search.ts';

/** A game in which the player looks for the computer's number. */
export interface Game {
  /** The same in every copy of Parlor that resumes this game, so that it counts once. */
  readonly id: string | undefined;
  readonly max: number;
  readonly secret: number;
  readonly guesses: AppendList;
  /** For each hint, how many guesses came before it. */
  readonly hints: AppendList;
  readonly gaveUp: boolean;
  /** The numbers that the secret could still be. */
  readonly left: Range;
}

/** The most guesses that one game takes. It keeps a game's record far below the longest that is read. */
export const MOST_GUESSES = 100_000;

/** One guess, with the range that it faced and the range that it left. */
export interface Turn {
  readonly guess: number;
  readonly outcome: Comparison;
  readonly before: Range;
  readonly after: Range;
}

/** The answer that each outcome gets. */
export const OUTCOME_WORDS: Record<Comparison, string> = {
  low: 'Too low',
  high: 'Too high',
  correct: 'Correct',
};

/** A game before its first guess. */
export function openGame(id: string | undefined, max: number, secret: number): Game {
  const guesses = AppendList.of([]);
  const hints = AppendList.of([]);
  return { id, max, secret, guesses, hints, gaveUp: false, left: { low: 1, high: max } };
}

/** A game with a new secret from 1 to `max`. */
export function newGame(max: number, source: Random, runId?: string): [Game, Random] {
  const [index, random] = nextBelow(source, max);
  return [openGame(runId && `${runId}.${source.draws}`, max, index + 1), random];
}

/** The game after one more guess. */
export function withGuess(game: Game, guess: number): Game {
  const left = narrow(game.left, guess, outcomeOf(game, guess));
  return { ...game, guesses: game.guesses.append(guess), left };
}

/** Whether the secret has been guessed. */
export function isWon({ guesses, secret }: Game): boolean {
  return guesses.includes(secret);
}

/** Whether a game takes no more guesses. */
export function isOver(game: Game): boolean {
  return game.gaveUp || isWon(game);
}

/** Whether a game has begun and not ended. */
export function isUnderWay(game: Game): boolean {
  return game.guesses.length + game.hints.length > 0 && !isOver(game);
}

/** How a guess compares with the secret. */
export function outcomeOf({ secret }: Game, guess: number): Comparison {
  if (guess === secret) return 'correct';
  return guess < secret ? 'low' : 'high';
}

/** The guesses of a game, in order. */
export const turnsOf: (game: Game) => Turn[] = memoize((game: Game) => {
  let range: Range = { low: 1, high: game.max };
  return game.guesses.slice().map((guess) => {
    const before = range;
    const outcome = outcomeOf(game, guess);
    range = narrow(before, guess, outcome);
    return { guess, outcome, before, after: range };
  });
});

/** The hint at this point of a game: a best guess, and why. */
export function hintOf({ left }: Game): string {
  return `Hint: try ${grouped(middleOf(left))}, the middle of ${rangeLabel(left)}.`;
}
