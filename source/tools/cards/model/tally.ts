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
}

/** A lifetime of practice in one game, under any of its pay tables. */
export interface GameTally extends Score {
  /** How often each kind of best hold was missed, and what that cost, by its name. */
  rules: Record<string, { missed: number; cost: number }>;
  /** The latest fair deals, the oldest first: `1` for a best hold and `0` for a mistake. */
  recent: string;
  book: MistakeBook;
}

/** A lifetime at the card table, summed up. */
export interface CardsTally {
  drawn: number;
  games: Partial<Record<GameId, GameTally>>;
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
  if (!deal || (deal.id !== undefined && counted.includes(deal.id))) return undefined;
  const game = decodeGame(record.game);
  // The earliest records have no best hold, so theirs is worked out.
  const saved = practised.best === undefined ? undefined : decodeCards(practised.best);
  const best = practised.isBest ? deal.held : (saved ?? at(rankHolds(game, deal.hand), 0).cards);
  return { game, deal, best, cost: practised.cost };
}

/** Adds a record to a tally, in place. */
export function countRecord(tally: CardsTally, record: SavedCards): void {
  tally.drawn += record.drew ?? 0;
  const result = newResultIn(record, tally);
  if (!result) return;
  const { game, deal, best, cost } = result;
  if (deal.id !== undefined && tally.counted.push(deal.id) > COUNTED_LIMIT) tally.counted.shift();
  const isBest = cost === 0;
  const own = tally.games[game.id] ?? { hands: 0, best: 0, cost: 0, rules: {}, recent: '', book: EMPTY_BOOK };
  tally.games[game.id] = own;
  own.hands += 1;
  own.best += Number(isBest);
  own.cost += cost;
  own.book = afterHand(own.book, deal, cost);
  // Drills deal harder hands, so they would make a trend say that practice had made you worse.
  if (deal.origin === 'fair') own.recent = `${own.recent}${Number(isBest)}`.slice(-RECENT_LIMIT);
  if (isBest) return;

  const name = holdName(game, best);
  const rule = own.rules[name] ?? { missed: 0, cost: 0 };
  own.rules[name] = { missed: rule.missed + 1, cost: rule.cost + cost };
}
