import { expect, test } from 'vitest';
import { answerLine, detailsOf, figureRow, keyFiguresOf, solvedText } from '#tools/invest/model/describe.ts';
import { shortenedSums } from '#tools/invest/model/figures.ts';
import { assumptionsOf, remarksOf, workingsOf } from '#tools/invest/model/remarks.ts';
import { tableOf } from '#tools/invest/model/table.ts';
import { ask } from '../oracle.ts';
import { answerFor } from '../plans.ts';

const solving = (unknown, target, stage = 0) => ({ goal: { unknown, stage }, target });
const SAVE = { months: 120, deposit: 100 };
const DRAW = { until: 60, deposit: -100 };

test.each([
  ['You can retire at 50', [SAVE, DRAW], solving('years', 0)],
  ['You can retire at 49 years 10 months', [{ ...SAVE, amount: 400 }, DRAW], solving('years', 0)],
  ['You can retire now', [{ ...SAVE, amount: 24_000.01 }, DRAW], solving('years', 0)],
  ['Stage 1 takes until age 50', [SAVE, { until: 55 }, DRAW], solving('years', 6000)],
  ['Reaches 1,250.00 at age 41 years 1 month', [SAVE], solving('years', 1250)],
  ['Lasts until age 50', [{ ...DRAW, amount: 12_000 }], {}],
  ['Lasts until age 55', [SAVE, { deposit: -200 }], solving('years', 0, 1)],
  ['You need to save 100.00 a month until age 50', [SAVE, DRAW], solving('deposit', 0)],
  ['You can draw 100.00 a month from age 50', [SAVE, DRAW], solving('deposit', 0, 1)],
])('at 40: %s', (line, stages, question) => {
  expect(answerLine(ask(stages, { age: 40, ...question }).value)).toBe(line);
});

test('with an age, the figures, the plan in words and the table are in ages', () => {
  const answer = ask(
    [
      { ...SAVE, months: 30 },
      { ...DRAW, until: 43.5 },
    ],
    { age: 40 },
  ).value;
  expect(keyFiguresOf(answer, 1)).toMatchObject([{ label: 'At 42 years 6 months', value: '3,000.00' }]);
  expect(assumptionsOf(answer)).toEqual([
    "Stage 1: 0.00 until age 42 years 6 months at a fixed 0%, compounded monthly; 100.00 in at each month's end.",
    "Stage 2: until age 43 years 6 months at a fixed 0%, compounded monthly; 100.00 out at each month's end.",
    'No tax.',
  ]);
  const { header, rows } = tableOf(answer, undefined, false);
  expect([header[0], ...rows.map(([age]) => age)]).toEqual(['Age', '41', '42', '43', '43y 6m']);
});

test.each([
  [
    false,
    [
      "The target of 1,210.00 is worth 1,000.00 in today's money.",
      "As stage 2 starts, 110.00 a month is worth 100.00 in today's money.",
      "Stage 2's sum of 220.00 is worth 200.00 in today's money.",
    ],
  ],
  [
    true,
    [
      "The target of 1,210.00 in today's money is 1,464.10 by then.",
      "As stage 2 starts, 110.00 a month in today's money is 121.00 by then.",
      "Stage 2's sum of 220.00 in today's money is 242.00 by then.",
    ],
  ],
])("each later sum is also given in the other money (typed in today's: %s)", (isToday, remarks) => {
  const later = { months: 12, amount: -220, deposit: 110, isAmountToday: isToday, isDepositToday: isToday };
  const question = { inflation: 10, target: 1210, isTargetToday: isToday };
  expect(remarksOf(ask([{ ...SAVE, months: 12 }, later], question).value)).toEqual(remarks);
});

