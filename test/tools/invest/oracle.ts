import { Decimal as Base } from 'decimal.js';
import fc from 'fast-check';
import { Decimal } from '#lib/decimal.ts';
import { finish } from '#lib/task.ts';
import { CHOICE_NAMES, FIELDS } from '#tools/invest/model/form/fields.ts';
import { answering } from '#tools/invest/model/solve/answer.ts';

const Exact = Base.clone({ precision: 40, rounding: Base.ROUND_HALF_UP });
const CREDITS = { yearly: 1, semiannual: 2, quarterly: 4, monthly: 12, daily: 365 };
// Every payment falls on a whole number of these parts of a year.
const TICKS = 156;

export const PAYMENTS = { week: 52, fortnight: 26, month: 12, quarter: 4, year: 1 };

/** The fewest months that hold a whole number of payments. */
export const MONTHS = { week: 3, fortnight: 6, month: 1, quarter: 3, year: 12 };

const share = (percent) => new Exact(percent).div(100);
const cents = (value) => value.toDecimalPlaces(18).toFixed(2);

const powers = new Map();

function power(base, count, parts) {
  const key = [base, count, parts].join();
  if (!powers.has(key)) powers.set(key, base.pow(new Exact(count).div(parts)));
  return powers.get(key);
}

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

/** Makes every payment of a plan in turn, sharing no code with the model. It gives nothing if a one-off sum is not there. */
export function walk(stages, { fee, tax, inflation }) {
  let principal = new Exact(0);
  let interest = new Exact(0);
  let tick = 0;
  let isPaidInFull = true;
  const yearEnds = new Map();
  const stageEnds = [];
  const totals = { paidIn: new Exact(0), withdrawn: new Exact(0) };

  function pay(due) {
    const sum = Exact.max(due, principal.plus(interest).negated());
    const fromInterest = Exact.min(Exact.max(sum.negated(), 0), interest);
    [principal, interest] = [principal.plus(sum).plus(fromInterest), interest.minus(fromInterest)];
    const name = sum.lt(0) ? 'withdrawn' : 'paidIn';
    totals[name] = totals[name].plus(sum.abs());
    isPaidInFull &&= sum.minus(due).lt(0.005);
  }

  for (const stage of stages) {
    const perYear = PAYMENTS[stage.depositEvery];
    const isSimple = stage.compounding === 'simple';
    const kept = power(share(100 - fee), 1, perYear);
    const factor = isSimple ? kept : power(yearlyGrowth(stage, tax), 1, perYear).times(kept);
    const simpleRate = isSimple
      ? share(stage.rate)
          .times(share(100 - tax))
          .div(perYear)
      : 0;
    const raised = (sum, isToday) =>
      (isToday ? power(share(100 + inflation), tick, TICKS) : new Exact(1)).times(sum);
    const amount = raised(stage.amount, stage.isAmountToday);
    const deposit = raised(stage.deposit, stage.isDepositToday && stage.rise !== 'inflation');
    if (!isSimple) [principal, interest] = [principal.plus(interest), new Exact(0)];
    if (principal.plus(interest).plus(amount).lt(-0.005)) return undefined;
    pay(amount);
    for (let period = 0; period < Math.round((stage.months * perYear) / 12); period++) {
      const end = tick + TICKS / perYear;
      const planYear = Math.floor((stage.timing === 'start' ? tick : end - 1) / TICKS);
      const payment =
        stage.rise === 'inflation'
          ? power(share(100 + inflation), planYear, 1).times(deposit)
          : power(share(100 + stage.rise), Math.floor(period / perYear), 1).times(deposit);
      if (stage.timing === 'start') pay(payment);
      [principal, interest] = [
        principal.times(factor),
        interest.plus(principal.times(simpleRate)).times(kept),
      ];
      if (stage.timing === 'end') pay(payment);
      tick = end;
      if (tick % TICKS === 0) yearEnds.set(tick / TICKS, cents(principal.plus(interest)));
    }
    stageEnds.push(cents(principal.plus(interest)));
  }
  return { stageEnds, yearEnds, isPaidInFull, totals: [totals.paidIn, totals.withdrawn].map(cents) };
}

const PLAIN = {
  amount: 0,
  months: 0,
  rate: 0,
  compounding: 'monthly',
  deposit: 0,
  depositEvery: 'month',
  timing: 'end',
  rise: 0,
};

/** Puts a question to the model with no form, in the terms that `walk` takes. */
export function ask(stages, { fee = 0, tax = 0, inflation = 0, age, goal, target, isTargetToday } = {}) {
  const decimals = (figures) =>
    Object.fromEntries(
      Object.entries(figures).map(([name, value]) => [
        name,
        typeof value === 'number' ? new Decimal(value) : value,
      ]),
    );
  const stageOf = ({ months, ...rest }) => ({ ...decimals(rest), years: new Decimal(months).div(12) });
  const whole = decimals({ fee, tax, inflation, age, target, isTargetToday, spread: 0 });
  // As on a form, a figure that is solved for is in the money of its own day, and ends at no age.
  const overruled = {
    amount: { isAmountToday: false },
    deposit: { isDepositToday: false },
    years: { until: undefined },
  };
  const own = (stage, index) => ({
    ...PLAIN,
    ...stage,
    ...(index === goal?.stage && overruled[goal.unknown]),
  });
  return finish(answering({ ...whole, flows: [], stages: stages.map(own).map(stageOf) }, goal));
}

/** Any stage of whole payments, with some of its figures drawn from elsewhere. */
export const anyStage = (figures = {}) =>
  fc
    .record({
      amount: fc.oneof(fc.constant(0), fc.integer({ min: -6000, max: 200_000 })),
      isAmountToday: fc.boolean(),
      length: fc.integer({ min: 1, max: 15 }),
      rate: fc.integer({ min: -300, max: 1200 }).map((points) => points / 100),
      compounding: fc.constantFrom(...Object.keys(CREDITS), 'continuous'),
      deposit: fc.integer({ min: -2400, max: 2000 }),
      isDepositToday: fc.boolean(),
      depositEvery: fc.constantFrom(...Object.keys(PAYMENTS)),
      timing: fc.constantFrom('end', 'start'),
      rise: fc.constantFrom(0, 3, -2, 'inflation', 'inflation'),
      ...figures,
    })
    .map(({ length, ...rest }) => ({ ...rest, months: length * MONTHS[rest.depositEvery] }));

/** Any plan of up to three such stages. */
export const anyStages = (figures) =>
  fc
    .array(anyStage(figures), { minLength: 1, maxLength: 3 })
    .map(([first, ...rest]) => [{ ...first, amount: Math.abs(first.amount) }, ...rest]);

/** Any fee, tax and inflation. */
export const anyCharges = fc.record({
  fee: fc.constantFrom(0, 0.5, 2),
  tax: fc.constantFrom(0, 25),
  inflation: fc.constantFrom(2.5, 9, -1),
});

/** Any choice for each picked field of a form. */
export const anyChoices = Object.fromEntries(
  CHOICE_NAMES.map((name) => [name, fc.constantFrom(...FIELDS[name].choices)]),
);
