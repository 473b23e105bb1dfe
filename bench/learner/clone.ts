import { at, range, sum } from '#lib/list.ts';
import type { Learner } from '#tools/rpsls/model/learner/learner.ts';
import { largest } from '#tools/rpsls/model/learner/probability.ts';
import { payoff, payoffsAgainst, ringOf } from '#tools/rpsls/model/learner/ring.ts';
import { type Bot, last } from './bot.ts';
import type { Engine } from './engine.ts';

/** Evenly spread rolls that show what the Learner may pick. Both 3 and 5 divide their number. */
const ROLLS = range(15).map((index) => (index + 0.5) / 15);

/**
 * A player who runs a copy of the Learner, and so knows everything but its roll. When the Learner replies
 * to its forecast, the clone beats that reply. When it picks at random, the clone plays into the forecast:
 * that costs nothing, and makes the forecast look good enough to follow again.
 */
export function clone({ createLearner, decide, observe }: Engine): Bot {
  return ({ own, other, size }) => {
    const variant = size === 3 ? 'classic' : 'five';
    const ring = ringOf(variant);
    let copy = createLearner(variant);
    return () => {
      if (own.length > 0)
        copy = observe(copy, { player: at(ring, last(own)), computer: at(ring, last(other)) });
      const picks = ROLLS.map((roll) => decide(copy, roll).gesture);
      const payoffs = payoffsAgainst(
        ring.map((gesture) => sum(picks.map((pick) => Number(pick === gesture)))),
      );
      if (Math.max(...payoffs) > 0) return largest(payoffs);
      const unplayedReply = largest(payoffsAgainst(forecastOf(copy)));
      return largest(range(size).map((move) => payoff(unplayedReply, move, size)));
    };
  };
}

/** The forecast by place on the ring. Version 1.0 keeps it under another name. */
function forecastOf(learner: Learner | { jury: { odds: number[] } }): readonly number[] {
  return 'jury' in learner ? learner.jury.odds : learner.ensemble.forecast;
}
