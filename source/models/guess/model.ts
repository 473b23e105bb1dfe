import { grouped } from '../../lib/format.ts';
import type { Random } from '../../lib/random.ts';
import { inform, type Model, type Notice, refuse, type Step } from '../model.ts';
import {
  type Game,
  hintOf,
  isOver,
  isUnderWay,
  isWon,
  newGame,
  OUTCOME_WORDS,
  outcomeOf,
  rangeLeft,
  remarkOn,
  turnsOf,
} from './game.ts';
import { readGuessAction } from './read-action.ts';
import { type SavedGuess, savedGuessSchema } from './saved.ts';
import { DEFAULT_MAX } from './search.ts';
import { type GuessTally, guessStatistics } from './statistics.ts';
import { type Answer, type Pursuit, pursue } from './swapped.ts';

/** The Guess tool: the player's search, and the computer's when the roles are swapped. */
export interface Guessing {
  readonly game: Game;
  /** Games in progress in other ranges, which wait for their range to be chosen again. */
  readonly waiting: readonly Game[];
  readonly isSwapped: boolean;
  readonly answers: readonly Answer[];
  /** The text of the field. */
  readonly entry: string;
  /** How many of the latest turns are scrolled out of sight. */
  readonly scroll: number;
  readonly random: Random;
}

/** Everything that can happen in either guessing game. */
export type GuessAction =
  | { readonly type: 'edit'; readonly text: string }
  | { readonly type: 'guess'; readonly value: number }
  | { readonly type: 'submit' | 'new' | 'hint' | 'give-up' | 'take-back' }
  | { readonly type: 'range'; readonly max: number }
  | { readonly type: 'swap'; readonly isSwapped: boolean }
  | { readonly type: 'answer'; readonly answer: Answer }
  | { readonly type: 'scroll'; readonly to: number };

type GuessStep = Step<Guessing, SavedGuess>;

const RANGE_CHOICES = [10, 100, DEFAULT_MAX, 10_000, 1_000_000, 1_000_000_000];

/** The top of the range that follows this one on the tab, among the usual ones and those with a game waiting. */
export function nextMax({ game, waiting }: Guessing): number {
  const choices = [...RANGE_CHOICES, ...waiting.map(({ max }) => max)];
  const larger = choices.filter((max) => max > game.max);
  return Math.min(...(larger.length > 0 ? larger : choices));
}

/** Whether the player is looking for the number, and so has a guess to type. */
export function isSearching({ isSwapped, game }: Guessing): boolean {
  return !isSwapped && !isOver(game);
}

/** The search in front, whoever is making it: its turns, and the numbers that they leave. */
export function searchOf({ game, isSwapped, answers }: Guessing): Pick<Pursuit, 'turns' | 'range'> {
  return isSwapped ? pursue(game.max, answers) : { turns: turnsOf(game), range: rangeLeft(game) };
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

function saving(state: Guessing, notice?: Notice, ended?: true): GuessStep {
  const { game, waiting, isSwapped, answers } = state;
  // A review is read from its top, and a game in progress from its end.
  const scroll = ended && isWon(game) ? game.guesses.length : 0;
  const record = { game, waiting: waiting.length > 0 ? waiting : undefined, isSwapped, answers, ended };
  return { state: { ...state, scroll }, record, notice };
}

function restart(state: Guessing, max: number): Guessing {
  const [game, random] = newGame(max, state.random);
  return { ...state, game, random, entry: '' };
}

function changeRange(state: Guessing, max: number): GuessStep {
  const { game, isSwapped } = state;
  if (max === game.max) return { state };
  const resumed = state.waiting.find((other) => other.max === max);
  const kept = isUnderWay(game) ? [game] : [];
  const waiting = [...state.waiting.filter((other) => other !== resumed), ...kept];
  const opened = resumed ? { ...state, game: resumed, entry: '' } : restart(state, max);
  const news = [
    `${resumed && !isSwapped ? 'Back to your game' : 'New game'}, from 1 to ${grouped(max)}.`,
    ...(kept.length > 0 && !isSwapped ? [`Your game to ${grouped(game.max)} is kept.`] : []),
  ];
  return saving({ ...opened, waiting, answers: [] }, inform(news.join(' ')));
}

function guess(state: Guessing, value: number): GuessStep {
  if (state.game.guesses.includes(value)) {
    const answer = OUTCOME_WORDS[outcomeOf(state.game, value)].toLowerCase();
    return refuse(state, `You already tried ${grouped(value)}: it was ${answer}. No guess used.`);
  }
  const game = { ...state.game, guesses: [...state.game.guesses, value] };
  const turn = turnsOf(game).at(-1);
  const remark = turn && remarkOn(turn);
  return saving({ ...state, game }, remark ? inform(remark) : undefined, isOver(game) || undefined);
}

function hint(state: Guessing): GuessStep {
  const hints = [...new Set([...state.game.hints, state.game.guesses.length])];
  return saving({ ...state, game: { ...state.game, hints } }, inform(hintOf(state.game)));
}

function reduce(state: Guessing, action: GuessAction): GuessStep {
  const needsOpenGame = action.type === 'guess' || action.type === 'hint' || action.type === 'give-up';
  if (needsOpenGame && isOver(state.game)) return refuse(state, 'This game is over. Type new to play again.');

  switch (action.type) {
    case 'edit':
      return { state: { ...state, entry: action.text } };
    case 'submit': {
      // The message quotes a refused entry, so the field is cleared for the next try either way.
      const cleared = { ...state, entry: '' };
      const reading = readGuessAction(state.entry, state);
      return reading.ok ? reduce(cleared, reading.value) : refuse(cleared, reading.problem);
    }
    case 'guess':
      return guess(state, action.value);
    case 'hint':
      return hint(state);
    case 'give-up':
      return saving({ ...state, game: { ...state.game, gaveUp: true } }, undefined, true);
    case 'new':
      return saving(state.isSwapped ? { ...state, answers: [] } : restart(state, state.game.max));
    case 'range':
      return changeRange(state, action.max);
    case 'swap':
      return action.isSwapped === state.isSwapped
        ? { state }
        : saving({ ...state, isSwapped: action.isSwapped });
    case 'answer': {
      const problem = answerProblem(state);
      return problem
        ? refuse(state, problem)
        : saving({ ...state, answers: [...state.answers, action.answer] });
    }
    case 'take-back': {
      const problem = takeBackProblem(state);
      return problem ? refuse(state, problem) : saving({ ...state, answers: state.answers.slice(0, -1) });
    }
    case 'scroll':
      return { state: { ...state, scroll: action.to } };
  }
}

/** Guess the number. */
export const guessing: Model<Guessing, GuessAction, SavedGuess, GuessTally> = {
  id: 'guess',
  schema: savedGuessSchema,
  statistics: guessStatistics,
  start(source, saved) {
    const [game, random] = saved ? [saved.game, source] : newGame(DEFAULT_MAX, source);
    return {
      game,
      random,
      waiting: saved?.waiting ?? [],
      isSwapped: saved?.isSwapped ?? false,
      answers: saved?.answers ?? [],
      entry: '',
      scroll: 0,
    };
  },
  reduce,
};
