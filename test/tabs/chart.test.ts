import { expect, test } from 'vitest';
import { range } from '../../source/lib/list.ts';
import { BLANK_FORM } from '../../source/models/invest/form.ts';
import { planOf } from '../../source/models/invest/plan.ts';
import { chartLines, LEAST_CHART_ROWS } from '../../source/tabs/invest/chart.ts';
import { textOf } from '../../source/ui/line.ts';

// Each bar's cells of money paid in, and its eighths of interest.
function barsOf(entries, height) {
  const rows = chartLines(planOf({ ...BLANK_FORM, ...entries }), { width: 60, height }).map(textOf);
  const plot = rows.slice(0, -3);
  return [...rows.at(-2).matchAll(/\d+/g)].map(({ index }) => ({
    paidIn: plot.filter((row) => row[index] === '▒').length,
    interest: plot.reduce((total, row) => total + Math.max(0, ' ▁▂▃▄▅▆▇█'.indexOf(row[index])), 0),
  }));
}

test.each(range(30).map((extra) => LEAST_CHART_ROWS + extra))(
  'in %i rows, one sum has one height and its interest never shrinks',
  (height) => {
    for (const amount of ['10000', '7300', '123456']) {
      const bars = barsOf({ amount, years: '4', rate: '3.25' }, height);
      const interest = bars.map((bar) => bar.interest);
      expect([bars.length, new Set(bars.map(({ paidIn }) => paidIn)).size]).toEqual([4, 1]);
      expect(interest).toEqual(interest.toSorted((a, b) => a - b));
      expect(interest.at(-1)).toBeGreaterThan(0);
    }
  },
);
