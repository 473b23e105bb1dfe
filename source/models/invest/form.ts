import { type Decimal, ZERO } from '../../lib/decimal.ts';
import { grouped } from '../../lib/format.ts';
import { fail, ok, type Result } from '../../lib/result.ts';
import { quote } from '../../lib/text.ts';
import { readNumber } from '../../lib/typed-number.ts';
import type { Unit } from '../../lib/units.ts';
import { COMPOUNDINGS, FREQUENCIES, MAX_AMOUNT, MAX_RATE, MAX_YEARS, TIMINGS, UNKNOWNS } from './terms.ts';

/** The fields that are typed. */
export const NUMBER_FIELDS = [
  'amount',
  'years',
  'rate',
  'deposit',
  'fee',
  'inflation',
  'spread',
  'target',
] as const;

/** The fields that are chosen, with their choices, the default first. */
export const CHOICES = {
  compounding: COMPOUNDINGS,
  depositEvery: FREQUENCIES,
  timing: TIMINGS,
  solve: ['nothing', ...UNKNOWNS],
} as const;

/** A field that is typed. */
export type NumberField = (typeof NUMBER_FIELDS)[number];

/** A field that is chosen. */
export type ChoiceField = keyof typeof CHOICES;

/** Any field. */
export type FieldName = NumberField | ChoiceField;

/** The calculator's entries as they were typed, from the tab or from flags. */
export type Form = { readonly [Name in NumberField]: string } & {
  readonly [Name in ChoiceField]: (typeof CHOICES)[Name][number];
};

/** A form with nothing typed and every choice at its default. */
export const BLANK_FORM: Form = {
  amount: '',
  years: '',
  rate: '',
  compounding: 'monthly',
  deposit: '',
  depositEvery: 'month',
  timing: 'end',
  fee: '',
  inflation: '',
  spread: '',
  solve: 'nothing',
  target: '',
};

/** The fields in the order of the form. */
export const FIELD_ORDER = Object.keys(BLANK_FORM) as readonly FieldName[];

interface Rule {
  readonly unit: Unit;
  readonly isRequired: boolean;
  readonly limits: string;
  allows(value: Decimal): boolean;
}

const SUM = {
  unit: 'money',
  isRequired: true,
  limits: `0 to ${grouped(MAX_AMOUNT)}`,
  allows: (value) => value.gte(0) && value.lte(MAX_AMOUNT),
} satisfies Rule;

const RATE = {
  unit: 'percent',
  isRequired: false,
  limits: `above -100% and up to ${grouped(MAX_RATE)}%`,
  allows: (value) => value.gt(-100) && value.lte(MAX_RATE),
} satisfies Rule;

const RULES: Record<NumberField, Rule> = {
  amount: SUM,
  target: SUM,
  deposit: {
    ...SUM,
    isRequired: false,
    limits: `up to ${grouped(MAX_AMOUNT)} either way`,
    allows: (value) => value.abs().lte(MAX_AMOUNT),
  },
  years: {
    unit: 'years',
    isRequired: true,
    limits: `0 to ${MAX_YEARS}`,
    allows: (value) => value.gte(0) && value.lte(MAX_YEARS),
  },
  rate: { ...RATE, isRequired: true },
  inflation: RATE,
  fee: { ...RATE, limits: '0% to under 100%', allows: (value) => value.gte(0) && value.lt(100) },
  spread: {
    ...RATE,
    limits: `0 to ${grouped(MAX_RATE)}`,
    allows: (value) => value.gte(0) && value.lte(MAX_RATE),
  },
};

/** Whether a field is chosen, not typed. */
export function isChoice(name: FieldName): name is ChoiceField {
  return name in CHOICES;
}

/** What a field's number stands for. */
export function unitOf(name: NumberField): Unit {
  return RULES[name].unit;
}

/** The values that a field allows, in words. */
export function limitsOf(name: NumberField): string {
  return RULES[name].limits;
}

/** Whether a form makes use of a field: the unknown is left out, and so is a target with nothing to solve. */
export function isInUse(form: Form, name: FieldName): boolean {
  return name === 'target' ? form.solve !== 'nothing' : name !== form.solve;
}

/** Whether a form cannot do without a field. */
export function isRequired(form: Form, name: NumberField): boolean {
  return RULES[name].isRequired && isInUse(form, name);
}

/** Reads one field within its limits. A blank field that may be left out is zero. */
export function readField(form: Form, name: NumberField): Result<Decimal> {
  const typed = form[name];
  if (name === form.solve || (typed.trim() === '' && !isRequired(form, name))) return ok(ZERO);
  const { unit, limits, allows } = RULES[name];
  const reading = readNumber(typed, unit);
  return !reading.ok || allows(reading.value) ? reading : fail(`${quote(typed)} is out of range: ${limits}.`);
}
