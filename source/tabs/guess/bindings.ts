import { capitalize } from '../../lib/text.ts';
import {
  answerProblem,
  type GuessAction,
  type Guessing,
  isFinished,
  isSearching,
  nextMax,
  takeBackProblem,
} from '../../models/guess/model.ts';
import { ANSWERS } from '../../models/guess/swapped.ts';
import { PAGE_KEYS, scrollWithin, stepsOf } from '../../ui/scrolling.ts';
import type { Binding } from '../../ui/tab.ts';
import { layoutOf } from './layout.ts';

type GuessBinding = Binding<Guessing, GuessAction>;

const isAnswering = ({ isSwapped }: Guessing): boolean => isSwapped;

/** The keys of both guessing games. Letters are text in the field, so its tools take Ctrl. */
export const bindings: readonly GuessBinding[] = [
  {
    id: 'guess',
    keys: ['enter'],
    label: 'Guess',
    help: 'make the guess',
    when: isSearching,
    action: () => ({ type: 'submit' }),
  },
  {
    id: 'again',
    keys: ['enter', 'n'],
    label: 'Play again',
    help: 'play again; n does too',
    when: isFinished,
    action: () => ({ type: 'new' }),
  },
  {
    id: 'hint',
    keys: ['ctrl+t'],
    label: 'Hint',
    help: 'a hint, which is recorded',
    isHinted: true,
    when: isSearching,
    action: () => ({ type: 'hint' }),
  },
  {
    id: 'give-up',
    keys: ['ctrl+g'],
    label: 'Give up',
    help: 'give up and see the number',
    when: isSearching,
    action: () => ({ type: 'give-up' }),
  },
  ...ANSWERS.map(
    (answer): GuessBinding => ({
      id: answer,
      keys: [answer.charAt(0)],
      label: capitalize(answer),
      help: answer === 'correct' ? 'swapped: that is my number' : `swapped: mine is ${answer}`,
      when: isAnswering,
      blocked: answerProblem,
      action: () => ({ type: 'answer', answer }),
    }),
  ),
  {
    id: 'take-back',
    keys: ['u', 'backspace'],
    label: 'Take back',
    help: 'swapped: take one back',
    isHinted: true,
    when: isAnswering,
    blocked: takeBackProblem,
    action: () => ({ type: 'take-back' }),
  },
  {
    id: 'restart',
    keys: ['n'],
    label: 'New',
    help: 'swapped: start again',
    isHinted: true,
    when: (state) => isAnswering(state) && !isFinished(state),
    action: () => ({ type: 'new' }),
  },
  {
    id: 'range',
    keys: ['ctrl+r'],
    label: 'Range',
    help: 'play in the next range',
    action: (state) => ({ type: 'range', max: nextMax(state) }),
  },
  {
    id: 'swap',
    keys: ['ctrl+x'],
    label: 'Swap roles',
    help: 'swap roles, or swap back',
    action: ({ isSwapped }) => ({ type: 'swap', isSwapped: !isSwapped }),
  },
  {
    id: 'scroll',
    keys: ['up', 'down', ...PAGE_KEYS],
    keysLabel: '↑↓',
    label: 'Scroll',
    help: 'scroll the guesses',
    isHinted: true,
    action(state, key, size) {
      const { table, room } = layoutOf(state, size);
      return {
        type: 'scroll',
        to: scrollWithin(
          scrollWithin(state.scroll, table.count, room) - stepsOf(key, room),
          table.count,
          room,
        ),
      };
    },
  },
];
