import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { randomStream } from '#lib/random.ts';
import { after, started } from '#test/support/models.ts';
import { cardsModel } from '#tools/cards/model/model.ts';
import { gameOf } from '#tools/cards/model/poker/games.ts';
import { progressOf, trendOf } from '#tools/cards/model/progress.ts';
import { move, played } from '../practice.ts';

const { statistics } = cardsModel;
const LOW_PAIR = '5d 5h Kc Jc 2s';
const ROYAL_COST = 50 - 875 / 47;

const right = played(LOW_PAIR, '5d 5h').record;
const wrong = played(LOW_PAIR, 'Kc Jc').record;
const costly = played('Kh Qh Jh Th 9h', 'Kh Qh Jh Th').record;
const inDeuces = played(LOW_PAIR, '2s', { ...started(cardsModel), game: gameOf('deuces') }).record;
const withoutBest = ({ practised: { isBest, cost }, ...record }) => ({
  ...record,
  practised: { isBest, cost },
});

function tallyOf(records) {
  const tally = statistics.empty();
  for (const record of records) statistics.count(tally, record);
  return tally;
}

test('the cost of mistakes adds up, in all, by game and by rule', () => {
  const { cost } = wrong.practised;
  const json = statistics.json(tallyOf([wrong, right, costly, wrong, inDeuces]));
  expect(cost).toBeCloseTo(0.24, 1);
  expect(json.practice).toEqual({
    hands: 5,
    best: 1,
    accuracy: 0.2,
    cost: expect.closeTo(2 * cost + ROYAL_COST + inDeuces.practised.cost, 9),
  });
  expect(json.games).toMatchObject([
    {
      game: 'jacks',
      hands: 4,
      cost: expect.closeTo(2 * cost + ROYAL_COST, 9),
      mistakesKept: 2,
      rules: [
        { name: 'straight flush', missed: 1, cost: expect.closeTo(ROYAL_COST, 9) },
        { name: 'low pair', missed: 2, cost: 2 * cost },
      ],
    },
    { game: 'deuces', hands: 1, best: 0 },
  ]);
});

test('the section shows each game with its costliest rules', () => {
  const blocks = statistics.blocks(tallyOf([{ drew: 3 }, { drew: 4 }, right, costly]));
  expect(blocks.map(({ label, value, text }) => text ?? `${label}: ${value}`)).toEqual([
    'Cards drawn: 7',
    'Jacks or Better',
    'Best holds: 1 of 2 (50%)',
    'Mistakes cost: 15.691 coins a hand',
    'Mistakes to drill: 1',
    'The missed holds that cost you most, in coins:',
    'Straight flush: 31.38 in 1 hand',
    'A trend shows after 98 more fair deals.',
  ]);
  expect(statistics.blocks(statistics.empty())).toEqual([]);
});

test('a missed drill changes no figure of the fair deals', () => {
  const drilled = played('Kh Qh Jh Th 9h', '', started(cardsModel), 'close').record;
  const figures = (records) =>
    Object.fromEntries(statistics.blocks(tallyOf(records)).map(({ label, value }) => [label, value]));
  expect(figures([right, wrong, drilled])).toEqual({
    ...figures([right, wrong]),
    'Best in drills': '0 of 1 (0%)',
    'Mistakes to drill': '2',
  });
  expect(statistics.json(tallyOf([right, wrong, drilled])).games).toMatchObject([
    { hands: 3, fair: { hands: 2, best: 1, cost: wrong.practised.cost } },
  ]);
});

test('the section lists the three costliest rules, and no more', () => {
  const thrown = ['Ac Ad 9h 7s 3s', 'Ac Ad Ah 7s 3s'].map((hand) => played(hand, '').record);
  const blocks = statistics.blocks(tallyOf([wrong, ...thrown, costly]));
  expect(blocks.filter(({ value }) => value?.endsWith('in 1 hand')).map(({ label }) => label)).toEqual([
    'Straight flush',
    'Three of a kind',
    'High pair',
  ]);
});

