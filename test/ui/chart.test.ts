import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { runsOf } from '#test/support/contrast.ts';
import { bar, barCell } from '#ui/bars.ts';
import { drawChart } from '#ui/chart/draw.ts';
import { throughPoints } from '#ui/chart/trend.tsx';

chalk.level = 2;

const BLUE = 32;
const GREEN = 29;
const RED = 167;
const BLOCKS = ' ▁▂▃▄▅▆▇█';
const format = (value) => `${value}`;

/** Reads a chart back as a person would: its scale from the labels, and the colour of each eighth of each column. */
function read(spec, width, height) {
  const rows = drawChart({ format, ...spec }, { width, height, hasShading: true })
    .slice(0, -1)
    .reverse();
  const cells = rows.map((row) =>
    runsOf(row).flatMap((run) => [...run.text].map((text) => ({ ...run, text }))),
  );
  const plain = rows.map(stripVTControlCharacters);
  const labelled = plain.flatMap((row, level) =>
    /^ *-?\d/.test(row) ? [[level, Number.parseFloat(row)]] : [],
  );
  const margin = /^ *\S+ /.exec(plain[labelled[0][0]])[0].length;
  const [[firstRow, first], [secondRow, second] = []] = labelled;
  const stepOf = (value) => 8 * (firstRow + ((value - first) * (secondRow - firstRow)) / (second - first));
  const eighths = ({ text, colour, background, isInverse }) => {
    const [below, above] = isInverse ? [background, colour] : [colour, background];
    return range(8).map((step) => (step < Math.max(0, BLOCKS.indexOf(text)) ? below : above));
  };
  const columns = range(width - margin).map((column) =>
    cells.flatMap((row) => eighths(row[margin + column])),
  );
  return { columns, stepOf, labels: labelled.length };
}

const valuesAt = (curve, columns) => range(columns).map((column) => curve((column + 1) / columns));
const curve = fc.array(fc.integer({ min: 0, max: 900_000 }), { minLength: 2, maxLength: 5 }).map((values) =>
  throughPoints(
    range(values.length).map((index) => index / (values.length - 1)),
    values,
  ),
);

test('every boundary is within half an eighth of a cell of its value, by the labels on the scale', () => {
  let exactInnerBoundaries = 0;
  fc.assert(
    fc.property(
      curve,
      curve,
      fc.integer({ min: 20, max: 90 }),
      fc.integer({ min: 6, max: 30 }),
      (paid, gained, width, height) => {
        const total = (x) => 1000 + paid(x) + gained(x);
        const areas = [
          { colour: GREEN, high: total },
          { colour: BLUE, high: paid },
        ];
        const { columns, stepOf, labels } = read({ from: 0, to: 1, axis: 'Year', areas }, width, height);
        expect(labels).toBeGreaterThan(1);
        const [tops, splits] = [total, paid].map((of) => valuesAt(of, columns.length).map(stepOf));
        columns.forEach((column, index) => {
          expect(Math.abs(column.filter(Boolean).length - tops[index])).toBeLessThan(0.501);
          const [top, split] = [tops[index], splits[index]].map(Math.round);
          const sharesCell = top % 8 > 0 && split % 8 > 0 && top >> 3 === split >> 3;
          // Two boundaries in one cell: each blended eighth counts as its share of blue.
          const blue = column.reduce((sum, colour = GREEN) => sum + (colour - GREEN) / (BLUE - GREEN), 0);
          expect(Math.abs(blue - splits[index])).toBeLessThan(sharesCell ? 0.501 + (top % 8) / 6 : 0.501);
          exactInnerBoundaries += Number(!sharesCell);
        });
      },
    ),
    { numRuns: 150 },
  );
  expect(exactInnerBoundaries).toBeGreaterThan(5000);
});

test('a band floats between its bounds, below zero too', () => {
  const low = (x) => -10 - 37 * x;
  const high = (x) => 12 + 21 * x;
  const { columns, stepOf } = read(
    { from: 0, to: 1, axis: 'Round', areas: [{ colour: RED, low, high }] },
    50,
    14,
  );
  const edges = columns.map((column) => [column.indexOf(RED), column.lastIndexOf(RED) + 1]);
  const [lows, highs] = [low, high].map((of) =>
    valuesAt(of, columns.length).map((value) => Math.round(stepOf(value))),
  );
  expect(edges).toEqual(lows.map((step, index) => [step, highs[index]]));
});

const plain = (spec, hasShading, width = 26, height = 5) =>
  drawChart({ from: 0, to: 20, axis: 'Year', ...spec }, { width, height, hasShading }).map(
    stripVTControlCharacters,
  );

