import fc from 'fast-check';
import phe from 'phe';
import { expect, test } from 'vitest';
import { eachChoice } from '#test/support/choices.ts';
import { FULL_DECK, without } from '#tools/cards/model/playing-cards/deck.ts';
import { ALL_HANDS, CATEGORIES, HANDS_IN } from '#tools/cards/model/poker/categories.ts';
import { evaluate, handName } from '#tools/cards/model/poker/hand-value.ts';
import { oddsOf } from '#tools/cards/model/table.ts';

const strength = ({ category, ranks: [first, second = 0] }) =>
  (CATEGORIES.indexOf(category) * 13 + first) * 13 + second;

test('every kind of hand falls into its known category, in the order that phe gives', () => {
  const counts = Object.fromEntries(CATEGORIES.map((category) => [category, 0]));
  // Hands that phe values alike have the same ranks, and are all flushes or none.
  const byPhe = [];
  eachChoice(FULL_DECK, 5, (hand) => {
    const theirs = phe.evaluateCardsFast(hand);
    byPhe[theirs] ??= evaluate(hand);
    counts[byPhe[theirs].category] += 1;
  });
  expect(Object.values(counts)).toEqual([
    1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 36, 4,
  ]);
  expect([HANDS_IN, ALL_HANDS]).toEqual([counts, 2_598_960]);
  const bestFirst = byPhe.flat().map(strength);
  expect(bestFirst).toHaveLength(7462);
  expect(bestFirst).toEqual(bestFirst.toSorted((a, b) => b - a));
});

test('a longer hand is worth its best five', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray([...FULL_DECK], { minLength: 6, maxLength: 14 }), (cards) => {
      let best = 0;
      eachChoice(cards, 5, (five) => {
        best = Math.max(best, strength(evaluate(five)));
      });
      expect(strength(evaluate(cards))).toBe(best);
    }),
    { numRuns: 200 },
  );
});

test.each([
  ['Ac', 'High card, ace'],
  ['6c 6d', 'Pair of sixes'],
  ['2c 2d Kh Ks', 'Two pair, kings and twos'],
  ['9c 9d 9h', 'Three of a kind, nines'],
  ['2h 3h 4h 5h 9h Ac', 'Flush, nine high'],
  ['7c 7d 7h 7s Ac', 'Four of a kind, sevens'],
  ['2h 3h 4h 5h', 'High card, five'],
  ['Ac 2d 3h 4s 5c', 'Straight, five high'],
  ['Qc Kd Ah 2s 3c', 'High card, ace'],
  ['2c 2d 2h Kc Kd Kh', 'Full house, kings over twos'],
  [FULL_DECK.join(' '), 'Royal flush'],
])('%s is %s', (cards, name) => expect(handName(evaluate(cards.split(' ')))).toBe(name));

test('the odds of the next card count only the cards left', () => {
  const hand = ['5h', '6h', '7h', '8h'];
  const outs = (gone) =>
    oddsOf({ hand, deck: without(FULL_DECK, [...hand, ...gone]), discards: gone }).improvements.map(
      ({ category, cards }) => [category, cards.length],
    );
  expect(outs([])).toEqual([
    ['pair', 12],
    ['straight', 6],
    ['flush', 7],
    ['straight flush', 2],
  ]);
  expect(outs(['4h', '9h', '5c'])).toEqual([
    ['pair', 11],
    ['straight', 6],
    ['flush', 7],
  ]);
});
