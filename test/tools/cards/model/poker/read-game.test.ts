import { expect, test } from 'vitest';
import { GAME_IDS, gameOf } from '#tools/cards/model/poker/games.ts';
import { commonTables, gameName, paysText } from '#tools/cards/model/poker/pays.ts';
import { readGame } from '#tools/cards/model/poker/read-game.ts';
import { readMeter, readPay } from '#tools/cards/model/poker/read-pays.ts';

test.each([
  [undefined, undefined, '800-50-25-9-6-4-3-2-1', '9/6 Jacks or Better'],
  [undefined, '8/5', '800-50-25-8-5-4-3-2-1', '8/5 Jacks or Better'],
  ['bonus', undefined, '800-50-80-40-25-8-5-4-3-2-1', '8/5 Bonus Poker'],
  ['Double Bonus', ' 9 / 7 ', '800-50-160-80-50-9-7-5-3-1-1', '9/7/5 Double Bonus'],
  ['double-double-bonus', '１０/６', '800-50-400-160-160-80-50-10-6-4-3-1-1', '10/6 Double Double Bonus'],
  ['deuces wild', undefined, '800-200-25-15-9-5-3-2-2-1', 'Full Pay Deuces Wild'],
  ['deuces', '4/3', '800-200-25-15-9-5-4-3-2-1', '4/3 Deuces Wild'],
  ['deuces', '800/200/25/16/10/4/4/3/2/1', '800-200-25-16-10-4-4-3-2-1', 'Not So Ugly Deuces Wild'],
  ['jacks', '1,000–50–25–9–6–4–3–2–0', '1000-50-25-9-6-4-3-2-0', 'Custom Jacks or Better, 5,000-coin royal'],
  ['jacks', '800,50, 25 7,5,4,3,2,1', '800-50-25-7-5-4-3-2-1', '7/5 Jacks or Better'],
  ['DB', '9/7/5', '800-50-160-80-50-9-7-5-3-1-1', '9/7/5 Double Bonus'],
  ['job', '9/7/5', '800-50-25-9-7-5-3-2-1', '9/7/5 Jacks or Better'],
  ['jacks', '1/2', '800-50-25-1-2-4-3-2-1', '1/2 Jacks or Better'],
  ['jacks', '8-5', '800-50-25-8-5-4-3-2-1', '8/5 Jacks or Better'],
  ['jacks', '30/6', '800-50-25-30-6-4-3-2-1', '30/6 Jacks or Better'],
  ['8/5 bonus deluxe', undefined, '800-50-80-8-5-4-3-1-1', '8/5 Bonus Deluxe'],
  ['bp', '7/5', '800-50-80-40-25-7-5-4-3-2-1', '7/5 Bonus Poker'],
  ['tdb', '9/6', '800-50-800-400-160-80-50-9-6-4-2-1-1', '9/6 Triple Double Bonus'],
  ['fpdw', undefined, '800-200-25-15-9-5-3-2-2-1', 'Full Pay Deuces Wild'],
  ['nsud', undefined, '800-200-25-16-10-4-4-3-2-1', 'Not So Ugly Deuces Wild'],
  ['deuces', '16/10', '800-200-25-16-10-4-4-3-2-1', 'Not So Ugly Deuces Wild'],
  ['dw', '25/16/10/4/4/3', '800-200-25-16-10-4-4-3-2-1', 'Not So Ugly Deuces Wild'],
  ['dw', '20/12/10', '800-200-20-12-10-4-4-3-2-1', '20/12/10 Deuces Wild'],
  ['dw', 'Illinois', '800-200-25-15-9-4-4-3-2-1', 'Illinois Deuces Wild'],
  ['dw', '5/3', '800-200-25-15-9-5-5-3-2-1', '5/3 Deuces Wild'],
  ['deuces-bonus', '13/4', '800-400-200-25-80-40-20-13-4-3-3-1-1', '13/4/3/3 Deuces Wild Bonus'],
  ['jacks', '4000-250-125-45-30-20-15-10-5', '800-50-25-9-6-4-3-2-1', '9/6 Jacks or Better'],
  ['jacks', '1-2-3-4-6-9-25-50-800', '800-50-25-9-6-4-3-2-1', '9/6 Jacks or Better'],
  ['jacks', '5 10 15 20 25 40 125 250 4,000', '800-50-25-8-5-4-3-2-1', '8/5 Jacks or Better'],
  [
    'tdb',
    '1,1,2,4,7,9,50,80,160,400,800,50,800',
    '800-50-800-400-160-80-50-9-7-4-2-1-1',
    '9/7 Triple Double Bonus',
  ],
  [
    'jacks',
    '4000-250-125-45-30-20-15-10-10',
    '4000-250-125-45-30-20-15-10-10',
    'Custom Jacks or Better, 20,000-coin royal',
  ],
  [
    'jacks',
    '4001-250-125-45-30-20-15-10-5',
    '800.2-50-25-9-6-4-3-2-1',
    '9/6 Jacks or Better, 4,001-coin royal',
  ],
  [
    'jacks',
    '5 10 15 20 25 40 125 250 4,683',
    '936.6-50-25-8-5-4-3-2-1',
    '8/5 Jacks or Better, 4,683-coin royal',
  ],
  ['jacks', '936.6-50-25-8-5-4-3-2-1', '936.6-50-25-8-5-4-3-2-1', '8/5 Jacks or Better, 4,683-coin royal'],
  ['jacks', '45/30', '800-50-25-9-6-4-3-2-1', '9/6 Jacks or Better'],
  ['jacks', '50/30', '800-50-25-50-30-4-3-2-1', '50/30 Jacks or Better'],
  ['ddb', '50/30', '800-50-400-160-160-80-50-10-6-4-3-1-1', '10/6 Double Double Bonus'],
  ['deuces', '80/50', '800-200-25-16-10-4-4-3-2-1', 'Not So Ugly Deuces Wild'],
  ['jw', '18/7/5', '800-200-100-50-18-7-5-3-2-1-1', '18/7/5 Joker Poker'],
  ['joker', '90/35/25', '800-200-100-50-18-7-5-3-2-1-1', '18/7/5 Joker Poker'],
  ['joker', '19/7/5', '800-200-100-50-19-7-5-3-2-1-1', '19/7/5 Joker Poker'],
  ['tens', undefined, '800-50-25-6-5-4-3-2-1', '6/5 Tens or Better'],
])('%s with %s pays %s, and is %s', (game, pays, text, name) => {
  const { value } = readGame(game, pays);
  expect([paysText(value), gameName(value)]).toEqual([text, name]);
});

