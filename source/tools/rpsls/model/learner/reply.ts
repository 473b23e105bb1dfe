import { payoff, payoffsAgainst } from './ring.ts';
import { argMax, draw, softmax } from './vectors.ts';

/** Replies whose expected payoffs differ by about this much are mixed, to be harder to read. */
const NEAR_TIE = 0.01;
/** A reply that expects to earn less than this is no better than a random pick. */
const SMALLEST_EDGE = 0.01;

/** The best reply to a forecast, or undefined when no reply has an edge worth playing for. */
export function replyTo(forecast: readonly number[], roll: number): number | undefined {
  const payoffs = payoffsAgainst(forecast);
  if (Math.max(...payoffs) < SMALLEST_EDGE) return undefined;
  return draw(softmax(payoffs.map((expected) => expected / NEAR_TIE)), roll);
}

/** Two running scores, in wins less losses, that tell the Learner when its forecasts are being used against it. */
export interface Guard {
  /** What the best reply would have scored lately, whether or not it was played. It reacts quickly. */
  readonly shadowScore: number;
  /**
   * What its replies really scored. A player who knows the code can lose to an unplayed reply for free,
   * and so repair the shadow score, but gains nothing here without really losing.
   */
  readonly realScore: number;
}

/** The guard before the first round. */
export const NEW_GUARD: Guard = { shadowScore: 0, realScore: 0 };

const SHADOW_DECAY = 0.98;
/** Two standard deviations below the shadow score of random play. */
const LOWEST_SHADOW_SCORE = -8;
const LOWEST_REAL_SCORE = -20;
/** Credit is capped, so that a long run of old wins cannot pay for a long run of losses. */
const HIGHEST_REAL_SCORE = 20;
/** Added to the real score every round, so that it tries a reply again after at most 50 random picks. */
const RECOVERY = 0.02;

/** Whether the Learner should pick at random, which nobody can exploit. */
export function isGuarded({ shadowScore, realScore }: Guard): boolean {
  return shadowScore < LOWEST_SHADOW_SCORE || realScore < LOWEST_REAL_SCORE;
}

/** The guard after the player's move has tested a forecast, in any round. */
export function scoreForecast(guard: Guard, forecast: readonly number[], player: number): Guard {
  const earned = payoff(argMax(payoffsAgainst(forecast)), player, forecast.length);
  return { shadowScore: guard.shadowScore * SHADOW_DECAY + earned, realScore: guard.realScore };
}

/** The real score after a round that the Learner played. A guarded pick is random, so its result is ignored. */
export function nextRealScore(guard: Guard, earned: number): number {
  return Math.min(HIGHEST_REAL_SCORE, guard.realScore + RECOVERY + (isGuarded(guard) ? 0 : earned));
}
