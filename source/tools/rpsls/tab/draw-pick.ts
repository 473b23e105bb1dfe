import { at, range } from '#lib/list.ts';
import type { Surface } from '#ui/canvas.tsx';
import { padded } from '#ui/cells.ts';
import { pixelRows } from '#ui/pixels.ts';
import { COLOURS, type Colour } from '#ui/theme.ts';
import type { Gesture } from '../model/rules.ts';
import { PICTURES, SIDES, type Side } from './pictures.ts';

/** How a pick is to be drawn. */
export interface Pose {
  readonly gesture: Gesture;
  /** A beaten pick is grey, and one size smaller. */
  readonly isBeaten: boolean;
  readonly isMirrored: boolean;
}

/** The greys of a faded picture, which sink into light and dark backgrounds alike. */
const FADED = { darkest: 240, steps: 8 };

/** There are a few hundred poses and sizes in all, so every drawing is kept. */
const drawings = new Map<string, string[]>();

function faded(colour: Colour): Colour {
  // The 256 colours are a cube of six levels a channel from 16 on, and a ramp of 24 greys from 232.
  const level = (place: number): number => Math.floor((colour - 16) / place) % 6;
  const lightness = colour >= 232 ? (colour - 232) / 23 : (3 * level(36) + 6 * level(6) + level(1)) / 50;
  return FADED.darkest + Math.round(lightness * FADED.steps);
}

function render({ gesture, isBeaten, isMirrored }: Pose, side: Side, hasShading: boolean): string[] {
  const { palette, bitmaps } = PICTURES[gesture];
  const rows = bitmaps[side].trim().split(/\s+/);
  const colourAt = (x: number, y: number): Colour | undefined => {
    const letter = at(rows, y).charAt(isMirrored ? side - 1 - x : x);
    const colour = palette[letter.toLowerCase()];
    if (colour === undefined) return undefined;
    if (hasShading) return isBeaten ? faded(colour) : colour;
    const ink = isBeaten ? COLOURS.grey : COLOURS.blue;
    return letter === letter.toUpperCase() ? ink : undefined;
  };
  return pixelRows({ width: side, height: side }, colourAt, hasShading);
}

/** A pick at the largest size that fits, standing on the bottom of its surface. It is left out if none fits. */
export function drawPick(pose: Pose, { width, height, hasShading }: Surface): string[] {
  const largest = SIDES.findLastIndex((side) => side <= Math.min(width, 2 * height));
  // The smallest size is a last resort, so a beaten pick does not shrink to it.
  const isShrunk = pose.isBeaten && largest > 1;
  const side = SIDES[isShrunk ? largest - 1 : largest];
  if (!side) return [];
  const key = [pose.gesture, pose.isBeaten, pose.isMirrored, side, hasShading].join();
  const rows = drawings.get(key) ?? render(pose, side, hasShading);
  drawings.set(key, rows);
  return [...range(height - rows.length).map(() => ''), ...rows];
}

/** Some gestures side by side, each in an equal part of the width. */
export function drawLineUp(gestures: readonly Gesture[], surface: Surface): string[] {
  const width = Math.floor(surface.width / gestures.length);
  const side = SIDES.findLast((each) => each <= Math.min(width, 2 * surface.height)) ?? 0;
  const part = { ...surface, width, height: side / 2 };
  const pictures = gestures.map((gesture) => drawPick({ gesture, isBeaten: false, isMirrored: false }, part));
  return range(side / 2).map((row) =>
    pictures.map((rows) => padded(at(rows, row), width, 'centre')).join(''),
  );
}
