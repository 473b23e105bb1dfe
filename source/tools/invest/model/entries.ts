import { type Decimal, ZERO } from '#lib/decimal.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { quote } from '#lib/text.ts';
import { readNumber, splitYield } from '#lib/typed-number.ts';
import { fieldOf } from './fields.ts';
import { money, percentText, termText, trimmed } from './figures.ts';
import {
  endsAtAge,
  type Form,
  followsInflation,
  has,
  hasPayments,
  hasTypedYield,
  isBlank,
  isSum,
  isUnknown,
  type Money,
  type Place,
  partsOf,
  rateSource,
  TARGET,
  withStage,
  withText,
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
  if (name === 'amount') return form.stages.length === 1 && !hasPayments(form, 0);
  if (name === 'target') return form.solve !== 'nothing';
  if (name === 'age') return form.stages.some((_, each) => endsAtAge(form, each));
  return name === 'years' ? !endsAtAge(form, stage) : name === 'rate' && stage === 0;
}

/** Reads one field within its limits. A blank rate is the one before it, and any other blank that may be left is zero. */
export function readEntry(form: Form, asked: Place): Result<Decimal> {
  const place = asked.name === 'rate' ? rateSource(form, asked.stage) : asked;
  const { name, stage } = place;
  if (isUnknown(form, place) || (isBlank(form, place) && !isRequired(form, place))) return ok(ZERO);
  if (name === 'rise' && followsInflation(form, stage)) return ok(ZERO);
  if (name === 'age' && !has(form, 'age')) return fail('The plan ends at an age, so give yours now.');
  if (name === 'target' && isBlank(form, place)) return fail('Type the balance to reach, such as 50k.');
  const { figure } = partsOf(form, place);
  const { unit, limits, allows } = fieldOf(name, stage).range;
  const reading = readNumber(name === 'rate' ? splitYield(figure).rate : figure, unit);
  return !reading.ok || allows(reading.value)
    ? reading
    : fail(`${quote(figure)} is out of range: ${limits}.`);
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

// What the plan starts with is paid in today.
function isOpeningSum({ name, stage }: Place): boolean {
  return name === 'amount' && stage === 0;
}

/** The money that a sum is in, where inflation makes that matter. A target that is yet to be set starts in today's. */
export function moneyOf(form: Form, place: Place): Money | undefined {
  if (!isSum(place.name) || !(has(form, 'inflation') || isTypedToday(form, place))) return undefined;
  if (isOpeningSum(place) || (place.name === 'deposit' && followsInflation(form, place.stage)))
    return 'today';
  if (isUnknown(form, place)) return 'future';
  const { figure, money } = partsOf(form, place);
  return money ?? (place.name === 'target' && /^0?$/.test(figure.trim()) ? 'today' : 'future');
}

/** A form with a figure typed on the tab. A sum stays in the money that it was shown in, unless the figure names one. */
export function withFigure(form: Form, place: Place, typed: string): Form {
  const { figure, money: named } = partsOf(withText(form, place, typed), place);
  const shown = place.name === 'target' ? moneyOf(form, place) : undefined;
  const money = named ?? partsOf(form, place).money ?? shown;
  const after = withText(form, place, money ? `${figure} ${money}` : figure);
  return has(after, 'inflation') === has(form, 'inflation') ? after : withTargetFollowing(after);
}

// Whoever adds inflation to a goal meant it at today's prices. Emptying inflation takes that back, and a target in
// future money is then marked, so that it keeps its meaning while inflation is typed again.
function withTargetFollowing(form: Form): Form {
  const { figure, money } = partsOf(form, TARGET);
  if (numberIn(form, TARGET).isZero() || money === 'future') return form;
  if (has(form, 'inflation')) return { ...form, target: `${figure} today` };
  return { ...form, target: money === 'today' ? figure : `${figure} future` };
}

/** Why a field cannot be put in the other money, if it cannot. */
export function whyNotSwitched(form: Form, place: Place | undefined): string | undefined {
  if (!place || !isSum(place.name)) return 'Go to a target, a deposit or a one-off sum first.';
  if (isOpeningSum(place)) return "What you start with is in today's money already.";
  if (place.name === 'target' && partsOf(form, place).figure === '0') return 'Zero is the same in any money.';
  if (!moneyOf(form, place)) return 'Add inflation first.';
  const isStuck = moneyOf(withOtherMoney(form, place), place) === moneyOf(form, place);
  return isStuck ? 'This sum is found in the money of its own day.' : undefined;
}

/** A form with a sum in the other money. Payments with no rise of their own keep today's value by following inflation. */
export function withOtherMoney(form: Form, place: Place): Form {
  const { name, stage } = place;
  const money: Money = moneyOf(form, place) === 'today' ? 'future' : 'today';
  const { figure } = partsOf(form, place);
  const hasOwnRise = !isBlank(form, { name: 'rise', stage }) && !followsInflation(form, stage);
  return name === 'deposit' && !hasOwnRise
    ? withStage(form, stage, { deposit: figure, rise: money === 'today' ? 'inflation' : '' })
    : withText(form, place, `${figure} ${money}`);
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
  const sum = value.decimalPlaces() > 2 ? trimmed(value, 4) : money(value);
  return isTypedToday(form, place) ? `${sum} today` : sum;
}
