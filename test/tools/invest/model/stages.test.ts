import { Decimal as Base } from 'decimal.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainMoney } from '#tools/invest/model/figures.ts';
import { scheduleOf } from '#tools/invest/model/table.ts';
import { answerFor, calculated } from '../plans.ts';

const Exact = Base.clone({ precision: 40, rounding: Base.ROUND_HALF_UP });
const PAYMENTS = { week: 52, fortnight: 26, month: 12, quarter: 4, year: 1 };
const CREDITS = { yearly: 1, semiannual: 2, quarterly: 4, monthly: 12, daily: 365 };
// The fewest months that hold a whole number of payments.
const MONTHS = { week: 3, fortnight: 6, month: 1, quarter: 3, year: 12 };
// Every payment falls on a whole number of these parts of a year.
const TICKS = 156;

const share = (percent) => new Exact(percent).div(100);
const cents = (value) => value.toDecimalPlaces(18).toFixed(2);

function yearlyGrowth({ rate, compounding }, tax) {
  const credits = CREDITS[compounding];
  const gross = credits ? share(rate).div(credits).plus(1).pow(credits) : share(rate).exp();
  return gross.gt(1)
    ? gross
        .minus(1)
        .times(share(100 - tax))
        .plus(1)
    : gross;
}

/** Makes every payment of a plan in turn. It gives nothing if a one-off sum is not there. */
function walk(stages, { fee, tax, inflation }) {
  let [principal, interest, tick] = [new Exact(0), new Exact(0), 0];
  const [yearEnds, stageEnds] = [new Map(), []];
  const totals = { paidIn: new Exact(0), withdrawn: new Exact(0) };
  for (const stage of stages) {
    const perYear = PAYMENTS[stage.depositEvery];
    const isSimple = stage.compounding === 'simple';
    const kept = share(100 - fee).pow(new Exact(1).div(perYear));
    const factor = isSimple ? kept : yearlyGrowth(stage, tax).pow(new Exact(1).div(perYear)).times(kept);
    const simpleRate = isSimple
      ? share(stage.rate)
          .times(share(100 - tax))
          .div(perYear)
      : 0;
    if (!isSimple) [principal, interest] = [principal.plus(interest), new Exact(0)];
    if (principal.plus(interest).plus(stage.amount).lt(0)) return undefined;
    principal = principal.plus(stage.amount);
    let paid = new Exact(0);
    for (let period = 0; period < (stage.months * perYear) / 12; period++) {
      const end = tick + TICKS / perYear;
      const planYear = Math.floor((stage.timing === 'start' ? tick : end - 1) / TICKS);
      const rises =
        stage.rise === 'inflation'
          ? share(100 + inflation).pow(planYear)
          : share(100 + stage.rise).pow(Math.floor(period / perYear));
      const pay = () => {
        const payment = Exact.max(rises.times(stage.deposit), principal.plus(interest).negated());
        [principal, paid] = [principal.plus(payment), paid.plus(payment)];
      };
      if (stage.timing === 'start') pay();
      [principal, interest] = [
        principal.times(factor),
        interest.plus(principal.times(simpleRate)).times(kept),
      ];
      if (stage.timing === 'end') pay();
      tick = end;
      if (tick % TICKS === 0) yearEnds.set(tick / TICKS, cents(principal.plus(interest)));
    }
    for (const sum of [new Exact(stage.amount), new Exact(cents(paid))]) {
      const name = sum.lt(0) ? 'withdrawn' : 'paidIn';
      totals[name] = totals[name].plus(sum.abs());
    }
    stageEnds.push(cents(principal.plus(interest)));
  }
  return { stageEnds, yearEnds, totals: [totals.paidIn, totals.withdrawn].map(cents) };
}

function stagesOf(compoundings, lowest) {
  const stage = fc
    .record({
      amount: fc.oneof(fc.constant(0), fc.integer({ min: 10 * lowest, max: 200_000 })),
      length: fc.integer({ min: 1, max: 15 }),
      rate: fc.integer({ min: lowest / 2, max: 1200 }).map((points) => points / 100),
      compounding: fc.constantFrom(...compoundings),
      deposit: fc.integer({ min: 4 * lowest, max: 2000 }),
      depositEvery: fc.constantFrom(...Object.keys(PAYMENTS)),
      timing: fc.constantFrom('end', 'start'),
      rise: fc.constantFrom(0, 3, -2, 'inflation', 'inflation'),
    })
    .map(({ length, ...rest }) => ({ ...rest, months: length * MONTHS[rest.depositEvery] }));
  return fc
    .array(stage, { minLength: 1, maxLength: 4 })
    .map(([first, ...rest]) => [{ ...first, amount: Math.abs(first.amount) }, ...rest]);
}

const charges = fc.record({
  fee: fc.constantFrom(0, 0.5, 2),
  tax: fc.constantFrom(0, 25),
  inflation: fc.constantFrom(2.5, 9, -1),
});

test.each([
  ['compound interest, in and out', stagesOf([...Object.keys(CREDITS), 'continuous'], -600), 150],
  ['simple interest among compound', stagesOf(['simple', 'simple', 'monthly'], 0), 60],
])('%s agrees to the cent with a payment-by-payment walk', (_, plans, numRuns) => {
  fc.assert(
    fc.property(plans, charges, (stages, whole) => {
      const expected = walk(stages, whole);
      const { answer, problem } = calculated(
        ...stages.map(({ months, ...rest }) => ({ ...rest, ...whole, years: `${months}m` })),
      );
      if (!expected) return void expect(problem).toMatch(/^Stage \d takes out/);
      const { exact } = answer;
      expect(exact.stages.map(({ closing }) => plainMoney(closing.balance))).toEqual(expected.stageEnds);
      expect([exact.end.paidIn, exact.end.withdrawn].map(plainMoney)).toEqual(expected.totals);
      const rows = scheduleOf(exact, { unit: 'year', inTodaysMoney: false });
      for (const [year, balance] of expected.yearEnds)
        expect(plainMoney(rows[year - 1].balance)).toBe(balance);
    }),
    { numRuns },
  );
});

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
  const rowsOf = ({ exact }) =>
    scheduleOf(exact, { unit: 'year', inTodaysMoney: false }).map(
      ({ time, balance }) => `${time} ${balance}`,
    );
  expect(rowsOf(cut)).toEqual(rowsOf(answerFor({ ...plan, years: 3 })));
});

test('a sum can take everything, to the cent shown, and no more', () => {
  const taking = (amount) => calculated({ amount: 100, years: 5, rate: 1 }, { amount, years: 1 });
  expect(plainMoney(taking(-105.12).answer.exact.end.balance)).toBe('0.00');
  expect(taking(-105.13).problem).toBe(
    'Stage 2 takes out 105.13, but by then the account holds only 105.12.',
  );
});

test('stages may add up to 100 years, and no more', () => {
  const lasting = (years) =>
    calculated({ amount: 1, years: '33y 4m', rate: 0 }, { years: '400m' }, { years });
  expect(lasting('400m').answer.exact.end.years.toFixed()).toBe('100');
  expect(lasting('401m').problems).toEqual([
    { name: 'years', stage: 2, text: expect.stringContaining('100 years 1 month in all') },
  ]);
});
