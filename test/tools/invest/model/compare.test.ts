import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerOf } from '#tools/invest/model/form/calculate.ts';
import { comparisonOf } from '#tools/invest/model/words/compare.ts';
import { tableOf, tableRowsOf } from '#tools/invest/model/words/table.ts';
import { overtakingOf } from '#tools/invest/model/words/verdict.ts';
import { anyStage, ask } from '../oracle.ts';
import { answerFor, formOf } from '../plans.ts';

const FLAT = { amount: 1000, years: 5, rate: 0 };
const compare = (a, b) => comparisonOf(answerFor({ ...FLAT, ...a }), answerFor({ ...FLAT, ...b }));

test.each([
  [{}, { amount: 900, deposit: 10 }, 'B ends with 500.00 more than A. B overtakes A after 11 months.'],
  [{ amount: 900, deposit: 10 }, {}, 'B ends with 500.00 less than A. A overtakes B after 11 months.'],
  [{}, { deposit: 10 }, 'B ends with 600.00 more than A.'],
  [
    { years: 1 },
    { amount: 0, deposit: 20 },
    "B ends with 200.00 more than A. B passes A's final balance after 4 years 3 months.",
  ],
  [
    { years: 1 },
    { amount: 1500, deposit: -10 },
    "B ends with 100.00 less than A. B falls below A's final balance after 4 years 3 months.",
  ],
  [{ deposit: -50 }, { deposit: -100 }, 'B lasts 10 months less than A.'],
  [{ deposit: -50 }, { deposit: -10 }, 'B lasts to its end, but A lasts 1 year 8 months.'],
  [
    { solve: 'years', deposit: 10, target: 1600 },
    { solve: 'years', deposit: 15, target: 1600 },
    'B gets there 1 year 8 months sooner than A.',
  ],
  [{ solve: 'amount', target: 5 }, { solve: 'amount', target: 7 }, 'B needs 2.00 more than A.'],
  [
    { solve: 'deposit', target: 400 },
    { solve: 'deposit', target: 100 },
    'B can spend 5.00 a month more than A.',
  ],
  [
    { solve: 'rate', years: 1, target: 1100 },
    { solve: 'rate', years: 1, target: 1080 },
    'B needs a return 2 points lower than A.',
  ],
  [{ solve: 'amount', target: 5 }, {}, undefined],
  [{}, { volatility: 5 }, 'At a steady rate, A and B end on the same balance.'],
  [
    { age: 30 },
    { age: 30, amount: 900, deposit: 10 },
    'B ends with 500.00 more than A. B overtakes A at 30 years 11 months.',
  ],
  [
    { age: 20 },
    { age: 30, amount: 900, deposit: 10 },
    'B ends with 500.00 more than A. B overtakes A after 11 months.',
  ],
  [{ volatility: 5 }, { amount: 1001 }, 'At a steady rate, B ends with 1.00 more than A.'],
  [{}, { years: 6 }, 'A and B end on the same balance.'],
])('%j beside %j: %s', (a, b, verdict) => expect(compare(a, b).verdict).toBe(verdict));

test('solved figures are compared in a row of their own, under their difference', () => {
  const { verdict, changes } = compare(
    { solve: 'deposit', target: 1600 },
    { solve: 'deposit', target: 2200 },
  );
  expect([verdict, changes[0]]).toEqual([
    'B needs to save 10.00 a month more than A.',
    ['Save', '10', '20', '+10'],
  ]);
});

test('a plan overtakes in the month after the last in which the table does not have it ahead', () => {
  const stages = anyStage({
    amount: fc.integer({ min: 5000, max: 9000 }),
    deposit: fc.integer({ min: -100, max: 400 }),
  });
  let overtakings = 0;
  fc.assert(
    fc.property(stages, stages, (...both) => {
      const [a, b] = both.map((stage) => ask([{ ...stage, months: 24 }], { inflation: 3 }).value);
      const [inA, inB] = [a, b].map((each) => [
        each.stages[0].opening,
        ...tableRowsOf(each, { unit: 'month', inTodaysMoney: false }),
      ]);
      const leads = inB.map(({ balance }, month) => balance.cmp(inA[month].balance));
      fc.pre(!leads.includes(0));
      const months = leads.lastIndexOf(-leads.at(-1)) + 1;
      overtakings += Math.sign(months);
      expect(overtakingOf(a, b)?.months ?? 0).toBe(months);
    }),
    { numRuns: 25 },
  );
  expect(overtakings).toBeGreaterThan(3);
});

