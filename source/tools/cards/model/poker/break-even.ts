import { at } from '#lib/list.ts';
import { type DealKind, scaleOf } from './deals.ts';
import { type Game, HAND_SIZE } from './games.ts';
import { FULL_BET, ROYAL_LINE } from './pays.ts';
import { HOLD_COUNT } from './rank-holds.ts';
import { TEN } from './rank-sets.ts';

/**
 * Every table breaks even with a royal that pays less than this for one coin. Playing for nothing else makes a
 * royal once in 23,081 hands, and a little less often with a joker in the deck.
 */
const ROYAL_LIMIT = 30_000;

/** Is given every kind of deal, and then finds the least whole royal at which perfect play returns 100%. */
export interface BreakEvenFinder {
  add(deal: DealKind): void;
  find(): number;
}

/**
 * Plotted against the royal's pay, a hold's value is a straight line: a base, and a slope for its chance of a
 * royal. As the pay rises, a deal's best hold changes a few times at most. So each deal records how its line
 * changes at each of those pays, and adding the changes up gives the game's return at every pay.
 */
export function breakEvenFinder(game: Game): BreakEvenFinder {
  const { deals, drawWeights, coin } = scaleOf(game);
  const royalPay = at(game.pays, ROYAL_LINE);
  const baseChanges = new Float64Array(ROYAL_LIMIT);
  const slopeChanges = new Float64Array(ROYAL_LIMIT);
  const slopes = new Float64Array(HOLD_COUNT);

  const baseOf = (values: Float64Array, hold: number): number =>
    (values[hold] ?? 0) - Math.round(royalPay * (slopes[hold] ?? 0));

  /** A bit for each card that could be part of a natural royal. */
  function royalCardsIn(ranks: readonly number[]): number {
    let cards = 0;
    for (let place = 0; place < HAND_SIZE; place++) {
      const rank = ranks[place] ?? 0;
      const isWild = (game.wildRanks & (1 << rank)) !== 0;
      if (rank >= TEN && !isWild) cards |= 1 << place;
    }
    return cards;
  }

  // The loops are by index, since iterating over typed arrays slows a command that has only just started.
  function add({ ranks, suiting: { inSuits, count }, values }: DealKind): void {
    // Only one hold can make a suit's royal: that of all its cards from the ten up, which may be none.
    const royalCards = royalCardsIn(ranks);
    for (let suit = 0; suit < inSuits.length; suit++) {
      const hold = (inSuits[suit] ?? 0) & royalCards;
      slopes[hold] = (slopes[hold] ?? 0) + FULL_BET * (drawWeights[hold] ?? 0);
    }
    // The line starts from the hold that is best when the royal pays nothing.
    let base = 0;
    let slope = 0;
    for (let hold = 0; hold < HOLD_COUNT; hold++) {
      const value = baseOf(values, hold);
      if (value > base) base = value;
    }
    baseChanges[0] = (baseChanges[0] ?? 0) + count * base;

    for (;;) {
      // Of the steeper holds, the next to be best is the one that overtakes at the lowest pay.
      let pay = ROYAL_LIMIT - 1;
      let next = -1;
      for (let suit = 0; suit < inSuits.length; suit++) {
        const hold = (inSuits[suit] ?? 0) & royalCards;
        const steeperBy = (slopes[hold] ?? 0) - slope;
        const crossing = (base - baseOf(values, hold)) / steeperBy;
        if (steeperBy <= 0 || crossing >= pay) continue;
        pay = crossing;
        next = hold;
      }
      if (next < 0) break;
      const from = Math.ceil(pay);
      const nextSlope = slopes[next] ?? 0;
      const nextBase = baseOf(values, next);
      baseChanges[from] = (baseChanges[from] ?? 0) + count * (nextBase - base);
      slopeChanges[from] = (slopeChanges[from] ?? 0) + count * (nextSlope - slope);
      base = nextBase;
      slope = nextSlope;
    }
    for (let suit = 0; suit < inSuits.length; suit++) slopes[(inSuits[suit] ?? 0) & royalCards] = 0;
  }

  function find(): number {
    let base = 0;
    let slope = 0;
    return baseChanges.findIndex((change, pay) => {
      base += change;
      slope += slopeChanges[pay] ?? 0;
      return base + slope * pay >= deals * coin;
    });
  }
  return { add, find };
}
