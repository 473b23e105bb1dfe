import { at, sum } from '#lib/list.ts';
import type { Bin, Significance } from './experiment.ts';

/** The test's approximation is sound when every group is expected at least this often. */
const LEAST_EXPECTED = 5;

/** Past this, e^-x is too small for a double, and the tail is 0 to far more places than are shown. */
const UNDERFLOW = 700;

interface Group {
  count: number;
  expected: number;
}

// Joins neighbouring bins until each group is large enough. This goes by the chances and never by the counts.
function groupsOf(counts: readonly number[], bins: readonly Bin[]): Group[] {
  const trials = sum(counts);
  const groups: Group[] = [];
  let open: Group = { count: 0, expected: 0 };
  for (const [index, count] of counts.entries()) {
    open = { count: open.count + count, expected: open.expected + trials * (at(bins, index).chance ?? 0) };
    if (open.expected < LEAST_EXPECTED) continue;
    groups.push(open);
    open = { count: 0, expected: 0 };
  }
  const last = groups.pop();
  return last ? [...groups, { count: last.count + open.count, expected: last.expected + open.expected }] : [];
}

/** The chance that a chi-square variable with so many degrees of freedom is at least `statistic`. */
export function chiSquareTail(statistic: number, degrees: number): number {
  const x = statistic / 2;
  if (x > UNDERFLOW) return 0;
  // The distribution function is the sum of e^-x x^a / a! over a = degrees / 2, degrees / 2 + 1, and so on.
  const isOdd = degrees % 2 === 1;
  let power = isOdd ? 0.5 : 0;
  let term = Math.exp(-x) * (isOdd ? 2 * Math.sqrt(x / Math.PI) : 1);
  let below = 0;
  while (power < degrees / 2 || term > below * Number.EPSILON) {
    if (power >= degrees / 2) below += term;
    power += 1;
    term *= x / power;
  }
  return Math.max(0, 1 - below);
}

/** Pearson's test of counts against the exact chances of their bins. */
export function chiSquareTest(counts: readonly number[], bins: readonly Bin[]): Significance | undefined {
  const groups = groupsOf(counts, bins);
  if (groups.length < 2) return undefined;
  const statistic = sum(groups.map(({ count, expected }) => (count - expected) ** 2 / expected));
  return { test: 'chi-square', pValue: chiSquareTail(statistic, groups.length - 1) };
}
