import { at } from '#lib/list.ts';
import { afterHand, EMPTY_BOOK, type MistakeBook } from './mistakes.ts';
import type { Card } from './playing-cards/card.ts';
import type { GameId } from './poker/games.ts';
import { holdName } from './poker/hold-names.ts';
import { rankHolds } from './poker/rank-holds.ts';
import { dealIn, decodeCards, gameIn, type SavedCards } from './saved.ts';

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
  /** How many of the hands were fair deals. */
  fairHands: number;
  /** The latest fair deals, the oldest first: `1` for a best hold and `0` for a mistake. */
  recent: string;
  book: MistakeBook;
}

/** A lifetime at the card table, summed up. */
export interface CardsTally {
  drawn: number;
  games: Partial<Record<GameId, GameTally>>;
  /** How many mistakes were saved without their best hold. */
  unexplained: number;
}

const RECENT_LIMIT = 400;

// Ranking a hand's holds costs about as much as reading a hundred records, so it is done only so often.
const RANKING_LIMIT = 2000;

/** The best hold of a record's practice hand, if that is known. `tally` covers the records before it. */
export function bestHoldIn(record: SavedCards, tally: CardsTally): readonly Card[] | undefined {
  const { practised, deal } = record;
  if (!practised || !deal) return undefined;
  const saved = practised.isBest ? deal.held : practised.best;
  if (saved !== undefined) return decodeCards(saved);
  if (tally.unexplained >= RANKING_LIMIT) return undefined;
  return at(rankHolds(gameIn(record), decodeCards(deal.hand)), 0).cards;
}

function emptyGame(): GameTally {
  return { hands: 0, best: 0, cost: 0, rules: {}, fairHands: 0, recent: '', book: EMPTY_BOOK };
}

/** Adds a record to a tally, in place. */
export function countRecord(tally: CardsTally, record: SavedCards): void {
  tally.drawn += record.drew ?? 0;
  if (!record.practised) return;
  const { isBest, cost } = record.practised;
  const [game, deal] = [gameIn(record), dealIn(record)];
  const own = tally.games[game.id] ?? emptyGame();
  tally.games[game.id] = own;
  own.hands += 1;
  own.best += Number(isBest);
  own.cost += cost;
  if (deal) own.book = afterHand(own.book, deal.hand, isBest);
  // Drills deal harder hands, so they would make a trend say that practice had made you worse.
  if ((deal?.origin ?? 'fair') === 'fair') {
    own.fairHands += 1;
    own.recent = `${own.recent}${Number(isBest)}`.slice(-RECENT_LIMIT);
  }
  if (isBest) return;

  const best = bestHoldIn(record, tally);
  if (record.practised.best === undefined) tally.unexplained += 1;
  if (!best) return;
  const name = holdName(game, best);
  const rule = own.rules[name] ?? { missed: 0, cost: 0 };
  own.rules[name] = { missed: rule.missed + 1, cost: rule.cost + cost };
}
