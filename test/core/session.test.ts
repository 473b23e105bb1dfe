import { writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { decode } from '#core/journal/records.ts';
import { finish } from '#lib/task.ts';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { act, appendRecords, openSession, playRounds, recordsIn } from '#test/support/sessions.ts';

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
  finish(session.journal.catchUp());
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
  expect(session.journal.tallies.ticker.times).toEqual([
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

test("a tool is handed its tally as it starts and after any copy's reset, and at no other time", () => {
  const home = scratchFolder();
  act(openTicker(home), ticker, 'tick', 'tick');
  const session = openTicker(home);
  session.dispatch(ticker, 'tick');
  expect(recalled(session)).toEqual([2]);
  act(openTicker(home), ticker, 'tick');
  expect(recalled(session)).toEqual([2]);
  openTicker(home).resetStatistics();
  expect(recalled(session)).toEqual([2, 0]);
});

test('a tool is handed its tally before its flags', () => {
  const home = scratchFolder();
  act(openTicker(home), ticker, 'tick');
  const session = openTicker(home, { setup: { ticker: ['flag'] } });
  finish(session.journal.catchUp());
  expect(session.stateOf(ticker)).toEqual([1, 'flag']);
});

test('a seeded run hears nothing of the journal, but forgets at its own reset', () => {
  const home = scratchFolder();
  act(openTicker(home), ticker, 'tick');
  const session = openTicker(home, { seed: '1' });
  expect([recalled(session), session.seed]).toEqual([[], '1']);
  session.resetStatistics();
  expect(recalled(session)).toEqual([0]);
});

test('the report is the same object until the journal changes', () => {
  const session = playRounds(openSession(scratchFolder()), 1);
  const report = () => finish(session.journal.catchUp()) ?? session.journal.report();
  const first = report();
  expect(report()).toBe(first);
  playRounds(session, 1);
  expect(report().sections).not.toEqual(first.sections);
});

/** A tool whose records add up, and which takes up the total when another copy adds to it. */
const adder = {
  id: 'adder',
  schema: v.object({ add: v.number() }),
  fold: (before, { add }) => ({ total: (before?.total ?? 0) + add }),
  start: (_, saved) => saved?.total,
  reduce: (state, add) => ({ state, record: { add } }),
  adopt: (saved) => saved?.total ?? 'nothing',
};
const openAdder = (home, options) => openSession(home, { models: [adder], ...options });

test("a tool resumes from the fold of every copy's records, across a reset and from the cache", () => {
  const home = scratchFolder();
  act(openAdder(home), adder, 1, 2).resetStatistics();
  act(openAdder(home), adder, 4).close();
  expect(act(openAdder(home), adder, 8).stateOf(adder)).toBe(7);
  expect(openAdder(home).stateOf(adder)).toBe(15);
});

test("a tool adopts once after another copy's records or a new journal, and never for its own or a reset", () => {
  const home = scratchFolder();
  const session = act(openAdder(home), adder, 1);
  const unsaved = openAdder(home, { saves: false });
  unsaved.stateOf(adder);
  const adoption = (copy = session) => finish(copy.journal.catchUp()) ?? copy.adoption(adder);
  session.resetStatistics();
  expect(adoption()).toBeUndefined();
  act(openAdder(home), adder, 2);
  expect([adoption(), adoption(), adoption(unsaved)]).toEqual([3, undefined, undefined]);
  act(session, adder, 4);
  expect(adoption()).toBeUndefined();
  writeFileSync(journalIn(home), '');
  expect(adoption()).toBe('nothing');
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

test.each([
  ['{"v":0,"tool":"shell","tab":"a"}', 'damaged'],
  ['{"v":1.5,"tool":"shell","tab":"a"}', 'damaged'],
  ['{"v":2,"tool":"shell","tab":"a"}', 'newer'],
  ['{"v":1,"tool":"dice"}', 'newer'],
  ['{"v":1,"tool":7}', 'damaged'],
  ['{"v":1,"tool":"stats","reset":false}', 'damaged'],
  ['null', 'damaged'],
  [
    '{"v":1,"tool":"uncounted","of":"adder","add":2}',
    { tool: 'adder', record: { add: 2 }, isUncounted: true },
  ],
  [
    '{"v":1,"tool":"abridged","of":"adder","add":2}',
    { tool: 'adder', record: { add: 2 }, isUncounted: false },
  ],
])('the line %s is read as %j', (line, entry) => expect(decode(line, [adder])).toEqual(entry));

test('an uncounted record adds nothing to the statistics', () => {
  const home = scratchFolder();
  appendRecords(home, { v: 1, tool: 'uncounted', of: 'ticker', at: 1 }, { v: 1, tool: 'ticker', at: 2 });
  expect(openTicker(home).journal.tallies.ticker.times).toEqual([2]);
});

test('only the lines skipped since the last report are reported, each kind by its count', () => {
  const home = scratchFolder();
  const { journal } = openTicker(home);
  const newsOf = (damaged, newer) => {
    appendRecords(home, ...Array(damaged).fill('rubbish'), ...Array(newer).fill({ v: 2 }));
    return finish(journal.catchUp()) ?? journal.takeSkippedText();
  };
  expect([newsOf(2, 3), newsOf(0, 1), newsOf(1, 0), newsOf(0, 0)]).toEqual([
    'Skipped 2 damaged lines and 3 records from a newer version in the journal.',
    'Skipped 1 record from a newer version in the journal.',
    'Skipped 1 damaged line in the journal.',
    undefined,
  ]);
});

test('a tool adopts nothing while it has records of its own to save, and nothing that it started from', () => {
  const home = scratchFolder();
  act(openAdder(home), adder, 1);
  const session = openAdder(home);
  expect([session.stateOf(adder), session.adoption(adder)]).toEqual([1, undefined]);
  act(openAdder(home), adder, 2);
  finish(session.journal.catchUp());
  session.dispatch(adder, 4);
  expect(session.adoption(adder)).toBeUndefined();
  finish(session.journal.catchUp());
  expect(session.adoption(adder)).toBe(7);
});

test('a seeded run that saves resumes neither a tool nor the tab', () => {
  const home = scratchFolder();
  appendRecords(home, { v: 1, tool: 'adder', add: 1 }, { v: 1, tool: 'shell', tab: 'cards' });
  const session = openAdder(home, { seed: '1' });
  expect([session.stateOf(adder), session.lastTab]).toEqual([undefined, undefined]);
});
