import { clamp } from '#lib/list.ts';
import type { GameChange, TabBinding, TabIntent, TabLayer, TabProps } from '#ui/tab.ts';
import type { CardsAction } from '../model/model.ts';
import { type Card, without } from '../model/playing-cards/card.ts';
import type { Game } from '../model/poker/games.ts';
import { type Hold, rankHolds } from '../model/poker/rank-holds.ts';
import type { Question, TypedStake } from '../model/poker/stake.ts';
import { openDeal } from '../model/practice.ts';
import { type Cards, lastVerdict, startingStake } from '../model/state.ts';
import { coachProblem, holdsOf } from '../model/table.ts';
import type { Verdict } from '../model/verdict.ts';

/** What the Cards tab shows beside the game. */
export interface CardsScreen {
  /** A page that covers the dealer or practice. */
  readonly page: 'pays' | 'bankroll' | 'chart' | undefined;
  /** Whether that page was opened from the pay table, and so closes to it. */
  readonly isOverPays: boolean;
  /** An index into the dealer's hand. */
  readonly selected: number;
  /** The digits of a position typed so far. */
  readonly typed: string;
  /** What the coach is open on: a typed hand, or your own, which in practice is the last that was played. */
  readonly coached: readonly Card[] | 'own' | undefined;
  /** The text last typed as a hand. */
  readonly askedText: string;
  /** An index into the ranked holds that are on show. */
  readonly holdPlace: number;
  /** An index into the practice hand. */
  readonly cursor: number;
  /** The focused row of the pay table's form. */
  readonly payRow: number;
  /** A pay as it is being typed, with the game as it stood before. */
  readonly draft: { readonly text: string; readonly before: Game } | undefined;
  /** The bankroll page's question, its figures as they were typed, and its focused row. */
  readonly question: Question;
  readonly stake: TypedStake;
  readonly stakeRow: number;
}

/** The game and the screen together. */
export interface CardsState {
  readonly game: Cards;
  readonly screen: CardsScreen;
}

/** A binding of the Cards tab. */
export type CardsBinding = TabBinding<Cards, CardsAction, CardsScreen>;

/** What a key or a click asks of the Cards tab. */
export type CardsIntent = TabIntent<Cards, CardsAction, CardsScreen>;

/** A dialog over the Cards tab. */
export type CardsDialog = TabLayer<Cards, CardsAction, CardsScreen>;

/** The props of the Cards tab's views. */
export type CardsProps = TabProps<Cards, CardsAction, CardsScreen>;

/** What is in front. In practice, a hand is `choosing` until its draw. */
export type Mode = 'dealer' | 'coach' | 'choosing' | 'verdict' | 'pays' | 'bankroll' | 'chart';

/** The rows of the bankroll page's form: its question, and then the question's three figures. */
export const STAKE_ROWS = { question: 0, firstField: 1, lastField: 3 } as const;

/** The screen that the tab opens on. */
export function startScreen(cards: Cards): CardsScreen {
  return {
    page: undefined,
    isOverPays: false,
    selected: 0,
    typed: '',
    coached: undefined,
    askedText: '',
    holdPlace: 0,
    cursor: 0,
    payRow: 0,
    draft: undefined,
    question: 'chances',
    stake: startingStake(cards),
    stakeRow: STAKE_ROWS.firstField,
  };
}

/** What is in front. */
export function modeOf({ game, screen }: CardsState): Mode {
  if (screen.page) return screen.page;
  if (screen.coached) return 'coach';
  if (!game.isPractising) return 'dealer';
  return openDeal(game) ? 'choosing' : 'verdict';
}

/** A test for whether one of some modes is in front. */
export function inMode(...modes: readonly Mode[]): (state: CardsState) => boolean {
  return (state) => modes.includes(modeOf(state));
}

/** The hand that the coach is open on, its ranked holds and the game that ranked them, and any verdict on it. */
export function rankingOf({ game: cards, screen: { coached = 'own' } }: CardsState): {
  game: Game;
  hand: readonly Card[];
  holds: readonly Hold[];
  verdict?: Verdict;
} {
  const { game, table, isPractising } = cards;
  if (coached !== 'own') return { game, hand: coached, holds: rankHolds(game, coached) };
  const verdict = isPractising && lastVerdict(cards);
  if (verdict) return { game: verdict.game, hand: verdict.deal.hand, holds: verdict.holds, verdict };
  return { game, hand: table.hand, holds: holdsOf(game, table) };
}

function selectionAfter(selected: number, { action, before, after }: GameChange<Cards, CardsAction>): number {
  const card = before.table.hand[selected];
  if (action.type === 'draw') return after.table.hand.length - 1;
  if (action.type === 'discard') return action.position - 1;
  if (action.type === 'sort' && card) return after.table.hand.indexOf(card);
  return selected;
}

/** Whether the coach still has five cards to rank. A typed hand with the joker does not outlast Joker Poker. */
function canCoach(coached: CardsScreen['coached'], { game, table, isPractising }: Cards): boolean {
  if (coached === 'own') return isPractising || coachProblem(table.hand) === undefined;
  return coached !== undefined && without(coached, game.deck).length === 0;
}

/** Keeps the selection on a card that is there, and the coach open only over a hand that it can rank. */
export function reduceScreen(screen: CardsScreen, change: GameChange<Cards, CardsAction>): CardsScreen {
  const { before, after, isRefused } = change;
  if (isRefused) return { ...screen, typed: '' };
  return {
    ...screen,
    selected: clamp(selectionAfter(screen.selected, change), 0, after.table.hand.length - 1),
    typed: '',
    coached: canCoach(screen.coached, after) ? screen.coached : undefined,
    holdPlace: 0,
    cursor: after.deal?.hand === before.deal?.hand ? screen.cursor : 0,
    draft: undefined,
  };
}
