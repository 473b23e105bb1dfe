import { SUITS } from '../playing-cards/card.ts';
import { HAND_SIZE } from './games.ts';
import { HOLD_COUNT } from './rank-holds.ts';
import type { RankSet } from './rank-sets.ts';

/** All the ways to give suits to five ranks that leave the same holds suited. They play alike. */
export interface Suiting {
  /** One of the ways: a suit for each card. */
  readonly suits: readonly number[];
  /** A bit for each of the 32 holds: whether its cards, wild ones aside, are of one suit. */
  readonly suitedHolds: number;
  readonly count: number;
}

// Both arguments have a bit for each card: whether it has the rank of the card before it, and whether it is wild.
function listSuitings(repeats: number, wilds: number): Suiting[] {
  const found = new Map<number, Suiting>();
  const suits: number[] = [];
  const suitsInHold = new Uint8Array(HOLD_COUNT);

  function assign(place: number, suitedHolds: number): void {
    if (place === HAND_SIZE) {
      const same = found.get(suitedHolds);
      found.set(suitedHolds, {
        suits: same?.suits ?? [...suits],
        suitedHolds,
        count: (same?.count ?? 0) + 1,
      });
      return;
    }
    const card = 1 << place;
    // Cards of one rank take their suits in rising order, so that no deal is counted twice.
    for (let suit = repeats & card ? (suits[place - 1] ?? 0) + 1 : 0; suit < SUITS.length; suit++) {
      suits[place] = suit;
      let suited = suitedHolds;
      for (let others = 0; others < card; others++) {
        const present = (suitsInHold[others] ?? 0) | (wilds & card ? 0 : 1 << suit);
        suitsInHold[others | card] = present;
        if ((present & (present - 1)) === 0) suited |= 1 << (others | card);
      }
      assign(place + 1, suited);
    }
  }

  // Holding nothing counts as suited.
  assign(0, 1);
  return [...found.values()];
}

const listed = new Map<number, Suiting[]>();

/** The suitings of five ranks in rising order. They depend only on which ranks repeat and which are wild. */
export function suitingsOf(ranks: readonly number[], wildRanks: RankSet): readonly Suiting[] {
  let repeats = 0;
  let wilds = 0;
  ranks.forEach((rank, place) => {
    if (place > 0 && rank === ranks[place - 1]) repeats |= 1 << place;
    if (wildRanks & (1 << rank)) wilds |= 1 << place;
  });
  const key = repeats * HOLD_COUNT + wilds;
  const suitings = listed.get(key) ?? listSuitings(repeats, wilds);
  listed.set(key, suitings);
  return suitings;
}
