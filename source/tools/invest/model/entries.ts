import { type Decimal, ZERO } from '#lib/decimal.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { quote } from '#lib/text.ts';
import { readNumber, splitYield } from '#lib/typed-number.ts';
import { fieldOf } from './fields.ts';
import { type Form, hasPayments, isBlank, isUnknown, type Place, rateSource, textOf } from './form.ts';

/** Whether a stage's payments are to rise with inflation. The start of that word is enough. */
export function followsInflation(form: Form, stage: number): boolean {
  const typed = textOf(form, { name: 'rise', stage }).trim().toLowerCase();
  return typed !== '' && 'inflation'.startsWith(typed);
}

/** Whether a form cannot do without a field. */
export function isRequired(form: Form, place: Place): boolean {
  const { name, stage } = place;
  if (isUnknown(form, place)) return false;
  if (name === 'amount') return form.stages.length === 1 && !hasPayments(form, 0);
  if (name === 'target') return form.solve !== 'nothing';
  return name === 'years' || (name === 'rate' && stage === 0);
}

/** Reads one field within its limits. A blank rate is the one before it, and any other blank that may be left is zero. */
export function readEntry(form: Form, asked: Place): Result<Decimal> {
  const place = asked.name === 'rate' ? rateSource(form, asked.stage) : asked;
  const { name, stage } = place;
  if (isUnknown(form, place) || (isBlank(form, place) && !isRequired(form, place))) return ok(ZERO);
  if (name === 'rise' && followsInflation(form, stage)) return ok(ZERO);
  const typed = textOf(form, place);
  const { unit, limits, allows } = fieldOf(name, stage).range;
  const reading = readNumber(name === 'rate' ? splitYield(typed).rate : typed, unit);
  return !reading.ok || allows(reading.value) ? reading : fail(`${quote(typed)} is out of range: ${limits}.`);
}
