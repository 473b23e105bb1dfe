import * as v from 'valibot';
import { expect, test } from 'vitest';
import { finish } from '#lib/task.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { act, appendRecords, openSession, playRounds, recordsIn } from '#test/support/sessions.ts';
import { guessing } from '#tools/guess/model/model.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';

/** A tool that saves each tick, and whose state is every tally that it has been handed. */
const ticker = {
  id: 'ticker',
  schema: v.object({}),
  statistics: {
    empty: () => ({ times: [] }),
    count: ({ times }, _, time) => times.push(time ?? null),
    blocks: () => [],
  },
  start: () => [],
  reduce: (state, action) => (action === 'tick' ? { state, record: {} } : { state: [...state, action] }),
  recall: ({ times }) => times.length,
};

const openTicker = (home, options) => openSession(home, { models: [ticker], ...options });

function recalled(session) {
  session.stateOf(ticker);
  finish(session.lifetime.catchUp());
  return session.stateOf(ticker);
}

test('a record carries its time in seconds, and one without a sound time counts in its order', () => {
  const home = scratchFolder();
  const tick = { v: 1, tool: 'ticker' };
  appendRecords(
    home,
    tick,
    ...[-1, 0, 1.5, 'noon', 253_402_300_799, 253_402_300_800].map((at) => ({ ...tick, at })),
  );
  const session = act(openTicker(home, { clock: () => 1_700_000_000_999 }), ticker, 'tick');
  recalled(session);
  expect(session.lifetime.tallies.ticker.times).toEqual([
    null,
    null,
    0,
    null,
    null,
    253_402_300_799,
    null,
    1_700_000_000,
  ]);
});

test("a tool is handed its tally after the first read and after any copy's reset, and at no other time", () => {
  const home = scratchFolder();
  act(openTicker(home), ticker, 'tick', 'tick');
  const session = openTicker(home);
  session.dispatch(ticker, 'tick');
  expect(recalled(session)).toEqual([3]);
  act(openTicker(home), ticker, 'tick');
  expect(recalled(session)).toEqual([3]);
  openTicker(home).lifetime.reset();
  expect(recalled(session)).toEqual([3, 0]);
});

test('a tool that starts after the read is handed its tally before its flags', () => {
  const home = scratchFolder();
  act(openTicker(home), ticker, 'tick');
  const session = openTicker(home, { setup: { ticker: ['flag'] } });
  finish(session.lifetime.catchUp());
  expect(session.stateOf(ticker)).toEqual([1, 'flag']);
});

test('a seeded run hears nothing of the journal, but forgets at its own reset', () => {
  const home = scratchFolder();
  act(openTicker(home), ticker, 'tick');
  const session = openTicker(home, { seed: '1' });
  expect([recalled(session), session.seed]).toEqual([[], '1']);
  session.lifetime.reset();
  expect(recalled(session)).toEqual([0]);
});

test('the report is the same object until a figure changes', () => {
  const session = playRounds(openSession(scratchFolder()), 1);
  const report = () => finish(session.lifetime.catchUp()) ?? session.lifetime.report();
  const first = report();
  session.rememberTab('stats');
  expect(report()).toBe(first);
  playRounds(session, 1);
  expect(report().sections).not.toEqual(first.sections);
});

test('a tool is used once it has a record, and a flag that changes nothing makes none', () => {
  const home = scratchFolder();
  const withMax = (max) => openSession(home, { setup: { guess: [{ type: 'range', max }] } });
  expect([withMax(1000).isUsed(guessing), withMax(10).isUsed(guessing)]).toEqual([false, true]);
  const session = openSession(home);
  expect([session.isUsed(rpsls), playRounds(session, 1).isUsed(rpsls)]).toEqual([false, true]);
  expect([rpsls, guessing].map((model) => openSession(home).isUsed(model))).toEqual([true, false]);
});

test('the tab in front is saved when it changes', () => {
  const home = scratchFolder();
  const session = openSession(home);
  for (const id of ['cards', 'cards', 'guess']) session.rememberTab(id);
  session.close();
  expect([recordsIn(home).map(({ tab }) => tab), openSession(home).lastTab]).toEqual([
    ['cards', 'guess'],
    'guess',
  ]);
});
