import { abbreviated } from '#lib/format.ts';
import { at, clamp, range } from '#lib/list.ts';
import type { Surface } from '../canvas.tsx';
import { BLANK, type Cell, rowOf } from '../cells.ts';
import { COLOURS, paint } from '../theme.ts';
import { patternsOf } from './areas.ts';
import { plotCells, type Sample, samplesOf } from './plot.ts';
import { roundNumbersFrom, type Scale, scaleFor } from './scale.ts';
import type { Area, ChartSpec } from './spec.ts';

const USUAL_MARGIN = 5;
const LEAST_TICK_DISTANCE = 7;
const INK_ON_AREA = 16;

function signedAbbreviation(value: number): string {
  return value === 0 ? '0' : `${value < 0 ? '-' : ''}${abbreviated(Math.abs(value))}`;
}

function scaleOf({ mayOmitZero }: ChartSpec, samples: readonly Sample[], rows: number): Scale {
  let [low, high] = mayOmitZero ? [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY] : [0, 0];
  const include = (value: number | undefined): void => {
    low = Math.min(low, value ?? low);
    high = Math.max(high, value ?? high);
  };
  for (const { areas, curves } of samples) {
    for (const span of areas) span?.forEach(include);
    curves.forEach(include);
  }
  if (low > high) include(0);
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

function drawMarks(spec: ChartSpec, plot: Cell[][], hasShading: boolean): void {
  for (const { at: x, label } of spec.marks ?? []) {
    const column = columnOf(spec, x, plot.length);
    plot[column] = at(plot, column).map((cell) => overlaid(cell, '│', hasShading));
    const beside = plot.slice(column + 1, column + 1 + label.length);
    const row = at(plot, column).findLastIndex((_, row) =>
      beside.every((cells) => overlaid(at(cells, row), ' ', hasShading) !== cells[row]),
    );
    if (row < 0 || beside.length < label.length) continue;
    beside.forEach((cells, index) => {
      cells[row] = overlaid(at(cells, row), label.charAt(index), hasShading);
    });
  }
}

function ribbonRow(
  { areas = [], ribbon }: ChartSpec,
  samples: readonly Sample[],
  hasShading: boolean,
): string {
  const patterns = patternsOf(areas);
  const cellOf = (area: Area | undefined): Cell =>
    area ? { text: hasShading ? '━' : at(patterns, areas.indexOf(area)), colour: area.colour } : BLANK;
  return rowOf(samples.map(({ x }) => cellOf(ribbon?.(x))));
}

/** A chart with its scale and its axis, as rows. A dotted line marks the value beside it. */
export function drawChart(spec: ChartSpec, { width, height, hasShading }: Surface): string[] {
  const rows = height - (spec.ribbon ? 2 : 1);
  let margin = Math.max(USUAL_MARGIN, spec.axis.length);
  for (;;) {
    const columns = width - margin - 1;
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
    const grid: Cell = { text: scale.lift > 0 ? '·' : '.', colour: COLOURS.grey };
    const lines = labels.map((label, row) => {
      const cells = plot.map((cells, column) =>
        label && cells[row] === BLANK && column % 2 === 0 ? grid : at(cells, row),
      );
      return `${paint.muted(label.padStart(margin))} ${rowOf(cells)}`;
    });
    if (spec.ribbon) lines.unshift(`${' '.repeat(margin)} ${ribbonRow(spec, samples, hasShading)}`);
    return [...lines.reverse(), paint.muted(`${spec.axis.padStart(margin)} ${axisLabels(spec, columns)}`)];
  }
}