test('a record with no game and no best hold counts as 9/6 Jacks or Better, with its rule', () => {
  const old = tallyOf([right, wrong].map(withoutBest));
  const full = tallyOf([right, wrong]);
  expect(old.byGame).toEqual(full.byGame);
  expect(statistics.table.row(withoutBest(wrong), statistics.empty())).toEqual(
    statistics.table.row(wrong, full),
  );
});

test('every such mistake has its rule, however many there are', () => {
  const { rules } = tallyOf(Array(2001).fill(withoutBest(wrong))).byGame.jacks.all;
  expect(rules).toMatchObject({ 'low pair': { missed: 2001 } });
});

describe('a hand that two copies draw', () => {
  const copy = (runId, saved) => cardsModel.start(randomStream('1', 'cards'), saved, runId);
  const drawnIn = (state) => cardsModel.reduce(state, move('play', { held: [] })).record;
  const { record: open } = cardsModel.reduce(copy('a'), move('practise'));

  test.each([
    ['with', open],
    ['without', { ...open, deal: { ...open.deal, id: undefined } }],
  ])('counts once, saved %s an id', (_, saved) => {
    const [first, second] = ['b', 'c'].map((runId) => drawnIn(copy(runId, saved)));
    expect(tallyOf([first, right, second]).byGame.jacks.all.hands).toBe(2);
    expect(statistics.table.row(second, tallyOf([first]))).toBeUndefined();
  });

  test('counts once with 999 hands in between, and no more than 1,000 ids are kept', () => {
    const drawn = drawnIn(copy('b', open));
    const others = Array.from({ length: 1000 }, (_, id) => ({
      ...right,
      deal: { ...right.deal, id: `${id}` },
    }));
    expect(tallyOf([drawn, ...others.slice(1), drawn]).byGame.jacks.all.hands).toBe(1000);
    expect(tallyOf([drawn, ...others]).counted).toHaveLength(1000);
  });

  test('does not count again after a reset', () => {
    const tally = statistics.afterReset(tallyOf([drawnIn(copy('b', open))]));
    statistics.count(tally, drawnIn(copy('c', open)));
    expect(tally.byGame).toEqual({});
  });

  test('is not confused with the next hand, or with the same cards from a seed', () => {
    const [first, other] = ['a', 'b'].map((runId) => after(cardsModel, copy(runId), move('practise')));
    const hands = [first, other, after(cardsModel, first, move('deal'))];
    expect(tallyOf(hands.map(drawnIn)).byGame.jacks.all.hands).toBe(3);
  });
});

test('the mistakes of earlier visits come back from the tally, as they stood', () => {
  const first = played(LOW_PAIR, 'Kc Jc');
  const second = played('5c 5s Kh Jh 2d', '5c 5s', first.state);
  const tally = JSON.parse(JSON.stringify(tallyOf([first.record, second.record])));
  expect(after(cardsModel, started(cardsModel), cardsModel.recall(tally)).books).toEqual(second.state.books);
});

test('a row of the table', () => {
  expect(statistics.table.row(costly, statistics.empty())).toEqual([
    ...['jacks', '800-50-25-9-6-4-3-2-1', 'fair', 'Kh Qh Jh Th 9h', 'Kh Qh Jh Th', 'Kh Qh Jh Th 9h'],
    ...['straight flush', 0, 31.3829787],
  ]);
  expect(statistics.table.row({ drew: 1 }, statistics.empty())).toBeUndefined();
});

