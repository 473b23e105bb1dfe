import { grouped } from '#lib/format.ts';
import type { Tab } from '#ui/tab.ts';
import { isWon } from '../model/game.ts';
import { rangeLabel } from '../model/search.ts';
import { type GuessAction, type Guessing, isSearching } from '../model/state.ts';
import { bindings } from './bindings.ts';
import { ENTRY_FIELD, type GuessScreen, reduceScreen } from './screen.ts';
import { GuessRules, GuessView } from './view.tsx';

function summary({ game, isSwapped, answers }: Guessing): string {
  if (isSwapped) return `swapped, ${answers.length} answered`;
  if (game.gaveUp) return `it was ${grouped(game.secret)}`;
  const count = game.guesses.length;
  if (isWon(game)) return `found in ${count}`;
  return rangeLabel(game.left) + (count > 0 ? ` after ${count}` : '');
}

/** Guess the number. */
export const tab: Tab<Guessing, GuessAction, GuessScreen> = {
  startScreen: () => ({ entry: '' }),
  reduceScreen,
  bindings,
  field: ({ game, screen }) =>
    isSearching(game)
      ? { id: ENTRY_FIELD, text: screen.entry, edit: (entry) => ({ screen: { entry } }) }
      : undefined,
  View: GuessView,
  Rules: GuessRules,
  summary,
  showsNotice: true,
};
