import { grouped } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { confirmation } from '#ui/confirmation.tsx';
import { readGuessAction } from '../model/read-action.ts';
import { worstCase } from '../model/search.ts';
import {
  answerProblem,
  endsSearch,
  isFinished,
  isSearching,
  QUESTIONS,
  rangeChoices,
  takeBackProblem,
} from '../model/state.ts';
import type { Answer } from '../model/swapped.ts';
import type { GuessBinding, GuessDialog } from './screen.ts';

function asking(type: keyof typeof QUESTIONS): GuessDialog {
  const title = type === 'new' ? 'New game' : 'Give up';
  const intent = { action: { type } };
  return confirmation({ title, question: QUESTIONS[type], yes: 'Yes', no: 'No, play on', intent });
}

function answering(answer: Answer, help: string): GuessBinding {
  return {
    keys: [answer.charAt(0)],
    label: capitalize(answer),
    help,
    when: ({ game: state }) => state.isSwapped,
    blocked: ({ game: state }) => answerProblem(state),
    intent: () => ({ action: { type: 'answer', answer } }),
  };
}

/** The keys of both guessing games. Letters are text in the field, so its tools take Ctrl. */
export const bindings = {
  guess: {
    keys: ['enter'],
    label: 'Guess',
    help: 'make the guess',
    when: ({ game: state }) => isSearching(state),
    intent({ game: state, screen: { entry } }) {
      const typed = readGuessAction(entry, state);
      const screen = { entry: '' };
      // The message quotes a refused entry, so clearing the field loses nothing.
      if (!typed.ok) return { screen, notice: { tone: 'refusal', text: typed.problem } };
      const { type } = typed.value;
      return endsSearch(state, type) ? { screen, opens: asking(type) } : { screen, action: typed.value };
    },
  },
  again: {
    keys: ['enter', 'n'],
    label: 'Play again',
    help: 'play again',
    synonyms: 'new game restart another',
    when: ({ game: state }) => isFinished(state),
    intent: () => ({ action: { type: 'new' } }),
  },
  hint: {
    keys: ['ctrl+t'],
    label: 'Hint',
    help: 'a hint, which is recorded',
    synonyms: 'clue help stuck best',
    when: ({ game: state }) => isSearching(state),
    intent: () => ({ action: { type: 'hint' } }),
  },
  giveUp: {
    keys: ['ctrl+g'],
    label: 'Give up',
    help: 'give up; it asks first',
    synonyms: 'show reveal answer number surrender resign new game restart',
    when: ({ game: state }) => isSearching(state),
    intent: () => ({ opens: asking('give-up') }),
  },
  higher: answering('higher', 'my number is higher'),
  lower: answering('lower', 'my number is lower'),
  correct: answering('correct', 'that is my number'),
  takeBack: {
    keys: ['u', 'backspace'],
    label: 'Take back',
    help: 'take an answer back',
    synonyms: 'undo mistake',
    when: ({ game: state }) => state.isSwapped,
    blocked: ({ game: state }) => takeBackProblem(state),
    intent: () => ({ action: { type: 'take-back' } }),
  },
  restart: {
    keys: ['n'],
    label: 'New',
    help: 'think of another number',
    when: ({ game: state }) => state.isSwapped && !isFinished(state),
    intent: ({ game: state }) =>
      endsSearch(state, 'new') ? { opens: asking('new') } : { action: { type: 'new' } },
  },
  range: {
    keys: ['ctrl+r'],
    label: 'Range',
    help: 'play in another range',
    synonyms: 'max maximum limit difficulty easier harder',
    choices: ({ game: state }) =>
      rangeChoices(state).map((max) => ({
        label: `1 to ${grouped(max)}`,
        note: state.waiting.some((other) => other.max === max)
          ? 'your game is waiting'
          : `${worstCase(max)} guesses can do it`,
        isCurrent: max === state.game.max,
        intent: { action: { type: 'range', max } },
      })),
  },
  swap: {
    keys: ['ctrl+x'],
    label: 'Swap roles',
    help: 'swap roles, or swap back',
    synonyms: 'computer guesses my number reverse switch',
    intent: ({ game: state }) => ({ action: { type: 'swap', isSwapped: !state.isSwapped } }),
  },
} satisfies Record<string, GuessBinding>;