describe('the trend', () => {
  const gameAfter = (results) =>
    tallyOf([...results].map((mark) => (mark === '1' ? right : wrong))).byGame.jacks;

  const drilled = played(LOW_PAIR, '', started(cardsModel), 'close').record;

  test('starts at 100 fair deals, however many drills there were', () => {
    expect(trendOf(tallyOf([...Array(99).fill(right), drilled]).byGame.jacks, 'Poker')).toBeUndefined();
  });

  test('has the same positions and values with drills mixed in', () => {
    const fair = [...Array(50).fill(wrong), ...Array(50).fill(right)];
    const trend = trendOf(tallyOf(fair.flatMap((record) => [drilled, record])).byGame.jacks, 'Poker');
    expect(trend).toEqual(trendOf(tallyOf(fair).byGame.jacks, 'Poker'));
    expect([0, 25, 35, 75].map((point) => [trend.positions[point], trend.values[point]])).toEqual([
      [25, 0],
      [50, 0],
      [60, 40],
      [100, 100],
    ]);
    expect(trend.text).toBe(
      'You are improving: 100% best holds in your last 50 fair deals of Poker, and 0% in the 50 before.',
    );
  });

  // Fisher's exact test gives 0.023 for 2 against 8 of ten, and 0.070 for 3 against 8.
  test.each([
    ['1100000000 1111111100', 'improving'],
    ['1110000000 1111111100', 'steady'],
    ['1111111100 1100000000', 'slipping'],
    ['1111111111 1111111111', 'steady'],
  ])('%s is %s', (results, direction) => {
    expect(progressOf(gameAfter(results.replace(' ', ''))).direction).toBe(direction);
  });

  test('covers the last 400 deals', () => {
    const trend = trendOf(gameAfter('0'.repeat(600) + '1'.repeat(400)), 'Poker');
    expect([trend.positions[0], trend.positions.at(-1), Math.min(...trend.values)]).toEqual([650, 1000, 100]);
  });
});

describe('a record', () => {
  const isValid = (changes) => v.safeParse(cardsModel.schema, { ...wrong, ...changes }).success;
  const costing = (cost, isBest = false) => ({ practised: { isBest, cost } });
  const paying = (royal) => ({ game: { id: 'jacks', pays: [royal, 50, 25, 9, 6, 4, 3, 2, 1] } });

  test.each([
    ['as it was written', {}],
    ['with a cost of the highest pay', costing(800)],
    ['with a higher cost under higher pays', { ...costing(100_000), ...paying(100_000) }],
    ['with a meter and a bet', { ...paying(936.6), bet: 125 }],
    ['with a draw of 52', { drew: 52 }],
  ])('is read %s', (_, changes) => expect(isValid(changes)).toBe(true));

  test.each([
    ['a cost above the highest pay', costing(800.01)],
    ['a cost of 1e308', costing(1e308)],
    ['a negative cost', costing(-1)],
    ['a best hold that cost something', costing(1, true)],
    ['a best hold from outside the hand', { practised: { ...wrong.practised, best: 'As' } }],
    ['a draw of 53', { drew: 53 }],
    ['a deck of 12 MB', { deck: '2c'.repeat(6e6) }],
    ['a hold of 12 MB', { deal: { ...wrong.deal, held: '5d'.repeat(6e6) } }],
    ['a card held twice', { deal: { ...wrong.deal, held: '5d5d' } }],
    ['a warned hold from outside the hand', { deal: { ...wrong.deal, warned: ['As'] } }],
    ['a card in two places', { hand: wrong.deck.slice(0, 2) }],
    ['practice without a hand', { deal: undefined, practised: undefined }],
    ['an unknown game', { game: { id: 'stud', pays: [] } }],
    ['too few pays', { game: { id: 'bonus', pays: paying(800).game.pays } }],
    ['a pay above the limit', paying(100_001)],
    ['a royal that is no fifth of a meter', paying(1.5)],
    [
      'a fraction of a coin below the royal',
      { game: { id: 'jacks', pays: [800, 50.2, 25, 9, 6, 4, 3, 2, 1] } },
    ],
    ['a joker in a game without one', { deal: { ...wrong.deal, replacements: 'Jk3c3d3h3s' } }],
    ["a joker in the dealer's deck", { deck: `Jk${wrong.deck.slice(2)}` }],
    ['a bet of nothing', { bet: 0 }],
  ])('is refused with %s', (_, changes) => expect(isValid(changes)).toBe(false));
});
