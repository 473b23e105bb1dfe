/** An earlier run of `length` rounds that is the same as the latest `length`, and ended `lag` rounds ago. */
export interface Repeat {
  readonly lag: number;
  readonly length: number;
}

/** Longer repeats are cut to this length, which bounds the search. */
const LONGEST_REPEAT = 24;

/** The most recent of the longest repeats in a track. Its length is 0 when there is none. */
export function longestRepeat(track: string): Repeat {
  const limit = Math.min(LONGEST_REPEAT, track.length);
  let lag = 0;
  let length = 0;
  while (length < limit) {
    const found = track.indexOf(track.slice(0, length + 1), lag + 1);
    if (found < 0) break;
    lag = found;
    while (
      length < limit &&
      lag + length < track.length &&
      track.charCodeAt(lag + length) === track.charCodeAt(length)
    )
      length++;
  }
  return { lag, length };
}
