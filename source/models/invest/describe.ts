import { type Decimal, rounded } from '../../lib/decimal.ts';
import { grouped } from '../../lib/format.ts';
import type { Emptying } from './account.ts';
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
    {
      label: plan.feeCost ? 'Effective rate before fee' : 'Effective annual rate',
      value: `${trimmed(plan.effectiveRate, 3)}%`,
    },
    ...sum('The fee cost', plan.feeCost),
    ...sum("In today's money", plan.inflation?.realValue),
    ...(plan.spread ?? []).map(({ rate, value, emptying }) => ({
      label: `At ${trimmed(rate, 3)}%`,
      value: emptying
        ? `empty ${emptyingText(emptying, plan.terms)}`
        : value
          ? money(value)
          : 'rate out of range',
    })),
  ];
}

function emptyingText({ periods }: Emptying, { depositEvery }: Terms): string {
  return periods.isZero() ? 'at once' : `after ${durationText(periods, depositEvery)}`;
}

function goalRemarks({ goal, terms, futureValue, withdrawn }: Plan): string[] {
  if (!goal) return [];
  const remarks = goal.remark ? [goal.remark] : [];
  // An account that runs dry ends on nothing, and falls short in what it pays out.
  const owed =
    goal.unknown === 'deposit' && goal.target.isZero() && periodsOf(terms).isInteger()
      ? terms.deposit.times(periodsOf(terms)).negated().minus(withdrawn)
      : 0;
  const shortfall = goal.target.minus(futureValue).plus(owed);
  if (goal.unknown === 'years' && !rounded(terms.years, 6).isInteger()) {
    remarks.push(`That is ${durationText(rounded(periodsOf(terms), 6), terms.depositEvery)}.`);
  } else if ((goal.unknown === 'amount' || goal.unknown === 'deposit') && shortfall.gte(0.01)) {
    remarks.push(
      `To the nearest cent it ends ${money(shortfall)} short; ${money(goal.value.plus(0.01))} is enough.`,
    );
  }
  return remarks;
}

/** What the figures do not say by themselves: a goal already met or just missed, an account that runs dry. */
export function remarksOf(plan: Plan): string[] {
  const { emptying, terms } = plan;
  const cause = terms.deposit.isNegative() ? 'Withdrawals' : 'Losses';
  const isOverdrawn = terms.compounding === 'simple' && terms.rate.gt(0) && plan.withdrawn.gt(terms.amount);
  return [
    ...goalRemarks(plan),
    ...(isOverdrawn ? ['Withdrawals beyond the amount cost simple interest.'] : []),
    ...(emptying ? [`${cause} empty the account ${emptyingText(emptying, terms)}.`] : []),
  ];
}

/** The terms and what they assume, in a sentence. */
export function assumptionsOf(terms: Terms): string {
  const { amount, years, rate, compounding, deposit, depositEvery, timing, fee } = terms;
  const clauses = [
    `${money(amount)} for ${yearsText(years)} at a fixed ${trimmed(rate)}%, ${COMPOUNDING_WORDS[compounding]}`,
  ];
  if (!deposit.isZero()) {
    const direction = deposit.isNegative() ? 'out' : 'in';
    const part = periodsOf(terms).isInteger() ? '' : ', the last in part';
    clauses.push(`${money(deposit.abs())} ${direction} at each ${depositEvery}'s ${timing}${part}`);
  }
  if (!fee.isZero()) clauses.push(`${trimmed(fee)}% fee a year`);
  return `${clauses.join('; ')}; no tax.`;
}
