import type { Tab } from '#ui/tab.ts';
import { type GuessAction, type Guessing, isSearching } from '../model/state.ts';
import { bindings } from './bindings.ts';
import { ENTRY_FIELD, type GuessScreen, reduceScreen } from './screen.ts';
import { GuessRules, GuessView } from './view.tsx';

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
  showsNotice: true,
};
