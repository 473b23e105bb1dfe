import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { finish } from '#lib/task.ts';
import { courseOf } from '#tools/invest/model/engine/course.ts';
import { YEAR } from '#tools/invest/model/engine/time.ts';
import { estimatedSurplus, trialOf, UNKNOWNS } from '#tools/invest/model/solve/goal.ts';
import { plainMoney } from '#tools/invest/model/words/figures.ts';
import { tableRowsOf } from '#tools/invest/model/words/table.ts';
import { anyCharges, anyStages, ask, walk } from '../oracle.ts';
import { answerFor, calculated } from '../plans.ts';

const AMONG_SIMPLE = {
  compounding: fc.constantFrom('simple', 'simple', 'monthly'),
  rate: fc.integer({ min: 0, max: 12 }),
};

const KINDS = [
  ['compound interest', anyStages()],
  ['simple interest among compound', anyStages(AMONG_SIMPLE)],
];

test.each(KINDS)('%s agrees to the cent with a payment-by-payment walk', (_, plans) => {
  fc.assert(
    fc.property(plans, anyCharges, (stages, whole) => {
      const expected = walk(stages, whole);
      const { value, problem } = ask(stages, whole);
      if (!expected) return void expect(problem).toMatch(/^Stage \d takes out/);
      const projection = value;
      expect(projection.stages.map(({ closing }) => plainMoney(closing.balance))).toEqual(expected.stageEnds);
      expect([projection.end.paidIn, projection.end.withdrawn].map(plainMoney)).toEqual(expected.totals);
      const rows = tableRowsOf(projection, { unit: 'year', inTodaysMoney: false });
      for (const [year, balance] of expected.yearEnds)
        expect(plainMoney(rows[year - 1].balance)).toBe(balance);
    }),
    { numRuns: 50 },
  );
});

test.each(KINDS)('under %s, the course in floating point is the table, month by month', (_, plans) => {
  fc.assert(
    fc.property(plans, anyCharges, fc.boolean(), (stages, whole, inTodaysMoney) => {
      // Terms of under a year end in part of a period, for every frequency.
      const { value } = ask(
        stages.map((stage) => ({ ...stage, months: 1 + (stage.months % 11) })),
        whole,
      );
      fc.pre(value !== undefined);
      const rows = tableRowsOf(value, { unit: 'month', inTodaysMoney });
      const course = courseOf(
        value.plan,
        range(rows.length).map((row) => ((row + 1) * YEAR) / 12),
        inTodaysMoney,
      );
      let paid = 0;
      const errors = rows.flatMap(({ balance, paidIn, withdrawn }, row) => {
        paid += paidIn - withdrawn;
        return [course[row].balance - balance, course[row].paidIn - course[row].withdrawn - paid].map(
          Math.abs,
        );
      });
      expect(Math.max(...errors)).toBeLessThan(0.011);
    }),
    { numRuns: 25 },
  );
});

test.each(KINDS)('under %s, the estimate that guides a search is the trial that settles it', (_, plans) => {
  fc.assert(
    fc.property(plans, anyCharges, fc.constantFrom(...UNKNOWNS), (stages, whole, unknown) => {
      const ending = [...stages.map((stage) => ({ ...stage, sharesRate: true })), { until: 90, deposit: -5 }];
      ending[0] = { ...ending[0], isAmountToday: false, isDepositToday: false };
      const { value } = ask(ending, { ...whole, age: 30, target: 9000 });
      fc.pre(value !== undefined);
      const puzzle = {
        plan: { ...value.asked, isTargetToday: true },
        unknown,
        stage: 0,
      };
      const exact = finish(trialOf(puzzle, value.plan.target.div(2000))).surplus;
      expect(estimatedSurplus(puzzle, 4.5) / exact).toBeCloseTo(1, 8);
    }),
    { numRuns: 25 },
  );
});

test('simple interest on a balance in credit is never negative', () => {
  const projection = answerFor({
    amount: '100k',
    years: 40,
    rate: 5,
    compounding: 'simple',
    deposit: -500,
  });
  const rows = tableRowsOf(projection, { unit: 'year', inTodaysMoney: false });
  expect(rows.filter(({ interest }) => interest.lt(0))).toEqual([]);
  expect([rows[17].interest, rows[21].balance].map(plainMoney)).toEqual(['3610.21', '60053.83']);
});

test.each(['start', 'end'])(
  'simple interest that is used up late in a year, by withdrawals at the %s',
  (timing) => {
    const saving = { amount: 100_000, months: 12, rate: 12, compounding: 'simple', timing, rise: 0 };
    const whole = { fee: 0, tax: 0, inflation: 0 };
    for (const deposit of [-1900, -1950, -2050]) {
      const stages = [0, deposit, 0].map((each, index) => ({
        ...saving,
        amount: index === 0 ? saving.amount : 0,
        deposit: each,
        depositEvery: 'month',
      }));
      const { end } = ask(stages, whole).value;
      expect(plainMoney(end.balance)).toBe(walk(stages, whole).stageEnds[2]);
    }
  },
);

test.each(['monthly', 'simple'])('cutting a %s plan into stages changes nothing', (compounding) => {
  const plan = { amount: 5000, rate: 6, compounding, deposit: 100, rise: 'inflation', inflation: 4, fee: 1 };
  const rest = { deposit: 100, rise: 'inflation', years: '4m' };
  const cut = answerFor(
    { ...plan, years: '4m' },
    rest,
    rest,
    { ...rest, years: '1y 7m' },
    { ...rest, years: '5m' },
  );
  const rowsOf = (projection) =>
    tableRowsOf(projection, { unit: 'year', inTodaysMoney: false }).map(
      ({ time, balance }) => `${time} ${balance}`,
    );
  expect(rowsOf(cut)).toEqual(rowsOf(answerFor({ ...plan, years: 3 })));
});

test('a sum can take everything, to the cent shown, and no more', () => {
  const taking = (amount) => calculated({ amount: 100, years: 5, rate: 1 }, { amount, years: 1 });
  expect(plainMoney(taking(-105.12).answer.end.balance)).toBe('0.00');
  expect(taking(-105.13).problem).toBe(
    'Stage 2 takes out 105.13, but by then the account holds only 105.12.',
  );
});

test('stages may add up to 100 years, and no more', () => {
  const lasting = (years) =>
    calculated({ amount: 1, years: '33y 4m', rate: 0 }, { years: '400m' }, { years });
  expect(lasting('400m').answer.end.years.toFixed()).toBe('100');
  expect(lasting('401m').problems).toEqual([
    { name: 'years', stage: 2, text: expect.stringContaining('100 years 1 month in all') },
  ]);
});
