import { inform, refuse, type Step } from '#core/model.ts';
import { type Deal, toggleHold } from './deal.ts';
import { type Drill, dealDrill, dealFair } from './drills.ts';
import { afterHand } from './mistakes.ts';
import type { Card } from './playing-cards/card.ts';
import type { Game } from './poker/games.ts';
import { commonTables, isSameGame } from './poker/pays.ts';
import { type SavedCards, saveCards } from './saved.ts';
import { addVerdict, bookOf, type Cards } from './state.ts';
import { judge } from './verdict.ts';

/** The moves of practice that a typed line can make. `play` holds some cards and draws. */
export type TypedMove =
  | { readonly kind: 'enter' | 'deal' }
  | { readonly kind: 'play'; readonly held: readonly Card[] }
  | { readonly kind: 'drill'; readonly drill: Drill };

/** Everything that can happen in practice. `hold` marks or unmarks one card. */
export type PracticeMove =
  TypedMove | { readonly kind: 'leave' | 'draw' } | { readonly kind: 'hold'; readonly index: number };

/** What comes of an action. */
export type CardsStep = Step<Cards, SavedCards>;

const HAND_OVER = 'This hand is over. Deal the next one.';

/** The practice hand that waits for its holds, if one does. */
export function openDeal({ deal }: Cards): Deal | undefined {
  return deal?.isDrawn ? undefined : deal;
}

/** Why the holds cannot be changed, if they cannot. */
export function holdProblem(state: Cards): string | undefined {
  return openDeal(state) ? undefined : HAND_OVER;
}

function saving(state: Cards): CardsStep {
  return { state, record: saveCards(state) };
}

function dealNext(state: Cards): CardsStep {
  const dealt = dealDrill(state.drill, state.game, bookOf(state), state.streams);
  if (dealt.ok) return saving({ ...state, ...dealt.value, isPractising: true });
  return {
    ...saving({ ...state, ...dealFair(state.streams), isPractising: true, drill: 'fair' }),
    notice: inform(`${dealt.problem} Back to fair deals.`),
  };
}

function startDrill(state: Cards, drill: Drill): CardsStep {
  const next = { ...state, isPractising: true, drill };
  const origin = openDeal(state)?.origin;
  const suitsDrill =
    origin && (drill === state.drill || (origin === 'fair' && ['fair', 'mixed'].includes(drill)));
  if (suitsDrill) return saving(next);
  const dealt = dealDrill(drill, state.game, bookOf(state), state.streams);
  return dealt.ok ? saving({ ...next, ...dealt.value }) : refuse(state, dealt.problem);
}

function drawAndJudge(state: Cards, open: Deal): CardsStep {
  const { game } = state;
  const deal = { ...open, isDrawn: true };
  const lastPlayed = { game, deal };
  const verdict = judge(lastPlayed);
  const isBest = verdict.grade === 'best';
  const books = { ...state.books, [game.id]: afterHand(bookOf(state), deal.hand, isBest) };
  const next = { ...state, deal, lastPlayed, books, sitting: addVerdict(state.sitting, verdict) };
  const practised = { isBest, cost: verdict.cost, best: verdict.best.cards.join('') };
  return { state: next, record: { ...saveCards(next), practised } };
}

/** Applies a move of practice. */
export function reducePractice(state: Cards, move: PracticeMove): CardsStep {
  const deal = openDeal(state);
  switch (move.kind) {
    case 'enter':
      return state.deal ? saving({ ...state, isPractising: true }) : dealNext(state);
    case 'leave':
      return saving({ ...state, isPractising: false });
    case 'deal':
      return dealNext(state);
    case 'drill':
      return startDrill(state, move.drill);
    case 'hold':
      return deal ? saving({ ...state, deal: toggleHold(deal, move.index) }) : refuse(state, HAND_OVER);
    case 'draw':
      return deal ? drawAndJudge(state, deal) : refuse(state, HAND_OVER);
    case 'play':
      return deal ? drawAndJudge(state, { ...deal, held: move.held }) : refuse(state, HAND_OVER);
  }
}

/** Changes the game. A practice hand that was judged or chosen by the old one makes way for another. */
export function changeGame(state: Cards, game: Game): CardsStep {
  if (isSameGame(game, state.game)) return { state };
  const isCommon = commonTables(game.id).some((table) => isSameGame(table, game));
  const deal = openDeal(state)?.origin === 'fair' ? state.deal : undefined;
  const next = { ...state, game, ownGame: isCommon ? state.ownGame : game, deal };
  return next.isPractising && !deal ? dealNext(next) : saving(next);
}
