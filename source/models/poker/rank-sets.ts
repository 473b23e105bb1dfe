import { type Card, rankOf, suitOf } from '../playing-cards/card.ts';

/** A set of ranks as bits: bit 0 is the two, bit 12 the ace. */
export type RankSet = number;

/** The ace's place among the ranks. */
export const ACE = 12;

/** Cards as poker sees them. */
export interface Profile {
  /** How many cards there are of each rank. */
  readonly counts: number[];
  /** The ranks present in each suit. */
  readonly suits: RankSet[];
  readonly ranks: RankSet;
}

/** Sorts cards into ranks and suits. */
export function profileOf(cards: readonly Card[]): Profile {
  const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const suits = [0, 0, 0, 0];
  let ranks = 0;
  for (const card of cards) {
    const rank = rankOf(card);
    const suit = suitOf(card);
    counts[rank] = (counts[rank] ?? 0) + 1;
    suits[suit] = (suits[suit] ?? 0) | (1 << rank);
    ranks |= 1 << rank;
  }
  return { counts, suits, ranks };
}

/** The highest `limit` ranks of a set, highest first. */
export function highest(ranks: RankSet, limit: number): number[] {
  const found: number[] = [];
  for (let rank = ACE; rank >= 0 && found.length < limit; rank--) {
    if (ranks & (1 << rank)) found.push(rank);
  }
  return found;
}

/** The top rank of the best straight in a set, or -1. The ace also counts below the two. */
export function straightTop(ranks: RankSet): number {
  const withLowAce = (ranks << 1) | (ranks >> ACE);
  const starts = withLowAce & (withLowAce >> 1) & (withLowAce >> 2) & (withLowAce >> 3) & (withLowAce >> 4);
  return starts === 0 ? -1 : 31 - Math.clz32(starts) + 3;
}
