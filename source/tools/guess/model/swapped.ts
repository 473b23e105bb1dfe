import { counted, grouped } from '#lib/format.ts';
import type { Turn } from './game.ts';
import { type Comparison, middleOf, narrow, type Range, sizeOf } from './search.ts';

/** What the player can say of the computer's guess. */
export const ANSWERS = ['higher', 'lower', 'correct'] as const;

/** Where the player's number lies from the computer's guess. */
export type Answer = (typeof ANSWERS)[number];

/** Where the computer's search for the player's number stands. */
export interface Pursuit {
  readonly status: 'asking' | 'found' | 'contradiction';
  readonly turns: readonly Turn[];
  readonly range: Range;
  /** The guess that waits for an answer, or else the last one answered. */
  readonly guess: number;
  /** The indexes of the turns that leave no number: two, or one that runs off the end of the range. */
  readonly conflict: readonly number[];
}

const OUTCOMES: Record<Answer, Comparison> = { higher: 'low', lower: 'high', correct: 'correct' };

/** The word that the player used for an outcome. */
export function answerFor(outcome: Comparison): Answer {
  return ANSWERS.find((answer) => OUTCOMES[answer] === outcome) ?? 'correct';
}

/** Halves the range from 1 to `max` by the answers so far. */
export function pursue(max: number, answers: readonly Answer[]): Pursuit {
  const turns: Turn[] = [];
  let range: Range = { low: 1, high: max };
  for (const answer of answers) {
    const before = range;
    const guess = middleOf(range);
    const outcome = OUTCOMES[answer];
    range = narrow(before, guess, outcome);
    turns.push({ guess, outcome, before, after: range });
    if (outcome === 'correct') return { status: 'found', turns, range, guess, conflict: [] };
    if (sizeOf(range) === 0) {
      const opposite = turns.findLastIndex((turn) => turn.outcome !== outcome);
      const conflict = [opposite, turns.length - 1].filter((index) => index >= 0);
      return { status: 'contradiction', turns, range, guess, conflict };
    }
  }
  return { status: 'asking', turns, range, guess: middleOf(range), conflict: [] };
}

/** What the computer says at this point of its search. */
export function pursuitText({ status, turns, guess, conflict }: Pursuit, max: number): string {
  if (status === 'asking') return `Is it ${grouped(guess)}?`;
  if (status === 'found') return `Found ${grouped(guess)} in ${counted(turns.length, 'guess', 'guesses')}.`;
  const claims = turns.flatMap((turn, index) =>
    conflict.includes(index)
      ? [`${answerFor(turn.outcome)} than ${grouped(turn.guess)} (answer ${index + 1})`]
      : [],
  );
  const scope = claims.length === 1 ? ` from 1 to ${grouped(max)}` : '';
  return `No number${scope} is ${claims.join(' and ')}.`;
}
