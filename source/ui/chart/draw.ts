import stringWidth from 'string-width';
import { abbreviated } from '#lib/format.ts';
import { at, clamp, range } from '#lib/list.ts';
import type { Surface } from '../canvas.tsx';
import { BLANK, type Cell, rowOf, shortened } from '../cells.ts';
import { COLOURS, paint } from '../theme.ts';
import { plotCells, type Sample, samplesOf } from './plot.ts';
import { roundNumbersFrom, type Scale, scaleFor } from './scale.ts';
import type { ChartSpec } from './spec.ts';

const USUAL_MARGIN = 5;
const LEAST_TICK_DISTANCE = 7;
const GRID_AT_FOOT: Cell = { text: '.', colour: COLOURS.grey };
const GRID_IN_MIDDLE: Cell = { text: '·', colour: COLOURS.grey };
const INK_ON_AREA = 16;

function signedAbbreviation(value: number): string {
  if (value === 0) return '0';
  return `${value < 0 ? '-' : ''}${abbreviated(Math.abs(value))}`;
}

function scaleOf(
  { mayOmitZero, ceiling = Number.POSITIVE_INFINITY }: ChartSpec,
  samples: readonly Sample[],
  rows: number,
): Scale {
  let low = mayOmitZero ? Number.POSITIVE_INFINITY : 0;
  let high = mayOmitZero ? Number.NEGATIVE_INFINITY : 0;
  const include = (value: number | undefined): void => {
    low = Math.min(low, value ?? low);
    high = Math.max(high, value ?? high);
  };
  for (const { areas, curves } of samples) {
    for (const span of areas) span?.forEach(include);
    curves.forEach(include);
  }
  if (low > high) include(0);
  high = Math.min(high, ceiling);
  // A curve at a round value gets the row above it too, so that the value has its label.
  const headroom = samples.some(({ curves }) => curves.includes(high)) ? (high - low) * 1e-6 : 0;
  // Areas rise from the foot of a row. A curve is read against the middle of a label, so that is where its value lies.
  const lift = mayOmitZero ? 0.5 : 0;
  return scaleFor(low, high + headroom, rows, lift);
}

/** A label for each row that has a round value, from the bottom. */
function tickLabels(
  { format = signedAbbreviation }: ChartSpec,
  { unit, bottom, rowsPerTick }: Scale,
  rows: number,
): string[] {
  return range(rows).map((row) =>
    (bottom + row) % rowsPerTick === 0 ? format(Number(((bottom + row) * unit).toPrecision(12))) : '',
  );
}

function columnOf({ from, to }: ChartSpec, x: number, columns: number): number {
  return clamp(Math.ceil(((x - from) / (to - from || 1)) * columns - 1e-9) - 1, 0, columns - 1);
}

/** The labels along the bottom, each ending under the column that it names. */
function axisLabels(spec: ChartSpec, columns: number): string {
  const { from, to } = spec;
  const least = Math.max(((to - from) * LEAST_TICK_DISTANCE) / columns, to - from >= 2 ? 1 : 0.01);
  const step = roundNumbersFrom(least, [1, 2, 5]).find((size) => size >= least) ?? least;
  const ticks = range(Math.floor(to / step) - Math.floor(from / step)).map(
    (tick) => (Math.floor(from / step) + tick + 1) * step,
  );
  let axis = '';
  // A long axis that ends within a unit, as at 23.92 years, is clearer without that label.
  for (const x of [...(step >= 1 && !Number.isInteger(to) ? [] : [to]), ...ticks.reverse()]) {
    const label = x < 10_000 ? `${Number(x.toFixed(2))}` : abbreviated(x);
    const end = columnOf(spec, x, columns) + 1;
    const gap = columns - axis.length - end;
    if (end >= label.length && (axis === '' || gap > 1)) axis = label + ' '.repeat(gap) + axis;
  }
  return axis.padStart(columns);
}

