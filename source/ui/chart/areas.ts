import { at, clamp, range, sum } from '#lib/list.ts';
import { BLANK, type Cell } from '../cells.ts';
import type { Colour } from '../theme.ts';
import type { Area } from './spec.ts';

/** How many steps of height a cell can show. */
export const STEPS = 8;

/** What covers each step of a cell, from the bottom: the index of an area, or -1 for nothing. */
export type Cover = readonly number[];

const RISING_BLOCKS = ' ▁▂▃▄▅▆▇█';

const SOLID = '█';
const HATCHES = '░▒x+';

/** What tells some areas apart where colour cannot. Only the front one that rises from zero is solid, so a curve shows on a band. */
export function patternsOf(areas: readonly Area[]): string[] {
  const solid = areas.findLast(({ low }) => !low);
  const hatched = areas.filter((area) => area !== solid);
  return areas.map((area) =>
    area === solid ? SOLID : HATCHES.charAt(hatched.indexOf(area) % HATCHES.length),
  );
}

const CUBE_START = 16;
const CUBE_END = 232;

/** The colour between some others in the palette's colour cube. */
function blend(colours: readonly Colour[]): Colour {
  if (colours.some((colour) => colour < CUBE_START || colour >= CUBE_END))
    return at(colours, colours.length >> 1);
  const mean = (weight: number): number =>
    weight *
    Math.round(sum(colours.map((colour) => Math.floor((colour - CUBE_START) / weight) % 6)) / colours.length);
  return CUBE_START + mean(36) + mean(6) + mean(1);
}

/** The boundary to draw: the outline if it passes through the cell, and otherwise the one nearest its middle. */
function splitOf(cover: Cover): number {
  const edges = cover.flatMap((area, step) => (step > 0 && area !== cover[step - 1] ? [step] : []));
  const outline =
    edges.findLast((step) => cover[step] === -1) ?? edges.find((step) => cover[step - 1] === -1);
  return outline ?? edges.sort((a, b) => Math.abs(a - STEPS / 2) - Math.abs(b - STEPS / 2))[0] ?? STEPS;
}

/** A strip that touches neither edge of its cell is moved to the nearest place where one can be drawn. */
function sliverCell(cover: Cover, colour: Colour): Cell {
  const below = cover.findIndex((area) => area >= 0);
  const above = STEPS - 1 - cover.findLastIndex((area) => area >= 0);
  const thickness = STEPS - below - above;
  if (Math.min(below, above) >= 2) return { text: '━', colour };
  if (below <= above) return { text: RISING_BLOCKS.charAt(thickness), colour };
  return { text: RISING_BLOCKS.charAt(STEPS - thickness), colour, isInverse: true };
}

/**
 * The cell for a cover. A cell has two colours, so it shows one boundary exactly. Where more fall in one
 * cell it keeps the outline, and the areas on one side of that are blended in their true proportions.
 */
export function shadedCell(cover: Cover, colours: readonly Colour[]): Cell {
  const split = splitOf(cover);
  const colourOf = (steps: Cover): Colour | undefined => {
    const filled = steps.filter((area) => area >= 0);
    return filled.length > 0 ? blend(filled.map((area) => at(colours, area))) : undefined;
  };
  const below = colourOf(cover.slice(0, split));
  const above = colourOf(cover.slice(split));
  const text = RISING_BLOCKS.charAt(split);
  if (below === undefined) return above === undefined ? BLANK : { text, colour: above, isInverse: true };
  if (cover[0] === -1 && above === undefined) return sliverCell(cover, below);
  return { text, colour: below, background: above };
}

/** The cell for a cover where there is no colour. A solid area keeps its edge, and a hatched one fills the cells that it half covers. */
export function patternedCell(cover: Cover, colours: readonly Colour[], patterns: readonly string[]): Cell {
  const solidSteps = cover.filter((area) => patterns[area] === SOLID).length;
  const hatched = cover.filter((area) => area >= 0 && patterns[area] !== SOLID);
  const area = hatched[hatched.length >> 1];
  const isHatched = area !== undefined && (hatched.length > solidSteps + 1 || hatched.length >= STEPS / 2);
  if (isHatched && hatched.length + solidSteps >= STEPS / 2)
    return { text: at(patterns, area), colour: at(colours, area) };
  if (solidSteps > 0)
    return { text: RISING_BLOCKS.charAt(solidSteps), colour: at(colours, patterns.indexOf(SOLID)) };
  // Too little of a hatched area to fill the cell still shows where its edge is.
  return area === undefined ? BLANK : { text: cover.at(-1) === -1 ? '_' : '▔', colour: at(colours, area) };
}

/**
 * Gives a function that draws one column of some areas, from the bottom. It takes the step at which each area
 * starts and the one at which it ends, in turn.
 */
export function areaPainter(
  areas: readonly Area[],
  rows: number,
  hasShading: boolean,
): (edges: readonly number[]) => Cell[] {
  const colours = areas.map(({ colour }) => colour);
  const patterns = patternsOf(areas);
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
