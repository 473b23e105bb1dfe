import { type Decimal, rounded } from '../../lib/decimal.ts';
import { counted, grouped } from '../../lib/format.ts';
import { DEPOSITS_A_YEAR, type Terms } from './terms.ts';

/** The most digits that a sum is printed with, before its cents. */
export const PRINTABLE_DIGITS = 21;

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
  return isPrintable(value) ? grouped(plainMoney(value)) : 'too large to print';
}

/** A number to at most six places, with no trailing zeros. One that would vanish keeps its first digits. */
export function trimmed(value: Decimal, decimals = 6): string {
  const short = rounded(value, decimals);
  return grouped((short.isZero() ? rounded(value, 12).toSignificantDigits(2) : short).toFixed());
}

/** A number of years with its noun: `2.5 years`. */
export function yearsText(years: Decimal): string {
  return counted(trimmed(years), 'year');
}

/** A time counted in deposit periods, in whole years and then weeks or months: `8 years 4 months`. */
export function durationText(periods: Decimal, depositEvery: Terms['depositEvery']): string {
  const unit = depositEvery === 'week' && periods.isInteger() ? 'week' : 'month';
  const exact = periods.times(DEPOSITS_A_YEAR[unit]).div(DEPOSITS_A_YEAR[depositEvery]);
  const count = Math.max(1, exact.round().toNumber());
  const [years, rest] = [Math.floor(count / DEPOSITS_A_YEAR[unit]), count % DEPOSITS_A_YEAR[unit]];
  const words = [
    !exact.eq(count) && 'about',
    years > 0 && counted(years, 'year'),
    rest > 0 && counted(rest, unit),
  ];
  return words.filter(Boolean).join(' ');
}
