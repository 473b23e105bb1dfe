import { counted, grouped } from '#lib/format.ts';
import type { Random } from '#lib/random.ts';
import { type Game, isOver, isUnderWay, turnsOf } from './game.ts';
import { expectedGuesses, USUAL_MAXES, worstCase } from './search.ts';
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
  /** Whether the journal's last record of Guess is of this state, so that the next can be abridged. */
  readonly isLastSaved: boolean;
}

/** Everything that can happen in either game. `overtaken` says that another copy has saved since this one did. */
export type GuessAction =
  | { readonly type: 'guess'; readonly value: number }
  | { readonly type: 'new' | 'hint' | 'give-up' | 'take-back' | 'overtaken' }
  | { readonly type: 'range'; readonly max: number }
  | { readonly type: 'swap'; readonly isSwapped: boolean }
  | { readonly type: 'answer'; readonly answer: Answer };

/** The tops of the ranges to choose from, smallest first: the usual ones, and any that has a game. */
export function rangeChoices({ game, waiting }: Guessing): number[] {
  return [...new Set([...USUAL_MAXES, game.max, ...waiting.map(({ max }) => max)])].sort((a, b) => a - b);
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

/** What to ask before an action that ends a search for good. A script is never asked. */
export const QUESTIONS = {
  'give-up': 'Give up, and see the number?',
  new: 'Leave this game for good, and start a new one?',
} as const;

/** Whether an action would end the search in front for good. */
export function endsSearch(state: Guessing, type: GuessAction['type']): type is keyof typeof QUESTIONS {
  if (type !== 'new') return type === 'give-up' && isSearching(state);
  return state.isSwapped ? state.answers.length > 0 && !isFinished(state) : isUnderWay(state.game);
}

/** What halving achieves in the range. */
export function halvingText({ game: { max } }: Guessing): string {
  const most = counted(worstCase(max), 'guess', 'guesses');
  return `Halving the range each time finds any number in at most ${most}, and in ${expectedGuesses(max).toFixed(3)} on average.`;
}

/** The rules of whichever guessing game is in front, a paragraph at a time. */
export function rulesOf(state: Guessing): string[] {
  const range = `from 1 to ${grouped(state.game.max)}`;
  if (state.isSwapped)
    return [
      `Think of a number ${range}. Say whether it is higher or lower than each guess. ${halvingText(state)}`,
    ];
  return [
    `Find the secret number ${range}. A repeat, or anything that is not a number in range, costs no guess. ${halvingText(state)}`,
    'A win is reviewed in guesses saved. Skill is 0 for any of the best guesses, and otherwise what the choice cost on average. Luck is how much more the answer told you than could be expected.',
  ];
}
