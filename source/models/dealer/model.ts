import { counted } from '../../lib/format.ts';
import { clamp } from '../../lib/list.ts';
import { inform, type Model, refuse, type Step } from '../model.ts';
import { type SortOrder, sortCards } from '../playing-cards/deck.ts';
import { HAND_SIZE } from '../poker/holds.ts';
import { type PracticeMove, reducePractice } from './practice-reducer.ts';
import { type SavedDealer, saveDealer, savedDealerSchema, startDealer } from './saved.ts';
import { coachProblem, type Dealer, undoProblem } from './state.ts';
import { type DealerTally, dealerStatistics } from './statistics.ts';
import { discard, draw, emptyHandProblem, freshTable, type Table } from './table.ts';

/** Everything that can happen at the card table. Positions count from 1, indexes from 0. */
export type DealerAction =
  | { readonly type: 'draw'; readonly count: number }
  | { readonly type: 'discard'; readonly position: number }
  | { readonly type: 'sort'; readonly order: SortOrder }
  | { readonly type: 'new' | 'undo' | 'coach' }
  | { readonly type: 'select' | 'inspect'; readonly index: number }
  | { readonly type: 'type'; readonly digits: string }
  | { readonly type: 'practice'; readonly move: PracticeMove };

type DealerStep = Step<Dealer, SavedDealer>;

const UNDO_LIMIT = 500;
const TYPED_LIMIT = 6;

function select(state: Dealer, index: number): Dealer {
  return { ...state, selected: clamp(index, 0, Math.max(0, state.table.hand.length - 1)) };
}

function show(state: Dealer, table: Table, past: readonly Table[], index: number): DealerStep {
  const isCoaching = state.isCoaching && table.hand.length === HAND_SIZE;
  const next = select({ ...state, table, past, isCoaching, coached: 0 }, index);
  return { state: next, record: saveDealer(next) };
}

function change(state: Dealer, table: Table, index: number): DealerStep {
  return show(state, table, [...state.past, state.table].slice(-UNDO_LIMIT), index);
}

function drawCards(state: Dealer, count: number): DealerStep {
  const drawn = draw(state.table, count);
  if (!drawn.ok) return refuse(state, drawn.problem);
  const { state: next } = change(state, drawn.value, drawn.value.hand.length - 1);
  const { deck, discards } = state.table;
  const reshuffle = `The deck ran out: ${counted(discards.length, 'discard')} shuffled back in.`;
  return {
    state: next,
    record: { ...saveDealer(next), drew: count },
    notice: count > deck.length ? inform(reshuffle) : undefined,
  };
}

function sortHand(state: Dealer, order: SortOrder): DealerStep {
  const problem = emptyHandProblem(state.table);
  if (problem) return refuse(state, problem);
  const hand = sortCards(state.table.hand, order);
  const selectedCard = state.table.hand[state.selected];
  return change(state, { ...state.table, hand }, selectedCard ? hand.indexOf(selectedCard) : 0);
}

function typePosition(state: Dealer, digits: string): DealerStep {
  const typed = digits.slice(0, TYPED_LIMIT);
  const isInHand = state.table.hand[Number(typed) - 1] !== undefined;
  return { state: { ...state, typed, selected: isInHand ? Number(typed) - 1 : state.selected } };
}

function reduce(before: Dealer, action: DealerAction): DealerStep {
  const state = before.typed === '' ? before : { ...before, typed: '' };
  switch (action.type) {
    case 'draw':
      return drawCards(state, action.count);
    case 'discard': {
      const result = discard(state.table, action.position);
      return result.ok ? change(state, result.value, action.position - 1) : refuse(state, result.problem);
    }
    case 'sort':
      return sortHand(state, action.order);
    case 'new':
      return change(state, freshTable(state.table.random), 0);
    case 'undo': {
      const problem = undoProblem(state);
      if (problem) return refuse(state, problem);
      return show(state, state.past.at(-1) ?? state.table, state.past.slice(0, -1), state.selected);
    }
    case 'coach': {
      const problem = coachProblem(state);
      return problem
        ? refuse(state, problem)
        : { state: { ...state, isCoaching: !state.isCoaching, coached: 0 } };
    }
    case 'select':
      return { state: select(state, action.index) };
    case 'inspect':
      return { state: { ...state, coached: clamp(action.index, 0, 2 ** HAND_SIZE - 1) } };
    case 'type':
      return typePosition(state, action.digits);
    case 'practice':
      return reducePractice(state, action.move);
  }
}

/** The card dealer. */
export const dealer: Model<Dealer, DealerAction, SavedDealer, DealerTally> = {
  id: 'cards',
  schema: savedDealerSchema,
  statistics: dealerStatistics,
  start: startDealer,
  reduce,
};
