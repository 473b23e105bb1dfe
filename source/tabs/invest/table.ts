import { fitColumns } from '../../lib/columns.ts';
import { memoize } from '../../lib/memo.ts';
import type { Size } from '../../lib/size.ts';
import type { Row } from '../../models/invest/account.ts';
import { money, trimmed } from '../../models/invest/figures.ts';
import type { Plan } from '../../models/invest/plan.ts';
import { type Line, toned } from '../../ui/line.ts';

// Where huge sums leave no room for every column, the balance is the last to go.
const COLUMN_CHOICES = [[0, 1, 2, 3], [0, 2, 3], [0, 3], [3]];

const cellsOf = memoize(({ year, paidIn, interest, balance }: Row): string[] => [
  trimmed(year, 2).slice(0, 6),
  ...[paidIn, interest, balance].map(money),
]);

/** A header and the rows of the year-by-year table from `start` on. */
export function tableLines({ rows, withdrawn }: Plan, start: number, { width, height }: Size): Line[] {
  const shown = rows.slice(start, start + height - 1);
  // The first and last rows hold the widest figures as a rule, which keeps the columns still while scrolling.
  const cells = [
    ['Year', withdrawn.isZero() ? 'Paid in' : 'In or out', 'Interest', 'Balance'],
    ...[...shown, ...rows.slice(0, 1), ...rows.slice(-1)].map(cellsOf),
  ];
  const table = fitColumns(cells, COLUMN_CHOICES, width);
  return table.rows.slice(0, shown.length + 1).map((row, index) => {
    const tone = index === 0 ? 'muted' : start + index === rows.length ? 'strong' : 'plain';
    return [toned(tone, row.join(' '.repeat(Math.min(24, table.gap))))];
  });
}
