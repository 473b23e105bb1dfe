import { at, sum } from '../../lib/list.ts';
import { BLANK, type Cell } from '../cells.ts';
import type { Colour } from '../theme.ts';

/** How many steps of height a cell can show. */
export const STEPS = 8;

/** What covers each step of a cell, from the bottom: the index of an area, or -1 for nothing. */
export type Cover = readonly number[];

const RISING_BLOCKS = ' ▁▂▃▄▅▆▇█';

/** What tells the areas apart where colour cannot, the rearmost first. */
export const PATTERNS = '█▒░x+';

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
  const [below, above] = [colourOf(cover.slice(0, split)), colourOf(cover.slice(split))];
  const text = RISING_BLOCKS.charAt(split);
  if (below === undefined) return above === undefined ? BLANK : { text, colour: above, isInverse: true };
  // A sliver that touches neither edge of the cell would look far too thick as a block.
  if (cover[0] === -1 && above === undefined) return { text: '━', colour: below };
  return { text, colour: below, background: above };
}

/** The cell for a cover where there is no colour: the outline, or the pattern of the area that covers most. */
export function patternedCell(cover: Cover, colours: readonly Colour[]): Cell {
  const filled = cover.filter((area) => area >= 0);
  const area = filled[filled.length >> 1];
  if (area === undefined) return BLANK;
  const isOutline = cover[0] !== -1 && filled.length < STEPS && (area === 0 || filled.length < STEPS / 2);
  if (isOutline) return { text: RISING_BLOCKS.charAt(filled.length), colour: at(colours, area) };
  return filled.length < STEPS / 2
    ? BLANK
    : { text: PATTERNS.charAt(area % PATTERNS.length), colour: at(colours, area) };
}
