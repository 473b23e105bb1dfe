import { inform, refuse, type Step } from '#core/model.ts';
import { type Deal, isWarned } from './deal.ts';
import { type Dealt, type Drill, dealDrill, dealFair } from './drills.ts';
import { afterHand } from './mistakes.ts';
import type { Card } from './playing-cards/card.ts';
import type { Game } from './poker/games.ts';
import { commonTableOf, isSameGame, withFullBet } from './poker/pays.ts';
import { costOf } from './poker/rank-holds.ts';
import { type SavedCards, saveCards } from './saved.ts';
import { addVerdict, bookOf, type Cards } from './state.ts';
import { judge } from './verdict.ts';

/**
 * What can happen in practice. `hold` marks cards, and `play` also draws. A `play` that is final gets no warning.
 * A `bet` is in cents.
 */
export type PracticeAction =
  | { readonly type: 'practise' | 'leave' | 'deal' }
  | { readonly type: 'hold' | 'play'; readonly held: readonly Card[]; readonly isFinal?: boolean }
  | { readonly type: 'drill'; readonly drill: Drill }
  | { readonly type: 'bet'; readonly bet: number | undefined }
  | { readonly type: 'warn'; readonly isOn: boolean };

/** What comes of an action. */
export type CardsStep = Step<Cards, SavedCards>;

/** The practice hand that waits for its holds, if one does. */
export function openDeal({ deal }: Cards): Deal | undefined {
  return deal?.isDrawn ? undefined : deal;
}

function saving(state: Cards): CardsStep {
  return { state, record: saveCards(state) };
}

function onTable(state: Cards, { deal, shoe }: Dealt): CardsStep {
  const id = state.runId && `${state.runId}.${shoe.fair.draws + shoe.drill.draws}`;
  return saving({ ...state, isPractising: true, deal: { ...deal, id }, shoe });
}

function dealNext(state: Cards): CardsStep {
  const dealt = dealDrill(state.drill, state.game, bookOf(state), state.shoe);
  if (dealt.ok) return onTable(state, dealt.value);
  const notice = inform(`${dealt.problem} The deals are fair again.`);
  return { ...onTable({ ...state, drill: 'fair' }, dealFair(state.game, state.shoe)), notice };
}

function startDrill(state: Cards, drill: Drill): CardsStep {
  const next = { ...state, isPractising: true, drill };
  const origin = openDeal(state)?.origin;
  const dealsFairHands = drill === 'fair' || drill === 'mixed';
  const suitsOpenHand = drill === state.drill || (origin === 'fair' && dealsFairHands);
  if (origin && suitsOpenHand) return saving(next);
  const dealt = dealDrill(drill, state.game, bookOf(state), state.shoe);
  return dealt.ok ? onTable(next, dealt.value) : refuse(state, dealt.problem);
}

/** Scores the first hold of a hand, and draws unless the hold gets a warning. */
function play(state: Cards, open: Deal, mayWarn: boolean): CardsStep {
  const { game } = state;
  const drawn = { game, deal: { ...open, isDrawn: true } };
  const verdict = judge(drawn);
  const getsWarning = mayWarn && costOf(verdict.holds, open.held) > 0 && !isWarned(open);
  const next: Cards = getsWarning
    ? { ...state, deal: { ...open, warned: [...open.warned, open.held] } }
    : { ...state, deal: drawn.deal, lastPlayed: drawn };
  const isAlreadyScored = open.warned.length > 0;
  if (isAlreadyScored) return saving(next);

  const { cost, best } = verdict;
  const books = { ...state.books, [game.id]: afterHand(bookOf(state), open, cost) };
  return {
    state: { ...next, books, sitting: addVerdict(state.sitting, verdict) },
    record: { ...saveCards(next), practised: { isBest: cost === 0, cost, best: best.cards.join('') } },
  };
}

/** Applies an action of practice. */
export function reducePractice(state: Cards, action: PracticeAction): CardsStep {
  switch (action.type) {
    case 'practise':
      return state.deal ? saving({ ...state, isPractising: true }) : dealNext(state);
    case 'leave':
      return saving({ ...state, isPractising: false });
    case 'deal':
      return dealNext(state);
    case 'drill':
      return startDrill(state, action.drill);
    case 'bet':
      return action.bet === state.bet ? { state } : saving({ ...state, bet: action.bet });
    case 'warn': {
      const text = action.isOn ? 'Warnings are on. Your first hold still counts.' : 'Warnings are off.';
      return { ...saving({ ...state, warns: action.isOn }), notice: inform(text) };
    }
    case 'hold':
    case 'play': {
      const open = openDeal(state);
      if (!open) return refuse(state, 'This hand is over. Deal the next one.');
      const deal = { ...open, held: action.held };
      return action.type === 'hold'
        ? saving({ ...state, deal })
        : play(state, deal, state.warns && !action.isFinal);
    }
  }
}

/** The open hand, if it is just as good a deal in another game: a fair one from the same deck, not yet judged. */
function dealToKeep(state: Cards, game: Game): Deal | undefined {
  const open = openDeal(state);
  const isSameDeck = game.deck.join() === state.game.deck.join();
  const isUntouched = open?.origin === 'fair' && open.warned.length === 0;
  return isSameDeck && isUntouched ? open : undefined;
}

/** Changes the game. A practice hand that belongs to the old one makes way for another. */
export function changeGame(state: Cards, game: Game): CardsStep {
  if (isSameGame(game, state.game)) return { state };
  const table = withFullBet(game);
  const deal = dealToKeep(state, game);
  const next = { ...state, game, ownGame: commonTableOf(table) ? state.ownGame : table, deal };
  return next.isPractising && !deal ? dealNext(next) : saving(next);
}
