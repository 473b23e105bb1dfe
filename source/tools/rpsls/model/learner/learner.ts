// The Learner's entry point. A round passes through the files in this order: `counts` and `patterns` count
// it, `predictors` each predict the next move, and `ensemble` combines them into a forecast. `reply` then
// picks against the forecast, and `read` finds what `explain` may say about it.
import { at } from '#lib/list.ts';
import { type Gesture, gesturesOf, type Round, type Variant } from '../rules.ts';
import { type Ensemble, startEnsemble, updateEnsemble } from './ensemble.ts';
import { type PredictorState, startPredictors, updatePredictors } from './predictors.ts';
import { isRead, mainPredictorOf, nextEvidence, type Reason, reasonOf } from './read.ts';
import { type Guard, isGuarded, NEW_GUARD, nextRealScore, replyTo, scoreForecast } from './reply.ts';
import { payoff, type Ring, ringOf } from './ring.ts';
import { argMax } from './vectors.ts';

/** What the opponent has learned. No function changes it, and its size has a fixed bound. */
export interface Learner {
  readonly variant: Variant;
  readonly predictors: PredictorState;
  readonly ensemble: Ensemble;
  readonly guard: Guard;
  /** How strongly its recent forecasts show that it can read the player. */
  readonly evidence: number;
}

/** The chance given to each of the player's gestures: those of the variant, in the order of the buttons. */
export type Forecast = Readonly<Partial<Record<Gesture, number>>>;

/** Why a pick was random: no rounds had been seen, no reply had an edge, or the guard was up. */
export type RandomCause = 'firstRound' | 'noEdge' | 'guarded';

/** A pick, with what was expected of the player and why. */
export interface Decision {
  readonly gesture: Gesture;
  readonly forecast: Forecast;
  /** Why the pick was random, or undefined when it was a reply to the forecast. */
  readonly randomCause: RandomCause | undefined;
  /** Whether it claims to have read the player, its recent forecasts having beaten chance by more than luck. */
  readonly hasRead: boolean;
  /** The player's likeliest gesture, or undefined when it claims no read. */
  readonly expected: Gesture | undefined;
  /** Why it expected that gesture, or undefined when it claims no read. */
  readonly reason: Reason | undefined;
}

const NO_READ = { hasRead: false, expected: undefined, reason: undefined };

/** An opponent that has seen no rounds. */
export function createLearner(variant: Variant): Learner {
  const size = ringOf(variant).length;
  const predictors = startPredictors(size);
  const ensemble = startEnsemble(predictors.predictions, size);
  return { variant, predictors, ensemble, guard: NEW_GUARD, evidence: 0 };
}

/** The Learner after a round in which the computer's pick was its own. */
export function observe(learner: Learner, round: Round): Learner {
  const ring = ringOf(learner.variant);
  const earned = payoff(moveOf(ring, round.computer), moveOf(ring, round.player), ring.length);
  const next = study(learner, round);
  return { ...next, guard: { ...next.guard, realScore: nextRealScore(learner.guard, earned) } };
}

/** The Learner after a round that it did not play, such as a saved one. The result leaves its real score alone. */
export function study({ variant, predictors, ensemble, guard, evidence }: Learner, round: Round): Learner {
  const ring = ringOf(variant);
  const player = moveOf(ring, round.player);
  const next = updatePredictors(predictors, player, moveOf(ring, round.computer));
  return {
    variant,
    predictors: next,
    ensemble: updateEnsemble(ensemble, predictors.predictions, player, next.predictions),
    guard: scoreForecast(guard, ensemble.forecast, player),
    evidence: nextEvidence(evidence, ensemble.forecast, player),
  };
}

/** Picks for the next round. `roll`, from 0 up to but not including 1, is the only randomness. */
export function decide(learner: Learner, roll: number): Decision {
  const { variant, predictors, ensemble, guard, evidence } = learner;
  const ring = ringOf(variant);
  const forecast = forecastOf(learner);
  const reply = isGuarded(guard) ? undefined : replyTo(ensemble.forecast, roll);
  if (reply === undefined) {
    const gesture = at(ring, Math.floor(roll * ring.length));
    return { gesture, forecast, randomCause: randomCauseOf(learner), ...NO_READ };
  }
  const gesture = at(ring, reply);
  if (!isRead(evidence)) return { gesture, forecast, randomCause: undefined, ...NO_READ };
  const expected = argMax(ensemble.forecast);
  const mainPredictor = mainPredictorOf(predictors, ensemble, expected);
  const chance = ensemble.forecast[expected] ?? 0;
  const reason = reasonOf(mainPredictor, { ring, patterns: predictors.patterns, expected, chance });
  return { gesture, forecast, randomCause: undefined, hasRead: true, expected: at(ring, expected), reason };
}

function forecastOf({ variant, ensemble }: Learner): Forecast {
  const ring = ringOf(variant);
  const forecast: Partial<Record<Gesture, number>> = {};
  for (const gesture of gesturesOf(variant))
    forecast[gesture] = ensemble.forecast[ring.indexOf(gesture)] ?? 0;
  return forecast;
}

function randomCauseOf({ predictors, guard }: Learner): RandomCause {
  if (isGuarded(guard)) return 'guarded';
  return predictors.patterns.tracks.player === '' ? 'firstRound' : 'noEdge';
}

function moveOf(ring: Ring, gesture: Gesture): number {
  const move = ring.indexOf(gesture);
  if (move < 0) throw new RangeError(`There is no ${gesture} in the classic game.`);
  return move;
}
