import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eachChoice } from '#test/support/choices.ts';
import { fixture } from '#test/support/folders.ts';
import { without } from '#tools/cards/model/playing-cards/card.ts';
import { DEFAULT_GAME, gameOf } from '#tools/cards/model/poker/games.ts';
import { bestHandIn } from '#tools/cards/model/poker/hand-value.ts';
import { holdName } from '#tools/cards/model/poker/hold-names.ts';
import { payLineOf } from '#tools/cards/model/poker/pay-lines.ts';
import { outcomesOf, rankHolds } from '#tools/cards/model/poker/rank-holds.ts';
import { rankSet } from '#tools/cards/model/poker/rank-sets.ts';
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

// A deck of few ranks or suits makes the rare hands common.
const FEW_CARDS = [/./, /[29TJQKA]/, /[A2345]|Jk/, /[2AKJ4]/, /2|[hs]|Jk/, /2|h|Jk/];
const decksOf = ({ deck }) =>
  fc.oneof(...FEW_CARDS.map((few) => shuffled(deck.filter((card) => few.test(card)))));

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
describe.each(['jacks', 'bonus', 'triple-double-bonus', 'deuces', 'deuces-bonus', 'joker', 'tens'])(
  '%s',
  (id) => {
    const game = gameOf(id);
    const decks = decksOf(game);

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
        expect(counted(game, hold)).toEqual(dealEvery(id, hold.cards, without(game.deck, hand)));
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
          const hand = order.slice(0, 5);
          const deck = order.slice(5, 5 + left);
          const discards = order.slice(9, 9 + discarded);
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
  },
);

test('with an empty deck, the discards are what can be drawn', () => {
  const [best] = rankHolds(DEFAULT_GAME, cardsOf('Ah Kh Qh Jh 3c'), [], cardsOf('Th 9s 8s'));
  expect(best).toMatchObject({ cards: cardsOf('Ah Kh Qh Jh'), draws: 4, ev: 200 });
});

test('among equally good holds, the one that keeps most comes first', () => {
  const [first, second] = rankHolds(DEFAULT_GAME, cardsOf('3c 9h 9d 9s 9c'));
  expect([first.cards.length, second.cards.length, first.ev - second.ev]).toEqual([5, 4, 0]);
});

describe('a game whose wild cards are only data', () => {
  const sevens = { ...DEFAULT_GAME, wildRanks: rankSet('7') };

  test('pays a wild card with a king as the pair of kings that it names', () => {
    const hand = cardsOf('7c Kh 9d 4s 2h');
    expect([bestHandIn(sevens, hand).name, payLineOf(sevens, hand)]).toEqual([
      'Pair of kings',
      { name: 'jacks or better', pays: 1 },
    ]);
    expect(payLineOf(sevens, cardsOf('7c Th 9d 4s 2h')).pays).toBe(0);
  });

  test('calls its wild cards by their own rank', () => {
    expect(holdName(sevens, cardsOf('7c 7d'))).toBe('two sevens');
  });

  test('counts the draws that dealing them all gives', () => {
    fc.assert(
      fc.property(shuffled(sevens.deck.filter((card) => /[5-9JK]/.test(card))), (order) => {
        const deck = order.slice(5, 15);
        for (const hold of rankHolds(sevens, order.slice(0, 5), deck)) {
          const ways = {};
          const tally = (hand) => {
            const { name } = payLineOf(sevens, hand);
            ways[name] = (ways[name] ?? 0) + 1;
          };
          eachChoice(deck, 5 - hold.cards.length, tally, [...hold.cards]);
          expect(counted(sevens, hold)).toEqual(ways);
        }
      }),
      { numRuns: 15 },
    );
  });
});
