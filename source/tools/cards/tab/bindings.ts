import { clamp } from '#lib/list.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { HOLD_COUNT } from '../model/poker/rank-holds.ts';
import { askDialog } from './ask-dialog.tsx';
import { dealerBindings } from './dealer-bindings.ts';
import { outcomesDialog } from './holds.tsx';
import { pokerBindings } from './poker-bindings.ts';
import { practiceBindings } from './practice-bindings.ts';
import { type CardsBinding, inMode } from './screen.ts';

const hasHolds = inMode('coach', 'asked', 'review');
const hasCards = inMode('dealer', 'coach', 'asked', 'choosing', 'verdict', 'review');

/** The keys of the list of holds and of a typed hand. */
const holdsBindings = {
  selectHold: {
    keys: ['down', 'up'],
    keysLabel: '↑↓',
    label: 'Holds',
    help: 'go through all 32 holds',
    isHinted: true,
    isNavigation: true,
    when: hasHolds,
    intent: ({ screen }, key) => ({
      screen: { holdPlace: clamp(screen.holdPlace + stepsOf(key), 0, HOLD_COUNT - 1), typed: '' },
    }),
  },
  outcomes: {
    keys: ['o'],
    label: 'Outcomes',
    help: "that hold's outcomes",
    isHinted: true,
    when: hasHolds,
    intent: () => ({ opens: outcomesDialog }),
  },
  ask: {
    keys: ['h'],
    label: 'Type a hand',
    help: 'type a hand for the coach',
    synonyms: 'enter analyse analyze look up',
    isHinted: true,
    when: hasCards,
    intent: () => ({ screen: { typed: '' }, opens: askDialog }),
  },
  closeAsked: {
    keys: ['escape'],
    label: 'Back',
    help: 'leave the typed hand',
    when: inMode('asked'),
    intent: () => ({ screen: { askedHand: undefined, holdPlace: 0 } }),
  },
} satisfies Record<string, CardsBinding>;

/** Every key of the Cards tab. */
export const bindings = { ...dealerBindings, ...practiceBindings, ...holdsBindings, ...pokerBindings };
