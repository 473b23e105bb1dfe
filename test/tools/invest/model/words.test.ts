import { expect, test } from 'vitest';
import { Decimal } from '#lib/decimal.ts';
import { assumptionsOf, workingsOf } from '#tools/invest/model/words/assumptions.ts';
import { detailsOf, figureRow, keyFiguresOf } from '#tools/invest/model/words/details.ts';
import {
  durationText,
  money,
  roughMoney,
  shortenedSums,
  termText,
  trimmed,
} from '#tools/invest/model/words/figures.ts';
import { answerLine, headlineOf, solvedText } from '#tools/invest/model/words/headline.ts';
import { remarksOf } from '#tools/invest/model/words/remarks.ts';
import { tableOf } from '#tools/invest/model/words/table.ts';
import { briefVoiceOf } from '#tools/invest/model/words/voice.ts';
import { ask } from '../oracle.ts';
import { answerFor } from '../plans.ts';

const solving = (unknown, target, stage = 0) => ({ goal: { unknown, stage }, target });
const SAVE = { months: 120, deposit: 100 };
const DRAW = { until: 60, deposit: -100 };

test.each([
  ['You can retire at 50', [SAVE, DRAW], solving('years', 0)],
  ['You can retire at 49 years 10 months', [{ ...SAVE, amount: 400 }, DRAW], solving('years', 0)],
  ['You can retire now', [{ ...SAVE, amount: 24_000.01 }, DRAW], solving('years', 0)],
  ['You need to save until age 50', [SAVE, { until: 55 }, DRAW], solving('years', 6000)],
  ['Reaches 1,250.00 at age 41 years 1 month', [SAVE], solving('years', 1250)],
  ['Lasts until age 50', [{ ...DRAW, amount: 12_000 }], {}],
  ['Lasts until age 55', [SAVE, { deposit: -200 }], solving('years', 0, 1)],
  ['You need to save 100.00 a month until age 50', [SAVE, DRAW], solving('deposit', 0)],
  ['You can spend 100.00 a month from age 50', [SAVE, DRAW], solving('deposit', 0, 1)],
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
    "Save: 0.00 until age 42 years 6 months at a fixed 0%, compounded monthly; 100.00 in at each month's end.",
    "Spend: until age 43 years 6 months at a fixed 0%, compounded monthly; 100.00 out at each month's end.",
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
      "After 1 year, spending 110.00 a month is worth 100.00 in today's money.",
      "After 1 year, the sum of 220.00 is worth 200.00 in today's money.",
    ],
  ],
  [
    true,
    [
      "The target of 1,210.00 in today's money is 1,464.10 by then.",
      "After 1 year, spending 110.00 a month in today's money is 121.00 by then.",
      "After 1 year, the sum of 220.00 in today's money is 242.00 by then.",
    ],
  ],
])("each later sum is also given in the other money (typed in today's: %s)", (isToday, remarks) => {
  const later = { months: 12, amount: 220, deposit: -110, isAmountToday: isToday, isDepositToday: isToday };
  const question = { inflation: 10, target: 1210, isTargetToday: isToday };
  expect(remarksOf(ask([{ ...SAVE, months: 12 }, later], question).value)).toEqual(remarks);
});

