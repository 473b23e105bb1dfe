import type { Decimal } from '../../lib/decimal.ts';
import { grouped } from '../../lib/format.ts';
import { durationText, money, trimmed, yearsText } from './figures.ts';
import { type NumberField, unitOf } from './form.ts';
import { periodsOf } from './growth.ts';
import type { Plan } from './plan.ts';
import type { Compounding, Terms } from './terms.ts';

/** A figure with its name. */
export interface Figure {
  readonly label: string;
  readonly value: string;
}

const COMPOUNDING_WORDS: Record<Compounding, string> = {
  simple: 'simple interest',
  yearly: 'compounded yearly',
  semiannual: 'compounded twice a year',
  quarterly: 'compounded quarterly',
  monthly: 'compounded monthly',
  daily: 'compounded daily',
  continuous: 'compounded continuously',
};

/** How an entry was understood, in full and with its unit. */
export function understood(name: NumberField, value: Decimal): string {
  const unit = unitOf(name);
  if (unit === 'money') return grouped(value.toFixed(Math.max(2, value.decimalPlaces())));
  return unit === 'percent'
    ? `${grouped(value.toFixed())}%`
    : `${value.toFixed()} ${value.eq(1) ? 'year' : 'years'}`;
}

/** The answer to the question asked: the future value, or the figure that was solved for. */
export function headlineOf({ goal, terms, futureValue }: Plan): Figure {
  switch (goal?.unknown) {
    case undefined:
      return { label: 'Future value', value: money(futureValue) };
    case 'amount':
      return { label: 'Amount needed', value: money(terms.amount) };
    case 'deposit':
      return { label: `Deposit a ${terms.depositEvery}`, value: money(terms.deposit) };
    case 'rate':
      return { label: 'Rate needed', value: `${trimmed(terms.rate)}%` };
    case 'years':
      return { label: 'Years needed', value: trimmed(terms.years) };
  }
}

/** The figures that go with the headline. */
export function detailsOf(plan: Plan): Figure[] {
  const sum = (label: string, value: Decimal | undefined): Figure[] =>
    value ? [{ label, value: money(value) }] : [];
  return [
    ...sum('Future value', plan.goal && plan.futureValue),
    ...sum('Paid in', plan.paidIn),
    ...sum('Withdrawn', plan.withdrawn.isZero() ? undefined : plan.withdrawn),
    ...sum(plan.feeCost ? 'Interest after fee' : 'Interest', plan.interest),
    { label: 'Effective annual rate', value: `${trimmed(plan.effectiveRate, 3)}%` },
    ...sum('The fee cost', plan.feeCost),
    ...sum("In today's money", plan.inflation?.realValue),
    ...(plan.spread ?? []).map(({ rate, value }) => ({
      label: `At ${trimmed(rate, 3)}%`,
      value: value ? money(value) : 'rate out of range',
    })),
  ];
}

/** What the figures do not say by themselves: a goal that is already met, an account that runs dry. */
export function remarksOf({ goal, emptying, terms }: Plan): string[] {
  const remarks = goal?.remark ? [goal.remark] : [];
  if (!emptying) return remarks;
  const cause = terms.deposit.isNegative() ? 'Withdrawals' : 'Losses';
  const when = emptying.periods.isZero()
    ? 'at once'
    : `after ${durationText(emptying.periods, terms.depositEvery)}`;
  return [...remarks, `${cause} empty the account ${when}.`];
}

/** The terms and what they assume, in a sentence. */
export function assumptionsOf(terms: Terms): string {
  const { amount, years, rate, compounding, deposit, depositEvery, timing, fee } = terms;
  const clauses = [
    `${money(amount)} for ${yearsText(years)} at a fixed ${trimmed(rate)}%, ${COMPOUNDING_WORDS[compounding]}`,
  ];
  if (!deposit.isZero()) {
    const direction = deposit.isNegative() ? 'out' : 'in';
    const part = periodsOf(terms).isInteger() ? '' : ', the last pro rata';
    clauses.push(`${money(deposit.abs())} ${direction} at each ${depositEvery}'s ${timing}${part}`);
  }
  if (!fee.isZero()) clauses.push(`${trimmed(fee)}% fee a year`);
  return `${clauses.join('; ')}; no tax.`;
}
