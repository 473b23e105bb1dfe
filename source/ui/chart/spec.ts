import type { Colour } from '../theme.ts';

/** Something drawn on a chart. */
export interface Series {
  /** Its name in the legend. Without one it is not listed. */
  readonly label?: string;
  readonly colour: Colour;
}

/** A filled area between two curves. Where a curve has no value, nothing is drawn. */
export interface Area extends Series {
  /** Zero unless given. */
  low?(x: number): number | undefined;
  high(x: number): number | undefined;
}

/** A curve over the areas. */
export interface Curve extends Series {
  /** Whether it is a hairline, as for a level to compare with. */
  readonly isThin?: boolean;
  at(x: number): number | undefined;
}

/** What a chart shows. Each column shows the values at its right edge, so the last shows those at `to`. */
export interface ChartSpec {
  readonly from: number;
  readonly to: number;
  /** What runs along the bottom: `Year`. */
  readonly axis: string;
  /** Later areas cover earlier ones. */
  readonly areas?: readonly Area[];
  readonly curves?: readonly Curve[];
  /** Places along the bottom to draw an upright rule at, each with its name above the plot where there is room. */
  readonly marks?: readonly { readonly at: number; readonly label: string }[];
  /** The most that the scale has to reach. Whatever is higher runs off the top, and is marked there. */
  readonly ceiling?: number;
  /** Whether the scale may leave zero out, which is fair for curves and never for areas that rise from it. */
  readonly mayOmitZero?: boolean;
  /** Words a value on the scale. It is abbreviated unless this is given. */
  format?(value: number): string;
}
