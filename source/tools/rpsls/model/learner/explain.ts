import { percent } from '#lib/format.ts';
import { at, sum } from '#lib/list.ts';
import { beats, GESTURES, type Gesture, gestureName } from '../rules.ts';
import type { Decision, Forecast, RandomCause } from './learner.ts';

/** A reply, with its chances of winning and of losing if the forecast is right. */
export interface ReplyChances {
  readonly gesture: Gesture;
  readonly wins: number;
  readonly losses: number;
}

const RANDOM_PICKS: Record<RandomCause, string> = {
  firstRound: 'no reply was better than another',
  noEdge: 'no reply was clearly better than another',
  guarded: 'a random pick cannot be outguessed',
};

/** Expected payoffs that differ by less than this are equal but for rounding. */
const ROUNDING_ERROR = 1e-9;

/** One sentence, of at most 100 characters, on why the pick was the best reply to the forecast, or was random. */
export function explainPick({ gesture, forecast, randomCause }: Decision): string {
  if (randomCause !== undefined) return `It picked at random: ${RANDOM_PICKS[randomCause]}.`;
  const replies = repliesTo(forecast);
  const best = at(replies, 0);
  const { wins, losses } = replies.find((reply) => reply.gesture === gesture) ?? best;
  // Near ties are mixed, so the pick can be a little short of the best.
  const isBest = best.wins - best.losses < wins - losses + ROUNDING_ERROR;
  const rank = isBest ? 'its best reply' : 'a near-best reply';
  const beaten = nameAll(forecast, (other) => beats(gesture, other));
  const beating = nameAll(forecast, (other) => beats(other, gesture));
  return `${gestureName(gesture)} was ${rank}: it beats ${beaten} (${percent(wins, 1)}) and loses to ${beating} (${percent(losses, 1)}).`;
}

/** Every reply that the Learner could have made to a forecast, the best first. */
export function repliesTo(forecast: Forecast): ReplyChances[] {
  const gestures = GESTURES.filter((gesture) => gesture in forecast);
  const chanceOf = (isCounted: (gesture: Gesture) => boolean): number =>
    sum(gestures.filter(isCounted).map((gesture) => forecast[gesture] ?? 0));
  return gestures
    .map((gesture) => ({
      gesture,
      wins: chanceOf((other) => beats(gesture, other)),
      losses: chanceOf((other) => beats(other, gesture)),
    }))
    .sort((a, b) => b.wins - b.losses - (a.wins - a.losses));
}

function nameAll(forecast: Forecast, isNamed: (gesture: Gesture) => boolean): string {
  return GESTURES.filter((gesture) => gesture in forecast && isNamed(gesture))
    .map(gestureName)
    .join(' or ');
}
