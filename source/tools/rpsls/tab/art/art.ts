import type { Colour } from '#ui/theme.ts';

/** The sides, in pixels, at which every picture is drawn. */
export const SIDES = [8, 12, 16, 22, 32] as const;

/** The side of a picture. */
export type Side = (typeof SIDES)[number];

/** A picture at each of its sizes. */
export interface Art {
  /** The colour of each letter. */
  readonly palette: Readonly<Record<string, Colour>>;
  /** A letter for each pixel, and a dot where there is none. With no colour, only the capitals are drawn. */
  readonly bitmaps: Readonly<Record<Side, string>>;
}
