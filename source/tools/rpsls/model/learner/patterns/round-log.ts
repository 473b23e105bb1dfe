import { payoff, stepsBetween, stepUp } from '../ring.ts';

/**
 * The latest rounds, encoded in several ways. Each encoding, or track, is a string with one character a
 * round, newest first. Strings are compact and immutable, and the engine searches them quickly.
 */
export interface RoundLog {
  readonly player: string;
  readonly computer: string;
  /** The two moves as one symbol. */
  readonly both: string;
  /** The two moves added on the ring. */
  readonly sum: string;
  /** The steps up the ring from the player's previous move. */
  readonly step: string;
  /** The steps up the ring from the computer's previous move. */
  readonly computerStep: string;
  /** 0, 1 or 2 as the player lost, tied or won. */
  readonly result: string;
  /** The player's step and the steps between the two moves. It is the same when all gestures are rotated. */
  readonly relative: string;
  /** The round's number modulo twice the ring's size, for players who keep to a rhythm. */
  readonly phase: string;
}

/** The name of one encoding of the rounds. */
export type Track = keyof RoundLog;

/** One of the two who play, and the track of their moves. */
export type Side = 'player' | 'computer';

/** The tracks that hold plain moves. */
export const MOVE_TRACKS = ['player', 'computer', 'both'] as const;

const KEPT_ROUNDS = 1000;

/** The log before the first round. */
export const EMPTY_LOG: RoundLog = {
  player: '',
  computer: '',
  both: '',
  sum: '',
  step: '',
  computerStep: '',
  result: '',
  relative: '',
  phase: '',
};

/** A track's newest symbol, or 0 when it is empty. */
export function latest(track: string): number {
  return track === '' ? 0 : track.charCodeAt(0);
}

/** The log after one more round, on a ring of `size` moves. */
export function logRound(log: RoundLog, player: number, computer: number, size: number): RoundLog {
  const step = stepsBetween(latest(log.player), player, size);
  return {
    player: prepend(log.player, player),
    computer: prepend(log.computer, computer),
    both: prepend(log.both, player * size + computer),
    sum: prepend(log.sum, stepUp(player, computer, size)),
    step: prepend(log.step, step),
    computerStep: prepend(log.computerStep, stepsBetween(latest(log.computer), computer, size)),
    result: prepend(log.result, payoff(player, computer, size) + 1),
    relative: prepend(log.relative, step * size + stepsBetween(player, computer, size)),
    phase: prepend(log.phase, (latest(log.phase) + 1) % (2 * size)),
  };
}

function prepend(track: string, symbol: number): string {
  return String.fromCharCode(symbol) + track.slice(0, KEPT_ROUNDS - 1);
}
