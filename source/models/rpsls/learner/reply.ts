import { draw, largest, softmax } from './odds.ts';
import { payoff, payoffsAgainst } from './ring.ts';

/** Replies whose expected payoffs differ by about this much are mixed, to be harder to read. */
const NEAR_TIE = 0.01;
const SMALLEST_EDGE = 0.01;
const FORM_DECAY = 0.98;
/** Two standard deviations below the form of random play. */
const WORST_FORM = -8;

/** The faded wins less losses of the best reply, whether or not it was played, after one more round. */
export function nextForm(form: number, odds: readonly number[], actual: number): number {
  return form * FORM_DECAY + payoff(largest(payoffsAgainst(odds)), actual, odds.length);
}

/** The best reply to a forecast, or undefined when the forecast is too faint or has been losing. */
export function replyTo(odds: readonly number[], form: number, roll: number): number | undefined {
  const payoffs = payoffsAgainst(odds);
  if (form < WORST_FORM || Math.max(...payoffs) < SMALLEST_EDGE) return undefined;
  return draw(softmax(payoffs.map((expected) => expected / NEAR_TIE)), roll);
}
