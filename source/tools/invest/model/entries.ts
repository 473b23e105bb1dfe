import { type Decimal, ZERO } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { quote } from '#lib/text.ts';
import { readNumber, splitYield } from '#lib/typed-number.ts';
import type { Unit } from '#lib/units.ts';
import {
  type Entry,
  type EntryName,
  type Form,
  hasPayments,
  isBlank,
  isUnknown,
  rateSource,
  textOf,
} from './form.ts';
import { MAX_AMOUNT, MAX_RATE, MAX_YEARS } from './plan.ts';

interface Rule {
  readonly unit: Unit;
  readonly limits: string;
  allows(value: Decimal): boolean;
}

function fromZeroTo(most: number, unit: Unit): Rule {
  const sign = unit === 'percent' ? '%' : '';
  return {
    unit,
    limits: `0${sign} to ${grouped(most)}${sign}`,
    allows: (value) => value.gte(0) && value.lte(most),
  };
}

const EITHER_WAY: Rule = {
  unit: 'money',
  limits: `up to ${grouped(MAX_AMOUNT)} either way`,
  allows: (value) => value.abs().lte(MAX_AMOUNT),
};

const RATE: Rule = {
  unit: 'percent',
  limits: `above -100% and up to ${grouped(MAX_RATE)}%`,
  allows: (value) => value.gt(-100) && value.lte(MAX_RATE),
};

const RULES: Record<EntryName, Rule> = {
  amount: fromZeroTo(MAX_AMOUNT, 'money'),
  years: fromZeroTo(MAX_YEARS, 'years'),
  rate: RATE,
  deposit: EITHER_WAY,
  rise: RATE,
  fee: { unit: 'percent', limits: '0% to under 100%', allows: (value) => value.gte(0) && value.lt(100) },
  tax: fromZeroTo(100, 'percent'),
  inflation: RATE,
  spread: { ...fromZeroTo(MAX_RATE, 'percent'), limits: `0 to ${grouped(MAX_RATE)}` },
  volatility: fromZeroTo(100, 'percent'),
  target: fromZeroTo(MAX_AMOUNT, 'money'),
};

/** What a field's number stands for. */
export function unitOf(name: EntryName): Unit {
  return RULES[name].unit;
}

/** The values that a field allows, in words. */
export function limitsOf(name: EntryName): string {
  return RULES[name].limits;
}

/** Whether a stage's payments are to rise with inflation. The start of that word is enough. */
export function followsInflation(form: Form, stage: number): boolean {
  const typed = textOf(form, { name: 'rise', stage }).trim().toLowerCase();
  return typed !== '' && 'inflation'.startsWith(typed);
}

/** Whether a form cannot do without a field. */
export function isRequired(form: Form, entry: Entry): boolean {
  const { name, stage } = entry;
  if (isUnknown(form, entry)) return false;
  if (name === 'amount') return form.stages.length === 1 && !hasPayments(form, 0);
  if (name === 'target') return form.solve !== 'nothing';
  return name === 'years' || (name === 'rate' && stage === 0);
}

/** Reads one field within its limits. A blank rate is the one before it, and any other blank that may be left is zero. */
export function readEntry(form: Form, asked: Entry): Result<Decimal> {
  const entry = asked.name === 'rate' ? rateSource(form, asked.stage) : asked;
  const { name, stage } = entry;
  if (isUnknown(form, entry) || (isBlank(form, entry) && !isRequired(form, entry))) return ok(ZERO);
  if (name === 'rise' && followsInflation(form, stage)) return ok(ZERO);
  const typed = textOf(form, entry);
  const { unit, limits, allows } = name === 'amount' && stage > 0 ? EITHER_WAY : RULES[name];
  const reading = readNumber(name === 'rate' ? splitYield(typed).rate : typed, unit);
  return !reading.ok || allows(reading.value) ? reading : fail(`${quote(typed)} is out of range: ${limits}.`);
}
