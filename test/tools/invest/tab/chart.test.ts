import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { finish } from '#lib/task.ts';
import { outlookOf } from '#tools/invest/model/outlook.ts';
import { scheduleOf } from '#tools/invest/model/table.ts';
import { chartOf } from '#tools/invest/tab/chart-spec.ts';
import { drawChart } from '#ui/chart/draw.ts';
import { ask } from '../oracle.ts';
import { answerFor } from '../plans.ts';

const chartFor = (stages, more = {}) =>
  chartOf({ answer: answerFor(...stages), inTodaysMoney: false, ...more });

/** The thickness of each area at a place, by its label. */
function partsAt({ areas }, x) {
  return Object.fromEntries(
    areas.map(({ label, low, high }) => [
      label,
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
    for (const { time, paidIn, balance } of scheduleOf(answerFor(...stages), {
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
    [{ at: 5, label: '2' }],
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
  expect([12, 15].map((x) => partsAt(emptied, x)['Paid in less drawn'])).toEqual([300, 0]);
});

test('two plans share one chart, as long as the longer', () => {
  const planA = answerFor({ amount: 300, years: 10, rate: 0 });
  const chart = chartFor([{ years: 5, rate: 0, deposit: 10 }], { planA });
  expect(
    [1, 5, 10].map((x) =>
      Object.entries(partsAt(chart, x))
        .filter(([, size]) => size > 0)
        .join(' '),
    ),
  ).toEqual(['Both,120 A has more,180', 'Both,300 B has more,300', 'A after B ends,300']);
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
  expect([chart.axis, chart.to, partsAt(chart, firstColumn)['Paid in less drawn']]).toEqual([
    'Month',
    5,
    1e6,
  ]);
  expect(
    chartFor([
      { amount: 100, years: 9, rate: 0, deposit: -50 },
      { amount: 5, years: 1 },
    ]).to,
  ).toBe(10);
});

test.each([
  ['18m', /^░{36}$/],
  ['30m', /^░{30}▒{6}$/],
])('over %s, a lead too thin to draw is still marked in every column', (years, ribbon) => {
  const planA = answerFor({ amount: 25_000, years, rate: '4 APY' });
  const chart = chartFor([{ amount: 24_750, years, rate: '4.5 APY' }], { planA });
  expect(chart.ribbon(1).label).toBe('A has more');
  const rows = drawChart(chart, { width: 42, height: 10, hasShading: false });
  expect(stripVTControlCharacters(rows.at(-2)).trim()).toMatch(ribbon);
  expect(rows.slice(0, -2).join('')).not.toMatch(/[░▒_▔]/);
});

test('nothing is drawn once the money has run out, with losses or with swings', () => {
  const losing = chartFor([{ amount: 1000, years: 5, rate: -30, deposit: -100 }]);
  expect([partsAt(losing, 6)['Value lost'] > 0, partsAt(losing, losing.to)]).toEqual([
    true,
    { 'Paid in less drawn': 0, 'Value lost': 0 },
  ]);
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

test('where B is the longer plan, what it has after A ends is its own balance', () => {
  const chart = chartFor([{ amount: 50, years: 10, rate: 0 }], {
    planA: answerFor({ amount: 30, years: 5, rate: 0 }),
  });
  expect(partsAt(chart, 8)).toEqual({ Both: 0, 'B has more': 0, 'B after A ends': 50 });
});
