import { Decimal, rounded } from '#lib/decimal.ts';
import { abbreviated, counted, grouped } from '#lib/format.ts';
import { type Frequency, PAYMENTS_A_YEAR } from './plan.ts';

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

/** A number of years with its noun: `2.5 years`. */
export function yearsText(years: Decimal): string {
  return counted(trimmed(years), 'year');
}

function yearsAnd(count: number, unit: 'week' | 'month'): string {
  const unitsAYear = PAYMENTS_A_YEAR[unit];
  const [years, rest] = [Math.floor(count / unitsAYear), count % unitsAYear];
  return [years > 0 && counted(years, 'year'), rest > 0 && counted(rest, unit)].filter(Boolean).join(' ');
}

/** A typed term, exactly: in years, or with months where decimals would have to round it. */
export function termText(years: Decimal): string {
  const months = rounded(years.times(12), 18);
  return years.decimalPlaces() > 6 && months.isInteger() && months.gt(0)
    ? yearsAnd(months.toNumber(), 'month')
    : yearsText(years);
}

/** A time to the nearest month, or in weeks where payments fall on them, and whether that is exact. */
export function durationOf(years: Decimal, every: Frequency): { text: string; isExact: boolean } {
  const weeks = rounded(years.times(52), 6);
  const isWeekly = (every === 'week' || every === 'fortnight') && weeks.isInteger();
  const exact = isWeekly ? weeks : rounded(years.times(12), 6);
  const count = Math.max(1, exact.round().toNumber());
  if (years.isZero()) return { text: 'no time', isExact: true };
  return { text: yearsAnd(count, isWeekly ? 'week' : 'month'), isExact: exact.eq(count) };
}

/** When something happens: `after about 8 years 4 months`, `at once`. */
export function whenText(years: Decimal, every: Frequency): string {
  const { text, isExact } = durationOf(years, every);
  return years.isZero() ? 'at once' : `after ${isExact ? '' : 'about '}${text}`;
}

/** A term in a few characters: `1y 6m`. */
export function briefTerm(years: Decimal): string {
  const months = rounded(years.times(12), 6);
  if (!months.isInteger() || months.isZero()) return `${trimmed(years, 2)}y`;
  return yearsAnd(months.toNumber(), 'month').replace(/ (y|m)[a-z]+/g, '$1');
}

/** A sum without its cents, where it has none: `3,000`. */
export function briefMoney(value: Decimal): string {
  return money(value).replace(/\.00$/, '');
}

/** Printed sums, all shortened alike to fit a width: `609,985.50`, then `609,986`, then `610k`. */
export function shortenedSums(texts: readonly string[], width: number): string[] {
  const each = (show: (sum: Decimal) => string): string[] =>
    texts.map((text) => text.replace(/\d[\d,.]*/, (sum) => show(new Decimal(sum.replaceAll(',', '')))));
  const fit = (candidates: readonly string[]): boolean => candidates.every(({ length }) => length <= width);
  if (fit(texts)) return [...texts];
  const whole = each((sum) => grouped(sum.toFixed(0)));
  return fit(whole) ? whole : each((sum) => abbreviated(sum.toNumber()));
}
