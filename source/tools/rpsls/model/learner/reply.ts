import { draw, softmax } from './probability.ts';
import { payoffsAgainst } from './ring.ts';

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
