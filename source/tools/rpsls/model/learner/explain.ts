import { percent } from '#lib/format.ts';
import { at, sum } from '#lib/list.ts';
import { beats, GESTURES, type Gesture, gestureName, winnerOf } from '../rules.ts';
import type { Decision, Forecast, RandomCause } from './learner.ts';
import type { Act, Count, CountedReason, Reason, Tendency } from './read.ts';

/** A reply, with its chances of winning and of losing if the forecast is right. */
export interface ReplyChances {
  readonly gesture: Gesture;
  readonly wins: number;
  readonly losses: number;
}

const NO_READS: Record<RandomCause, string> = {
  firstRound: 'it had not seen you play yet',
  noEdge: 'your gestures all looked about as likely',
  guarded: 'its best replies had been losing too often',
};
const UNPROVEN = 'its recent forecasts had done no better than luck could';

const RANDOM_PICKS: Record<RandomCause, string> = {
  firstRound: 'no reply was better than another',
  noEdge: 'no reply was clearly better than another',
  guarded: 'a random pick cannot be outguessed',
};

const TENDENCIES: Record<Tendency, string> = {
  prior: 'its built-in model of typical play, from a published study, pointed there',
  switching: 'that is how you tend to go on after switching as you just had',
  rhythm: 'your switches seemed to keep a rhythm',
  longRun: 'that fitted your play over the long run',
  change: 'it thought you would break from your earlier pattern',
  rarest: 'it thought you would do what you have done least',
  novelty: 'you seemed to avoid repeating a run of your own picks',
  sum: 'your picks seemed to depend on both picks of the round before',
  mirror: 'you seemed to be picking by patterns in its own play',
  rival: 'you seemed to be trying to outguess it',
};

const RESULTS = { player: 'win', computer: 'loss', tie: 'tie' };
const RUNS = { player: 'your last', computer: 'its last', both: 'the last' };
/** Expected payoffs that differ by less than this are equal but for rounding. */
const ROUNDING_ERROR = 1e-9;

/** One sentence, of at most 100 characters: what the Learner expected and why, or why it had no read. */
export function explain({ expected, reason, randomCause }: Decision): string {
  if (expected === undefined || reason === undefined) {
    return `It had no read on you: ${randomCause === undefined ? UNPROVEN : NO_READS[randomCause]}.`;
  }
  return `It expected ${gestureName(expected)}: ${describeReason(reason, expected)}.`;
}

/** One sentence, of at most 100 characters, on why the pick was the best reply to the forecast, or was random. */
export function explainPick({ gesture, forecast, randomCause }: Decision): string {
  if (randomCause !== undefined) return `It picked at random: ${RANDOM_PICKS[randomCause]}.`;
  const replies = repliesTo(forecast);
  const best = at(replies, 0);
  const { wins, losses } = replies.find((reply) => reply.gesture === gesture) ?? best;
  // Near ties are mixed, so the pick can be a little short of the best.
  const rank =
    best.wins - best.losses < wins - losses + ROUNDING_ERROR ? 'its best reply' : 'a near-best reply';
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

function describeReason(reason: Reason, expected: Gesture): string {
  switch (reason.kind) {
    case 'tendency':
      return TENDENCIES[reason.tendency];
    case 'repeat':
      return `you picked it the last time that ${describeRun(reason.track, reason.length)} came up`;
    case 'count':
      return `${describeSituation(reason)}you ${describeAct(reason.act, expected)} ${describeCount(reason)}`;
  }
}

function describeRun(track: keyof typeof RUNS, length: number): string {
  const noun = track === 'both' ? 'round' : 'pick';
  return length === 1 ? `${RUNS[track]} ${noun}` : `${RUNS[track]} ${length} ${noun}s`;
}

function describeSituation({ situation: { track, order }, rounds }: CountedReason): string {
  if (order === 0) return '';
  if (track !== 'result' && order > (track === 'both' ? 1 : 2)) {
    return `after the same ${order} ${track === 'both' ? 'rounds' : 'picks'} `;
  }
  if (track === 'result')
    return `after ${order === 1 ? 'a ' : ''}${rounds.map((round) => RESULTS[winnerOf(round)]).join(', ')} `;
  const words = rounds.map(({ player, computer }) => {
    if (track === 'both') return `${gestureName(player)} vs ${gestureName(computer)}`;
    return gestureName(track === 'player' ? player : computer);
  });
  return `after ${track === 'computer' ? 'its ' : ''}${words.join(', ')} `;
}

function describeAct(act: Act, expected: Gesture): string {
  if (act.kind === 'pick') return `picked ${gestureName(expected)}`;
  const whose = act.side === 'player' ? 'your' : 'its';
  const earlier = act.lag === 1 ? `${whose} last pick` : `${whose} pick ${act.lag} rounds back`;
  if (act.payoff === 0) return `${act.side === 'player' ? 'repeated' : 'copied'} ${earlier}`;
  return act.payoff > 0
    ? `countered ${earlier}`
    : `picked what ${earlier.replace('last pick', 'last')} beats`;
}

function describeCount({ hits, trials }: Count): string {
  return trials === 1 ? 'last time' : `${hits} of the last ${trials} times`;
}
