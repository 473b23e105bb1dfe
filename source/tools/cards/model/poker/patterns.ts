import { at } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { type Card, RANKS, SUITS } from '../playing-cards/card.ts';
import { cardAt } from '../playing-cards/deck.ts';
import { type Game, type GameId, HAND_SIZE } from './games.ts';
import { lineOf } from './pay-lines.ts';
import { isSuited, profileOf } from './rank-sets.ts';

/**
 * Every pattern of up to five cards. What some cards can become depends only on their mix of ranks and on
 * whether they share a suit, so about 11,000 patterns stand for all 2.9 million sets of cards.
 * Mixes are numbered from 0, the smallest first. Mix `m` is pattern `2m`, or `2m + 1` when it is suited.
 */
export interface Patterns {
  /** Each mix's ranks, in rising order. */
  readonly mixes: readonly (readonly number[])[];
  /** At `13m + rank`, the mix that is `m` and a card of that rank, or -1 if `m` has all four. */
  readonly extended: Int16Array;
  /** Cards that have each pattern, where any can. */
  readonly examples: readonly (readonly Card[] | undefined)[];
  /** The line that each pattern of five cards lands on. */
  readonly lines: Int8Array;
}

/** How many patterns to go through between two looks at the keyboard. */
export const PATTERNS_PER_SLICE = 128;

function* listMixes(): Task<Pick<Patterns, 'mixes' | 'extended'>> {
  const mixes: number[][] = [[]];
  const extended: number[] = [];
  const extend = (mix: number, rank: number): number => at(extended, mix * RANKS.length + rank);
  // The loop goes on into the mixes that it adds, and ends at the first that is a whole hand.
  for (const [mix, ranks] of mixes.entries()) {
    if (ranks.length === HAND_SIZE) break;
    const top = ranks.at(-1) ?? 0;
    const withoutTop = ranks.slice(0, -1).reduce(extend, 0);
    // With a lower card, it is an earlier mix with this one's top card.
    for (let rank = 0; rank < top; rank++) extended.push(extend(extend(withoutTop, rank), top));
    for (let rank = top; rank < RANKS.length; rank++)
      extended.push(ranks.at(-SUITS.length) === rank ? -1 : mixes.push([...ranks, rank]) - 1);
    if (mix % PATTERNS_PER_SLICE === 0) yield 0;
  }
  return { mixes, extended: Int16Array.from(extended) };
}

/** Cards of some ranks, as the mix's unsuited pattern and as its suited one. */
function examplesOf({ wildRanks }: Game, ranks: readonly number[]): (Card[] | undefined)[] {
  const naturals = ranks.filter((rank) => !(wildRanks & (1 << rank)));
  const inTurn = (rank: number, place: number): Card => cardAt(rank, place % SUITS.length);
  const inClubs = (rank: number, place: number): Card => inTurn(rank, naturals.includes(rank) ? 0 : place);
  const hasPair = naturals.some((rank, place) => rank === naturals[place + 1]);
  return [naturals.length > 1 ? ranks.map(inTurn) : undefined, hasPair ? undefined : ranks.map(inClubs)];
}

function* listPatterns(game: Game): Task<Patterns> {
  const { mixes, extended } = yield* listMixes();
  const lines = new Int8Array(2 * mixes.length);
  const examples: (Card[] | undefined)[] = [];
  for (let mix = 0; mix < mixes.length; mix++) {
    for (const cards of examplesOf(game, at(mixes, mix))) {
      if (cards?.length === HAND_SIZE) lines[examples.length] = lineOf(game, cards);
      examples.push(cards);
    }
    if (mix % PATTERNS_PER_SLICE === 0) yield mix / mixes.length;
  }
  return { mixes, extended, examples, lines };
}

const listed = new Map<GameId, Patterns>();

/** The patterns of a game. They do not depend on its pays, so they are listed once. */
export function* patternsOf(game: Game): Task<Patterns> {
  const patterns = listed.get(game.id) ?? (yield* listPatterns(game));
  listed.set(game.id, patterns);
  return patterns;
}

/** Visits each pattern that one more card makes of a pattern of up to four, with how many cards make it. */
export function eachNextPattern(
  { wildRanks }: Game,
  { examples, extended }: Patterns,
  pattern: number,
  visit: (next: number, cards: number) => void,
): void {
  const profile = profileOf(at(examples, pattern) ?? [], wildRanks);
  const suited = isSuited(profile);
  for (let rank = 0; rank < RANKS.length; rank++) {
    const isWild = (wildRanks & (1 << rank)) !== 0;
    const left = SUITS.length - (isWild ? profile.wilds : (profile.counts[rank] ?? 0));
    // Any card keeps the cards suited if it is wild, or the first that is not. Otherwise one of a new rank does.
    const inSuit = isWild || profile.ranks === 0 ? left : Number(left === SUITS.length);
    const [next, keeping] = [2 * (extended[(pattern >> 1) * RANKS.length + rank] ?? 0), suited ? inSuit : 0];
    if (keeping > 0) visit(next + 1, keeping);
    if (left > keeping) visit(next, left - keeping);
  }
}
