import { at, clamp, range } from '#lib/list.ts';
import type { Cell } from '../cells.ts';
import { pixelCell } from '../pixels.ts';
import type { Colour } from '../theme.ts';
import { areaPainter, STEPS } from './areas.ts';
import type { Scale } from './scale.ts';
import type { ChartSpec } from './spec.ts';

/** The values of every series at one place along the chart. */
export interface Sample {
  readonly x: number;
  readonly areas: readonly (readonly [low: number, high: number] | undefined)[];
  readonly curves: readonly (number | undefined)[];
}

const HAIRLINES = '▁─▔';

/** The values that each of some columns shows. */
export function samplesOf({ from, to, areas = [], curves = [] }: ChartSpec, columns: number): Sample[] {
  return range(columns).map((column) => {
    const x = column === columns - 1 ? to : from + ((column + 1) * (to - from)) / columns;
    return {
      x,
      areas: areas.map((area) => {
        const low = area.low ? area.low(x) : 0;
        const high = area.high(x);
        return low === undefined || high === undefined
          ? undefined
          : [Math.min(low, high), Math.max(low, high)];
      }),
      curves: curves.map((curve) => curve.at(x)),
    };
  });
}

/** The colour that fills most of a cell, to stand behind a curve. */
function backgroundOf({ text, colour, background, isInverse }: Cell): Colour | undefined {
  const isMostlyBelow = '▄▅▆▇█'.includes(text);
  if (isInverse) return isMostlyBelow ? undefined : colour;
  return isMostlyBelow ? colour : background;
}

/** Where each area of a column starts and ends, in steps from the bottom. */
function stepsOf(areas: Sample['areas'], levelOf: (value: number) => number): number[] {
  const stepOf = (value: number): number => Math.max(0, Math.round(levelOf(value) * STEPS));
  const edges: number[] = [];
  for (const span of areas) {
    const low = span ? stepOf(span[0]) : 0;
    const high = span ? stepOf(span[1]) : 0;
    // A band that floats stays in sight however thin it is. An area that rests on another may round to nothing.
    const isThinBand =
      high === low &&
      low > 0 &&
      span?.[0] !== 0 &&
      !areas.some((other) => other !== span && other?.[1] === span?.[0]);
    edges.push(low, high + Number(isThinBand));
  }
  return edges;
}

/** The cells of a chart's plot: a list for each column, from the bottom. */
export function plotCells(
  spec: ChartSpec,
  samples: readonly Sample[],
  scale: Scale,
  rows: number,
  hasShading: boolean,
): Cell[][] {
  const levelOf = (value: number): number => value / scale.unit - scale.bottom + scale.lift;
  const areaColumn = areaPainter(spec.areas ?? [], rows, hasShading);

  return samples.map(({ areas, curves }, column) => {
    const cells = areaColumn(stepsOf(areas, levelOf));
    spec.curves?.forEach(({ colour, isThin }, index) => {
      const value = curves[index];
      if (value === undefined) return;
      const perRow = isThin ? HAIRLINES.length : 2;
      const placeOf = (of: number): number => clamp(Math.floor(levelOf(of) * perRow), 0, rows * perRow - 1);
      const place = placeOf(value);
      // A thick curve reaches to the height of the column before, so that a steep one stays joined.
      const before = isThin ? place : placeOf(samples[column - 1]?.curves[index] ?? value);
      const low = Math.min(place, before + 1);
      const high = Math.max(place, before - 1);
      for (let row = Math.floor(low / perRow); row <= Math.floor(high / perRow); row++) {
        const background = hasShading ? backgroundOf(at(cells, row)) : undefined;
        const pixel = (half: number): Colour | undefined =>
          low <= half && half <= high ? colour : background;
        cells[row] = isThin
          ? { text: HAIRLINES.charAt(place % perRow), colour, background }
          : pixelCell(pixel(2 * row + 1), pixel(2 * row), hasShading);
      }
    });
    return cells;
  });
}
