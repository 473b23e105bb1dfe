import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Decimal } from '../../../source/lib/decimal.ts';
import { remarksOf } from '../../../source/models/invest/describe.ts';
import { plainMoney, plainSix } from '../../../source/models/invest/figures.ts';
import { CHOICES } from '../../../source/models/invest/form.ts';
import { invest } from '../../../source/models/invest/model.ts';
import { fixture } from '../../support/folders.ts';
import { after, started } from '../../support/models.ts';
import { calculated, planFor } from '../../support/plans.ts';

const PERIODS = { yearly: ['year', 1n], quarterly: ['quarter', 4n], monthly: ['month', 12n] };
const futureValueOf = (entries) => plainMoney(planFor(entries).futureValue);
const hundredths = (count) => new Decimal(`${count}`).div(100).toFixed(2);
const roundHalfUp = (numerator, denominator) =>
  hundredths((2n * numerator + denominator) / (2n * denominator));

test.each(fixture('finance.json'))(
  '$source: $solve is $expected',
  ({ solve, expected, source: _, ...entries }) => {
    const depositEvery = PERIODS[entries.compounding]?.[0] ?? 'month';
    const plan = planFor({ ...entries, depositEvery, solve: solve === 'value' ? 'nothing' : solve });
    const figure = solve === 'value' ? plan.futureValue : plan.terms[solve];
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
        let [numerator, denominator] = [cents, 1n];
        for (let period = 0n; period < years * PERIODS[compounding][1]; period++) {
          if (timing === 'start') numerator += depositCents * denominator;
          [numerator, denominator] = [numerator * (unit + basisPoints), denominator * unit];
          if (timing === 'end') numerator += depositCents * denominator;
        }
        expect(futureValueOf(typed(problem))).toBe(roundHalfUp(numerator, denominator));
      }),
      { numRuns: 300 },
    );
  });

  test('simple interest, deposit by deposit', () => {
    fc.assert(
      fc.property(problems, (problem) => {
        const { cents, depositCents, basisPoints, years, compounding, timing } = problem;
        const [unit, periods] = [10_000n * PERIODS[compounding][1], years * PERIODS[compounding][1]];
        let numerator = cents * (unit + basisPoints * periods);
        for (let age = 0n; age < periods; age++)
          numerator += depositCents * (unit + basisPoints * (timing === 'start' ? age + 1n : age));
        expect(futureValueOf({ ...typed(problem), compounding: 'simple' })).toBe(
          roundHalfUp(numerator, unit),
        );
      }),
      { numRuns: 300 },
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

test('the fee, inflation and the spread each give their figure', () => {
  const plan = planFor({
    amount: 100_000,
    years: 20,
    rate: 4,
    compounding: 'yearly',
    fee: 1,
    inflation: 2,
    spread: 1,
  });
  const at = (rate) => 100_000 * (rate * 0.99) ** 20;
  expect(
    [plan.feeCost, plan.inflation.realValue, ...plan.spread.map(({ value }) => value)].map(plainMoney),
  ).toEqual(
    [219_112.31 - 179_213.48, at(1.04) / 1.02 ** 20, at(1.03), at(1.05)].map((sum) => sum.toFixed(2)),
  );
  expect(plainSix(planFor({ amount: 1, years: 1, rate: 12 }).effectiveRate)).toBe('12.682503');
});

test.each([
  [{ deposit: -300 }, 'after 2 years 10 months', '10000.00'],
  [{ deposit: -300, timing: 'start' }, 'after 2 years 9 months', '10000.00'],
  [{ deposit: -1000 }, 'after 10 months', '10000.00'],
  [{ deposit: -20_000, timing: 'start' }, 'at once', '10000.00'],
  [{ deposit: -6000, rate: 10, compounding: 'yearly', depositEvery: 'year' }, 'after 2 years', '11500.00'],
])('withdrawals of %j empty the account %s', (entries, when, withdrawn) => {
  const plan = planFor({ amount: 10_000, years: 10, rate: 0, ...entries });
  expect(remarksOf(plan)).toEqual([`Withdrawals empty the account ${when}.`]);
  expect([plan.futureValue, plan.withdrawn].map(plainMoney)).toEqual(['0.00', withdrawn]);
});

test('for any form, the rows add up to the cent and end on the headline', () => {
  const number = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map(hundredths);
  const forms = fc.record({
    amount: number(0, 1e6),
    years: number(0, 100),
    rate: fc.oneof(number(-99, 1000), number(-5, 15)),
    deposit: number(-5000, 5000),
    fee: fc.oneof(fc.constant(''), number(0, 99)),
    target: number(0, 1e7),
    ...Object.fromEntries(
      Object.entries(CHOICES).map(([name, choices]) => [name, fc.constantFrom(...choices)]),
    ),
  });
  fc.assert(
    fc.property(forms, (form) => {
      const { plan, problem } = calculated(form);
      if (!plan) return void expect(problem).toMatch(/too large|cannot be reached|stays above it/);
      const end = plan.rows.reduce((before, { paidIn, interest, balance }) => {
        expect([before.plus(paidIn).plus(interest).toFixed(), balance.gte(0)]).toEqual([
          balance.toFixed(),
          true,
        ]);
        return balance;
      }, new Decimal(0));
      expect(plainMoney(end)).toBe(plainMoney(plan.futureValue));
      expect(plainMoney(Decimal.sum(...plan.rows.map(({ interest }) => interest)))).toBe(
        plainMoney(plan.interest),
      );
    }),
    { numRuns: 400 },
  );
});

test('a result too large to print says so', () => {
  expect(calculated({ amount: '1000b', years: 100, rate: 1000, compounding: 'daily' }).problem).toContain(
    'too large to print',
  );
});

test('the calculator opens on its example, and moves round its form', () => {
  const state = started(invest);
  expect(futureValueOf(state.form)).toBe('11386.28');
  const down = { type: 'move', steps: 1 };
  expect(
    [state, after(invest, state, down), after(invest, state, down, down)].map(({ focus }) => focus),
  ).toEqual(['amount', 'years', 'rate']);
  const changed = after(
    invest,
    state,
    { type: 'choose', name: 'compounding', steps: 1 },
    { type: 'edit', name: 'years', text: '8' },
  );
  expect(futureValueOf(changed.form)).toBe('12600.00');
  const reset = { type: 'reset' };
  expect(after(invest, changed, reset).form).toEqual(state.form);
  expect(after(invest, changed, reset, reset).form).toEqual(changed.form);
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
  const sums = (timing) =>
    ['paidIn', 'interest'].map((name) => plainMoney(planFor({ ...entries, timing })[name]));
  expect([sums('end'), sums('start')]).toEqual([
    ['1000.00', '0.00'],
    ['1100.00', '110.00'],
  ]);
});
