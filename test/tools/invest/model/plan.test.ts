import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Decimal } from '#lib/decimal.ts';
import { finish } from '#lib/task.ts';
import { fixture } from '#test/support/folders.ts';
import { interestBy, realBalance } from '#tools/invest/model/engine/projection.ts';
import { SOLVE_CHOICES } from '#tools/invest/model/form/form.ts';
import { outlookOf } from '#tools/invest/model/risk/outlook.ts';
import { alternativesOf, costOf, effectiveRateOf, exactOf } from '#tools/invest/model/solve/answer.ts';
import { plainMoney, plainSix } from '#tools/invest/model/words/figures.ts';
import { answerLine } from '#tools/invest/model/words/headline.ts';
import { remarksOf } from '#tools/invest/model/words/remarks.ts';
import { tableRowsOf } from '#tools/invest/model/words/table.ts';
import { anyChoices } from '../oracle.ts';
import { answerFor, calculated } from '../plans.ts';

const PERIODS = { yearly: ['year', 1n], quarterly: ['quarter', 4n], monthly: ['month', 12n] };
const futureValueOf = (...stages) => plainMoney(answerFor(...stages).end.balance);
const hundredths = (count) => new Decimal(`${count}`).div(100).toFixed(2);
const roundHalfUp = (numerator, denominator) =>
  hundredths((2n * numerator + denominator) / (2n * denominator));

test.each(fixture('finance.json'))(
  '$source: $solve is $expected',
  ({ solve, expected, source: _, ...entries }) => {
    const depositEvery = PERIODS[entries.compounding]?.[0] ?? 'month';
    const projection = exactOf(
      answerFor({ ...entries, depositEvery, solve: solve === 'value' ? 'nothing' : solve }),
    );
    const figure = solve === 'value' ? projection.end.balance : projection.plan.stages[0][solve];
    expect(solve === 'rate' || solve === 'years' ? plainSix(figure) : plainMoney(figure)).toBe(expected);
  },
);

test.each([
  [{ amount: 10_000, years: 4, rate: 3.25, compounding: 'simple' }, '11300.00'],
  [{ amount: 1000, years: 2, rate: 4.5, compounding: 'yearly' }, '1092.03'],
  [{ amount: 1000, years: 10, rate: 0, deposit: 100 }, '13000.00'],
  [{ amount: 10_000, years: 10, rate: -2 }, '8185.94'],
  [{ amount: 0, years: 30, rate: '0.000000001', deposit: 1000 }, '360000.00'],
  [{ amount: 0, years: 30, rate: `0.${'0'.repeat(60)}1`, deposit: 1000 }, '360000.00'],
  [{ amount: 0, years: 30, rate: 7, deposit: 500, compounding: 'yearly' }, '584726.30'],
  [{ amount: 100_000, years: 20, rate: 4, fee: 1, compounding: 'yearly' }, '179213.48'],
  [{ amount: 1000, years: 0.5, rate: 21, compounding: 'yearly' }, '1100.00'],
  [{ amount: 0.05, years: 0.5, rate: 21, compounding: 'yearly' }, '0.06'],
  [{ amount: 500, years: 0, rate: 9, deposit: 50 }, '500.00'],
  [
    { amount: 1000, years: 100, rate: 1000, deposit: -10_000, depositEvery: 'year', compounding: 'yearly' },
    '1000.00',
  ],
])('%j comes to %s', (entries, value) => expect(futureValueOf(entries)).toBe(value));

