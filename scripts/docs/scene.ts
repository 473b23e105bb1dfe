/** Keys to press, and how many seconds the screen is shown for after them. */
export type Step = readonly [keys: string, seconds: number];

/** How to make one picture of the manual. */
export interface Scene {
  /** The picture is saved as `docs/pictures/NAME.svg`. */
  readonly name: string;
  /** What follows `parlor` on the command line. A seed is added. */
  readonly args: readonly string[];
  readonly steps: readonly Step[];
}

/** A picture of the screen after some keys. */
export function still(name: string, args: readonly string[], keys: string): Scene {
  return { name, args, steps: [[keys, 1]] };
}
