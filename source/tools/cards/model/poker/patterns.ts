import { at } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { type Card, RANKS, rankOf, SUITS } from '../playing-cards/card.ts';
import { cardAt, FULL_DECK, without } from '../playing-cards/deck.ts';
import { countDraws } from './count-draws.ts';
import { type Game, type GameId, HAND_SIZE, isWild } from './games.ts';
import { lineOf } from './pay-lines.ts';
import { profileOf } from './rank-sets.ts';

/**
 * Every pattern of up to five cards. What some cards can become depends only on their mix of ranks and on
 * whether they share a suit, so about 11,000 patterns stand for all 2.9 million sets of cards.
 * Mixes are numbered from 0, which has no cards. Mix `m` is pattern `2m`, or `2m + 1` when it is suited.
 */
export interface Patterns {
  /** Each mix's ranks, in rising order. */
  readonly mixes: readonly (readonly number[])[];
  /** At `13m + rank`, the mix that is `m` and a card of a rank no lower than its highest. */
  readonly extended: Int16Array;
  /** Cards that have each pattern, where any can. */
  readonly examples: readonly (readonly Card[] | undefined)[];
  /** The number of lines in a row of `hands`: those of the game, and nothing. */
  readonly width: number;
  /** A row for each pattern: how many of the five-card hands that contain its cards land on each line. */
  readonly hands: Int32Array;
}

const MIXES_PER_SLICE = 16;

function* listMixes(): Task<Pick<Patterns, 'mixes' | 'extended'>> {
  const mixes: number[][] = [[]];
  const extended: number[] = [];
  // The loop goes on into the mixes that it adds, and ends at the first that is a whole hand.
  for (const [mix, ranks] of mixes.entries()) {
    if (ranks.length === HAND_SIZE) break;
    for (let rank = 0; rank < RANKS.length; rank++) {
      const isPossible = rank >= (ranks.at(-1) ?? 0) && ranks.at(-SUITS.length) !== rank;
      extended.push(isPossible ? mixes.push([...ranks, rank]) - 1 : -1);
    }
    if (mix % (8 * MIXES_PER_SLICE) === 0) yield 0;
  }
  return { mixes, extended: Int16Array.from(extended) };
}

/** Cards of some ranks, as the mix's unsuited pattern and as its suited one. */
function examplesOf(game: Game, ranks: readonly number[]): (Card[] | undefined)[] {
  const unsuited = ranks.map((rank, place) => cardAt(rank, place % SUITS.length));
  const { size, wilds, matches } = profileOf(unsuited, game.wildRanks);
  const toClubs = (card: Card): Card => (isWild(game, card) ? card : cardAt(rankOf(card), 0));
  return [size - wilds > 1 ? unsuited : undefined, matches === 0 ? unsuited.map(toClubs) : undefined];
}

function* countPatterns(game: Game): Task<Patterns> {
  const { mixes, extended } = yield* listMixes();
  const width = game.lines.length + 1;
  const hands = new Int32Array(2 * mixes.length * width);
  const examples: (Card[] | undefined)[] = [];
  for (let mix = 0; mix < mixes.length; mix++) {
    for (const cards of examplesOf(game, at(mixes, mix))) {
      const row = examples.length * width;
      examples.push(cards);
      if (cards?.length === HAND_SIZE) hands[row + lineOf(game, cards)] = 1;
      else if (cards) {
        const pool = profileOf(without(FULL_DECK, cards), game.wildRanks);
        hands.set(countDraws(game, profileOf(cards, game.wildRanks), pool), row);
      }
    }
    if (mix % MIXES_PER_SLICE === 0) yield mix / mixes.length;
  }
  return { mixes, extended, examples, width, hands };
}

const counted = new Map<GameId, Patterns>();

/** The patterns of a game. They do not depend on its pays, so they are counted once. */
export function* patternsOf(game: Game): Task<Patterns> {
  const patterns = counted.get(game.id) ?? (yield* countPatterns(game));
  counted.set(game.id, patterns);
  return patterns;
}
