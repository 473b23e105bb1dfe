import { counted } from '../../lib/format.ts';
import { money, trimmed } from './figures.ts';
import { annualGrowth, CREDITS_A_YEAR, periodsOf } from './growth.ts';
import type { Terms } from './terms.ts';

function growthText(terms: Terms): string {
  const { compounding, rate } = terms;
  const share = `${trimmed(rate)}%`;
  if (compounding === 'simple') return `Each sum earns ${share} of itself a year, and interest earns none.`;
  const credits = compounding === 'continuous' ? undefined : CREDITS_A_YEAR[compounding];
  const formula = credits ? `(1 + ${share}/${credits})^${credits}` : `e^(${share})`;
  return `Each year multiplies the balance by ${formula} = ${trimmed(annualGrowth(terms))}.`;
}

function doublingText(terms: Terms): string[] {
  const isSimple = terms.compounding === 'simple';
  const years = isSimple ? 100 / terms.rate.toNumber() : Math.LN2 / Math.log(annualGrowth(terms).toNumber());
  return years > 0 && years < 10_000
    ? [`At this rate a sum doubles in ${counted(years.toFixed(1), 'year')}.`]
    : [];
}

/** The mathematics behind a plan, in a few sentences. */
export function workingsOf(terms: Terms): string[] {
  const { deposit, fee } = terms;
  const payments = counted(trimmed(periodsOf(terms)), deposit.isNegative() ? 'withdrawal' : 'deposit');
  return [
    growthText(terms),
    ...doublingText(terms),
    ...(fee.isZero()
      ? []
      : [`The fee leaves ${trimmed(fee.negated().plus(100))}% of the balance each year.`]),
    ...(deposit.isZero() ? [] : [`The term has room for ${payments} of ${money(deposit.abs())}.`]),
  ];
}
