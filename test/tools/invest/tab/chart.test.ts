import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { finish } from '#lib/task.ts';
import { answerOf } from '#tools/invest/model/form/calculate.ts';
import { outlookOf } from '#tools/invest/model/risk/outlook.ts';
import { tableRowsOf } from '#tools/invest/model/words/table.ts';
import { chartOf } from '#tools/invest/tab/chart-spec.ts';
import { drawChart } from '#ui/chart/draw.ts';
import { ask } from '../oracle.ts';
import { answerFor, formOf } from '../plans.ts';

const chartFor = (stages, more = {}) =>
  chartOf({ answer: answerFor(...stages), inTodaysMoney: false, ...more });

/** The thickness of each area at a place, by its label. */
function partsAt({ areas }, x) {
  return Object.fromEntries(
    areas.map(({ label, low, high }) => [
      label ?? 'Balance',
      Number(((high(x) ?? Number.NaN) - (low?.(x) ?? 0) || 0).toFixed(2)),
    ]),
  );
}

test.each([false, true])(
  "at each year's end the chart is the table (in today's money: %s)",
  (inTodaysMoney) => {
    const stages = [
      { years: '125m', rate: 7, deposit: 500, fee: 1, inflation: 3 },
      { amount: 9000, years: '235m', deposit: 100 },
    ];
    const chart = chartFor(stages, { inTodaysMoney });
    let paid = 0;
    for (const { time, paidIn, balance } of tableRowsOf(answerFor(...stages), {
      unit: 'year',
      inTodaysMoney,
    })) {
      paid += paidIn.toNumber();
      const parts = partsAt(chart, time.toNumber());
      expect(parts['Paid in']).toBeCloseTo(Math.min(paid, balance.toNumber()), 0);
      expect(parts['Paid in'] + parts.Interest).toBeCloseTo(balance.toNumber(), 1);
    }
  },
);

test('a one-off sum is a step at the mark of its stage', () => {
  const chart = chartFor([
    { amount: 100, years: 5, rate: 0 },
    { amount: 900, years: 5 },
  ]);
  expect([chart.marks, partsAt(chart, 5), partsAt(chart, 5.01)]).toEqual([
    [{ at: 5, label: 'Wait' }],
    { 'Paid in': 100 },
    { 'Paid in': 1000 },
  ]);
});

test('a short plan has a bar for each month', () => {
  const chart = chartFor([{ years: '4m', rate: 0, deposit: 1000 }]);
  expect([chart.axis, chart.to, ...[0.1, 1, 1.1, 4].map((x) => partsAt(chart, x)['Paid in'])]).toEqual([
    'Month',
    4,
    1000,
    1000,
    2000,
    4000,
  ]);
});

test('a loss is not drawn as interest, and an account is empty from the day that it empties', () => {
  expect(partsAt(chartFor([{ amount: 1000, years: 5, rate: '-10 APY' }]), 2)).toEqual({
    'Paid in': 810,
    'Value lost': 190,
  });
  const emptied = chartFor([{ amount: 1500, years: 60, rate: 0, deposit: -100 }]);
  expect([12, 15].map((x) => partsAt(emptied, x).Balance)).toEqual([300, 0]);
});

test('two plans share one chart, as long as the longer', () => {
  const planA = answerFor({ amount: 300, years: 10, rate: 0 });
  const chart = chartFor([{ years: 5, rate: 0, deposit: 10 }], { planA });
  const heights = (x) => [chart.areas[0].high(x), chart.curves[0].at(x)];
  expect([1, 5, 10].map(heights)).toEqual([
    [300, 120],
    [300, 600],
    [300, undefined],
  ]);
});

test("the band runs from the 10th percentile to the 90th, in today's money too", () => {
  const entries = { amount: 10_000, years: 30, rate: '7 APY', volatility: 15, inflation: 7 };
  const outlook = finish(outlookOf(answerFor(entries)));
  const edges = (inTodaysMoney) => {
    const [lower, upper] = chartFor([entries], { outlook, inTodaysMoney }).areas;
    return [lower.low(30), lower.high(30), upper.high(30)].map(Math.round);
  };
  expect([edges(false), edges(true)]).toEqual([
    [26_561, 76_123, 218_164],
    [3489, 10_000, 28_660],
  ]);
});