describe('against exact fractions', () => {
  const problems = fc.record({
    cents: fc.bigInt(0n, 10n ** 11n),
    depositCents: fc.bigInt(0n, 10n ** 7n),
    basisPoints: fc.bigInt(-300n, 2000n),
    years: fc.bigInt(0n, 30n),
    compounding: fc.constantFrom(...Object.keys(PERIODS)),
    timing: fc.constantFrom('end', 'start'),
  });
  const typed = ({ cents, depositCents, basisPoints, years, compounding, timing }) => ({
    amount: hundredths(cents),
    deposit: hundredths(depositCents),
    rate: hundredths(basisPoints),
    depositEvery: PERIODS[compounding][0],
    years,
    compounding,
    timing,
  });

  test('compound interest, period by period', () => {
    fc.assert(
      fc.property(problems, (problem) => {
        const { cents, depositCents, basisPoints, years, compounding, timing } = problem;
        const unit = 10_000n * PERIODS[compounding][1];
        let numerator = cents;
        let denominator = 1n;
        for (let period = 0n; period < years * PERIODS[compounding][1]; period++) {
          if (timing === 'start') numerator += depositCents * denominator;
          [numerator, denominator] = [numerator * (unit + basisPoints), denominator * unit];
          if (timing === 'end') numerator += depositCents * denominator;
        }
        expect(futureValueOf(typed(problem))).toBe(roundHalfUp(numerator, denominator));
      }),
      { numRuns: 100 },
    );
  });

  test('simple interest, deposit by deposit', () => {
    fc.assert(
      fc.property(problems, (problem) => {
        const { cents, depositCents, basisPoints, years, compounding, timing } = problem;
        const unit = 10_000n * PERIODS[compounding][1];
        const periods = years * PERIODS[compounding][1];
        let numerator = cents * (unit + basisPoints * periods);
        for (let age = 0n; age < periods; age++)
          numerator += depositCents * (unit + basisPoints * (timing === 'start' ? age + 1n : age));
        expect(futureValueOf({ ...typed(problem), compounding: 'simple' })).toBe(
          roundHalfUp(numerator, unit),
        );
      }),
      { numRuns: 100 },
    );
  });
});

test('under simple interest a fee wears each deposit down from its own date', () => {
  const worth = (age) => (1 + 0.06 * age) * 0.98 ** age;
  const expected = 1000 * worth(2.5) + 100 * (worth(2.5) + worth(1.5)) + 50 * worth(0.5);
  const entries = {
    amount: 1000,
    years: 2.5,
    rate: 6,
    fee: 2,
    deposit: 100,
    depositEvery: 'year',
    timing: 'start',
    compounding: 'simple',
  };
  expect(futureValueOf(entries)).toBe(expected.toFixed(2));
});

test('the fee, the tax, inflation and the spread each give their figure', () => {
  const entries = { amount: 100_000, years: 20, rate: 4, compounding: 'yearly' };
  const projection = answerFor({ ...entries, fee: 1, tax: 25, inflation: 2, spread: 1 });
  const at = (growth, kept = 0.99) => 100_000 * (growth * kept) ** 20;
  const figures = [
    costOf('fee', projection),
    costOf('tax', projection),
    realBalance(projection, projection.end),
    ...alternativesOf(projection.plan).map((each) => each.projection.end.balance),
  ];
  const expected = [
    at(1.03, 1) - at(1.03),
    at(1.04) - at(1.03),
    at(1.03) / 1.02 ** 20,
    at(1.0225),
    at(1.0375),
  ];
  for (const [index, figure] of figures.entries()) expect(figure.toNumber()).toBeCloseTo(expected[index], 1);
  expect(plainSix(effectiveRateOf(answerFor({ amount: 1, years: 1, rate: 12 }).plan))).toBe('12.682503');
});

test.each([
  ['18m', '751.31'],
  [0.5, '909.09'],
  [0.25, '953.46'],
  [1.1, (1000 / 1.21 ** 1.1).toFixed(2)],
])("inflation of 21% over a term of %s leaves %s of 1,000 in today's money", (years, value) => {
  const projection = answerFor({ amount: 1000, years, rate: 0, inflation: 21 });
  expect(plainMoney(realBalance(projection, projection.end))).toBe(value);
});

test.each([
  [{ rate: 10, compounding: 'simple' }, '1150.00'],
  [{ rate: -10, compounding: 'simple' }, '800.00'],
  [{ rate: -10, compounding: 'yearly' }, '810.00'],
  [{ rate: 10, compounding: 'yearly', fee: 10 }, '936.06'],
  [{ rate: 10, tax: 100 }, '1000.00'],
])('tax takes a share of gains, and nothing of losses: %j', (entries, value) => {
  expect(futureValueOf({ amount: 1000, years: 2, tax: 25, ...entries })).toBe(value);
});

