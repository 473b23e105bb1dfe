import { draw, softmax } from './odds.ts';
import { payoffsAgainst } from './ring.ts';

/** Replies whose expected payoffs differ by about this much are mixed, to be harder to read. */
const NEAR_TIE = 0.01;
const SMALLEST_EDGE = 0.01;

/** The best reply to a forecast, or undefined when no reply has an edge worth playing for. */
export function replyTo(odds: readonly number[], roll: number): number | undefined {
  const payoffs = payoffsAgainst(odds);
  if (Math.max(...payoffs) < SMALLEST_EDGE) return undefined;
  return draw(softmax(payoffs.map((expected) => expected / NEAR_TIE)), roll);
}
