import { clamp } from './list.ts';

/** Puts commas between the thousands of a plain decimal number: `1234.5` gives `1,234.5`. */
export function grouped(value: number | string): string {
  return String(value).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** A count with its noun: `1 card`, `2,000 cards`. */
export function counted(count: number | string, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${Number(count) === 1 ? noun : plural}`;
}

/** A share of a whole as a percentage. A share of nothing is 0%. */
export function percent(part: number, whole: number, decimals = 0): string {
  return `${(whole === 0 ? 0 : (100 * part) / whole).toFixed(decimals)}%`;
}

/** A chance as a percentage that is never rounded to impossible or to certain. */
export function chance(ways: number, total: number): string {
  const share = ways / total;
  if (share > 0 && share < 0.001) return '<0.1%';
  if (share < 1 && share > 0.999) return '>99.9%';
  return percent(ways, total, 1);
}

/** A number to two decimals with its sign, and with no sign where it rounds to zero. */
export function signed(value: number): string {
  const size = Math.abs(value).toFixed(2);
  if (Number(size) === 0) return size;
  return `${value < 0 ? '-' : '+'}${size}`;
}

const SUFFIXES = ['', 'k', 'M', 'B', 'T', 'Qa', 'Qi', 'Sx'];

/** A number in three significant digits, for an axis: `11.4k`. */
export function abbreviated(value: number): string {
  const rounded = Number(value.toPrecision(3));
  const step = clamp(Math.floor(Math.log10(rounded) / 3), 0, SUFFIXES.length - 1);
  return `${Number((rounded / 1000 ** step).toFixed(2))}${SUFFIXES[step]}`;
}