/** A mark never hides a boundary: it goes over empty cells, and over those that one area fills. */
function overlaid(cell: Cell, text: string, hasShading: boolean): Cell {
  if (cell === BLANK) return { text, colour: COLOURS.grey };
  return cell.text === '█' && hasShading ? { text, colour: INK_ON_AREA, background: cell.colour } : cell;
}

/** A mark's name is cut to this many cells, or to a third of the chart if that is more. */
const LONGEST_NAME = 15;

/** A chart needs this many rows for each one that it gives to the names of its marks. */
const ROWS_FOR_NAMES = 4;

/**
 * The names of a chart's marks, in at most some rows from the top. Each name touches the column of its own rule, as far
 * to the left as it can, and one with no room in any row is left out.
 */
function nameRows(spec: ChartSpec, columns: number, most: number): string[] {
  const rows: string[] = [];
  for (const mark of (spec.marks ?? []).toSorted((a, b) => a.at - b.at)) {
    const name = shortened(mark.label, Math.max(LONGEST_NAME, Math.floor(columns / 3)));
    const width = stringWidth(name);
    const column = columnOf(spec, mark.at, columns);
    const rightmost = Math.min(column + 1, columns - width);
    const firstFreeIn = (row = ''): number => (row === '' ? 0 : stringWidth(row) + 1);
    const index = range(most).find((row) => firstFreeIn(rows[row]) <= rightmost);
    if (index === undefined) continue;
    const row = rows[index] ?? '';
    const start = clamp(column - width + 1, firstFreeIn(row), rightmost);
    rows[index] = row + ' '.repeat(start - stringWidth(row)) + name;
  }
  return rows;
}

function drawMarks(spec: ChartSpec, plot: Cell[][], hasShading: boolean): void {
  for (const mark of spec.marks ?? []) {
    const column = columnOf(spec, mark.at, plot.length);
    plot[column] = at(plot, column).map((cell) => overlaid(cell, '│', hasShading));
  }
}

/** Points up from the top row, in every other column in which an area runs off the scale. */
function markOverflow(plot: Cell[][], samples: readonly Sample[], top: number, hasShading: boolean): void {
  for (const [column, cells] of plot.entries()) {
    const runsOff = at(samples, column).areas.some((span) => span !== undefined && span[1] > top);
    if (!runsOff || column % 2 === 1) continue;
    const cell = at(cells, cells.length - 1);
    cells[cells.length - 1] = overlaid(hasShading ? cell : BLANK, '↑', hasShading);
  }
}

/** A chart with its scale and its axis, as rows. A dotted line marks the value beside it. */
export function drawChart(spec: ChartSpec, { width, height, hasShading }: Surface): string[] {
  let margin = Math.max(USUAL_MARGIN, spec.axis.length);
  for (;;) {
    const columns = width - margin - 1;
    const names = nameRows(spec, columns, Math.min(2, Math.floor(height / ROWS_FOR_NAMES)));
    const rows = height - 1 - names.length;
    if (rows < 2 || columns < 2) return [];
    const samples = samplesOf(spec, columns);
    const scale = scaleOf(spec, samples, rows);
    const labels = tickLabels(spec, scale, rows);
    const widest = Math.max(...labels.map((label) => label.length));
    if (widest > margin) {
      margin = widest;
      continue;
    }
    const plot = plotCells(spec, samples, scale, rows, hasShading);
    drawMarks(spec, plot, hasShading);
    if (spec.ceiling !== undefined)
      markOverflow(plot, samples, (scale.bottom + rows) * scale.unit, hasShading);
    const grid = scale.lift === 0 ? GRID_AT_FOOT : GRID_IN_MIDDLE;
    const lines = labels.map((label, row) => {
      const cells = plot.map((cells, column) =>
        label && cells[row] === BLANK && column % 2 === 0 ? grid : at(cells, row),
      );
      return `${paint.muted(label.padStart(margin))} ${rowOf(cells)}`;
    });
    return [
      ...names.map((row) => `${' '.repeat(margin)} ${row}`),
      ...lines.reverse(),
      paint.muted(`${spec.axis.padStart(margin)} ${axisLabels(spec, columns)}`),
    ];
  }
}