test('the labels along the bottom end under their columns, and a mark stands at its place', () => {
  expect(
    plain({ areas: [{ colour: BLUE, high: (x) => x }], marks: [{ at: 5, label: 'II' }] }, true),
  ).toMatchInlineSnapshot(`
    [
      "         II",
      "   20 . . │ . . . . . . . ",
      "   10 . . │ . . ▁▂▂▃▄▅▆▆▇█",
      "    0 ▁▂▂▃▄▅▆▆▇███████████",
      " Year         10        20",
    ]
  `);
});

test('without colour, areas differ by pattern', () => {
  const areas = [
    { colour: GREEN, high: (x) => 2 * x },
    { colour: BLUE, high: (x) => x },
  ];
  expect(plain({ areas }, false)).toMatchInlineSnapshot(`
    [
      "                     __░░░",
      "   20 . . . . . __░░░░░░░░",
      "           __░░░░░░░░▅▆▆▇█",
      "    0 ▁▂▂▃░▅▆▆▇███████████",
      " Year         10        20",
    ]
  `);
});

test('a curve is joined where it is steep, and a level lies at its value', () => {
  const curves = [
    { colour: GREEN, isThin: true, at: () => 12.5 },
    { colour: BLUE, at: (x) => (x > 10 ? 19 : 1) },
  ];
  expect(plain({ curves }, true)).toMatchInlineSnapshot(`
    [
      "                █▀▀▀▀▀▀▀▀▀",
      "   10 ──────────█─────────",
      "                █         ",
      "    0 ▄▄▄▄▄▄▄▄▄▄▀ . . . . ",
      " Year         10        20",
    ]
  `);
});

test.each([0, 5, -5, 1e-9, 1e18])('a flat line at %d can be drawn at any size', (value) => {
  for (const height of [3, 4, 9]) {
    const rows = plain({ mayOmitZero: true, curves: [{ colour: BLUE, at: () => value }] }, true, 40, height);
    expect([rows.length, rows.filter((row) => /[▀▄]{10}/.test(row)).length]).toEqual([height, 1]);
    expect(rows.join()).not.toMatch(/NaN|Infinity/);
  }
});

test.each([5, 8, 13])(
  'in %i rows, a curve just above a label is drawn above its middle, and one just under it below',
  (height) => {
    const areas = [{ colour: RED, low: () => -12, high: () => 12 }];
    const curves = [{ colour: BLUE, at: (x) => (x > 10 ? 0.1 : -0.1) }];
    const zeroRow = plain({ mayOmitZero: true, areas, curves }, false, 26, height).find((row) =>
      /^ +0 /.test(row),
    );
    expect(zeroRow).toBe(`    0 ${'▄'.repeat(10)}${'▀'.repeat(10)}`);
  },
);

test('a bar is right to half a cell, and any share shows', () => {
  expect([0, 0.001, 0.25, 0.3, 1, 2].map((share) => bar(share, 10))).toEqual([
    '',
    '╸',
    '━━╸',
    '━━━',
    '━━━━━━━━━━',
    '━━━━━━━━━━',
  ]);
  expect([0.2, 0.8].map((mark) => stripVTControlCharacters(barCell(0.5, 'accent', mark)(10)))).toEqual([
    '━│━━━',
    '━━━━━  │',
  ]);
});

test('a band thinner than a cell is drawn in every column, at about its height', () => {
  const areas = [{ colour: RED, low: (x) => x, high: (x) => x + 0.01 }];
  const rows = plain({ areas }, true).slice(0, -1);
  const heights = range(20).map((column) => rows.findIndex((row) => /[▁-▇━]/.test(row[6 + column])));
  expect(heights).toEqual(heights.toSorted((a, b) => b - a));
  expect([heights[0], heights.at(-1)]).toEqual([3, 1]);
});

test('without colour, only the solid area has solid cells, and a curve stands out from a band', () => {
  const stacked = [
    { colour: BLUE, high: () => 0 },
    { colour: GREEN, low: () => 0, high: (x) => x },
  ];
  expect(plain({ areas: stacked }, false).join('')).not.toMatch(/[▁-█]/);
  const band = {
    areas: [{ colour: RED, low: () => -10, high: () => 10 }],
    curves: [{ colour: BLUE, at: () => 1 }],
  };
  expect(plain(band, false).map((row) => row.at(-1))).toEqual(['░', '▄', '░', '░', '0']);
});

test('a line through points is straight between them, level before them, and ends with them', () => {
  expect([0, 2, 3, 6, 8, 9].map(throughPoints([2, 6, 8], [10, 30, 0]))).toEqual([
    10,
    10,
    15,
    30,
    0,
    undefined,
  ]);
});

test('an axis that starts late is labelled at round places, and a scale below zero keeps its sign', () => {
  const rows = plain(
    { from: 38, to: 65, axis: 'Age', areas: [{ colour: RED, high: () => -2000 }] },
    true,
    33,
  );
  expect([rows.map((row) => row.slice(0, 5).trim()), rows.at(-1)]).toEqual([
    ['', '-1k', '', '-2k', 'Age'],
    '  Age 40        50        60   65',
  ]);
});
