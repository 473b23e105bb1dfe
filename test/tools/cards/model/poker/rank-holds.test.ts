import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eachChoice } from '#test/support/choices.ts';
import { fixture } from '#test/support/folders.ts';
import { FULL_DECK, without } from '#tools/cards/model/playing-cards/card.ts';
import { DEFAULT_GAME, gameOf } from '#tools/cards/model/poker/games.ts';
import { payLineOf } from '#tools/cards/model/poker/pay-lines.ts';
import { outcomesOf, rankHolds } from '#tools/cards/model/poker/rank-holds.ts';
import { readGame } from '#tools/cards/model/poker/read-game.ts';
import { cardsOf, lineName } from '../../poker.ts';

function dealEvery(id, held, pool) {
  const ways = {};
  const tally = (hand) => {
    const name = lineName(id, hand);
    ways[name] = (ways[name] ?? 0) + 1;
  };
  eachChoice(pool, 5 - held.length, tally, [...held]);
  return ways;
}

const counted = (game, hold) =>
  Object.fromEntries(outcomesOf(game, hold).map(({ name, ways }) => [name, ways]));
const shuffled = (cards) => fc.shuffledSubarray([...cards], { minLength: cards.length });
const matching = (pattern) => shuffled(FULL_DECK.filter((card) => pattern.test(card)));

// A deck of few ranks or suits makes the rare hands common.
const decks = fc.oneof(
  shuffled(FULL_DECK),
  matching(/[29TJQKA]/),
  matching(/[A2345]/),
  matching(/[2AKJ4]/),
  matching(/2|[hs]/),
  matching(/2|h/),
);

test.each(fixture('poker-holds.json'))('$hand: hold $hold for $ev', ({ hand, hold, ev, ties = [] }) => {
  const holds = rankHolds(DEFAULT_GAME, cardsOf(hand));
  const best = holds.filter((other) => other.ev === holds[0].ev);
  expect(holds).toHaveLength(32);
  expect(best.map(({ cards }) => cards.join(' ')).sort()).toEqual([hold, ...ties].sort());
  expect(holds[0].ev.toFixed(6)).toBe(ev);
});

const published = fixture('pay-tables.json').flatMap((table) =>
  table.holds.map((hold) => ({ ...table, ...hold })),
);

test.each(published)('$game $pays, $hand: hold $hold', ({ game, pays, hand, hold, ev }) => {
  const [best] = rankHolds(readGame(game, pays).value, cardsOf(hand));
  expect(best.cards.toSorted()).toEqual(cardsOf(hold).sort());
  expect(best.ev).toBeCloseTo(ev, 6);
});

// The other games have the lines of one of these.
describe.each(['jacks', 'bonus', 'triple-double-bonus', 'deuces', 'deuces-bonus'])('%s', (id) => {
  const game = gameOf(id);

  test('five cards land on the line that the rules name', () => {
    fc.assert(
      fc.property(decks, (order) => {
        const hand = order.slice(0, 5);
        expect(payLineOf(game, hand).name).toBe(lineName(id, hand));
      }),
      { numRuns: 500 },
    );
  });

  test('holds of three cards or more agree with brute force against a full deck', () => {
    const hand = cardsOf('Ah Jh Jc 2d 4h');
    for (const hold of rankHolds(game, hand).filter(({ cards }) => cards.length >= 3))
      expect(counted(game, hold)).toEqual(dealEvery(id, hold.cards, without(FULL_DECK, hand)));
  });

  test('every hold agrees with brute force against depleted decks', () => {
    fc.assert(
      fc.property(decks, fc.integer({ min: 5, max: 11 }), (order, left) => {
        const deck = order.slice(5, 5 + left);
        for (const hold of rankHolds(game, order.slice(0, 5), deck))
          expect(counted(game, hold)).toEqual(dealEvery(id, hold.cards, deck));
      }),
      { numRuns: 25 },
    );
  });

  test('a draw that outlasts the deck goes on into the discards and the thrown cards', () => {
    fc.assert(
      fc.property(decks, fc.nat(4), fc.nat(6), (order, left, discarded) => {
        const [hand, deck, discards] = [
          order.slice(0, 5),
          order.slice(5, 5 + left),
          order.slice(9, 9 + discarded),
        ];
        for (const hold of rankHolds(game, hand, deck, discards)) {
          const expected =
            hold.cards.length + left >= 5
              ? dealEvery(id, hold.cards, deck)
              : dealEvery(id, [...hold.cards, ...deck], [...discards, ...without(hand, hold.cards)]);
          expect(counted(game, hold)).toEqual(expected);
        }
      }),
      { numRuns: 20 },
    );
  });
});

test('with an empty deck, the discards are what can be drawn', () => {
  const [best] = rankHolds(DEFAULT_GAME, cardsOf('Ah Kh Qh Jh 3c'), [], cardsOf('Th 9s 8s'));
  expect(best).toMatchObject({ cards: cardsOf('Ah Kh Qh Jh'), draws: 4, ev: 200 });
});

test('among equally good holds, the one that keeps most comes first', () => {
  const [first, second] = rankHolds(DEFAULT_GAME, cardsOf('3c 9h 9d 9s 9c'));
  expect([first.cards.length, second.cards.length, first.ev - second.ev]).toEqual([5, 4, 0]);
});
