import { matchWinnerOf, type Side } from './match.ts';
import type { Opponent } from './opponent.ts';
import { type Gesture, type Round, type Variant, type Winner, winnerOf } from './rules.ts';
import { type SavedMatch, savedScore } from './saved.ts';
import {
  addResult,
  EMPTY_LOG,
  isSameScore,
  logEndingIn,
  logRound,
  NO_SCORE,
  type RoundLog,
  type Score,
} from './score.ts';
import { addPastRound, NO_PAST_ROUNDS, type PastRounds } from './study.ts';

/** A match that was played to its end. */
export interface FinishedMatch {
  readonly opponent: Opponent;
  readonly variant: Variant;
  readonly winner: Side;
  readonly score: Score;
  /** Seconds since 1970, if the record said. */
  readonly time: number | null;
}

/** A lifetime of rounds, summed up. */
export interface RpslsTally {
  lifetime: RoundLog;
  readonly scores: Record<Opponent, Score>;
  readonly gestures: Record<Gesture, number>;
  readonly streak: { winner: Winner; length: number };
  readonly longest: Record<Winner, number>;
  readonly matchesWon: Record<Opponent, Score>;
  /** Finished matches against Mystery, by the id of its habit. */
  readonly mysteries: Record<string, Score>;
  /** The latest finished matches, the newest first. */
  finished: readonly FinishedMatch[];
  pastRounds: PastRounds;
  /** The match of the latest round, for a run that resumes it. */
  lastMatch: RoundLog;
}

const MOST_FINISHED = 5;

/** The tally of someone who has not played. */
export function emptyTally(): RpslsTally {
  return {
    lifetime: EMPTY_LOG,
    scores: { random: NO_SCORE, learner: NO_SCORE, mystery: NO_SCORE },
    gestures: { rock: 0, paper: 0, scissors: 0, lizard: 0, spock: 0 },
    streak: { winner: 'tie', length: 0 },
    longest: { player: 0, computer: 0, tie: 0 },
    matchesWon: { random: NO_SCORE, learner: NO_SCORE, mystery: NO_SCORE },
    mysteries: {},
    finished: [],
    pastRounds: NO_PAST_ROUNDS,
    lastMatch: EMPTY_LOG,
  };
}

function countMatch(tally: RpslsTally, record: SavedMatch, round: Round, time: number | undefined): void {
  const { opponent, variant, firstTo, recent, mystery } = record;
  const score = savedScore(record);
  const continued = logRound(tally.lastMatch, round);
  const isSameMatch = isSameScore(continued.score, score) && continued.rounds.endsWith(recent);
  tally.lastMatch = isSameMatch ? continued : logEndingIn(score, recent);

  const winner = matchWinnerOf({ score, firstTo });
  if (!winner) return;
  tally.matchesWon[opponent] = addResult(tally.matchesWon[opponent], winner);
  if (mystery) tally.mysteries[mystery.habit] = addResult(tally.mysteries[mystery.habit] ?? NO_SCORE, winner);
  const match = { opponent, variant, winner, score, time: time ?? null };
  tally.finished = [match, ...tally.finished].slice(0, MOST_FINISHED);
}

/** Adds the round in a record, if it has one. */
export function countRecord(tally: RpslsTally, record: SavedMatch, time?: number): void {
  const { played, opponent, variant } = record;
  if (!played) return;
  const round = { player: played[0], computer: played[1] };
  const winner = winnerOf(round);
  tally.lifetime = logRound(tally.lifetime, round);
  tally.scores[opponent] = addResult(tally.scores[opponent], winner);
  tally.gestures[round.player] += 1;
  tally.streak.length = tally.streak.winner === winner ? tally.streak.length + 1 : 1;
  tally.streak.winner = winner;
  tally.longest[winner] = Math.max(tally.longest[winner], tally.streak.length);
  tally.pastRounds = addPastRound(tally.pastRounds, variant, round);
  countMatch(tally, record, round, time);
}
