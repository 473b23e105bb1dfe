import { payoff, stepsBetween, stepUp } from './ring.ts';

/**
 * The latest rounds, written down in several ways. Each track has a character a round, newest first:
 * a string is compact, cannot be changed, and is searched natively.
 */
export interface History {
  readonly player: string;
  readonly computer: string;
  /** The two moves together. */
  readonly both: string;
  /** The two moves added on the ring. */
  readonly sum: string;
  /** The steps up the ring from the player's previous move. */
  readonly step: string;
  readonly computerStep: string;
  /** 0, 1 or 2 as the player lost, tied or won. */
  readonly result: string;
  /** The player's step with the steps between the two moves: the round, whatever its gestures. */
  readonly shape: string;
  /** The round's place in a bar that is twice as long as the ring. */
  readonly beat: string;
}

/** One way of writing the rounds down. */
export type Track = keyof History;

/** An earlier run of `length` rounds like the latest ones, which ended `lag` rounds before them. */
export interface Match {
  readonly lag: number;
  readonly length: number;
}

const KEPT_ROUNDS = 1000;
const LONGEST_MATCH = 24;

/** The history before the first round. */
export const NO_HISTORY: History = {
  player: '',
  computer: '',
  both: '',
  sum: '',
  step: '',
  computerStep: '',
  result: '',
  shape: '',
  beat: '',
};

/** A track's newest symbol, or 0 when it is empty. */
export function latest(track: string): number {
  return track === '' ? 0 : track.charCodeAt(0);
}

/** The history after one more round. */
export function extend(history: History, player: number, computer: number, size: number): History {
  const step = stepsBetween(latest(history.player), player, size);
  return {
    player: prepend(history.player, player),
    computer: prepend(history.computer, computer),
    both: prepend(history.both, player * size + computer),
    sum: prepend(history.sum, stepUp(player, computer, size)),
    step: prepend(history.step, step),
    computerStep: prepend(history.computerStep, stepsBetween(latest(history.computer), computer, size)),
    result: prepend(history.result, payoff(player, computer, size) + 1),
    shape: prepend(history.shape, step * size + stepsBetween(player, computer, size)),
    beat: prepend(history.beat, (latest(history.beat) + 1) % (2 * size)),
  };
}

/** The most recent of the longest matches in a track. Its length is 0 when there is none. */
export function longestMatch(track: string): Match {
  const limit = Math.min(LONGEST_MATCH, track.length);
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

function prepend(track: string, symbol: number): string {
  return String.fromCharCode(symbol) + track.slice(0, KEPT_ROUNDS - 1);
}
