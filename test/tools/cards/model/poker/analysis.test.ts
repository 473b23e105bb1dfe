import { expect, test } from 'vitest';
import { sum } from '#lib/list.ts';
import { finish } from '#lib/task.ts';
import { fixture } from '#test/support/folders.ts';
import { analyze } from '#tools/cards/model/poker/analysis.ts';
import { cardsOfDeal, eachDeal, scaleOf } from '#tools/cards/model/poker/deals.ts';
import { DEFAULT_GAME, gameOf } from '#tools/cards/model/poker/games.ts';
import { patternsOf } from '#tools/cards/model/poker/patterns.ts';
import { MAX_PAY, rememberByTable, withPay } from '#tools/cards/model/poker/pays.ts';
import { keptCards, rankHolds } from '#tools/cards/model/poker/rank-holds.ts';
import { readGame } from '#tools/cards/model/poker/read-game.ts';

test.each(fixture('pay-tables.json'))('$game $pays returns $return', (table) => {
  const analysis = finish(analyze(readGame(table.game, table.pays).value));
  expect(analysis.return).toBeCloseTo(table.return, 9);
  expect(analysis.variance).toBeCloseTo(table.variance, 4);
  expect(Math.round(1 / analysis.lines[0].probability)).toBe(table.royalOneIn);
  expect(sum(analysis.lines.map(({ probability }) => probability))).toBeCloseTo(1, 14);
});

test.each([
  ['bonus-deluxe', '800-50-80-9-6-4-3-1-1', 0.996417108],
  ['triple-double-bonus', '800-50-800-400-160-80-50-9-7-4-2-1-1', 0.995778087],
  ['deuces-bonus', '800-400-200-25-80-40-20-9-4-4-3-1-1', 0.994501538],
])('%s pays %s, and returns %f', (id, pays, expected) => {
  expect(gameOf(id).pays.join('-')).toBe(pays);
  expect(finish(analyze(gameOf(id))).return).toBeCloseTo(expected, 9);
});

test.each([
  ['9/6', 976],
  ['8/5', 1734],
])('%s Jacks or Better breaks even with a royal of %i', (pays, royal) => {
  expect(finish(analyze(readGame('jacks', pays).value)).breakEvenRoyal).toBe(royal);
});

test.each(['deuces', 'joker'])(
  'in %s, the royal that breaks even is the least that does, though it is under the one on offer',
  (id) => {
    const game = gameOf(id);
    const { breakEvenRoyal } = finish(analyze(game));
    const [under, enough] = [-1, 0].map((more) => finish(analyze(withPay(game, 0, breakEvenRoyal + more))));
    expect([under.return < 1, enough.return >= 1, under.breakEvenRoyal]).toEqual([
      true,
      true,
      breakEvenRoyal,
    ]);
  },
);

test('9/6 Jacks or Better returns the published fraction', () => {
  expect(finish(analyze(DEFAULT_GAME)).return).toBeCloseTo(1_653_526_326_983 / 1_661_102_543_100, 14);
});

test('where nothing pays, every hand is kept as it was dealt', () => {
  const { lines, ...worth } = finish(analyze(gameOf('jacks', Array(9).fill(0))));
  expect(worth).toMatchObject({ return: 0, variance: 0 });
  // Playing for nothing but the royal makes one in 23,081 hands.
  expect(worth.breakEvenRoyal).toBe(23_081);
  expect(lines.map(({ probability }) => Math.round(probability * 2_598_960))).toEqual([
    4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 337_920, 2_062_860,
  ]);
});

test('the largest pays lose no precision', () => {
  const chances = (pay) =>
    finish(analyze(gameOf('deuces', Array(10).fill(pay)))).lines.map((line) => line.probability);
  expect(chances(MAX_PAY - 1)).toEqual(chances(1));
});

test.each(['triple-double-bonus', 'deuces-bonus', 'joker'])(
  'the kinds of deal in %s are all the deals, at their true values',
  (id) => {
    const game = gameOf(id);
    let deals = 0;
    let kinds = 0;
    finish(
      eachDeal(game, finish(patternsOf(game)), (deal) => {
        deals += deal.suiting.count;
        if (kinds++ % 997 !== 0) return;
        const hand = cardsOfDeal(deal);
        const holds = rankHolds(game, hand);
        const evs = new Map(holds.map(({ cards, ev }) => [cards.join(), ev]));
        const expected = [...deal.values.keys()].map((kept) => evs.get(keptCards(hand, kept).join()));
        expect([...deal.values].map((value) => value / scaleOf(game).coin)).toEqual(expected);
        expect(keptCards(hand, deal.best)).toEqual(holds[0].cards);
      }),
    );
    expect(deals).toBe(id === 'joker' ? 2_869_685 : 2_598_960);
  },
);

test('analyses that take turns do not disturb each other', () => {
  // Multiplying every pay changes no choice, so the answers are known.
  const times = (factor) =>
    gameOf(
      'jacks',
      DEFAULT_GAME.pays.map((pay) => factor * pay),
    );
  const tasks = [2, 4].map((factor) => analyze(times(factor)));
  for (let step = 0; step < 400; step++) for (const task of tasks) expect(task.next().done).toBe(false);
  const usual = finish(analyze(DEFAULT_GAME)).return;
  expect(tasks.map((task) => finish(task).return)).toEqual([2 * usual, 4 * usual]);
});

test('the last 16 tables are remembered, by game and pays', () => {
  let runs = 0;
  const work = rememberByTable(function* () {
    yield 0;
    return ++runs;
  });
  const ask = (royal, id = 'bonus') => finish(work(withPay(gameOf(id, gameOf('bonus').pays), 0, royal)));
  for (let royal = 1; royal <= 16; royal++) ask(royal);
  expect([ask(1), ask(1, 'double-bonus'), ask(1), ask(3), ask(2)]).toEqual([1, 17, 1, 3, 18]);
});
