import { type Decimal, rounded } from '../../lib/decimal.ts';
import { counted, grouped } from '../../lib/format.ts';
import { DEPOSITS_A_YEAR, type Terms } from './terms.ts';

/** A sum to the cent in plain digits, for JSON and CSV: `11386.28`. */
export function plainMoney(value: Decimal): string {
  return rounded(value, 2).toFixed(2);
}

/** A rate or a term to six places in plain digits: `3.250000`. */
export function plainSix(value: Decimal): string {
  return rounded(value, 6).toFixed(6);
}

/** A sum as people read it: `11,386.28`. */
export function money(value: Decimal): string {
  return grouped(plainMoney(value));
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

/** A time counted in deposit periods, in whole years and periods: `8 years 4 months`. */
export function durationText(periods: Decimal, depositEvery: Terms['depositEvery']): string {
  const periodsAYear = DEPOSITS_A_YEAR[depositEvery];
  if (!periods.isInteger()) return yearsText(periods.div(periodsAYear));
  const years = Math.floor(periods.toNumber() / periodsAYear);
  const rest = periods.toNumber() % periodsAYear;
  return [years > 0 && counted(years, 'year'), rest > 0 && counted(rest, depositEvery)]
    .filter(Boolean)
    .join(' ');
}