test.each([
  ['', 'No pays were given'],
  ['9', 'has 1 pay,'],
  ['800-50', 'has 2 pays, and is not the name of a table'],
  ['1-2', 'has 2 pays'],
  ['1-2-3', 'has 3 pays'],
  ['9/6/4/3', 'has 4 pays'],
  ['800-50-25-9-6-4-3-2', 'has 8 pays'],
  ['800-50-25-9-6-4-3-2-1-1', 'has 10 pays'],
  ['800-50-25-9-6-4-3--1', 'has a pay missing'],
  ['-9/6', 'has a pay missing'],
  ['9.5/6', '"9.5" is not a pay'],
  ['1e3/6', '"1e3" is not a pay'],
  ['9,5/6', '"9,5" is not a pay'],
  ['\u001b[2J/6', '"?[2J" is not a pay'],
])('pays of %j are refused, with the lines needed', (pays, cause) => {
  const { problem } = readGame('jacks', pays);
  expect(problem).toContain(cause);
  expect(problem).toMatch(
    /needs 9 pays, .*royal flush, straight flush, four of a kind, .* jacks or better\./,
  );
});

test('a run of pays in Deuces Wild that is several tables, or none, is refused', () => {
  expect(readGame('deuces', '15/9').problem).toMatch(
    /could be Full Pay Deuces Wild \(800-.* or Illinois Deuces Wild \(800-/,
  );
  expect(readGame('deuces', '17/11').problem).toContain('is not the name of a table');
});

test('an unknown game is refused, with the choices', () => {
  expect(readGame('stud').problem).toContain('"stud" is not a game. Try jacks, bonus, bonus-deluxe, ');
});

test('a pay runs from 0 to 100,000', () => {
  expect(['0', '100,000', '100001', '-1', ''].map((typed) => readPay(typed).value)).toEqual([
    0,
    100_000,
    undefined,
    undefined,
    undefined,
  ]);
});

test.each(GAME_IDS)('the common tables of %s read back, and have names of their own', (id) => {
  const tables = commonTables(id);
  expect(tables[0]).toEqual(gameOf(id));
  expect(tables.map((game) => readGame(id, paysText(game)).value)).toEqual(tables);
  expect(new Set(tables.map(gameName).filter((name) => !name.includes('Custom'))).size).toBe(tables.length);
});

test('a meter is any whole number of coins, and one that is typed as money says so', () => {
  expect(['4683', '4,683', '500000', '500001'].map((typed) => readMeter(typed).value)).toEqual([
    936.6,
    936.6,
    100_000,
    undefined,
  ]);
  for (const money of ['$1170', '1,170.75']) expect(readMeter(money).problem).toContain('is money');
});
