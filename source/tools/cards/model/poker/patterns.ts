import { at, range } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { type Card, cardAt, JOKER_RANK, rankOf, SUITS } from '../playing-cards/card.ts';
import { type Game, type GameId, HAND_SIZE } from './games.ts';
import { lineOfRanks, type RankProfile } from './pay-lines.ts';

/**
 * The ranks of up to five cards, without their suits. Each is built from a smaller one, since calling `profileOf`
 * for them all would take as long as valuing every deal.
 */
interface Mix extends RankProfile {
  /** In rising order, the wild ones too. */
  readonly list: readonly number[];
  /** The number of them that are not wild. */
  readonly naturals: number;
}

/**
 * Every pattern of up to five cards. What some cards can become depends only on their mix of ranks and on
 * whether they share a suit, so about 11,000 patterns stand for all 2.9 million sets of cards.
 * Mixes are numbered from 0, the smallest first. Mix `m` is pattern `2m`, or `2m + 1` when it is suited.
 */
export interface Patterns {
  readonly mixes: readonly Mix[];
  /** How many cards of each rank the game's deck has. */
  readonly copies: readonly number[];
  /** At `m * RANK_COUNT + rank`, the mix that is `m` and a card of that rank, or -1 if the deck has no more. */
  readonly extended: Int16Array;
  /** The line that each pattern of five cards lands on, and -1 for the others. */
  readonly lines: Int8Array;
}

/** The number of ranks that a deck can have, with the joker's. */
export const RANK_COUNT: number = JOKER_RANK + 1;

/** How many patterns to go through between two looks at the keyboard. */
export const PATTERNS_PER_SLICE = 128;

function countOf({ list }: Mix, rank: number): number {
  return list.includes(rank) ? list.lastIndexOf(rank) - list.indexOf(rank) + 1 : 0;
}

function withRank({ wildRanks }: Game, mix: Mix, rank: number): Mix {
  const bit = (1 << rank) & ~wildRanks;
  return {
    list: [...mix.list, rank],
    naturals: mix.naturals + Number(bit !== 0),
    wilds: mix.wilds + Number(bit === 0),
    ranks: mix.ranks | bit,
    paired: mix.paired | (mix.ranks & bit),
    matches: mix.matches + (bit === 0 ? 0 : countOf(mix, rank)),
  };
}

function* listPatterns(game: Game): Task<Patterns> {
  const mixes: Mix[] = [{ list: [], naturals: 0, wilds: 0, ranks: 0, paired: 0, matches: 0 }];
  const copies = range(RANK_COUNT).map((rank) => game.deck.filter((card) => rankOf(card) === rank).length);
  const extended: number[] = [];
  const lines: number[] = [];
  const extend = (mix: number, rank: number): number => extended[mix * RANK_COUNT + rank] ?? 0;

  function addMix(mix: Mix): void {
    if (mix.list.length === HAND_SIZE) {
      lines.push(lineOfRanks(game, mix, false), mix.matches > 0 ? -1 : lineOfRanks(game, mix, true));
      return;
    }
    lines.push(-1, -1);
    const top = mix.list.at(-1) ?? 0;
    const withoutTop = mix.list.slice(0, -1).reduce(extend, 0);
    // Adding a lower card gives a mix that is already listed: the one reached by adding the top card last.
    for (let rank = 0; rank < top; rank++) extended.push(extend(extend(withoutTop, rank), top));
    for (let rank = top; rank < RANK_COUNT; rank++) {
      const hasCardLeft = countOf(mix, rank) < at(copies, rank);
      extended.push(hasCardLeft ? mixes.length : -1);
      if (hasCardLeft) mixes.push(withRank(game, mix, rank));
    }
  }

  // The list grows while this loop runs, and the loop goes on through the mixes that are added.
  for (let mix = 0; mix < mixes.length; mix++) {
    addMix(at(mixes, mix));
    if (mix % PATTERNS_PER_SLICE === 0) yield 0;
  }
  return { mixes, copies, extended: new Int16Array(extended), lines: new Int8Array(lines) };
}

const listed = new Map<GameId, Patterns>();

/** The patterns of a game. They do not depend on its pays, so they are listed once. */
export function* patternsOf(game: Game): Task<Patterns> {
  const patterns = listed.get(game.id) ?? (yield* listPatterns(game));
  listed.set(game.id, patterns);
  return patterns;
}

/** The number of cards that a pattern is short of a hand. */
export function missingFrom({ mixes }: Patterns, pattern: number): number {
  return HAND_SIZE - at(mixes, pattern >> 1).list.length;
}

/** Whether any cards have a pattern. A pair cannot be suited, and one card cannot be unsuited. */
function isPossible({ naturals, matches }: Mix, pattern: number): boolean {
  return pattern % 2 === 1 ? matches === 0 : naturals > 1;
}

/** Cards that have a pattern, if any can. */
export function exampleOf({ mixes }: Patterns, pattern: number): Card[] | undefined {
  const mix = at(mixes, pattern >> 1);
  if (!isPossible(mix, pattern)) return undefined;
  return mix.list.map((rank, place) => {
    const isInTheSuit = pattern % 2 === 1 && (mix.ranks & (1 << rank)) !== 0;
    return cardAt(rank, isInTheSuit ? 0 : place % SUITS.length);
  });
}

/** Visits each pattern that one more card makes of a pattern of up to four, with how many cards make it. */
export function eachNextPattern(
  { wildRanks }: Game,
  { mixes, copies, extended }: Patterns,
  pattern: number,
  visit: (next: number, cards: number) => void,
): void {
  const mix = at(mixes, pattern >> 1);
  if (!isPossible(mix, pattern)) return;
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    const held = countOf(mix, rank);
    const left = (copies[rank] ?? 0) - held;
    if (left === 0) continue;
    // Suited cards stay suited with any wild card, and with the first card that is not wild. After that, they
    // stay suited with just one card of each rank that they lack.
    const fitsInAnySuit = (wildRanks & (1 << rank)) !== 0 || mix.ranks === 0;
    const inSuit = fitsInAnySuit ? left : Number(held === 0);
    const keeping = pattern % 2 === 1 ? inSuit : 0;
    const next = 2 * (extended[(pattern >> 1) * RANK_COUNT + rank] ?? 0);
    if (keeping > 0) visit(next + 1, keeping);
    if (left > keeping) visit(next, left - keeping);
  }
}
