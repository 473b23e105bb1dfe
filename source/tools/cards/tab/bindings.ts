import { at, clamp } from '#lib/list.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { HOLD_COUNT } from '../model/poker/rank-holds.ts';
import { askDialog } from './ask-dialog.tsx';
import { dealerBindings, isCoachingDealer } from './dealer-bindings.ts';
import { outcomesDialog } from './holds.tsx';
import { pokerBindings } from './poker-bindings.ts';
import { practiceBindings } from './practice-bindings.ts';
import { type CardsBinding, inMode, rankingOf } from './screen.ts';

const isCoaching = inMode('coach');

/** The keys of the coach. */
const coachBindings = {
  selectHold: {
    keys: ['down', 'up'],
    keysLabel: '↑↓',
    label: 'Holds',
    help: 'go through all 32 holds',
    isHinted: true,
    isNavigation: true,
    when: isCoaching,
    intent: ({ screen }, key) => ({
      screen: { holdPlace: clamp(screen.holdPlace + stepsOf(key), 0, HOLD_COUNT - 1) },
    }),
  },
  outcomes: {
    keys: ['o'],
    label: 'Outcomes',
    help: 'see how that hold can end',
    isHinted: true,
    when: isCoaching,
    intent: () => ({ opens: outcomesDialog }),
  },
  ask: {
    keys: ['h'],
    label: 'Type a hand',
    help: 'type a hand for the coach',
    synonyms: 'enter analyse analyze look up',
    isHinted: true,
    when: inMode('dealer', 'coach', 'choosing', 'verdict'),
    intent: () => ({ screen: { typed: '' }, opens: askDialog }),
  },
  playHold: {
    keys: ['enter'],
    label: 'Play hold',
    help: 'play the selected hold',
    when: isCoachingDealer,
    intent: (state) => ({
      action: { type: 'redraw', held: at(rankingOf(state).holds, state.screen.holdPlace).cards },
    }),
  },
  closeCoach: {
    keys: ['escape', 'c', 'v'],
    label: 'Back',
    help: 'close the coach',
    when: isCoaching,
    intent: () => ({ screen: { coached: undefined } }),
  },
} satisfies Record<string, CardsBinding>;

/** Every key of the Cards tab. */
export const bindings = { ...dealerBindings, ...practiceBindings, ...coachBindings, ...pokerBindings };
