import { Decimal, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { growthOf, type Pot, risenBy } from './growth.ts';
import { PAYMENTS_A_YEAR, type Plan, periodsOf, type Stage, totalYears } from './plan.ts';

/** How an account stands at some time in a stage, unrounded. */
export interface Standing {
  readonly pot: Pot;
  /** The stage's regular payments so far; negative for withdrawals. */
  readonly paid: Decimal;
}

/** How a stage would stand if it ended after any number of periods, with its balance free to go below zero. */
export type StageCurve = (periods: Decimal) => Standing;

/** When a stage's payments rise. */
export interface Rises {
  /** How many rises there have been by the first payment. */
  readonly atFirst: number;
  /** How many payments are made before the next rise. From then on there is one every year. */
  readonly firstRun: number;
  /** How many rises there have been by the payment of the period, whole or not, that ends at `periods`. */
  by(periods: number): number;
}

/** A count without the noise of floating point, so that twelve times a twelfth is whole. */
export function snapped(count: number): number {
  return Math.round(count * 1e9) / 1e9;
}

/** The rises of a stage that starts after some years: at the turn of its own years, or of the plan's if they follow inflation. */
export function risesOf({ rise, depositEvery, timing }: Stage, start: number): Rises {
  const periodsAYear = PAYMENTS_A_YEAR[depositEvery];
  const offset = rise === 'inflation' ? snapped(start * periodsAYear) : 0;
  const isAtStart = timing === 'start';
  // A payment at the very end of a year belongs to that year.
  const by = (periods: number): number =>
    isAtStart
      ? Math.floor((offset + Math.ceil(periods) - 1) / periodsAYear)
      : Math.ceil(snapped(offset + periods) / periodsAYear) - 1;
  const atFirst = by(1);
  const untilNext = (atFirst + 1) * periodsAYear - offset;
  return { atFirst, firstRun: isAtStart ? Math.ceil(untilNext) : Math.floor(untilNext), by };
}

/** What each rise multiplies a stage's payment by. */
export function riseFactorOf({ rise }: Stage, { inflation }: Plan): Decimal {
  return risenBy(rise === 'inflation' ? inflation : rise);
}

/** A run of periods with the same payment, and how things stand at its start. */
interface PaymentRun extends Standing {
  readonly from: number;
  readonly to: number;
  readonly payment: Decimal;
}

/**
 * The curve of one stage, from the pot that it opens with, its one-off sum included. It is followed a year at a
 * time, and remembers the years behind it.
 */
export function curveOf(plan: Plan, index: number, opening: Pot): StageCurve {
  const stage = at(plan.stages, index);
  const growth = growthOf(stage, plan);
  const rises = risesOf(stage, totalYears(plan.stages.slice(0, index)).toNumber());
  const factor = riseFactorOf(stage, plan);
  const periodsAYear = PAYMENTS_A_YEAR[stage.depositEvery];
  const paymentAfter = (count: number): Decimal => stage.deposit.times(factor.pow(count));
  const runs: PaymentRun[] = [
    { from: 0, to: rises.firstRun, payment: paymentAfter(rises.atFirst), pot: opening, paid: ZERO },
  ];

  function afterWhole(periods: number): Standing {
    const run = Math.max(0, Math.ceil((periods - rises.firstRun) / periodsAYear));
    while (runs.length <= run) {
      const { to, payment } = at(runs, runs.length - 1);
      runs.push({ from: to, to: to + periodsAYear, payment: payment.times(factor), ...afterWhole(to) });
    }
    const { from, payment, pot, paid } = at(runs, run);
    const length = new Decimal(periods - from);
    return { pot: growth.after(pot, payment, length), paid: paid.plus(payment.times(length)) };
  }

  return (periods) => {
    const { pot, paid } = afterWhole(periods.floor().toNumber());
    if (periods.isInteger()) return { pot, paid };
    const [payment, part] = [paymentAfter(rises.by(periods.toNumber())), periods.mod(1)];
    return {
      pot: growth.after(pot, payment, part),
      paid: paid.plus(payment.times(growth.shareOfPayment(part))),
    };
  };
}

/** The end of each year of a stage, in its periods. The last year may be a part of one. */
export function yearEnds(stage: Stage): Decimal[] {
  const periodsAYear = PAYMENTS_A_YEAR[stage.depositEvery];
  const length = Math.max(1, stage.years.ceil().toNumber());
  return Array.from({ length }, (_, year) =>
    year + 1 < length ? new Decimal((year + 1) * periodsAYear) : periodsOf(stage),
  );
}
