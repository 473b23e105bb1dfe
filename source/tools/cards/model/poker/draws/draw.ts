import type { Game } from '../games.ts';
import type { Profile, RankSet } from '../rank-sets.ts';

/** The draws that bring one number of wild cards, and the tally that they are added to. */
export interface Draw {
  readonly game: Game;
  readonly held: Profile;
  readonly pool: Profile;
  /** The wild cards in the final hand. */
  readonly wilds: number;
  /** The number of natural cards to draw. */
  readonly needed: number;
  /** Item `k` is the number of ways to draw `k` cards of different ranks, none of which is in the hand. */
  readonly singles: readonly number[];
  add(line: number, ways: number): void;
}

/** Item `k`, up to `most`, is the number of ways to draw `k` cards of different ranks among some. */
export function countSingles(pool: Profile, ranks: RankSet, most: number): number[] {
  const singles = [1, 0, 0, 0, 0, 0];
  for (let rest = ranks; rest !== 0 && most > 0; rest &= rest - 1) {
    const available = pool.counts[31 - Math.clz32(rest & -rest)] ?? 0;
    for (let size = most; size > 0; size--)
      singles[size] = (singles[size] ?? 0) + (singles[size - 1] ?? 0) * available;
  }
  return singles;
}