test.each([
  [{ target: 2000 }, 'You need a return of 7.18% a year', '6.96%'],
  [{ target: 2000, compounding: 'yearly', fee: 1 }, 'You need a return of 8.26% a year before fees', '8.26%'],
  [{ target: 2000, compounding: 'simple' }, 'You need simple interest of 10% a year', '10%'],
  [{ target: 1000 }, 'The target is already met without interest', '0%'],
  [{ target: 0 }, 'The target is already met without interest', '0%'],
])('a solved rate for %j leads with its yearly return: %s', (entries, line, field) => {
  const answer = answerFor({ amount: 1000, years: 10, solve: 'rate', ...entries });
  expect([answerLine(answer), solvedText(answer), remarksOf(answer)]).toEqual([line, field, []]);
  expect(assumptionsOf(answer)[0]).toContain(
    `at a fixed ${field}${field.includes('.') ? ' (rounded)' : ''},`,
  );
});

test.each([
  [{ deposit: 100, target: 2250 }, '1y 1m'],
  [{ deposit: 100, depositEvery: 'week', target: 1250 }, '0.06y'],
  [{ rate: 7, target: 2000 }, '9.94y'],
])('the term solved for %j can be typed back as %s', (entries, text) => {
  const plan = { amount: 1000, rate: 0, ...entries };
  expect(solvedText(answerFor({ ...plan, solve: 'years' }))).toBe(text);
  expect(answerFor({ ...plan, years: text }).end.balance.gte(entries.target)).toBe(true);
});

test('an account that losses empty says so', () => {
  const answer = answerFor({ amount: 1000, rate: -20, compounding: 'simple', years: 9 });
  expect(remarksOf(answer)).toEqual(['The account empties: the money is gone after 5 years.']);
});

test.each([
  ['amount', 50, 'The target is already met without a sum'],
  ['deposit', 1000, 'The target is already met without deposits'],
  ['years', 50, 'The target is already met without waiting'],
  ['rate', 2000, 'The target is met even with a return of -12.79% a year'],
])('a solved %s is not called needed for a target of %s', (solve, target, line) => {
  const answer = answerFor({ amount: 1000, years: 1, rate: 0, deposit: 100, solve, target });
  expect([answerLine(answer), remarksOf(answer)]).toEqual([line, []]);
});

test('the figures of money that is drawn to the end add up, with what rounding leaves over', () => {
  const answer = answerFor({ amount: '300k', years: 30, rate: 6.5, solve: 'deposit', target: 0 });
  expect(keyFiguresOf(answer, 9).map(figureRow)).toEqual([
    ['Paid in', '300,000.00'],
    ['Withdrawn', '682,632.00'],
    ['Interest', '382,636.50'],
    ['Left over', '4.50'],
  ]);
});

test('a spread over several rates is named in points', () => {
  const answer = answerFor(
    { amount: 100, years: 1, rate: '10 APY', spread: 10 },
    { years: 1, rate: '20 APY' },
  );
  expect(detailsOf(answer).slice(-2).map(figureRow)).toEqual([
    ['At 10 points less', '110.00'],
    ['At 10 points more', '156.00'],
  ]);
});

test("the table in today's money says why indexed payments are below the typed sum", () => {
  const answer = answerFor({
    amount: '1m',
    years: 3,
    rate: 0,
    deposit: -40_000,
    depositEvery: 'year',
    rise: 'inflation',
    inflation: 3,
  });
  const [today, future] = [true, false].map((inTodaysMoney) => tableOf(answer, undefined, inTodaysMoney));
  expect([today.rows[0][2], today.note, future.note]).toEqual([
    '38,834.95',
    expect.stringContaining('lag prices'),
    undefined,
  ]);
});

test.each([
  [10, ['609,985.50', '-12.00']],
  [9, ['609,986', '-12']],
  [6, ['610k', '-12']],
])('sums are shortened alike to %s columns', (width, texts) => {
  expect(shortenedSums(['609,985.50', '-12.00'], width)).toEqual(texts);
});

test('the mathematics gives the growth of a year, and what each charge leaves', () => {
  expect(workingsOf(answerFor({ amount: 1, years: 1, rate: 12, tax: 25, fee: 1 }))).toBe(
    "A year at 12% multiplies the balance by (1 + 12%/12)^12 = 1.126825. Tax then leaves 75% of each year's interest. The fee leaves 99% of the balance each year.",
  );
});
