import { clamp } from '#lib/list.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { undoProblem } from '../model/state.ts';
import { coachProblem, drawProblem, emptyHandProblem, nextSortOrder } from '../model/table.ts';
import { type CardsBinding, type CardsIntent, type CardsState, inMode } from './screen.ts';

const PAGE_ROWS = 11;
const TYPED_LIMIT = 6;

const isDealing = inMode('dealer');
const isTyping = (state: CardsState): boolean => isDealing(state) && state.screen.typed !== '';
const needsCards = ({ game }: CardsState): string | undefined => emptyHandProblem(game.table);

/** Whether the coach is open on the dealer's own hand, whose holds can be played. */
export function isCoachingDealer(state: CardsState): boolean {
  return inMode('coach')(state) && state.screen.coached === 'own' && !state.game.isPractising;
}

/** Selects a card of the dealer's hand. */
export function selecting(selected: number): CardsIntent {
  return { screen: { selected, typed: '' } };
}

function typePosition({ game, screen }: CardsState, digits: string): CardsIntent {
  const typed = digits.slice(0, TYPED_LIMIT);
  const isInHand = game.table.hand[Number(typed) - 1] !== undefined;
  return { screen: { typed, selected: isInHand ? Number(typed) - 1 : screen.selected } };
}

/** The keys of the dealer. */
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
    help: 'undo the last change',
    isHinted: true,
    when: (state) => isDealing(state) || isCoachingDealer(state),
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
    when: isDealing,
    intent: ({ game, screen }, key) =>
      selecting(clamp(screen.selected + stepsOf(key, PAGE_ROWS), 0, game.table.hand.length - 1)),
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
    when: isDealing,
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
    help: 'rank the holds of five cards',
    synonyms: 'coach advice hint',
    when: isDealing,
    blocked: ({ game }) => coachProblem(game.table.hand),
    intent: () => ({ screen: { coached: 'own', holdPlace: 0, typed: '' } }),
  },
  practice: {
    keys: ['p'],
    label: 'Practice',
    help: 'practise video poker',
    synonyms: 'practice video poker train play',
    when: isDealing,
    intent: () => ({ action: { type: 'practise' } }),
  },
} satisfies Record<string, CardsBinding>;
