import { resetProblem, type Stats, type StatsAction, stats } from '../../models/stats/model.ts';
import { SCROLL_KEYS, scrollAfter } from '../../ui/scrolling.ts';
import type { Binding, Tab } from '../../ui/tab.ts';
import { layoutOf } from './layout.ts';
import { StatsView } from './view.tsx';

const isAsked = ({ isConfirming }: Stats): boolean => isConfirming;

const bindings: Binding<Stats, StatsAction>[] = [
  {
    id: 'scroll',
    keys: SCROLL_KEYS,
    keysLabel: '↑↓',
    label: 'Scroll',
    help: 'scroll',
    isHinted: true,
    action(state, key, size) {
      const { length, room } = layoutOf(state, size);
      return { type: 'scroll', to: scrollAfter(key, state.scroll, length, room) };
    },
  },
  {
    id: 'reset',
    keys: ['r'],
    label: 'Reset',
    help: 'reset; it asks first',
    isHinted: true,
    when: (state) => !isAsked(state),
    blocked: resetProblem,
    action: () => ({ type: 'ask' }),
  },
  {
    id: 'confirm',
    keys: ['y'],
    label: 'Yes, reset',
    help: 'confirm the reset',
    when: isAsked,
    action: () => ({ type: 'confirm' }),
  },
  {
    id: 'cancel',
    keys: ['n', 'escape'],
    label: 'No, keep',
    help: 'keep the statistics',
    when: isAsked,
    action: () => ({ type: 'cancel' }),
  },
];

const RULES = [
  'Everything that you have played, in this copy of Parlor and in any other. It is kept on this computer only.',
  'A habit is named only when chance cannot explain it. Each range of Guess is kept apart, and compared with perfect play.',
  'A reset starts every figure again from nothing. Games in progress and the calculator stay as they are.',
];

/** Lifetime statistics. */
export const tab: Tab<Stats, StatsAction> = {
  title: 'Stats',
  model: stats,
  bindings,
  View: StatsView,
  rules: () => RULES,
  watch: (report) => ({ type: 'report', report }),
};
