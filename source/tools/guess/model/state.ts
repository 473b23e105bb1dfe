import type { Random } from '#lib/random.ts';
import { type Game, isOver, turnsOf } from './game.ts';
import { USUAL_MAXES } from './search.ts';
import { type Answer, type Pursuit, pursue } from './swapped.ts';

/** The Guess tool: the player's search, and the computer's when the roles are swapped. */
export interface Guessing {
  readonly game: Game;
  /** Games in progress in other ranges, which wait for their range to be chosen again. */
  readonly waiting: readonly Game[];
  readonly isSwapped: boolean;
  readonly answers: readonly Answer[];
  readonly random: Random;
  /** Goes into the id of each game that this run begins. */
  readonly runId: string | undefined;
}

/** Everything that can happen in either guessing game. `enter` reads typed text as one of the others. */
export type GuessAction =
  | { readonly type: 'enter'; readonly text: string }
  | { readonly type: 'guess'; readonly value: number }
  | { readonly type: 'new' | 'hint' | 'give-up' | 'take-back' }
  | { readonly type: 'range'; readonly max: number }
  | { readonly type: 'swap'; readonly isSwapped: boolean }
  | { readonly type: 'answer'; readonly answer: Answer };

/** The tops of the ranges to choose from, smallest first: the usual ones, and any that has a game. */
export function rangeChoices({ game, waiting }: Guessing): number[] {
  return [...new Set([...USUAL_MAXES, game.max, ...waiting.map(({ max }) => max)])].sort((a, b) => a - b);
}

/** The top of the range that follows this one among the choices. */
export function nextMax(state: Guessing): number {
  const choices = rangeChoices(state);
  return choices.find((max) => max > state.game.max) ?? Math.min(...choices);
}

/** Whether the player is looking for the number, and so has a guess to type. */
export function isSearching({ isSwapped, game }: Guessing): boolean {
  return !isSwapped && !isOver(game);
}

/** The search in front, whoever is making it: its turns, and the numbers that they leave. */
export function searchOf({ game, isSwapped, answers }: Guessing): Pick<Pursuit, 'turns' | 'range'> {
  return isSwapped ? pursue(game.max, answers) : { turns: turnsOf(game), range: game.left };
}

/** Whether the game in front has ended, whoever was searching. */
export function isFinished({ game, isSwapped, answers }: Guessing): boolean {
  return isSwapped ? pursue(game.max, answers).status === 'found' : isOver(game);
}

/** Why the computer's search takes no answer, if it takes none. */
export function answerProblem({ game, answers }: Guessing): string | undefined {
  const { status } = pursue(game.max, answers);
  if (status === 'asking') return undefined;
  return status === 'found'
    ? 'Your number is found. Start a new game.'
    : 'No number is left. Take an answer back.';
}

/** Why no answer can be taken back, if none can. */
export function takeBackProblem({ answers }: Guessing): string | undefined {
  return answers.length === 0 ? 'There is no answer to take back.' : undefined;
}
