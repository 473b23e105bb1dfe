import { after, started } from '#test/support/models.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { decodeRounds } from '#tools/rpsls/model/notation.ts';

/** The action that plays a gesture. */
export const play = (gesture) => ({ type: 'play', gesture });

/** A fresh state under some terms. */
export const under = (terms, seed) => after(rpsls, started(rpsls, seed), { type: 'configure', ...terms });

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
