import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_DECK, without } from '../../../source/models/playing-cards/deck.ts';
import { compareHolds, rankHolds } from '../../../source/models/poker/holds.ts';
import { PAY_TABLE, payLineOf } from '../../../source/models/poker/pay-table.ts';
import { eachChoice } from '../../support/choices.ts';
import { fixture } from '../../support/folders.ts';

function dealEvery(held, pool) {
  const ways = PAY_TABLE.map(() => 0);
  eachChoice(pool, 5 - held.length, (hand) => (ways[PAY_TABLE.indexOf(payLineOf(hand))] += 1), [...held]);
  return ways;
}

const shuffled = (cards) => fc.shuffledSubarray([...cards], { minLength: cards.length });

test.each(fixture('poker-holds.json'))('$hand: hold $hold for $ev', ({ hand, hold, ev, ties = [] }) => {
  const holds = rankHolds(hand.split(' '));
  const best = holds.filter((other) => compareHolds(other, holds[0]) === 0);
  expect(holds).toHaveLength(32);
  expect(best.map(({ cards }) => cards.join(' ')).sort()).toEqual([hold, ...ties].sort());
  expect(holds[0].ev.toFixed(6)).toBe(ev);
});

test('every hold agrees with brute force against a full deck', () => {
  const hand = ['Ah', 'Jh', 'Jc', 'Th', '4h'];
  for (const { cards, ways } of rankHolds(hand))
    expect(ways).toEqual(dealEvery(cards, without(FULL_DECK, hand)));
});

test('every hold agrees with brute force against depleted decks', () => {
  // A deck of few ranks makes the rare hands common.
  const decks = fc.oneof(
    shuffled(FULL_DECK),
    shuffled(FULL_DECK.slice(-28)),
    shuffled([...FULL_DECK.slice(0, 20), ...FULL_DECK.slice(-4)]),
  );
  fc.assert(
    fc.property(decks, fc.integer({ min: 5, max: 16 }), (order, left) => {
      const deck = order.slice(5, 5 + left);
      for (const { cards, ways } of rankHolds(order.slice(0, 5), deck))
        expect(ways).toEqual(dealEvery(cards, deck));
    }),
    { numRuns: 60 },
  );
});

test('a draw that outlasts the deck goes on into the discards and the thrown cards', () => {
  const [hand, deck, discards] = [['Ah', 'Kh', 'Qh', '2c', '3c'], ['Jh'], ['Th', '9s']];
  const hold = rankHolds(hand, deck, discards).find(({ cards }) => cards.join() === 'Ah,Kh,Qh');
  expect(hold).toMatchObject({ draws: 4, ev: 200 });
});
