import { clamp } from '#lib/list.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { gameName, isSameGame } from '../model/poker/pays.ts';
import { HOLD_COUNT } from '../model/poker/rank-holds.ts';
import { tablesToPick } from '../model/state.ts';
import { askDialog } from './ask-dialog.tsx';
import { dealerBindings } from './dealer-bindings.ts';
import { outcomesDialog } from './holds.tsx';
import { focusing, PAY_ROWS, picking, stepping } from './pay-form.ts';
import { practiceBindings } from './practice-bindings.ts';
import { type CardsBinding, type CardsIntent, type CardsScreen, inMode } from './screen.ts';

const hasHolds = inMode('coach', 'asked', 'review');
const hasCards = inMode('dealer', 'coach', 'asked', 'choosing', 'verdict', 'review');
const isEditing = inMode('pays');

const opening = (page: CardsScreen['page']): CardsIntent => ({
  screen: { page, typed: '', draft: undefined },
});

/** The keys of the list of holds, a typed hand, the pay table and the strategy chart. */
const pageBindings = {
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
  pays: {
    keys: ['t'],
    label: 'Pay table',
    help: 'pay table and return',
    synonyms: 'paytable payout machine game',
    when: (state) => hasCards(state) || inMode('chart')(state),
    intent: () => opening('pays'),
  },
  chart: {
    keys: ['g'],
    label: 'Strategy',
    help: 'strategy chart',
    when: hasCards,
    intent: () => opening('chart'),
  },
  // Letters are text in a field, so on the pay table this takes a Ctrl key.
  chartOfPays: {
    keys: ['ctrl+g'],
    label: 'Strategy',
    help: 'strategy for these pays',
    when: isEditing,
    intent: () => opening('chart'),
  },
  pickTable: {
    keys: ['ctrl+t'],
    label: 'All tables',
    help: 'pick a game and pay table',
    choices: ({ game: cards }) =>
      tablesToPick(cards).map((game) => ({
        label: gameName(game),
        isCurrent: isSameGame(game, cards.game),
        intent: picking(game),
      })),
  },
  payRow: {
    keys: ['down', 'up', 'enter'],
    keysLabel: '↑↓',
    label: 'Row',
    help: 'move to another row',
    isHinted: true,
    isNavigation: true,
    when: isEditing,
    intent: ({ game: { game }, screen }, key) =>
      focusing(clamp(screen.payRow + stepsOf(key), 0, PAY_ROWS.firstLine + game.lines.length - 1)),
  },
  payChoice: {
    keys: ['right', 'left'],
    keysLabel: '←→',
    label: 'Change',
    help: 'change the game or table',
    isHinted: true,
    isNavigation: true,
    when: (state) => isEditing(state) && state.screen.payRow < PAY_ROWS.firstLine,
    intent: ({ game, screen }, key) => stepping(game, screen.payRow, stepsOf(key)),
  },
  closePage: {
    keys: ['escape'],
    label: 'Back',
    help: 'back to the cards',
    when: inMode('pays', 'chart'),
    intent: () => opening(undefined),
  },
} satisfies Record<string, CardsBinding>;

/** Every key of the Cards tab. */
export const bindings = { ...dealerBindings, ...practiceBindings, ...pageBindings };
