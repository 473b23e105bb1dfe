// The Learner claims to have read the player only on evidence. The evidence is the logarithm of how much
// likelier its recent forecasts made the player's moves than even chances did. Against random play that
// ratio seldom reaches 20. The benchmark measures how seldom, since forgiving old misses leaves no simple bound.
import { at, clamp } from '#lib/list.ts';
import type { Round } from '../rules.ts';
import { type Fade, MOVE_TRACKS, type Side, type Tracks } from './counts.ts';
import { contributionsTo, type Ensemble } from './ensemble.ts';
import type { Patterns } from './patterns.ts';
import { type Basis, PREDICTORS, type PredictorState } from './predictors.ts';
import { payoff, type Ring } from './ring.ts';
import { argMax } from './vectors.ts';

const NEEDED_EVIDENCE = Math.log(20);
/** The cap lets a few confident misses end a read, however long it has lasted. */
const MOST_EVIDENCE = 9;
/** The share of the evidence that is kept from one round to the next. */
const DECAY = 0.99;

/** The evidence after the player's move has tested a forecast. It stops at 0, so old misses are not held against it. */
export function nextEvidence(evidence: number, forecast: readonly number[], player: number): number {
  const timesChance = (forecast[player] ?? 0) * forecast.length;
  return clamp(evidence * DECAY + Math.log(timesChance), 0, MOST_EVIDENCE);
}

/** Whether recent forecasts have beaten chance by more than luck would. */
export function isRead(evidence: number): boolean {
  return evidence >= NEEDED_EVIDENCE;
}

/** The predictor that contributed most to the forecast of a move. */
interface MainPredictor {
  /** What it goes by, or undefined for a rival. */
  readonly basis: Basis | undefined;
  /** Whether it predicted that move itself, and not another that a rotation turned into it. */
  readonly isDirect: boolean;
  /** Whether most of its contribution came from the prior, and was not learned from this player. */
  readonly isFromPrior: boolean;
}

/** A move's log-odds are a sum with one term for each predictor. This finds the largest term. */
export function mainPredictorOf(
  state: PredictorState,
  { members, assumptions }: Ensemble,
  move: number,
): MainPredictor {
  const { predictions } = state;
  const { size } = state.patterns;
  const totals = predictions.slice(0, predictions.length / size).fill(0);
  for (const { influence, weights } of members) {
    const contributions = contributionsTo(weights, predictions, move, size);
    for (let row = 0; row < totals.length; row++) {
      totals[row] = (totals[row] ?? 0) + influence * (contributions[row] ?? 0);
    }
  }
  const best = argMax(totals);
  const rowOf = (cells: readonly number[]): number[] => cells.slice(best * size, (best + 1) * size);
  const mixer = at(members, 0);
  const fromPrior =
    mixer.influence * at(contributionsTo(rowOf(assumptions.prior), rowOf(predictions), move, size), 0);
  return {
    basis: PREDICTORS[best]?.basis,
    isDirect: (predictions[best * size + move] ?? 0) > 0,
    isFromPrior: fromPrior > (totals[best] ?? 0) / 2,
  };
}

/** A kind of pattern that can be named, but that no simple count would show. */
export type Tendency =
  'prior' | 'switching' | 'rhythm' | 'longRun' | 'change' | 'rarest' | 'novelty' | 'sum' | 'mirror' | 'rival';

/** A habit, with an exact count of how often the player kept to it. */
export interface CountedReason extends Count {
  readonly kind: 'count';
  readonly situation: Situation;
  /** The rounds that make up the situation, oldest first. */
  readonly rounds: readonly Round[];
  readonly act: Act;
}

/** Why the Learner expected a gesture. */
export type Reason =
  | { readonly kind: 'tendency'; readonly tendency: Tendency }
  | { readonly kind: 'repeat'; readonly track: Side | 'both'; readonly length: number }
  | CountedReason;

/** The move that was expected, and the rounds in which to look for the reason. */
interface Expectation {
  readonly ring: Ring;
  readonly patterns: Patterns;
  readonly expected: number;
  /** The chance that the forecast gave to that move. */
  readonly chance: number;
}

const ALWAYS: Situation = { track: 'player', order: 0 };
const AFTER_RESULT: Situation = { track: 'result', order: 1 };
/** How many of the latest cases a count covers, at most. It is about as far back as the predictor looks. */
const QUOTED_CASES: Record<Fade | 'earlierMove', number> = { slow: 50, fast: 8, earlierMove: 12 };

/** The situations in which a player would most easily recognize a habit, the simplest first. */
const PLAIN_SITUATIONS: readonly Situation[] = [
  ALWAYS,
  { track: 'player', order: 1 },
  { track: 'computer', order: 1 },
];
/** How many standard deviations above chance a plain habit must be. */
const PLAIN_DEVIATIONS = 3;
/** How much of the forecast chance a plain habit must account for by itself. */
const PLAIN_SHARE = 0.8;

/**
 * Turns the main predictor of a forecast into facts that a sentence can state. Many predictors agree on a
 * simple habit, and an elaborate one may lead by a hair, so a plain count is preferred if it says as much.
 */
export function reasonOf(main: MainPredictor, expectation: Expectation): Reason {
  const reason = reasonFromPredictor(main, expectation);
  return reason.kind === 'tendency' ? (plainHabit(expectation) ?? reason) : reason;
}

