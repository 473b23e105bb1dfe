import { at, clamp } from '#lib/list.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { undoProblem } from '../model/state.ts';
import { coachProblem, drawProblem, emptyHandProblem, holdsOf, nextSortOrder } from '../model/table.ts';
import { type CardsBinding, type CardsIntent, type CardsState, inMode } from './screen.ts';

const PAGE_ROWS = 11;
const TYPED_LIMIT = 6;

const isDealing = inMode('dealer', 'coach');
const isCoaching = inMode('coach');
const isTyping = (state: CardsState): boolean => isDealing(state) && state.screen.typed !== '';
const isCoachReady = (state: CardsState): boolean => isCoaching(state) && !isTyping(state);
const needsCards = ({ game }: CardsState): string | undefined => emptyHandProblem(game.table);

/** Selects a card of the dealer's hand. */
export function selecting(selected: number): CardsIntent {
  return { screen: { selected, typed: '' } };
}

function moveSelection({ game, screen }: CardsState, key: string): CardsIntent {
  return selecting(clamp(screen.selected + stepsOf(key, PAGE_ROWS), 0, game.table.hand.length - 1));
}

function typePosition({ game, screen }: CardsState, digits: string): CardsIntent {
  const typed = digits.slice(0, TYPED_LIMIT);
  const isInHand = game.table.hand[Number(typed) - 1] !== undefined;
  return { screen: { typed, selected: isInHand ? Number(typed) - 1 : screen.selected } };
}

/** The keys of the dealer and its coach. */
export const dealerBindings = {
  draw: {
    keys: ['d'],
    label: 'Draw',
    help: 'draw a card',
    synonyms: 'deal hit',
    when: isDealing,
    blocked: ({ game }) => drawProblem(game.table, 1),
    intent: () => ({ action: { type: 'draw', count: 1 } }),
  },
  discard: {
    keys: ['x', 'delete'],
    label: 'Discard',
    help: 'discard the selected card',
    when: isDealing,
    blocked: needsCards,
    intent: ({ screen }) => ({ action: { type: 'discard', position: screen.selected + 1 } }),
  },
  startOver: {
    keys: ['n'],
    label: 'Start over',
    help: 'shuffle and start over',
    synonyms: 'new reset restart clear',
    when: isDealing,
    intent: () => ({ action: { type: 'new' } }),
  },
  undo: {
    keys: ['u'],
    label: 'Undo',
    help: 'undo',
    isHinted: true,
    when: isDealing,
    blocked: ({ game }) => undoProblem(game),
    intent: () => ({ action: { type: 'undo' } }),
  },
  select: {
    keys: ['down', 'up', 'right', 'left', 'home', 'end', 'pagedown', 'pageup'],
    keysLabel: '↑↓',
    label: 'Select',
    help: 'select a card',
    isHinted: true,
    isNavigation: true,
    when: inMode('dealer'),
    intent: moveSelection,
  },
  selectUnderCoach: {
    keys: ['right', 'left'],
    keysLabel: '←→',
    label: 'Card',
    help: 'select one of the five',
    isNavigation: true,
    when: isCoaching,
    intent: moveSelection,
  },
  position: {
    keys: [...'1234567890'],
    keysLabel: '1–52',
    label: 'Position',
    help: 'type a position',
    isNavigation: true,
    when: isDealing,
    intent: (state, digit) => typePosition(state, state.screen.typed + digit),
  },
  discardTyped: {
    keys: ['enter'],
    label: 'Discard',
    help: 'discard at that position',
    isNavigation: true,
    when: (state) => isDealing(state) && !isCoachReady(state),
    blocked: (state) =>
      isTyping(state) ? undefined : (needsCards(state) ?? 'Type a position first, or press x.'),
    intent: ({ screen }) => ({ action: { type: 'discard', position: Number(screen.typed) } }),
  },
  cancelTyped: {
    keys: ['escape', 'backspace'],
    label: 'Cancel',
    help: 'cancel the position',
    when: isTyping,
    intent: (state, key) => typePosition(state, key === 'backspace' ? state.screen.typed.slice(0, -1) : ''),
  },
  sort: {
    keys: ['s'],
    label: 'Sort',
    help: 'sort by rank, then suit',
    isHinted: true,
    when: isDealing,
    blocked: needsCards,
    intent: ({ game }) => ({ action: { type: 'sort', order: nextSortOrder(game.table) } }),
  },
  coach: {
    keys: ['c'],
    label: 'Coach',
    help: 'best holds of five cards',
    synonyms: 'coach advice hint',
    when: isDealing,
    blocked: ({ game }) => coachProblem(game.table.hand),
    intent: ({ screen }) => ({ screen: { isCoaching: !screen.isCoaching, holdPlace: 0, typed: '' } }),
  },
  playHold: {
    keys: ['enter'],
    label: 'Play hold',
    help: 'play the selected hold',
    when: isCoachReady,
    intent: ({ game: { game, table }, screen }) => ({
      action: { type: 'redraw', held: at(holdsOf(game, table), screen.holdPlace).cards },
    }),
  },
  closeCoach: {
    keys: ['escape'],
    label: 'Close',
    help: 'close the coach',
    when: isCoachReady,
    intent: () => ({ screen: { isCoaching: false } }),
  },
  practice: {
    keys: ['p'],
    label: 'Practice',
    help: 'practise your holds',
    synonyms: 'practice video poker train play',
    when: isDealing,
    intent: () => ({ action: { type: 'practice', move: { kind: 'enter' } } }),
  },
} satisfies Record<string, CardsBinding>;
