import { inform, type Model, refuse } from '#core/model.ts';
import { counted } from '#lib/format.ts';
import { type Card, type SortOrder, sortCards, without } from './playing-cards/card.ts';
import type { Game } from './poker/games.ts';
import { type CardsStep, changeGame, type PracticeAction, reducePractice } from './practice.ts';
import { type SavedCards, saveCards, savedCardsSchema, startCards } from './saved.ts';
import { type Cards, type MistakeBooks, undoProblem } from './state.ts';
import { cardsStatistics } from './statistics.ts';
import {
  coachProblem,
  type DealerTable,
  discard,
  draw,
  emptyHandProblem,
  freshTable,
  redraw,
} from './table.ts';
import type { CardsTally } from './tally.ts';
import { winText } from './verdict.ts';

/** Everything that can happen at the card table. Positions count from 1. */
export type CardsAction =
  | { readonly type: 'draw'; readonly count: number }
  | { readonly type: 'discard'; readonly position: number }
  | { readonly type: 'sort'; readonly order: SortOrder }
  | { readonly type: 'new' | 'undo' }
  | { readonly type: 'redraw'; readonly held: readonly Card[] }
  | { readonly type: 'game'; readonly game: Game }
  | PracticeAction
  | { readonly type: 'recall'; readonly books: MistakeBooks };

const UNDO_LIMIT = 500;

function setTable(state: Cards, table: DealerTable, past: readonly DealerTable[], drew?: number): CardsStep {
  const next = { ...state, table, past };
  return { state: next, record: { ...saveCards(next), drew } };
}

function change(state: Cards, table: DealerTable, drew?: number): CardsStep {
  return setTable(state, table, [...state.past, state.table].slice(-UNDO_LIMIT), drew);
}

function reshuffleText(discards: number): string {
  return `The deck ran out: ${counted(discards, 'discard')} shuffled back in.`;
}

function drawCards(state: Cards, count: number): CardsStep {
  const drawn = draw(state.table, count);
  if (!drawn.ok) return refuse(state, drawn.problem);
  const { deck, discards } = state.table;
  const notice = count > deck.length ? inform(reshuffleText(discards.length)) : undefined;
  return { ...change(state, drawn.value, count), notice };
}

function playHold(state: Cards, held: readonly Card[]): CardsStep {
  const { table, game } = state;
  const problem = coachProblem(table.hand);
  if (problem) return refuse(state, problem);
  const count = without(table.hand, held).length;
  if (count === 0) return { state, notice: inform(`Held all five: ${winText(game, table.hand)}.`) };
  const drawn = redraw(table, held);
  if (!drawn.ok) return refuse(state, drawn.problem);
  const reshuffle = count > table.deck.length ? `${reshuffleText(table.discards.length + count)} ` : '';
  const notice = inform(`${reshuffle}Drew ${counted(count, 'card')}: ${winText(game, drawn.value.hand)}.`);
  return { ...change(state, drawn.value, count), notice };
}

function reduce(state: Cards, action: CardsAction): CardsStep {
  const { table, past } = state;
  switch (action.type) {
    case 'draw':
      return drawCards(state, action.count);
    case 'discard': {
      const result = discard(table, action.position);
      return result.ok ? change(state, result.value) : refuse(state, result.problem);
    }
    case 'sort': {
      const problem = emptyHandProblem(table);
      if (problem) return refuse(state, problem);
      return change(state, { ...table, hand: sortCards(table.hand, action.order) });
    }
    case 'new':
      return change(state, freshTable(table.random));
    case 'undo': {
      const problem = undoProblem(state);
      return problem ? refuse(state, problem) : setTable(state, past.at(-1) ?? table, past.slice(0, -1));
    }
    case 'redraw':
      return playHold(state, action.held);
    case 'game':
      return changeGame(state, action.game);
    case 'recall':
      return { state: { ...state, books: action.books } };
    default:
      return reducePractice(state, action);
  }
}

/** The dealer, its coach and practice. */
export const cardsModel: Model<Cards, CardsAction, SavedCards, CardsTally> = {
  id: 'cards',
  schema: savedCardsSchema,
  statistics: cardsStatistics,
  start: startCards,
  reduce,
  recall: ({ byGame }) => ({
    type: 'recall',
    books: Object.fromEntries(Object.entries(byGame).map(([id, { book }]) => [id, book])),
  }),
};