test.each([
  [{ deposit: -300 }, '2 years 9 months', '10000.00'],
  [{ deposit: -300, timing: 'start' }, '2 years 9 months', '10000.00'],
  [{ deposit: -1000 }, '10 months', '10000.00'],
  [{ deposit: -1000, timing: 'start' }, '10 months', '10000.00'],
  [{ deposit: -1000, depositEvery: 'fortnight' }, '20 weeks', '10000.00'],
  [{ deposit: -20_000, timing: 'start' }, 'under a month', '10000.00'],
  [{ deposit: -6000, rate: '10 APY', depositEvery: 'year' }, '1 year', '11500.00'],
])('with withdrawals of %j the money lasts %s, solved for or not', (entries, lifetime, withdrawn) => {
  const plan = { amount: 10_000, years: 10, rate: 0, ...entries };
  const answer = answerFor(plan);
  const solved = answerFor({ ...plan, solve: 'years', target: 0 });
  expect([answer, solved].map(answerLine)).toEqual([`Lasts ${lifetime}`, `Lasts ${lifetime}`]);
  expect(remarksOf(answer)).toEqual([]);
  expect([answer.end.balance, answer.end.withdrawn].map(plainMoney)).toEqual(['0.00', withdrawn]);
});

test('for any form, the rows add up to the cent and end on the headline', () => {
  const number = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map(hundredths);
  const orBlank = (numbers) => fc.oneof(fc.constant(''), numbers);
  const stage = {
    years: fc.oneof(number(0, 40), number(0, 1)),
    rate: fc.oneof(number(-99, 1000), number(-5, 15), number(0, 8)),
    deposit: number(-5000, 5000),
    rise: orBlank(fc.oneof(number(-5, 10), fc.constant('inflation'))),
    ...anyChoices,
  };
  const first = fc.record({
    ...stage,
    amount: number(0, 1e6),
    fee: orBlank(number(0, 99)),
    inflation: number(-2, 9),
    target: number(0, 1e7),
    solve: fc.constantFrom(...SOLVE_CHOICES),
  });
  const later = fc.array(fc.record({ ...stage, amount: orBlank(number(-100, 1e5)) }), { maxLength: 1 });
  fc.assert(
    fc.property(first, later, fc.boolean(), (entries, rest, inTodaysMoney) => {
      const { answer, problem } = calculated(entries, ...rest);
      if (!answer) return void expect(problem).toMatch(/too large|cannot be reached|for over|takes out/);
      const projection = answer;
      const rows = tableRowsOf(projection, {
        unit: projection.end.years.lt(2) ? 'month' : 'year',
        inTodaysMoney,
      });
      const end = rows.reduce((before, { paidIn, withdrawn, interest, balance }) => {
        expect(before.plus(paidIn).minus(withdrawn).plus(interest).toFixed()).toBe(balance.toFixed());
        expect(Decimal.min(paidIn, withdrawn, balance).gte(0)).toBe(true);
        return balance;
      }, new Decimal(0));
      if (inTodaysMoney) return void expect(end).toEqual(realBalance(projection, projection.end));
      const total = (name) => Decimal.sum(...rows.map((row) => row[name]));
      const { balance, paidIn, withdrawn } = projection.end;
      expect([end, total('paidIn'), total('withdrawn'), total('interest')].map(plainMoney)).toEqual(
        [balance, paidIn, withdrawn, interestBy(projection.end)].map(plainMoney),
      );
    }),
    { numRuns: 60 },
  );
});

test('a result too large to print says so', () => {
  expect(calculated({ amount: '1000b', years: 100, rate: 1000, compounding: 'daily' }).problem).toContain(
    'too large to print',
  );
});

