import { range } from '#lib/list.ts';
import { after, started } from '#test/support/models.ts';
import { matchOf } from '#tools/rpsls/model/match.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { decodeRounds } from '#tools/rpsls/model/notation.ts';
import { GESTURE_KEYS, gesturesOf } from '#tools/rpsls/model/rules.ts';
import { EMPTY_LOG, logRound } from '#tools/rpsls/model/score.ts';
import { seededRandom } from '../../../../bench/learner/bot.ts';

/** The action that plays a gesture. */
export const play = (gesture) => ({ type: 'play', gesture });

/** A fresh state under some terms. */
export const under = (terms, seed) => after(rpsls, started(rpsls, seed), { type: 'configure', ...terms });

/** A fresh match against the mystery opponent, with a known habit. */
export const withHabit = (habit, terms, seed) => ({
  ...under({ opponent: 'mystery', ...terms }, seed),
  mystery: { habit, followed: 0, countered: 0 },
});

/** A match with some written rounds, by default against the Learner, which is spared the work of playing them. */
export const matchWith = (rounds, terms) =>
  matchOf(
    { variant: 'five', opponent: 'learner', ...terms },
    undefined,
    decodeRounds(rounds).reduce(logRound, EMPTY_LOG),
  );

/** Written rounds in which both sides pick at random. */
export function randomRounds(variant, length, seed) {
  const random = seededRandom(seed);
  const gestures = gesturesOf(variant);
  return range(2 * length)
    .map(() => GESTURE_KEYS[gestures[Math.floor(random() * gestures.length)]])
    .join('');
}

/** Plays rounds that are written as two letters each, forcing the computer's picks. It gives the state and the records. */
export function playOut(start, rounds) {
  let state = start;
  const records = decodeRounds(rounds).map(({ player, computer }) => {
    const step = rpsls.reduce({ ...state, sealed: { ...state.sealed, gesture: computer } }, play(player));
    state = step.state;
    return step.record;
  });
  return { state, records };
}

/** Written rounds with these results, as in `WLT`. The player always picks Rock. */
export const withResults = (results) =>
  [...results].map((result) => ({ W: 'rs', L: 'rp', T: 'rr' })[result]).join('');

/** The tally of some records, passed through JSON as the cache does. */
export function tallyOf(records, time) {
  const tally = rpsls.statistics.empty();
  for (const record of records) rpsls.statistics.count(tally, record, time);
  return JSON.parse(JSON.stringify(tally));
}