test('a pot that soon empties is charted from its opening balance to just after that', () => {
  const chart = chartFor([{ amount: '1m', years: 30, rate: 5, deposit: -50_000, depositEvery: 'week' }]);
  const firstColumn = chart.from + (chart.to - chart.from) / 30;
  expect([chart.axis, chart.to, partsAt(chart, firstColumn).Balance]).toEqual(['Month', 5, 1e6]);
  expect(
    chartFor([
      { amount: 100, years: 9, rate: 0, deposit: -50 },
      { amount: 5, years: 1 },
    ]).to,
  ).toBe(10);
});

test('each income and expense is marked where it starts, with its name above its rule', () => {
  const flows = [
    { kind: 'income', text: 'Pension: 1 a month from 67' },
    { kind: 'expense', text: 'Roof: 500 at 52' },
    { kind: 'expense', text: 'Too late: 5 at 99' },
  ];
  const form = { ...formOf({ age: 41, amount: 900, until: 62, rate: 0 }, { until: 95, deposit: -1 }), flows };
  const chart = chartOf({ answer: answerOf(form), inTodaysMoney: false });
  expect([partsAt(chart, 52), partsAt(chart, 52.01)]).toEqual([{ Balance: 900 }, { Balance: 400 }]);
  const rows = drawChart(chart, { width: 60, height: 8, hasShading: true }).map(stripVTControlCharacters);
  expect(rows[0].trimEnd()).toBe('               Roof    Retire Pension');
  expect([...rows[1].matchAll(/│/g)].map(({ index }) => index)).toEqual([18, 28, 33]);
});

test('a band is cut off above its middle where money is spent, so that running out can be seen', () => {
  const entries = { amount: '1m', years: 30, rate: 5, deposit: -4000, volatility: 20 };
  const outlook = finish(outlookOf(answerFor(entries)));
  const chart = chartFor([entries], { outlook });
  expect(chart.ceiling).toBe(1.5 * Math.max(...outlook.band.map(({ middle }) => middle)));
  const rows = drawChart(chart, { width: 40, height: 9, hasShading: true }).map(stripVTControlCharacters);
  expect(outlook.band.at(-1).high).toBeGreaterThan(5e6);
  expect(rows[0]).toMatch(/^ *(1\.5M)? [ .▁-█]+↑/);
});

test('nothing is drawn once the money has run out, with losses or with swings', () => {
  const losing = chartFor([{ amount: 1000, years: 5, rate: -30, deposit: -100 }]);
  expect([partsAt(losing, 6).Balance > 0, partsAt(losing, losing.to)]).toEqual([true, { Balance: 0 }]);
  const entries = { amount: 1000, years: 5, rate: 0, deposit: -250, volatility: 1 };
  const { areas } = chartFor([entries], { outlook: finish(outlookOf(answerFor(entries))) });
  expect([0.3, 0.35, 3].map((x) => areas[1].high(x) > 0)).toEqual([true, false, false]);
});

test('with an age, the axis is in ages', () => {
  const answer = ask([{ months: 120, deposit: 10 }, { until: 65 }], { age: 38 }).value;
  const chart = chartOf({ answer, inTodaysMoney: false });
  expect(chart).toMatchObject({ axis: 'Age', from: 38, to: 65, marks: [{ at: 48 }] });
  expect(partsAt(chart, 39)).toEqual({ 'Paid in': 120 });
});

test('months are joined from two years on, and a stage after the money has gone is not marked', () => {
  const paidBy = (years) => partsAt(chartFor([{ years, rate: 0, deposit: 100 }]), 1.5)['Paid in'];
  expect(['23m', '24m'].map(paidBy)).toEqual([200, 150]);
  expect(chartFor([{ amount: 350, years: 9, rate: 0, deposit: -10 }, { years: 1 }])).toMatchObject({
    to: 3,
    marks: [],
  });
});