test('a partial period has a smaller deposit, which earns only from its own date', () => {
  const entries = {
    amount: 0,
    years: 0.5,
    rate: 21,
    deposit: 2100,
    depositEvery: 'year',
    compounding: 'yearly',
  };
  const sums = (timing) => {
    const { end } = answerFor({ ...entries, timing });
    return [end.paidIn, interestBy(end)].map(plainMoney);
  };
  expect([sums('end'), sums('start')]).toEqual([
    ['1000.00', '0.00'],
    ['1100.00', '110.00'],
  ]);
});

test.each([
  ['end', ['0.00', '0.00', '300.00', '300.00']],
  ['start', ['300.00', '300.00', '300.00', '600.00']],
])('a month between quarterly payments at the %s counts only those that are made', (timing, balances) => {
  const projection = answerFor({ years: 1, rate: 0, deposit: 300, depositEvery: 'quarter', timing });
  const rows = tableRowsOf(projection, { unit: 'month', inTodaysMoney: false });
  expect(rows.slice(0, 4).map(({ balance }) => plainMoney(balance))).toEqual(balances);
});

test("in today's money, withdrawals that follow inflation are level", () => {
  const projection = answerFor({
    amount: '1m',
    years: 3,
    rate: 0,
    deposit: -1000,
    rise: 'inflation',
    inflation: 10,
  });
  const withdrawn = (inTodaysMoney) =>
    tableRowsOf(projection, { unit: 'year', inTodaysMoney }).map((row) => row.withdrawn.toNumber());
  expect([withdrawn(false), withdrawn(true)]).toEqual([
    [12_000, 13_200, 14_520],
    [11_400.49, 11_400.49, 11_400.48],
  ]);
});

test.each([
  ['amount', ['0', '1000b'], ['-0.01', '1000000000000.01']],
  ['years', ['0', '100', '1200m'], ['-1', '100.01', '1201m']],
  ['rate', ['-99.99', '1000'], ['-100', '1000.01']],
  ['deposit', ['-1000b', '1000b'], ['-1000000000000.01', '1000000000000.01']],
  ['rise', ['-99.99', '1000'], ['-100', '1000.01', 'deflation']],
  ['fee', ['0', '99.99'], ['-0.01', '100']],
  ['tax', ['0', '100'], ['-0.01', '100.01']],
  ['inflation', ['-99.99', '1000'], ['-100', '1000.01']],
  ['spread', ['0', '1000'], ['-0.01', '1000.01']],
  ['volatility', ['0', '100'], ['-0.01', '100.01']],
  ['target', ['0', '1000b'], ['-0.01', '1000000000000.01']],
])('%s takes %j and refuses %j', (name, allowed, refused) => {
  const blamed = (text) =>
    calculated({ amount: 1, years: 1, rate: 1, [name]: text }).problems?.map((each) => each.name);
  expect(allowed.map(blamed)).toEqual(allowed.map(() => undefined));
  expect(refused.map(blamed)).toEqual(refused.map(() => [name]));
});

test.each(['start', 'end'])(
  'at the rate of inflation, payments at the %s earn no real interest',
  (timing) => {
    const projection = answerFor(
      {
        amount: 9000,
        years: '31m',
        rate: '7 APY',
        inflation: 7,
        deposit: 100,
        rise: 4,
        depositEvery: 'quarter',
        timing,
      },
      { amount: 500, years: 20, deposit: -50, depositEvery: 'week', rise: 'inflation' },
    );
    for (const unit of ['year', 'month']) {
      const rows = tableRowsOf(projection, { unit, inTodaysMoney: true });
      expect(Math.max(...rows.map(({ interest }) => interest.abs().toNumber()))).toBeLessThan(0.025);
    }
  },
);

test('the withdrawal that a person is told of can be paid to the end', () => {
  const answer = answerFor({
    amount: 100_000,
    years: 20,
    rate: 5,
    solve: 'deposit',
    target: 0,
    volatility: 0,
  });
  expect([answerLine(answer), remarksOf(answer), plainMoney(exactOf(answer).goal.value)]).toEqual([
    'You can spend 659.95 a month, at a steady rate',
    [],
    '-659.96',
  ]);
  expect(finish(outlookOf(answer)).chanceOfLasting).toBe(1);
});
