import { grouped } from '../../lib/format.ts';
import { isWon, rangeLeft } from '../../models/guess/game.ts';
import { type GuessAction, type Guessing, guessing, isSearching } from '../../models/guess/model.ts';
import { rangeLabel } from '../../models/guess/search.ts';
import type { Tab } from '../../ui/tab.ts';
import { bindings } from './bindings.ts';
import { halvingText } from './messages.ts';
import { GuessView } from './view.tsx';

function rules(state: Guessing): string[] {
  const range = `1 to ${grouped(state.game.max)}`;
  if (state.isSwapped) {
    return [
      `Think of a number from ${range}. Say whether it is higher or lower than each guess.`,
      halvingText(state),
    ];
  }
  return [
    `Find the secret number from ${range}. A repeat, or anything that is not a number in range, costs no guess.`,
    halvingText(state),
    'A win is reviewed in guesses saved. Skill is 0 for a best guess, and otherwise what the choice cost on average. Luck is how much more the answer told you than could be expected.',
  ];
}

function summary({ game, isSwapped, answers }: Guessing): string {
  if (isSwapped) return `swapped, ${answers.length} answered`;
  if (game.gaveUp) return `it was ${grouped(game.secret)}`;
  const count = game.guesses.length;
  if (isWon(game)) return `found in ${count}`;
  return rangeLabel(rangeLeft(game)) + (count > 0 ? ` after ${count}` : '');
}

/** Guess the number. */
export const tab: Tab<Guessing, GuessAction> = {
  title: 'Guess',
  model: guessing,
  bindings,
  View: GuessView,
  rules,
  summary,
  field: (state) =>
    isSearching(state)
      ? { id: 'guess', text: state.entry, edit: (text) => ({ type: 'edit', text }) }
      : undefined,
};