function plainHabit(expectation: Expectation): Reason | undefined {
  const luck = 1 / expectation.ring.length;
  for (const situation of PLAIN_SITUATIONS) {
    const reason = countedReason(expectation, situation, asPick(expectation), QUOTED_CASES.slow);
    if (reason.kind !== 'count') continue;
    const { hits, trials } = reason;
    const deviations = (hits - trials * luck) / Math.sqrt(trials * luck * (1 - luck));
    if (deviations >= PLAIN_DEVIATIONS && hits / trials >= PLAIN_SHARE * expectation.chance) return reason;
  }
  return undefined;
}

function reasonFromPredictor(
  { basis, isDirect, isFromPrior }: MainPredictor,
  expectation: Expectation,
): Reason {
  if (basis === undefined) return tendency('rival');
  if (basis.kind === 'mirror') return tendency('mirror');
  if (basis.kind === 'counts' && isDirect) return habitReason(basis, expectation);
  if (basis.kind === 'repeat' && isDirect) return repeatReason(basis.index, expectation);
  if (isFromPrior) return tendency('prior');
  switch (basis.kind) {
    case 'counts':
    case 'repeat':
      return tendency('change');
    case 'rarest':
    case 'novelty':
      return tendency(isDirect ? basis.kind : 'longRun');
    case 'sum':
      return tendency('sum');
    case 'favourite':
      return countedReason(expectation, ALWAYS, asPick(expectation), QUOTED_CASES.slow);
    case 'earlierMove': {
      const situation = basis.result === undefined ? ALWAYS : AFTER_RESULT;
      const act = asResponse(expectation, basis.side, basis.lag);
      return countedReason(expectation, situation, act, QUOTED_CASES.earlierMove);
    }
  }
}

function habitReason(
  { rule, order, fade }: Extract<Basis, { kind: 'counts' }>,
  expectation: Expectation,
): Reason {
  const { context } = rule;
  const limit = QUOTED_CASES[fade];
  if (context === 'player' || context === 'computer' || context === 'both') {
    return countedReason(expectation, { track: context, order }, asPick(expectation), limit);
  }
  if (order === 0 || context === 'result') {
    return countedReason(
      expectation,
      { track: 'result', order },
      asResponse(expectation, 'player', 1),
      limit,
    );
  }
  return tendency(context === 'phase' ? 'rhythm' : 'switching');
}

function repeatReason(index: number, { patterns }: Expectation): Reason {
  return { kind: 'repeat', track: at(MOVE_TRACKS, index), length: at(patterns.repeats, index).length };
}

/** Counts the latest cases. If they show the habit no more than chance would, it comes from older rounds. */
function countedReason(
  { ring, patterns }: Expectation,
  situation: Situation,
  act: Act,
  limit: number,
): Reason {
  const { tracks, size } = patterns;
  const { hits, trials } = recount(tracks, situation, act, limit, size);
  if (hits <= trials * chanceOf(act, size)) return tendency('longRun');
  const rounds: Round[] = [];
  for (let age = situation.order - 1; age >= 0; age--) {
    rounds.push({
      player: at(ring, tracks.player.charCodeAt(age)),
      computer: at(ring, tracks.computer.charCodeAt(age)),
    });
  }
  return { kind: 'count', situation, rounds, act, hits, trials };
}

/** The expected move, described as itself. */
function asPick({ expected }: Expectation): Act {
  return { kind: 'pick', move: expected };
}

/** The expected move, described by how it fares against the move that one side made `lag` rounds ago. */
function asResponse({ patterns, expected }: Expectation, side: Side, lag: number): Act {
  const earlier = patterns.tracks[side].charCodeAt(lag - 1);
  return { kind: 'response', side, lag, payoff: payoff(expected, earlier, patterns.size) };
}

function tendency(name: Tendency): Reason {
  return { kind: 'tendency', tendency: name };
}

/** The rounds whose last `order` symbols on a track were the same as they are now. */
interface Situation {
  readonly track: 'player' | 'computer' | 'both' | 'result';
  readonly order: number;
}

/** Something that the player does: one move, or any move with a given payoff against an earlier one. */
export type Act =
  | { readonly kind: 'pick'; readonly move: number }
  | { readonly kind: 'response'; readonly side: Side; readonly lag: number; readonly payoff: number };

/** Of the last `trials` times that a situation came up, the player did the act in `hits`. */
export interface Count {
  readonly hits: number;
  readonly trials: number;
}

/** Counts an act over the last `limit` times that a situation came up. Unlike the trees' counts, these are exact. */
function recount(tracks: Tracks, situation: Situation, act: Act, limit: number, size: number): Count {
  const track = tracks[situation.track];
  const context = track.slice(0, situation.order);
  const roundsNeeded = Math.max(situation.order, act.kind === 'response' ? act.lag : 0);
  let hits = 0;
  let trials = 0;
  for (let age = 0; age + roundsNeeded < track.length && trials < limit; age++) {
    age = track.indexOf(context, age + 1) - 1;
    if (age < 0 || age + roundsNeeded >= track.length) break;
    trials++;
    if (wasDone(tracks, act, age, size)) hits++;
  }
  return { hits, trials };
}

/** How often a random player would do an act. */
function chanceOf(act: Act, size: number): number {
  return act.kind === 'response' && act.payoff !== 0 ? (size - 1) / 2 / size : 1 / size;
}

function wasDone(tracks: Tracks, act: Act, age: number, size: number): boolean {
  const move = tracks.player.charCodeAt(age);
  if (act.kind === 'pick') return move === act.move;
  return payoff(move, tracks[act.side].charCodeAt(age + act.lag), size) === act.payoff;
}
