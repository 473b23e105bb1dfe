import { appendFileSync, readFileSync } from 'node:fs';
import { Session } from '#core/session.ts';
import { finish } from '#lib/task.ts';
import { TOOLS } from '#registry.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { journalIn } from './folders.ts';

/** Every tool's model. */
export const MODELS = TOOLS.flatMap(({ model }) => model ?? []);

/** A reset as version 1.0 writes it. */
export const RESET_LINE = '\n{"v":1,"tool":"stats","reset":true}\n';

/** Opens a copy of Parlor on a data folder, with no screen. */
export function openSession(home, { saves = true, seed, setup = {}, models = MODELS, clock, ...rest } = {}) {
  const journal = { path: journalIn(home), saves, resumes: saves && seed === undefined, ...rest };
  return new Session({ seed, setup, journal }, models, clock);
}

/** Runs actions through a tool, and saves after each. */
export function act(session, model, ...actions) {
  for (const action of actions) {
    session.dispatch(model, action);
    session.save();
  }
  return session;
}

/** Plays rounds of Rock, and saves them together. */
export function playRounds(session, count) {
  for (let round = 0; round < count; round++) session.dispatch(rpsls, { type: 'play', gesture: 'rock' });
  session.save();
  return session;
}

/** A tool's figures, as `stats --json` gives them, once the session has caught up. */
export function figuresIn(session, model) {
  finish(session.journal.catchUp());
  return model.statistics.json(session.journal.tallies[model.id]);
}

/** The lifetime's rounds, once the session has caught up. */
export const roundsIn = (session) => figuresIn(session, rpsls).rounds;

/** The records in a data folder's journal, parsed. */
export const recordsIn = (home) =>
  readFileSync(journalIn(home), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Appends records to a data folder's journal, as another program would. */
export function appendRecords(home, ...records) {
  appendFileSync(journalIn(home), records.map((record) => `\n${JSON.stringify(record)}\n`).join(''));
}
