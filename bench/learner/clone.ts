import { at, range, sum } from '#lib/list.ts';
import { chancesOf, createLearner, decide, observe } from '#tools/rpsls/model/learner/learner.ts';
import { payoff, payoffsAgainst, ringOf } from '#tools/rpsls/model/learner/ring.ts';
import { argMax } from '#tools/rpsls/model/learner/vectors.ts';
import { type Bot, last } from './bot.ts';

/** Evenly spread rolls that show what the Learner may pick. Both 3 and 5 divide their number. */
const ROLLS = range(15).map((index) => (index + 0.5) / 15);

/**
 * A player who runs a copy of the Learner, and so knows everything but its roll. When the Learner replies
 * to its forecast, the clone beats that reply. When it picks at random, the clone plays into the forecast:
 * that costs nothing, and makes the forecast look good enough to follow again.
 */
export const clone: Bot = ({ own, other, size }) => {
  const variant = size === 3 ? 'classic' : 'five';
  const ring = ringOf(variant);
  let copy = createLearner(variant);
  return () => {
    if (own.length > 0)
      copy = observe(copy, { player: at(ring, last(own)), computer: at(ring, last(other)) });
    const picks = ROLLS.map((roll) => decide(copy, roll).gesture);
    const payoffs = payoffsAgainst(ring.map((gesture) => sum(picks.map((pick) => Number(pick === gesture)))));
    if (Math.max(...payoffs) > 0) return argMax(payoffs);
    const unplayedReply = argMax(payoffsAgainst(chancesOf(copy)));
    return argMax(range(size).map((move) => payoff(unplayedReply, move, size)));
  };
};
