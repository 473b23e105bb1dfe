import { Decimal, rounded } from '#lib/decimal.ts';
import { abbreviated, counted, grouped } from '#lib/format.ts';
import { type Frequency, PAYMENTS_A_YEAR, type Plan } from '../engine/plan.ts';

/** The smallest sum. */
export const CENT: Decimal = new Decimal('0.01');

/** The most digits that a sum is printed with, before its cents. */
export const PRINTABLE_DIGITS = 21;

const TOO_LARGE = 'too large to print';

/** Whether a sum is small enough to print in full. */
export function isPrintable(value: Decimal): boolean {
  return value.e < PRINTABLE_DIGITS;
}

/** A sum to the cent in plain digits, for JSON and CSV: `11386.28`. */
export function plainMoney(value: Decimal): string {
  return rounded(value, 2).toFixed(2);
}

/** A rate or a term to six places in plain digits: `3.250000`. */
export function plainSix(value: Decimal): string {
  return rounded(value, 6).toFixed(6);
}

/** A sum as people read it: `11,386.28`. One with too many digits says so. */
export function money(value: Decimal): string {
  return isPrintable(value) ? grouped(plainMoney(value)) : TOO_LARGE;
}

/** A sum to the nearest whole unit: `11,386`. */
export function wholeMoney(value: Decimal): string {
  return isPrintable(value) ? grouped(rounded(value, 0).toFixed()) : TOO_LARGE;
}

/** A number to at most six places, with no trailing zeros. One that would vanish keeps its first digits. */
export function trimmed(value: Decimal, decimals = 6): string {
  const short = rounded(value, decimals);
  return grouped((short.isZero() ? rounded(value, 12).toSignificantDigits(2) : short).toFixed());
}

/** A sum that is only an estimate, to three significant digits: `26,600`. */
export function roughMoney(value: Decimal): string {
  const rough = rounded(value.toSignificantDigits(3), 0);
  return isPrintable(rough) ? grouped(rough.toFixed()) : TOO_LARGE;
}

/** A percentage to at most some places: `3.25%`. */
export function percentText(value: Decimal, decimals = 6): string {
  return `${trimmed(value, decimals)}%`;
}

function yearsAnd(count: number, unit: 'week' | 'month'): string {
  const unitsAYear = PAYMENTS_A_YEAR[unit];
  const years = Math.floor(count / unitsAYear);
  const rest = count % unitsAYear;
  return [years > 0 && counted(years, 'year'), rest > 0 && counted(rest, unit)].filter(Boolean).join(' ');
}

/** A term in whole months if it has them, and otherwise in years to some places: `1 year 6 months`, `7.3 years`. */
export function termText(years: Decimal, decimals = 6): string {
  const months = rounded(years.times(12), 6);
  const isInMonths = months.isInteger() && months.gt(0);
  return isInMonths ? yearsAnd(months.toNumber(), 'month') : counted(trimmed(years, decimals), 'year');
}

/** A time in months, or in weeks where payments fall on them: `8 years 4 months`, or `about` that. */
export function durationText(years: Decimal, every: Frequency = 'month'): string {
  if (years.isZero()) return 'no time';
  const weeks = rounded(years.times(52), 6);
  const isWeekly = (every === 'week' || every === 'fortnight') && weeks.isInteger();
  const exact = isWeekly ? weeks : rounded(years.times(12), 6);
  const count = Math.max(1, exact.round().toNumber());
  return `${exact.eq(count) ? '' : 'about '}${yearsAnd(count, isWeekly ? 'week' : 'month')}`;
}

/** The age some years after another: `65`, `61 years 11 months`. */
export function ageText(age: Decimal, years: Decimal, every?: Frequency): string {
  const then = rounded(age.plus(years), 18);
  return then.isInteger() ? then.toFixed() : durationText(then, every);
}

/** When something happens in a plan: `after 8 years 4 months`, `at once`, or with an age `at 61 years 11 months`. */
export function whenText({ age }: Pick<Plan, 'age'>, years: Decimal, every?: Frequency): string {
  if (years.isZero()) return 'at once';
  return age ? `at ${ageText(age, years, every)}` : `after ${durationText(years, every)}`;
}

/** A term or an age in words, in a few characters: `23y 9m`. */
export function abridged(text: string): string {
  return text.replace('about ', '').replace(/ (y|m|w)(?:ear|onth|eek)s?/g, '$1');
}

/** A term in a few characters: `1y 6m`. */
export function briefTerm(years: Decimal): string {
  return abridged(termText(years, 2));
}

/** An age in a few characters: `65`, `62y 3m`. */
export function briefAge(age: Decimal): string {
  return rounded(age, 18).isInteger() ? trimmed(age) : briefTerm(age);
}

/** A sum without its cents, where it has none: `3,000`. */
export function briefMoney(value: Decimal): string {
  return money(value).replace(/\.00$/, '');
}

/** Printed sums, all shortened alike to fit a width: `609,985.50`, then `609,986`, then `610k`. Other texts stay as they are. */
export function shortenedSums(texts: readonly string[], width: number): string[] {
  const each = (show: (sum: Decimal) => string): string[] =>
    texts.map((text) =>
      text.replace(/(?<=^[+-]?)\d[\d,.]*$/, (sum) => show(new Decimal(sum.replaceAll(',', '')))),
    );
  const fit = (candidates: readonly string[]): boolean => candidates.every(({ length }) => length <= width);
  if (fit(texts)) return [...texts];
  const whole = each((sum) => grouped(sum.toFixed(0)));
  return fit(whole) ? whole : each((sum) => abbreviated(sum.toNumber()));
}