test('only the rows that differ are listed, from any stage', () => {
  const second = { years: 1, deposit: 5 };
  const { changes, results } = comparisonOf(
    answerFor(FLAT, second),
    answerFor({ ...FLAT, rate: 1, fee: 0.5, years: 4 }, { ...second, rate: 0 }),
  );
  expect(changes.map((row) => row.join(' '))).toEqual([
    'Save years 5y 4y -1y',
    'Annual rate 0% 1% +1%',
    'Fee 0% 0.5% +0.5%',
  ]);
  expect(results.map(([label]) => label)).toEqual(['Future value', 'Interest']);
});

test('stages that end at an age are compared by it', () => {
  const retiringAt = (until) =>
    answerFor({ age: 40, until, rate: 0, deposit: 100 }, { until: 90, deposit: -10 });
  expect(comparisonOf(retiringAt(60), retiringAt(65)).changes).toMatchObject([
    ['Save until', '60y', '65y', '+5y'],
  ]);
});

test('the table has both balances and their difference, with a row for the end of each plan', () => {
  const [a, b] = [{ years: 1.5 }, { years: 3, amount: 880, deposit: 5 }].map((change) =>
    answerFor({ ...FLAT, ...change }),
  );
  expect(tableOf(b, a, false)).toMatchObject({
    header: ['Year', 'A', 'B', 'B - A'],
    rows: [
      ['1', '1,000.00', '940.00', '-60.00'],
      ['1.5', '1,000.00', '970.00', '-30.00'],
      ['2', '', '1,000.00', ''],
      ['3', '', '1,060.00', ''],
    ],
  });
});

test.each([
  [{ deposit: -50 }, { deposit: -100 }, ['Lasts in all 1y 8m 10m -10m']],
  [{ age: 60, deposit: -50 }, { age: 61, deposit: -100 }, ['Lasts until age 61y 8m 61y 10m +2m']],
  [
    { deposit: -10 },
    { deposit: -100 },
    ['Lasts in all to end 10m ', 'Future value 400.00 0.00 -400.00', 'Withdrawn 600.00 1,000.00 +400.00'],
  ],
  [{ years: 1 }, { years: 1, inflation: 25 }, ["Today's money 1,000.00 800.00 -200.00"]],
  [
    { solve: 'deposit', target: 0 },
    { solve: 'deposit', target: 0, amount: 600 },
    ['Paid in 1,000.00 600.00 -400.00', 'Withdrawn 999.60 600.00 -399.60'],
  ],
])('the results of %j beside %j are %j', (a, b, results) => {
  expect(compare(a, b).results.map((row) => row.join(' '))).toEqual(results);
});

test('a stage that one plan lacks is one change, and the timing of no payments is none', () => {
  const { changes } = comparisonOf(
    answerFor(FLAT),
    answerFor({ ...FLAT, deposit: 5, timing: 'start' }, { years: 2 }),
  );
  expect(changes).toEqual([
    ['Save', '0', '5', '+5'],
    ['Wait', 'none', '2y', ''],
  ]);
});

test('two answers that were solved for one confidence say so', () => {
  const sure = { years: 1, solve: 'amount', volatility: 0, confidence: 80 };
  expect(compare({ ...sure, target: 5 }, { ...sure, target: 7 }).verdict).toBe(
    'B needs 2.00 more than A. Each is 80% sure.',
  );
});

test('incomes and expenses are compared by name, part by part', () => {
  const answerWith = (...texts) =>
    answerOf({ ...formOf({ ...FLAT, age: 60 }), flows: texts.map((text) => ({ kind: 'income', text })) });
  const { changes } = comparisonOf(
    answerWith('Gift: 5', 'Rent: 9 a month from 61'),
    answerWith('rent: 9 a year from 62 flat'),
  );
  expect(changes.map((row) => row.join(' ').trim())).toEqual([
    'Gift 5 none',
    'Rent every month year',
    'Rent starts 61y 62y +1y',
    'Rent rise inflation 0%',
  ]);
});
