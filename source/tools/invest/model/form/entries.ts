import { type Decimal, ZERO } from '#lib/decimal.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { quote } from '#lib/text.ts';
import { readNumber, splitYield } from '#lib/typed-number.ts';
import { money, percentText, termText, trimmed } from '../words/figures.ts';
import { doingOf, numbered } from '../words/names.ts';
import { type FieldName, fieldOf, isOfPlan } from './fields.ts';
import {
  endsAtAge,
  type Form,
  has,
  hasPayments,
  hasTypedYield,
  isBlank,
  isUnknown,
  listsExpense,
  type Money,
  namesInflation,
  type Place,
  partsOf,
  rateSource,
  TARGET,
} from './form.ts';

/** Text from a flag or the prompt as a field holds it: on one line, and with one word for today's money. */
export function entryFrom(typed: string): string {
  return typed
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ (?:in |at )?today(?:['’]?s)?(?: money| prices)?$/i, ' today');
}

/** Whether a form cannot do without a field. */
export function isRequired(form: Form, place: Place): boolean {
  const { name, stage } = place;
  if (isUnknown(form, place)) return false;
  if (name === 'amount') return form.stages.length === 1 && !hasPayments(form, 0) && form.flows.length === 0;
  if (name === 'target') return form.solve !== 'nothing';
  if (name === 'age') return form.stages.some((_, each) => endsAtAge(form, each));
  if (name === 'years') return !endsAtAge(form, stage);
  return name === 'rate' && stage === 0;
}

/** Reads one field within its limits. A blank rate is the one before it, and any other blank that may be left is zero. */
export function readEntry(form: Form, asked: Place): Result<Decimal> {
  const place = asked.name === 'rate' ? rateSource(form, asked.stage) : asked;
  const { name, stage } = place;
  if (isUnknown(form, place) || (isBlank(form, place) && !isRequired(form, place))) return ok(ZERO);
  if (name === 'rise' && namesInflation(form, stage)) return ok(ZERO);
  if (name === 'age' && !has(form, 'age')) return fail('The plan ends at an age, so give yours now.');
  if (name === 'target' && isBlank(form, place)) return fail('Type the balance to reach, such as 50k.');
  const { figure, hasMinus } = partsOf(form, place);
  const { unit, limits, allows } = fieldOf(name, stage).range;
  // A minus sign before arithmetic is for its result.
  const isNegated = hasMinus && figure.trimStart().startsWith('=');
  const typed = hasMinus && !isNegated ? `-${figure}` : figure;
  const reading = readNumber(name === 'rate' ? splitYield(typed).rate : typed, unit);
  if (!reading.ok) return reading;
  if (!allows(reading.value)) return fail(`${quote(typed)} is out of range: ${limits}.`);
  return isNegated ? ok(ZERO.minus(reading.value)) : reading;
}

/** A field's number, which is zero if it cannot be read. */
export function numberIn(form: Form, place: Place): Decimal {
  const reading = readEntry(form, place);
  return reading.ok ? reading.value : ZERO;
}

/** Whether a sum is to be converted from today's prices. Zero is the same in any money. */
export function isTypedToday(form: Form, place: Place): boolean {
  return partsOf(form, place).money === 'today' && !numberIn(form, place).isZero();
}

/** Whether a stage spends. One whose payment is yet to be typed, or found, goes by what is meant. */
export function spends(form: Form, stage: number): boolean {
  const place: Place = { name: 'deposit', stage };
  const deposit = numberIn(form, place);
  if (!deposit.isZero()) return deposit.isNegative();
  if (partsOf(form, place).hasMinus) return true;
  const leavesNothing = has(form, 'target') && numberIn(form, TARGET).isZero();
  const isLast = stage === form.stages.length - 1;
  return isUnknown(form, place) && isLast && leavesNothing && !listsExpense(form);
}

/** Whether a stage's payments are in today's money, and rise with prices. */
export function followsInflation(form: Form, stage: number): boolean {
  if (!isBlank(form, { name: 'rise', stage })) return namesInflation(form, stage);
  const saysOtherwise = partsOf(form, { name: 'deposit', stage }).money === 'future';
  return form.spendingFollowsPrices && has(form, 'inflation') && spends(form, stage) && !saysOtherwise;
}

/** A form that says the same, but in which a blank rise has the other meaning or stays as it is. */
export function withSpendingFollowingPrices(form: Form, follows: boolean): Form {
  if (form.spendingFollowsPrices === follows) return form;
  const changed = { ...form, spendingFollowsPrices: follows };
  const stages = form.stages.map((stage, index) => {
    const followed = followsInflation(form, index);
    if (followsInflation(changed, index) === followed) return stage;
    return { ...stage, rise: followed ? 'inflation' : '0' };
  });
  return { ...changed, stages };
}

/** The money that the target is in. With inflation, one that is yet to be set starts in today's. */
export function targetMoneyOf(form: Form): Money | undefined {
  if (!has(form, 'inflation')) return isTypedToday(form, TARGET) ? 'today' : undefined;
  const { figure, money } = partsOf(form, TARGET);
  return money ?? (/^0?$/.test(figure.trim()) ? 'today' : 'future');
}

/** What a stage is called, by what it does: `Save`, `Spend 2`. */
export function stageNameIn(form: Form, stage: number): string {
  const doings = form.stages.map((_, each) => doingOf(each, spends(form, each), hasPayments(form, each)));
  return numbered(doings, stage);
}

/** Whether a form's last stage spends, so that its target is what is left behind. */
export function endsBySpending(form: Form): boolean {
  return spends(form, form.stages.length - 1);
}

/** The stage that ends with retirement, which is the one before the first that spends. It is negative if there is none. */
export function workingStageIn(form: Form): number {
  return form.stages.findIndex((_, stage) => spends(form, stage)) - 1;
}

/** What a field is called in a form. */
export function labelIn(form: Form, { name, stage }: { name: FieldName; stage: number }): string {
  if (name === 'deposit') return spends(form, stage) ? 'Spend' : 'Save';
  if (name === 'until' && stage === workingStageIn(form)) return 'Retire at';
  if (name === 'rate' && has(form, 'history')) return 'Steady rate';
  return name === 'target' && endsBySpending(form) ? 'Leave behind' : fieldOf(name, stage).label;
}

/** What a field is called, with its stage if the form has several: `Spend, until age`. */
export function fullLabelIn(form: Form, field: { name: FieldName; stage: number }): string {
  const label = labelIn(form, field);
  const isOnlyOne = label === 'Retire at' || (field.stage === 0 && ['amount', 'rate'].includes(field.name));
  if (form.stages.length === 1 || isOfPlan(field.name) || isOnlyOne) return label;
  const stageName = stageNameIn(form, field.stage);
  return stageName.startsWith(label) ? stageName : `${stageName}, ${label.toLowerCase()}`;
}

/** How a field was understood, with its unit, if it can be read. */
export function understood(form: Form, place: Place): string | undefined {
  if (place.name === 'rise' && followsInflation(form, place.stage)) return 'inflation';
  const reading = readEntry(form, place);
  if (!reading.ok) return undefined;
  const { value } = reading;
  const { unit } = fieldOf(place.name).range;
  if (unit === 'years') return termText(value);
  if (unit === 'percent')
    return percentText(value) + (place.name === 'rate' && hasTypedYield(form, place.stage) ? ' APY' : '');
  // A payment's label says which way it goes.
  const size = place.name === 'deposit' ? value.abs() : value;
  const sum = size.decimalPlaces() > 2 ? trimmed(size, 4) : money(size);
  return isTypedToday(form, place) ? `${sum} today` : sum;
}
