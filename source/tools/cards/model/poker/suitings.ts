import { range } from '#lib/list.ts';
import { JOKER_RANK, SUITS } from '../playing-cards/card.ts';
import { HOLD_COUNT } from './rank-holds.ts';
import { countRanks, type RankSet } from './rank-sets.ts';

/** All the ways to give suits to five ranks that leave the same holds suited. They play alike. */
export interface Suiting {
  /** One of the ways: for each suit, a bit for each card that has it. */
  readonly inSuits: Uint8Array;
  /** The holds of two cards or more of one suit, with any wild cards. */
  readonly suitedHolds: Uint8Array;
  /** The number of ways. */
  count: number;
}

/** What the suitings of five ranks in rising order depend on. Each number has a bit for each card. */
interface Layout {
  /** The cards that have the rank of the card before them. */
  readonly repeats: number;
  readonly wilds: number;
  /** The cards that come in one version only, and not in four suits. */
  readonly suitless: number;
}

function suitingOf(inSuits: Uint8Array, wilds: number): Suiting {
  const isSuited = (hold: number): boolean =>
    countRanks(hold & ~wilds) > 1 && inSuits.some((cards) => (hold & ~wilds & ~cards) === 0);
  return { inSuits, suitedHolds: new Uint8Array(range(HOLD_COUNT).filter(isSuited)), count: 0 };
}

function listSuitings({ repeats, wilds, suitless }: Layout): Suiting[] {
  const found = new Map<number, Suiting>();
  const inSuits = new Uint8Array(SUITS.length);

  function countSuiting(): void {
    // The key says which natural cards share a suit, whichever suit that is.
    let key = 0;
    for (let suit = 0; suit < SUITS.length; suit++) {
      const cards = (inSuits[suit] ?? 0) & ~wilds;
      const areSeveral = (cards & (cards - 1)) !== 0;
      if (areSeveral) key |= 1 << cards;
    }
    const suiting = found.get(key) ?? suitingOf(inSuits.slice(), wilds);
    suiting.count += 1;
    found.set(key, suiting);
  }

  function assign(card: number, lastSuit: number): void {
    // Cards of one rank take their suits in rising order, so that no deal is counted twice.
    const firstSuit = repeats & card ? lastSuit + 1 : 0;
    const suitCount = suitless & card ? 1 : SUITS.length;
    for (let suit = firstSuit; suit < suitCount; suit++) {
      inSuits[suit] = (inSuits[suit] ?? 0) | card;
      if (2 * card < HOLD_COUNT) assign(2 * card, suit);
      else countSuiting();
      inSuits[suit] = (inSuits[suit] ?? 0) ^ card;
    }
  }

  assign(1, 0);
  return [...found.values()];
}

const listed = new Map<number, Suiting[]>();

/** The suitings of five ranks in rising order. */
export function suitingsOf(ranks: readonly number[], wildRanks: RankSet): readonly Suiting[] {
  let repeats = 0;
  let wilds = 0;
  let suitless = 0;
  ranks.forEach((rank, place) => {
    if (place > 0 && rank === ranks[place - 1]) repeats |= 1 << place;
    if (wildRanks & (1 << rank)) wilds |= 1 << place;
    if (rank === JOKER_RANK) suitless |= 1 << place;
  });
  const key = (repeats * HOLD_COUNT + wilds) * HOLD_COUNT + suitless;
  const suitings = listed.get(key) ?? listSuitings({ repeats, wilds, suitless });
  listed.set(key, suitings);
  return suitings;
}
