import { sum } from '../../../lib/list.ts';
import { beats, GESTURES, type Gesture, gestureName, winnerOf } from '../rules.ts';
import type { Act, Count } from './evidence.ts';
import type { Decision } from './learner.ts';
import type { CountedReason, Hunch, Reason } from './reason.ts';

const GUESSES = {
  new: 'it had not seen you play yet',
  even: 'no reply was better than another',
  guarded: 'its replies had been losing, and a random pick cannot be outguessed',
};

const HUNCHES: Record<Hunch, string> = {
  people: 'it went by how other people have played',
  switching: 'it went by how you moved on from switches like your latest',
  rhythm: 'it went by the rhythm of your switches',
  longRun: 'it went by your play so far as a whole',
  change: 'it thought you would break from your earlier pattern',
  rarest: 'it thought you would do what you have done least',
  sum: 'it thought you were going by both picks of the round before',
  mirror: 'it thought you were reacting to its own habits',
  rival: 'it thought you were trying to outguess it',
};

const RESULTS = { player: 'win', computer: 'loss', tie: 'tie' };
const RUNS = { player: 'your last', computer: 'its last', both: 'the last' };

/** One sentence, of at most 100 characters: what the Learner expected and why, or that it had no read. */
export function explain({ expected, reason }: Decision): string {
  if (expected === undefined || reason.kind === 'guess' || reason.kind === 'unproven') {
    return 'It had no read on you.';
  }
  return `It expected ${gestureName(expected)}: ${groundOf(reason, expected)}.`;
}

/** One sentence, of at most 100 characters, on why the pick was the best reply to the forecast, or was random. */
export function explainPick({ gesture, forecast, reason }: Decision): string {
  if (reason.kind === 'guess') return `It picked at random: ${GUESSES[reason.cause]}.`;
  const listed = (isListed: (other: Gesture) => boolean): string => {
    const others = GESTURES.filter((other) => other in forecast && isListed(other));
    const chance = sum(others.map((other) => forecast[other] ?? 0));
    return `${others.map(gestureName).join(' or ')} (${Math.round(100 * chance)}%)`;
  };
  return `${gestureName(gesture)} was its best reply: it beats ${listed((other) => beats(gesture, other))}, loses to ${listed((other) => beats(other, gesture))}.`;
}

function groundOf(reason: Exclude<Reason, { kind: 'guess' | 'unproven' }>, expected: Gesture): string {
  switch (reason.kind) {
    case 'hunch':
      return HUNCHES[reason.hunch];
    case 'match':
      return `you picked it the last time that ${runOf(reason.track, reason.length)} came up`;
    case 'count':
      return `${situationOf(reason)}you ${actOf(reason.act, expected)} ${timesOf(reason)}`;
  }
}

function runOf(track: keyof typeof RUNS, length: number): string {
  const noun = track === 'both' ? 'round' : 'pick';
  return length === 1 ? `${RUNS[track]} ${noun}` : `${RUNS[track]} ${length} ${noun}s`;
}

function situationOf({ situation: { track, order }, rounds }: CountedReason): string {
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

function actOf(act: Act, expected: Gesture): string {
  if (act.kind === 'pick') return `picked ${gestureName(expected)}`;
  const whose = act.side === 'player' ? 'your' : 'its';
  const earlier = act.lag === 1 ? `${whose} last pick` : `${whose} pick ${act.lag} rounds back`;
  if (act.payoff === 0) return `${act.side === 'player' ? 'repeated' : 'copied'} ${earlier}`;
  return act.payoff > 0
    ? `countered ${earlier}`
    : `picked what ${earlier.replace('last pick', 'last')} beats`;
}

function timesOf({ hits, trials }: Count): string {
  return trials === 1 ? 'last time' : `${hits} of the last ${trials} times`;
}
