import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eachChoice } from '#test/support/choices.ts';
import { FULL_DECK } from '#tools/cards/model/playing-cards/deck.ts';
import { readCards } from '#tools/cards/model/playing-cards/read-cards.ts';
import { DEFAULT_GAME, gameOf, wildCards } from '#tools/cards/model/poker/games.ts';
import { bestHandIn } from '#tools/cards/model/poker/hand-value.ts';
import { cardsOf, lineName } from '../../poker.ts';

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
  expect(readHand(DEUCES, 'W W W W 2s').problem).toBe('There are only four deuces.');
  expect(readHand(DEFAULT_GAME, 'W As').problem).toBe('W is a wild card, and this game has none.');
  expect(readHand(DEFAULT_GAME, 'As what').problem).toContain('"what" is not a card');
});
