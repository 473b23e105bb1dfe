// Works out the return of perfect play over all 2,598,960 deals, as an exact fraction.
import type { Card } from '../source/models/playing-cards/card.ts';
import { FULL_DECK } from '../source/models/playing-cards/deck.ts';
import { rankHolds } from '../source/models/poker/holds.ts';
import { profileOf } from '../source/models/poker/rank-sets.ts';
import { eachChoice } from '../test/support/choices.ts';

const PUBLISHED = { numerator: 1_653_526_326_983n, denominator: 1_661_102_543_100n };

// Every number of draws, from 1 to 1,533,939, divides this.
const COMMON_DRAWS = 7_669_695n;

// Deals that differ only in the names of their suits play alike.
const kinds = new Map<string, { hand: Card[]; deals: bigint }>();
eachChoice(FULL_DECK, 5, (hand: Card[]) => {
  const key = profileOf(hand)
    .suits.sort((a, b) => a - b)
    .join();
  const kind = kinds.get(key) ?? { hand: [...hand], deals: 0n };
  kind.deals += 1n;
  kinds.set(key, kind);
});

let [numerator, denominator] = [0n, 0n];
for (const { hand, deals } of kinds.values()) {
  const [{ payout, draws }] = rankHolds(hand);
  numerator += deals * BigInt(payout) * (COMMON_DRAWS / BigInt(draws));
  denominator += deals * COMMON_DRAWS;
}

const agrees = numerator * PUBLISHED.denominator === PUBLISHED.numerator * denominator;
console.log(
  `${kinds.size} kinds of deal return ${((100 * Number(numerator)) / Number(denominator)).toFixed(6)}%.`,
);
console.log(`That ${agrees ? 'is exactly' : 'is NOT'} ${PUBLISHED.numerator} / ${PUBLISHED.denominator}.`);
process.exitCode = agrees ? 0 : 1;
