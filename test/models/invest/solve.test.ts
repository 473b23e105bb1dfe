import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remarksOf } from '../../../source/models/invest/describe.ts';
import { plainMoney, plainSix } from '../../../source/models/invest/figures.ts';
import { CHOICES } from '../../../source/models/invest/form.ts';
import { curveOf, periodsOf } from '../../../source/models/invest/growth.ts';
import { solve } from '../../../source/models/invest/solve.ts';
import { UNKNOWNS } from '../../../source/models/invest/terms.ts';
import { calculated, planFor } from '../../support/plans.ts';

const forms = fc.record({
  amount: fc.integer({ min: 100, max: 1e6 }),
  years: fc.integer({ min: 4, max: 160 }).map((quarters) => quarters / 4),
  rate: fc.integer({ min: -200, max: 2500 }).map((points) => points / 100),
  deposit: fc.integer({ min: -50, max: 2000 }),
  fee: fc.constantFrom(0, 0, 0.5),
  compounding: fc.constantFrom(...CHOICES.compounding),
  depositEvery: fc.constantFrom(...CHOICES.depositEvery),
  timing: fc.constantFrom(...CHOICES.timing),
});

test.each(UNKNOWNS)('solving for %s returns the figure that was left out', (unknown) => {
  fc.assert(
    fc.property(forms, (form) => {
      const { terms, emptying, rows } = planFor(form);
      const balances = [terms.amount, ...rows.map(({ balance }) => balance)];
      const directions = new Set(rows.map(({ balance }, year) => balance.cmp(balances[year])));
      // A balance that rises and then falls passes a figure twice.
      fc.pre(!emptying && directions.size === 1 && !directions.has(0));
      const solution = solve(terms, unknown, curveOf(terms).balance(periodsOf(terms)));
      expect(plainSix(solution.value.value)).toBe(plainSix(terms[unknown]));
    }),
    { numRuns: 150 },
  );
});

test('doubling in 10 years with daily compounding', () => {
  const plan = planFor({ amount: 1000, years: 10, compounding: 'daily', solve: 'rate', target: 2000 });
  expect([plainSix(plan.terms.rate), plainMoney(plan.futureValue)]).toEqual([
    (36_500 * (2 ** (1 / 3650) - 1)).toFixed(6),
    '2000.00',
  ]);
});

test('the rate at which withdrawals last exactly the term', () => {
  const plan = planFor({ amount: 100_000, years: 30, deposit: -599.55, solve: 'rate', target: 0 });
  expect(plan.terms.rate.toFixed(4)).toBe('6.0000');
});

test.each([
  [{ solve: 'years', amount: 1000, rate: 0 }, 'the balance does not grow'],
  [{ solve: 'years', amount: 1000, rate: 0.01 }, 'not within 100 years'],
  [{ solve: 'years', amount: 0, rate: 5 }, 'the balance does not grow'],
  [{ solve: 'years', amount: 100, rate: -10, deposit: 10 }, 'not within 100 years'],
  [{ solve: 'rate', amount: 0, years: 10 }, 'no rate up to 1,000%'],
  [{ solve: 'rate', amount: 1000, years: 0 }, 'no rate up to 1,000%'],
  [{ solve: 'deposit', amount: 1000, years: 0, rate: 5 }, 'no deposit is made'],
  [{ solve: 'amount', years: 100, rate: -90 }, 'would be above'],
  [{ solve: 'deposit', amount: '1000b', years: 0.001, rate: 5 }, 'would be above'],
  [{ solve: 'rate', amount: 1000, years: 100, deposit: -100 }, 'swings the balance past it'],
  [{ solve: 'amount', years: 5, rate: -50, compounding: 'simple' }, 'lost entirely'],
])('%j cannot reach 2,000', (entries, cause) => {
  expect(calculated({ ...entries, target: 2000 }).problem).toMatch(new RegExp(`cannot be reached.*${cause}`));
});

test.each([
  [{ solve: 'years', amount: 5000, rate: 5 }, '0.000000'],
  [{ solve: 'years', amount: 5000, rate: 0, deposit: -100 }, '2.500000'],
  [{ solve: 'amount', years: 10, rate: 5, deposit: 100 }, '0.000000'],
  [{ solve: 'deposit', amount: 5000, years: 10, rate: 0 }, '-25.000000'],
  [{ solve: 'rate', amount: 2000, years: 10 }, '0.000000'],
])('%j has already met 2,000', (entries, value) => {
  const { goal } = planFor({ ...entries, target: 2000 });
  expect([goal.remark, plainSix(goal.value)]).toEqual([expect.stringContaining('already met'), value]);
});

test.each(['amount', 'deposit'])(
  'a needed %s of under half a cent is one cent, not a goal already met',
  (solve) => {
    const { goal } = planFor({ solve, amount: 0, years: 100, rate: 20, target: 1000 });
    expect([plainMoney(goal.value), goal.remark]).toEqual(['0.01', undefined]);
  },
);

test('it says when the nearest cent falls short, and what a solved term comes to', () => {
  expect(remarksOf(planFor({ solve: 'deposit', amount: 0, years: 60, rate: 12, target: '1m' }))).toEqual([
    'To the nearest cent it ends 474.43 short; 7.75 is enough.',
  ]);
  expect(remarksOf(planFor({ solve: 'years', amount: 1000, rate: 2.5, target: 1200 }))).toEqual([
    'That is about 7 years 4 months.',
  ]);
});

test('money that outlasts the limit is not said to last 0 years', () => {
  const lasting = { solve: 'years', amount: '100k', rate: 5, target: 0 };
  expect(calculated({ ...lasting, deposit: -418 }).problem).toContain('stays above it for over 100 years');
  expect(planFor({ ...lasting, deposit: -420 }).terms.years.toFixed(1)).toBe('96.9');
});

test('a target near the peak of simple interest less a fee is found, and one above it is explained', () => {
  const peaking = { solve: 'years', amount: 10_000, rate: 5, fee: 2, compounding: 'simple' };
  expect(plainMoney(planFor({ ...peaking, target: 13_637.5 }).futureValue)).toBe('13637.50');
  expect(calculated({ ...peaking, target: 14_000 }).problem).toContain('peaks near 13,637.80');
});

test('the balance after 100 years gives 100 years, though it was rounded up', () => {
  expect(plainSix(planFor({ solve: 'years', amount: 100, rate: 2, target: 737.68 }).terms.years)).toBe(
    '100.000000',
  );
});

test('the withdrawal that you are told you can afford is one that lasts', () => {
  const remarks = remarksOf(planFor({ solve: 'deposit', amount: '100k', years: 50, rate: 10, target: 0 }));
  expect(remarks.slice(0, 2)).toEqual([
    expect.stringContaining('you can withdraw 839.10 a month'),
    'To the nearest cent it ends 77.23 short; -839.10 is enough.',
  ]);
});

test('simple interest says when withdrawals have begun to cost interest', () => {
  const remarksAfter = (years) =>
    remarksOf(planFor({ amount: '100k', rate: 10, years, deposit: -800, compounding: 'simple' }));
  expect([remarksAfter(10), remarksAfter(11)]).toEqual([
    [],
    [expect.stringContaining('cost simple interest')],
  ]);
});
