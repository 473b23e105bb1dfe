import { clamp, range } from '#lib/list.ts';
import type { Cell } from '../cells.ts';
import { patternedCell, patternsOf, STEPS, shadedCell } from './area-cell.ts';
import type { Area } from './spec.ts';

/**
 * Gives a function that draws one column of some areas, from the bottom. It takes the step at which each area
 * starts and the one at which it ends, in turn.
 */
export function areaPainter(
  areas: readonly Area[],
  rows: number,
  hasShading: boolean,
): (edges: readonly number[]) => Cell[] {
  const [colours, patterns] = [areas.map(({ colour }) => colour), patternsOf(areas)];
  // A chart has thousands of cells, but only a few dozen different ones.
  const known = new Map<number, Cell>();

  function cellAt(edges: readonly number[], row: number): Cell {
    const bottom = row * STEPS;
    let key = 0;
    for (const edge of edges) key = key * (STEPS + 1) + clamp(edge - bottom, 0, STEPS);
    let cell = known.get(key);
    if (!cell) {
      const cover = range(STEPS).map((step) =>
        areas.findLastIndex(
          (_, area) => (edges[2 * area] ?? 0) <= bottom + step && bottom + step < (edges[2 * area + 1] ?? 0),
        ),
      );
      cell = hasShading ? shadedCell(cover, colours) : patternedCell(cover, colours, patterns);
      known.set(key, cell);
    }
    return cell;
  }

  const levels = range(rows);
  return (edges) => levels.map((row) => cellAt(edges, row));
}
