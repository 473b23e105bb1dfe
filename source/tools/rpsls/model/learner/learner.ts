// The Learner's entry point. A round passes through the files in this order: `memory` counts it, `predictors` and
// `mirrors` each predict the next move, `ensemble` combines them into a forecast, `blend` adds what the named
// habits suggest, and `reply` picks against the result.
import { at } from '#lib/list.ts';
import { type Gesture, gesturesOf, type Round, type Variant } from '../rules.ts';
import { type Blend, blended, startBlend, updateBlend } from './blend.ts';
import { type Ensemble, startEnsemble, updateEnsemble } from './ensemble.ts';
import { emptyMemory, type Memory, remember } from './memory.ts';
import { PRIOR, type Prior } from './prior.ts';
import { type Guard, isGuarded, NEW_GUARD, nextRealScore, replyTo, scoreForecast } from './reply.ts';
import { payoff, type Ring, ringOf } from './ring.ts';

/** What the opponent has learned. No function changes it, and its size has a fixed bound. */
export interface Learner {
  readonly variant: Variant;
  readonly memory: Memory;
  readonly ensemble: Ensemble;
  readonly blend: Blend | undefined;
  readonly guard: Guard;
}

/** The chance given to each of the player's gestures: those of the variant, in the order of the buttons. */
export type Forecast = Readonly<Partial<Record<Gesture, number>>>;

/** Why a pick was random: no rounds had been seen, no reply had an edge, or the guard was up. */
export type RandomCause = 'firstRound' | 'noEdge' | 'guarded';

/** A pick, with the forecast that it answers. */
export interface Decision {
  readonly gesture: Gesture;
  readonly forecast: Forecast;
  /** Why the pick was random, or undefined when it was a reply to the forecast. */
  readonly randomCause: RandomCause | undefined;
}

/** An opponent that has seen no rounds. The benchmark gives it priors that were fitted to fewer games. */
export function createLearner(variant: Variant, prior: Prior = PRIOR): Learner {
  const size = ringOf(variant).length;
  return {
    variant,
    memory: emptyMemory(size),
    ensemble: startEnsemble(prior, size),
    blend: startBlend(variant),
    guard: NEW_GUARD,
  };
}

/** The Learner after a round in which the computer's pick was its own. */
export function observe(learner: Learner, round: Round): Learner {
  const ring = ringOf(learner.variant);
  const earned = payoff(moveOf(ring, round.computer), moveOf(ring, round.player), ring.length);
  const next = study(learner, round);
  return { ...next, guard: { ...next.guard, realScore: nextRealScore(learner.guard, earned) } };
}

/** The Learner after a round that it did not play, such as a saved one. The result leaves its real score alone. */
export function study(learner: Learner, round: Round): Learner {
  const { variant, memory, ensemble, blend, guard } = learner;
  const ring = ringOf(variant);
  const player = moveOf(ring, round.player);
  const next = remember(memory, player, moveOf(ring, round.computer));
  return {
    variant,
    memory: next,
    ensemble: updateEnsemble(ensemble, player, next),
    blend: blend && updateBlend(blend, variant, round, ensemble.forecast),
    guard: scoreForecast(guard, chancesOf(learner), player),
  };
}

/** Picks for the next round. `roll`, from 0 up to but not including 1, is the only randomness. */
export function decide(learner: Learner, roll: number): Decision {
  const ring = ringOf(learner.variant);
  const reply = isGuarded(learner.guard) ? undefined : replyTo(chancesOf(learner), roll);
  return {
    gesture: at(ring, reply ?? Math.floor(roll * ring.length)),
    forecast: forecastOf(learner),
    randomCause: reply === undefined ? randomCauseOf(learner) : undefined,
  };
}

/** The chance that the Learner gives to each of the player's moves in the coming round, in the order of the ring. */
export function chancesOf({ ensemble, blend }: Learner): readonly number[] {
  return blend ? blended(blend, ensemble.forecast) : ensemble.forecast;
}

function forecastOf(learner: Learner): Forecast {
  const ring = ringOf(learner.variant);
  const chances = chancesOf(learner);
  const forecast: Partial<Record<Gesture, number>> = {};
  for (const gesture of gesturesOf(learner.variant)) forecast[gesture] = at(chances, ring.indexOf(gesture));
  return forecast;
}

function randomCauseOf({ memory, guard }: Learner): RandomCause {
  if (isGuarded(guard)) return 'guarded';
  return memory.tracks.player === '' ? 'firstRound' : 'noEdge';
}

function moveOf(ring: Ring, gesture: Gesture): number {
  const move = ring.indexOf(gesture);
  if (move < 0) throw new RangeError(`There is no ${gesture} in the classic game.`);
  return move;
}
