import { grouped } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { worstCase } from '../model/search.ts';
import {
  answerProblem,
  isFinished,
  isSearching,
  nextMax,
  rangeChoices,
  takeBackProblem,
} from '../model/state.ts';
import type { Answer } from '../model/swapped.ts';
import type { GuessBinding } from './screen.ts';

function answering(answer: Answer, help: string): GuessBinding {
  return {
    keys: [answer.charAt(0)],
    label: capitalize(answer),
    help,
    when: ({ game }) => game.isSwapped,
    blocked: ({ game }) => answerProblem(game),
    intent: () => ({ action: { type: 'answer', answer } }),
  };
}

/** The keys of both guessing games. Letters are text in the field, so its tools take Ctrl. */
export const bindings = {
  guess: {
    keys: ['enter'],
    label: 'Guess',
    help: 'make the guess',
    when: ({ game }) => isSearching(game),
    intent: ({ screen }) => ({ action: { type: 'enter', text: screen.entry } }),
  },
  again: {
    keys: ['enter', 'n'],
    label: 'Play again',
    help: 'play again',
    when: ({ game }) => isFinished(game),
    intent: () => ({ action: { type: 'new' } }),
  },
  hint: {
    keys: ['ctrl+t'],
    label: 'Hint',
    help: 'a hint, which is recorded',
    isHinted: true,
    when: ({ game }) => isSearching(game),
    intent: () => ({ action: { type: 'hint' } }),
  },
  giveUp: {
    keys: ['ctrl+g'],
    label: 'Give up',
    help: 'give up; show the number',
    when: ({ game }) => isSearching(game),
    intent: () => ({ action: { type: 'give-up' } }),
  },
  higher: answering('higher', 'my number is higher'),
  lower: answering('lower', 'my number is lower'),
  correct: answering('correct', 'that is my number'),
  takeBack: {
    keys: ['u', 'backspace'],
    label: 'Take back',
    help: 'take an answer back',
    when: ({ game }) => game.isSwapped,
    blocked: ({ game }) => takeBackProblem(game),
    intent: () => ({ action: { type: 'take-back' } }),
  },
  restart: {
    keys: ['n'],
    label: 'New',
    help: 'think of another number',
    when: ({ game }) => game.isSwapped && !isFinished(game),
    intent: () => ({ action: { type: 'new' } }),
  },
  range: {
    keys: ['ctrl+r'],
    label: 'Range',
    help: 'play in another range',
    intent: ({ game }) => ({ action: { type: 'range', max: nextMax(game) } }),
    choices: ({ game }) =>
      rangeChoices(game).map((max) => ({
        label: `1 to ${grouped(max)}`,
        note: game.waiting.some((other) => other.max === max)
          ? 'your game is waiting'
          : `${worstCase(max)} guesses can do it`,
        isCurrent: max === game.game.max,
        intent: { action: { type: 'range', max } },
      })),
  },
  swap: {
    keys: ['ctrl+x'],
    label: 'Swap roles',
    help: 'swap roles, or swap back',
    intent: ({ game }) => ({ action: { type: 'swap', isSwapped: !game.isSwapped } }),
  },
} satisfies Record<string, GuessBinding>;
