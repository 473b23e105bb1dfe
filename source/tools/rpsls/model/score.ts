import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { appendRound, decodeRounds } from './notation.ts';
import { type Round, type Winner, winnerOf } from './rules.ts';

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

/** The three columns of a score, in a sentence. */
export function scoreSentence({ player, computer, ties }: Score): string {
  return `You ${grouped(player)}, Computer ${grouped(computer)}, Ties ${grouped(ties)}.`;
}

/** How a series of rounds went, be it a match or a lifetime. Plain JSON of bounded size. */
export interface RoundLog {
  readonly score: Score;
  /** The latest rounds, two letters each. */
  readonly rounds: string;
  /** The earliest score that is known, then the score after every `stride` rounds. */
  readonly checkpoints: readonly Score[];
  readonly stride: number;
}

const MOST_ROUNDS = 300;
const MOST_CHECKPOINTS = 128;

/** The log before the first round. */
export const EMPTY_LOG: RoundLog = { score: NO_SCORE, rounds: '', checkpoints: [NO_SCORE], stride: 1 };

/** The log with one more round. When the checkpoints are full, every other one is dropped. */
export function logRound(log: RoundLog, round: Round): RoundLog {
  const score = addResult(log.score, winnerOf(round));
  let { checkpoints, stride } = log;
  if (roundsOf(score) % stride === 0) checkpoints = [...checkpoints, score];
  if (checkpoints.length > MOST_CHECKPOINTS) {
    stride *= 2;
    checkpoints = checkpoints.filter((point, index) => index === 0 || roundsOf(point) % stride === 0);
  }
  return { score, rounds: appendRound(log.rounds, round, MOST_ROUNDS), checkpoints, stride };
}

/** The log of a series of which only the score and a few last rounds are known. Its checkpoints are worked back. */
export function logEndingIn(score: Score, rounds: string): RoundLog {
  const checkpoints = [score];
  for (const round of decodeRounds(rounds).reverse()) {
    const earlier = addResult(at(checkpoints, 0), winnerOf(round), -1);
    if (Math.min(earlier.player, earlier.computer, earlier.ties) < 0) break;
    checkpoints.unshift(earlier);
  }
  return { score, rounds, checkpoints, stride: 1 };
}
