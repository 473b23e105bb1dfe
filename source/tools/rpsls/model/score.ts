import { grouped } from '#lib/format.ts';
import type { Winner } from './rules.ts';

/** Rounds won by each side, and tied. */
export interface Score {
  readonly player: number;
  readonly computer: number;
  readonly ties: number;
}

/** The score before the first round. */
export const NO_SCORE: Score = { player: 0, computer: 0, ties: 0 };

/** How many rounds a score stands for. */
export function roundsOf({ player, computer, ties }: Score): number {
  return player + computer + ties;
}

/** The player's wins less the computer's. */
export function leadOf({ player, computer }: Score): number {
  return player - computer;
}

/** The score with a result added, or taken back if `count` is -1. */
export function addResult({ player, computer, ties }: Score, winner: Winner, count = 1): Score {
  return {
    player: winner === 'player' ? player + count : player,
    computer: winner === 'computer' ? computer + count : computer,
    ties: winner === 'tie' ? ties + count : ties,
  };
}

/** Whether two scores agree in every column. */
export function isSameScore(a: Score, b: Score): boolean {
  return a.player === b.player && a.computer === b.computer && a.ties === b.ties;
}

/** A score as people say it, the player's wins first: `53–63`. */
export function scoreText({ player, computer }: Score): string {
  return `${grouped(player)}–${grouped(computer)}`;
}
