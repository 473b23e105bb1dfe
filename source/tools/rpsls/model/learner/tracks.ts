import { payoff, stepsBetween } from './ring.ts';

/**
 * The latest rounds, encoded in several ways. Each encoding, or track, is a string with one character a
 * round, newest first. Strings are compact and immutable, and V8 searches them quickly.
 */
export interface Tracks {
  readonly player: string;
  readonly computer: string;
  /** The two moves as one symbol. */
  readonly both: string;
  /** The steps up the ring to the player's move from their previous one. */
  readonly step: string;
  /** The steps up the ring to the player's move from the computer's previous one. */
  readonly answer: string;
  /** The steps up the ring to the computer's move from its previous one. */
  readonly computerStep: string;
  /** 0, 1 or 2 as the player lost, tied or won. */
  readonly result: string;
}

/** The name of one encoding of the rounds. */
export type Track = keyof Tracks;

/** An earlier run of `length` rounds that is the same as the latest `length`, and ended `lag` rounds ago. */
export interface Repeat {
  readonly lag: number;
  readonly length: number;
}

/** The tracks that hold plain moves. */
export const MOVE_TRACKS = ['player', 'computer', 'both'] as const;

/** One of `MOVE_TRACKS`. */
export type MoveTrack = (typeof MOVE_TRACKS)[number];

/** The tracks before the first round. */
export const EMPTY_TRACKS: Tracks = {
  player: '',
  computer: '',
  both: '',
  step: '',
  answer: '',
  computerStep: '',
  result: '',
};

const KEPT_ROUNDS = 1000;
/** Longer repeats are cut to this length, which bounds the search. */
const LONGEST_REPEAT = 24;

/** The tracks after one more round, on a ring of `size` moves. */
export function addToTracks(tracks: Tracks, player: number, computer: number, size: number): Tracks {
  return {
    player: prepend(tracks.player, player),
    computer: prepend(tracks.computer, computer),
    both: prepend(tracks.both, player * size + computer),
    step: prepend(tracks.step, stepsBetween(latest(tracks.player), player, size)),
    answer: prepend(tracks.answer, stepsBetween(latest(tracks.computer), player, size)),
    computerStep: prepend(tracks.computerStep, stepsBetween(latest(tracks.computer), computer, size)),
    result: prepend(tracks.result, payoff(player, computer, size) + 1),
  };
}

/** A track's newest symbol, or 0 when it is empty. */
export function latest(track: string): number {
  return track === '' ? 0 : track.charCodeAt(0);
}

/** The move from which a track's next symbol is measured. Plain moves are steps from move 0. */
export function originOf(track: Track, { player, computer }: Tracks): number {
  if (track === 'step') return latest(player);
  return track === 'answer' || track === 'computerStep' ? latest(computer) : 0;
}

/** The most recent of the longest repeats in a track. Its length is 0 when there is none. */
export function longestRepeat(track: string): Repeat {
  const limit = Math.min(LONGEST_REPEAT, track.length);
  let lag = 0;
  let length = 0;
  while (length < limit) {
    const found = track.indexOf(track.slice(0, length + 1), lag + 1);
    if (found < 0) break;
    lag = found;
    while (length < limit && track[lag + length] === track[length]) length++;
  }
  return { lag, length };
}

function prepend(track: string, symbol: number): string {
  return String.fromCharCode(symbol) + track.slice(0, KEPT_ROUNDS - 1);
}
