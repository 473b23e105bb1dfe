import { type Card, RANKS, rankOf, suitOf } from '../playing-cards/card.ts';

/** A set of ranks as bits: bit 0 is the two, bit 12 the ace. */
export type RankSet = number;

/** The ace's place among the ranks. */
export const ACE = 12;

/** The place of the ten, the lowest card of a royal flush. */
export const TEN = 8;

/** The place of the five, which tops the lowest straight. */
export const FIVE = 3;

/** Cards as poker sees them. Wild cards are counted in `size` and `wilds`, and nowhere else. */
export interface Profile {
  readonly size: number;
  readonly wilds: number;
  /** How many cards there are of each rank. */
  readonly counts: readonly number[];
  /** The ranks present in each suit. */
  readonly suits: readonly RankSet[];
  readonly ranks: RankSet;
  /** The ranks that are there twice or more. */
  readonly paired: RankSet;
  /** The number of ways to pick two cards of one rank: 1 for a pair, 2 for two pair, 3 for three of a kind. */
  readonly matches: number;
}

/** The set of the ranks written as letters: `JQKA`. */
export function rankSet(letters: string): RankSet {
  return RANKS.reduce((ranks, letter, rank) => (letters.includes(letter) ? ranks | (1 << rank) : ranks), 0);
}

/** Sorts cards into ranks and suits, and sets the wild ones aside. */
export function profileOf(cards: readonly Card[], wildRanks: RankSet = 0): Profile {
  const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const suits = [0, 0, 0, 0];
  let wilds = 0;
  let ranks = 0;
  let paired = 0;
  let matches = 0;
  for (const card of cards) {
    const rank = rankOf(card);
    const bit = 1 << rank;
    if (wildRanks & bit) {
      wilds += 1;
      continue;
    }
    const suit = suitOf(card);
    const earlier = counts[rank] ?? 0;
    counts[rank] = earlier + 1;
    suits[suit] = (suits[suit] ?? 0) | bit;
    matches += earlier;
    paired |= ranks & bit;
    ranks |= bit;
  }
  return { size: cards.length, wilds, counts, suits, ranks, paired, matches };
}

/** Whether the cards that are not wild are all of one suit. */
export function isSuited({ suits }: Profile): boolean {
  return suits.filter((ranks) => ranks !== 0).length <= 1;
}

/** The number of ranks in a set. */
export function countRanks(ranks: RankSet): number {
  let count = 0;
  for (let rest = ranks; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/** The highest `limit` ranks of a set, highest first. */
export function highest(ranks: RankSet, limit: number): number[] {
  const found: number[] = [];
  for (let rank = ACE; rank >= 0 && found.length < limit; rank--) {
    if (ranks & (1 << rank)) found.push(rank);
  }
  return found;
}

/** The five ranks of the straight with a given top. The ace also counts below the two. */
export function straightTo(top: number): RankSet {
  return top === FIVE ? (1 << ACE) | 0b1111 : 0b11111 << (top - 4);
}

/** The top rank of the best straight that a set makes with some `spare` cards of any rank, or -1. */
export function straightTop(ranks: RankSet, spare: number): number {
  for (let top = ACE; top >= FIVE; top--) if (countRanks(straightTo(top) & ~ranks) <= spare) return top;
  return -1;
}
