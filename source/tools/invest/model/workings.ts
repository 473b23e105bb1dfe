import { counted } from '#lib/format.ts';
import { money, percentText, trimmed } from './figures.ts';
import { annualGrowth, CREDITS_A_YEAR, leftAfter } from './growth.ts';
import { isDrawing, isFlat, type Plan, periodsOf, type Stage } from './plan.ts';

function growthText(stage: Stage): string {
  const { compounding } = stage;
  const share = percentText(stage.rate);
  if (compounding === 'simple') return `Each sum earns ${share} of itself a year, and interest earns none.`;
  const credits = compounding === 'continuous' ? undefined : CREDITS_A_YEAR[compounding];
  const formula = credits ? `(1 + ${share}/${credits})^${credits}` : `e^(${share})`;
  return `Each year multiplies the balance by ${formula} = ${trimmed(annualGrowth(stage))}.`;
}

function doublingText(stage: Stage): string[] {
  const isSimple = stage.compounding === 'simple';
  const years = isSimple ? 100 / stage.rate.toNumber() : Math.LN2 / Math.log(annualGrowth(stage).toNumber());
  return years > 0 && years < 10_000
    ? [`At this rate a sum doubles in ${counted(years.toFixed(1), 'year')}.`]
    : [];
}

/** The mathematics behind one stage of a plan, in a few sentences. */
export function workingsOf(stage: Stage, { fee, tax }: Plan): string[] {
  const payments = counted(trimmed(periodsOf(stage)), isDrawing(stage) ? 'withdrawal' : 'deposit');
  const size = isFlat(stage) ? ` of ${money(stage.deposit.abs())}` : '';
  const left = (charge: Plan['fee']): string => percentText(leftAfter(charge).times(100));
  return [
    growthText(stage),
    ...doublingText(stage),
    ...(tax.isZero() ? [] : [`Tax then leaves ${left(tax)} of each year's interest.`]),
    ...(fee.isZero() ? [] : [`The fee leaves ${left(fee)} of the balance each year.`]),
    ...(stage.deposit.isZero() ? [] : [`The term has room for ${payments}${size}.`]),
  ];
}