test.each([
  [{ target: 2000 }, 'It takes a return of 7.18% a year', '6.96%'],
  [{ target: 2000, compounding: 'yearly', fee: 1 }, 'It takes a return of 8.26% a year before fees', '8.26%'],
  [{ target: 2000, compounding: 'simple' }, 'It takes simple interest of 10% a year', '10%'],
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
    ['Paid in', '300,000'],
    ['Withdrawn', '682,632'],
    ['Interest', '382,637'],
    ['Left over', '5'],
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

const SUM = { amount: 1000, years: 1, rate: 0 };
const SPEND = { years: 1, solve: 'deposit', target: 0 };

test.each([
  ['Reaches 1,120.00 after 2 years in all', [SUM, { deposit: 10, solve: 'years', target: 1120 }]],
  ['You need to save for 2 years', [{ ...SUM, deposit: 10, solve: 'years', target: 1240 }, { years: 5 }]],
  [
    'It takes a return of 25% a year while you wait before tax',
    [SUM, { years: 1, compounding: 'yearly', solve: 'rate', target: 1200, tax: 20 }],
  ],
  [
    'You need to save 10.00 a month at first',
    [{ ...SUM, years: 2, rise: 50, solve: 'deposit', target: 1300 }],
  ],
  [
    'You can spend 400.00 a year, rising with inflation',
    [{ ...SUM, ...SPEND, years: 2, depositEvery: 'year', rise: 'inflation', inflation: 50 }],
  ],
  [
    "You can spend 500.00 a year after 1 year, in today's money",
    [SUM, { ...SPEND, depositEvery: 'year', rise: 'inflation', inflation: 100 }],
  ],
  ['Lasts under a month while you spend', [SUM, { years: 1, deposit: -2000 }]],
  ['Lasts 1 year 3 weeks', [{ ...SUM, amount: 550, years: 2, deposit: -10, depositEvery: 'week' }]],
])('the answer reads: %s', (line, stages) => expect(answerLine(answerFor(...stages))).toBe(line));

test.each([
  [[{ ...SUM, rate: '5 APY', spread: 2 }], ['At 3% 1,030.00', 'At 7% 1,070.00']],
  [[{ ...SUM, rate: '-99 APY', spread: 1 }], ['At -100% out of range', 'At -98% 20.00']],
  [[{ ...SUM, deposit: -250, spread: 1 }], ['At -1% lasts 3 months', 'At 1% lasts 4 months']],
  [
    [{ ...SUM, rate: '20 APY', fee: 10, tax: 25 }],
    ['Interest after tax and fees 35.00', 'The tax cost 45.00', 'The fee cost 115.00'],
  ],
  [
    [{ ...SUM, years: 10, solve: 'rate', target: 2000 }],
    ['As a rate compounded monthly 6.96%', 'Future value 2,000.00'],
  ],
  [
    [
      { ...SUM, inflation: 100 },
      { years: 1, deposit: 100 },
      { years: 1, deposit: -50 },
    ],
    [
      "In today's money 200.00",
      'After 1 year 1,000.00',
      'After 2 years 2,200.00',
      "In today's money 550.00",
      'Withdrawn 600.00',
    ],
  ],
  [
    [
      { ...SUM, deposit: 10, solve: 'years', target: 1300 },
      { years: 1, deposit: 5 },
    ],
    ['Balance by then 1,240.00'],
  ],
])('the details of %j have %j, in that order', (stages, wanted) => {
  const all = detailsOf(answerFor(...stages)).map(({ label, value }) => `${label} ${value}`);
  expect(all.filter((figure) => wanted.includes(figure))).toEqual(wanted);
});

test.each([
  [1, ["In today's money"]],
  [2, ["In today's money", 'The fee cost']],
  [3, ["In today's money", 'Withdrawn', 'The fee cost']],
  [4, ["In today's money", 'Paid in', 'Withdrawn', 'The fee cost']],
])('with room for %i, the key figures are %j', (most, labels) => {
  const answer = answerFor({ ...SUM, deposit: -1, fee: 1, inflation: 2 });
  expect(keyFiguresOf(answer, most).map(({ label }) => label)).toEqual(labels);
});

test('the plan in words has every sum, rise and charge', () => {
  const stages = [
    { ...SUM, rate: 5, deposit: 10, rise: 'inflation', timing: 'start', compounding: 'daily' },
    { amount: -200, years: 1.5, rate: 4, deposit: -20, depositEvery: 'year', rise: 6 },
    { amount: 300, years: 2, deposit: 30, rise: 'inflation', inflation: 3, volatility: 9, fee: 1, tax: 20 },
  ];
  expect(assumptionsOf(answerFor(...stages))).toEqual([
    "Save: 1,000.00 for 1 year at a median 5%, compounded daily; 10.00 in at each month's start, rising each year with inflation.",
    "Spend: 200.00 out, then 1 year 6 months at a median 4%, compounded daily; 20.00 out at each year's start, rising 6% a year, the last in part.",
    "Save 2: 300.00 in, then 2 years at a median 4%, compounded daily; 30.00 in at each year's start, rising each year with inflation from today's prices.",
    '3% inflation; market swings of 9% a year; 1% fee a year; 20% tax on interest.',
  ]);
});

test.each([
  ['yearly', 'A year at 10% multiplies the balance by 1 + 10% = 1.1.'],
  ['continuous', 'A year at 10% multiplies the balance by e^(10%) = 1.105171.'],
  ['simple', 'Each sum earns 10% of itself a year. Interest earns none, and is withdrawn first.'],
])('the mathematics of %s interest is said once for two stages', (compounding, text) => {
  expect(workingsOf(answerFor({ ...SUM, rate: 10, compounding }, { years: 1 }))).toBe(text);
});

test('a headline speaks in the money that its target was given in', () => {
  const answer = answerFor({ amount: '100k', rate: 2, inflation: 3, solve: 'years', target: '90k today' });
  expect(answerLine(answer)).toBe("Falls to 90,000.00 in today's money after about 11 years");
});

test('nothing is said of what a saving stage pays in other money', () => {
  expect(remarksOf(answerFor({ ...SUM, inflation: 100 }, { years: 1, deposit: 5 }))).toEqual([]);
});

test.each([
  [{ years: 9 }, ['Future value 1,551.33', 'Paid in 1,000.00', 'Interest (+55.13%) 551.33']],
  [{ years: 10, deposit: 1, depositEvery: 'year' }, ['Future value 1,641', 'Paid in 1,010', 'Interest 631']],
  [{ years: 10, age: 30, inflation: 5 }, ["In today's money 1,000", 'In future money 1,629']],
  [
    { years: 15, solve: 'amount', target: 2000 },
    ['Amount needed 962.03', 'Future value 2,000', 'Interest (+108%) 1,038'],
  ],
])('at a glance, %j reads %j', (entries, lines) => {
  const answer = answerFor({ amount: 1000, rate: '5 APY', ...entries });
  const figures = [headlineOf(answer, undefined, briefVoiceOf(answer)), ...keyFiguresOf(answer, 9)];
  expect(figures.map(({ label, value }) => `${label} ${value}`)).toEqual(lines);
});

test('an account that empties and is filled again says when it emptied', () => {
  const answer = answerFor({ ...SUM, deposit: -250 }, { amount: 5, years: 1 });
  expect([answerLine(answer), detailsOf(answer)[0]]).toMatchObject([
    'Lasts 4 months while you spend',
    { label: 'Future value', value: '5.00' },
  ]);
});

test.each([
  [{ deposit: -100, target: 750, depositEvery: 'week' }, '0.05y'],
  [{ deposit: 100, target: 1350, depositEvery: 'week' }, '0.08y'],
])('the term solved for %j is rounded to its safe side, %s', (entries, text) => {
  expect(solvedText(answerFor({ ...SUM, ...entries, solve: 'years' }))).toBe(text);
});

test.each([
  [durationText, '0', 'no time'],
  [durationText, '0.01', 'about 1 month'],
  [durationText, '1.2', 'about 1 year 2 months'],
  [durationText, '1.3', 'about 1 year 4 months'],
  [termText, '0', '0 years'],
  [termText, '1.3', '1.3 years'],
  [trimmed, '0.000000123', '0.00000012'],
  [roughMoney, '12351', '12,400'],
  [roughMoney, '7.6', '8'],
  [money, '999999999999999999999', '999,999,999,999,999,999,999.00'],
  [money, '1e21', 'too large to print'],
])('figure %# is written for people', (write, value, text) => expect(write(new Decimal(value))).toBe(text));

test.each([
  [{}, true],
  [{ timing: 'start' }, false],
  [{ timing: 'start', depositEvery: 'month' }, true],
  [{ rise: 3 }, false],
  [{ deposit: 0 }, false],
])('indexed payments with %j lag prices: %s', (entries, lags) => {
  const answer = answerFor({
    ...SUM,
    deposit: 5,
    depositEvery: 'year',
    rise: 'inflation',
    inflation: 3,
    ...entries,
  });
  expect([undefined, answer].map((planA) => 'note' in tableOf(answer, planA, true))).toEqual([lags, false]);
});

test('a table by months is in ages too, and one of two plans is by years if either is long', () => {
  const short = answerFor({ ...SUM, age: 40, years: '2m' });
  expect(tableOf(short, undefined, false).rows.map(([age]) => age)).toEqual(['40y 1m', '40y 2m']);
  expect(tableOf(short, answerFor({ ...SUM, years: 3, inflation: 1 }), false).title).toBe(
    'Year by year, in future money',
  );
});

test.each([
  [{ years: 10, deposit: -5 }, 'The money lasts all 10 years, and leaves 400'],
  [
    { age: 80, until: 90, deposit: -5, inflation: 7.177346 },
    "The money lasts to age 90, and leaves 200 in today's money",
  ],
  [{ years: 10, deposit: -10 }, 'Lasts 8 years 4 months, short of the 10 years that you plan for'],
  [
    { age: 80, until: 90, deposit: -10 },
    'Lasts until age 88 years 4 months, short of the 90 that you plan for',
  ],
])('at a glance, spending with %j says whether it lasts: %s', (entries, line) => {
  const answer = answerFor({ amount: 1000, rate: 0, ...entries });
  expect(answerLine(answer, undefined, briefVoiceOf(answer))).toBe(line);
});

test('a rate that is rounded up past the nearest is also given before that', () => {
  const answer = answerFor({ amount: 1000, years: 1, compounding: 'yearly', solve: 'rate', target: 1070.41 });
  expect([answerLine(answer), detailsOf(answer)[0].value]).toEqual([
    'It takes a return of 7.05% a year',
    '7.041%',
  ]);
});
