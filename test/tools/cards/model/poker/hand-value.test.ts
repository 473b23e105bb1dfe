import fc from 'fast-check';
import phe from 'phe';
import { expect, test } from 'vitest';
import { eachChoice } from '#test/support/choices.ts';
import { FULL_DECK, without } from '#tools/cards/model/playing-cards/card.ts';
import { readCards } from '#tools/cards/model/playing-cards/read-cards.ts';
import { ALL_HANDS, CATEGORIES, HANDS_IN } from '#tools/cards/model/poker/categories.ts';
import { DEFAULT_GAME, gameOf, wildCards } from '#tools/cards/model/poker/games.ts';
import { bestHandIn, evaluate, handName } from '#tools/cards/model/poker/hand-value.ts';
import { oddsOf } from '#tools/cards/model/table.ts';
import { cardsOf, lineName } from '../../poker.ts';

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

const DEUCES = gameOf('deuces');
const readHand = (game, typed) => readCards(typed, wildCards(game));

test.each([
  ['2s 2h Ad Kd Qd 9c 4h', 'Wild royal flush'],
  ['2s Ad Kd Qd Jd Td', 'Royal flush'],
  ['2s 2h 2d 2c Ad 9c', 'Four deuces'],
  ['2s 2h 9d 9c 9h Kd', 'Five of a kind, nines'],
  ['2s 5h 6h 7h 8h Kd', 'Straight flush, nine high'],
  ['2s 5h 5d Kh Kd 9c 9d', 'Full house, kings over nines'],
  ['2s Ah 3d 4c 5c Jd', 'Straight, five high'],
  ['2s 4h 7h 9h Jh Kd', 'Flush, ace high'],
  ['2s 2h Kd', 'Three of a kind, kings'],
  ['2s 7h Kd', 'Pair of kings'],
  ['2s 2h', 'Two deuces'],
])('with deuces wild, %s is %s', (cards, name) => expect(bestHandIn(DEUCES, cardsOf(cards)).name).toBe(name));

test('a longer hand is named for the best line that five of its cards make', () => {
  const order = [...DEUCES.lines.map(({ name }) => name), 'nothing'];
  const others = FULL_DECK.filter((card) => card[0] !== '2');
  const pools = fc.constantFrom(
    others,
    ...[/[hs]/, /[A345TJK]/].map((some) => others.filter((card) => some.test(card))),
  );
  const naturals = pools.chain((pool) => fc.shuffledSubarray(pool, { minLength: 4, maxLength: 6 }));
  fc.assert(
    fc.property(fc.constantFrom('2c', '2c', '2c 2d', '2c 2d 2h'), naturals, (deuces, rest) => {
      const cards = [...cardsOf(deuces), ...rest];
      const places = [];
      eachChoice(cards, 5, (five) => places.push(order.indexOf(lineName('deuces', five))));
      const best = order[Math.min(...places)].replace(/wild |natural /, '').replace('nothing', 'pair');
      expect(bestHandIn(DEUCES, cards).category).toBe(best);
    }),
    { numRuns: 500 },
  );
});

test('W is a deuce of any free suit, and deuce and trey are ranks', () => {
  expect(readHand(DEUCES, 'W 2c wild deuce of spades, trey of hearts').value).toEqual(
    cardsOf('2d 2c 2h 2s 3h'),
  );
  expect(readHand(DEUCES, 'WWAhKh').value).toEqual(cardsOf('2c 2d Ah Kh'));
  expect(readHand(DEUCES, 'W W W W 2s').problem).toBe('This game has only 4 wild cards.');
  expect(readHand(DEFAULT_GAME, 'W As').problem).toBe('W is a wild card, and this game has none.');
  expect(readHand(DEFAULT_GAME, 'As what').problem).toContain('"what" is not a card');
});
