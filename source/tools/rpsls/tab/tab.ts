import type { Tab } from '#ui/tab.ts';
import type { RpslsAction } from '../model/model.ts';
import type { RpslsState } from '../model/state.ts';
import { bindings } from './bindings.ts';
import { Rules } from './rules.tsx';
import { reduceScreen, type Screen, startScreen } from './screen.ts';
import { RpslsView } from './view.tsx';

/** Rock-Paper-Scissors-Lizard-Spock. */
export const tab: Tab<RpslsState, RpslsAction, Screen> = {
  bindings,
  startScreen,
  reduceScreen,
  View: RpslsView,
  Rules,
};
