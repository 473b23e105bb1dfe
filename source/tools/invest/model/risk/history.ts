import type { Decimal } from '#lib/decimal.ts';
import { at, range } from '#lib/list.ts';
import { chargesOf, numberOf } from '../engine/growth.ts';
import { spansOf } from '../engine/payments.ts';
import type { Plan } from '../engine/plan.ts';
import { YEAR } from '../engine/time.ts';
import type { Markets } from './markets.ts';
import { US_RETURNS_CSV } from './us-returns.ts';

/** The first year of the record. */
export const FIRST_YEAR = 1871;

/** What each year multiplied the buying power of a mix by, with some percent in shares and the rest in bonds. */
function realGrowths(percentInShares: number): number[] {
  const [_header, ...rows] = US_RETURNS_CSV.split('\n');
  const inShares = percentInShares / 100;
  return rows.map((row) => {
    const [_year, shares = 0, bonds = 0, inflation = 0] = row.split(',').map(Number);
    return (100 + inShares * shares + (1 - inShares) * bonds) / (100 + inflation);
  });
}

/** Every period of history that is as long as a plan, the earliest first. Each year keeps the plan's own inflation. */
export function periodsFor(plan: Plan, percentInShares: Decimal): Markets {
  const end = spansOf(plan).at(-1)?.end ?? 0;
  const years = Math.max(1, Math.ceil(end / YEAR));
  const afterCharges = chargesOf(plan);
  const prices = 1 + numberOf(plan.inflation) / 100;
  const record = realGrowths(numberOf(percentInShares)).map((real) => afterCharges(Math.log(real * prices)));
  return {
    count: record.length - years + 1,
    stops: range(years).map((year) => Math.min(end, (year + 1) * YEAR)),
    fill(period, logGrowths) {
      for (let year = 0; year < years; year++) logGrowths[year] = at(record, period + year);
    },
  };
}
