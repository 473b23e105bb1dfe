import { at } from '#lib/list.ts';
import { afterHand, EMPTY_BOOK, type MistakeBook } from './mistakes.ts';
import type { Card } from './playing-cards/card.ts';
import type { GameId } from './poker/games.ts';
import { holdName } from './poker/hold-names.ts';
import { rankHolds } from './poker/rank-holds.ts';
import { decodeCards, decodeDeal, decodeGame, type SavedCards } from './saved.ts';
import type { Played } from './verdict.ts';

/** Some hands of practice, summed up. */
export interface Score {
  hands: number;
  best: number;
  /** The average return given up, for one coin a hand. */
  cost: number;
  /** How often each kind of best hold was missed, and what that cost, by its name. */
  rules: Record<string, { missed: number; cost: number }>;
}

/** A lifetime of practice in one game, under any of its pay tables. */
export interface GameTally {
  readonly all: Score;
  /** The fair deals alone. Drills deal harder hands, so counting them would make practising worsen a record. */
  readonly fair: Score;
  /** The latest fair deals, the oldest first: `1` for a best hold and `0` for a mistake. */
  recent: string;
  book: MistakeBook;
}

/** A lifetime at the card table, summed up. */
export interface CardsTally {
  drawn: number;
  byGame: Partial<Record<GameId, GameTally>>;
  /** The ids of the latest hands that were counted. */
  readonly counted: string[];
}

const RECENT_LIMIT = 400;
/** How many hands another copy may play while this one holds a hand open, for that hand still to count once. */
const COUNTED_LIMIT = 1000;

/** The hand of practice that a record scores, with its best hold, unless another copy has scored it. */
export function newResultIn(
  record: SavedCards,
  { counted }: CardsTally,
): (Played & { best: readonly Card[]; cost: number }) | undefined {
  const { practised } = record;
  const deal = practised && record.deal && decodeDeal(record.deal);
  if (!deal) return undefined;
  const isCounted = deal.id !== undefined && counted.includes(deal.id);
  if (isCounted) return undefined;
  const game = decodeGame(record.game);
  // The earliest records have no best hold, so theirs is worked out.
  const saved = practised.best === undefined ? undefined : decodeCards(practised.best);
  const best = practised.isBest ? deal.held : (saved ?? at(rankHolds(game, deal.hand), 0).cards);
  return { game, deal, best, cost: practised.cost };
}

const noScore = (): Score => ({ hands: 0, best: 0, cost: 0, rules: {} });

/** Adds a hand to a score, in place. `missedHold` is the name of its best hold, if that was missed. */
function addHand(score: Score, cost: number, missedHold: string | undefined): void {
  score.hands += 1;
  score.cost += cost;
  if (missedHold === undefined) {
    score.best += 1;
    return;
  }
  const rule = score.rules[missedHold] ?? { missed: 0, cost: 0 };
  score.rules[missedHold] = { missed: rule.missed + 1, cost: rule.cost + cost };
}

/** Adds a record to a tally, in place. */
export function countRecord(tally: CardsTally, record: SavedCards): void {
  tally.drawn += record.drew ?? 0;
  const result = newResultIn(record, tally);
  if (!result) return;
  const { game, deal, best, cost } = result;
  if (deal.id !== undefined) tally.counted.push(deal.id);
  if (tally.counted.length > COUNTED_LIMIT) tally.counted.shift();

  const isBest = cost === 0;
  const missedHold = isBest ? undefined : holdName(game, best);
  const own = tally.byGame[game.id] ?? { all: noScore(), fair: noScore(), recent: '', book: EMPTY_BOOK };
  tally.byGame[game.id] = own;
  own.book = afterHand(own.book, deal, cost);
  addHand(own.all, cost, missedHold);
  if (deal.origin !== 'fair') return;
  addHand(own.fair, cost, missedHold);
  own.recent = `${own.recent}${Number(isBest)}`.slice(-RECENT_LIMIT);
}
