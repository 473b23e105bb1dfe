import { appendFileSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { snapshotOf } from '#core/journal/file.ts';
import { loadSummary, storeSummary } from '#core/journal/summary.ts';
import { Session } from '#core/session.ts';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import {
  appendRecords,
  MODELS,
  openSession,
  playRounds,
  RESET_LINE,
  roundsIn,
} from '#test/support/sessions.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';

const release = vi.hoisted(() => ({ VERSION: '1.0.0' }));
vi.mock('#lib/version.ts', () => release);

function homeWithRounds(count) {
  const home = scratchFolder();
  playRounds(openSession(home), 1);
  writeFileSync(journalIn(home), readFileSync(journalIn(home), 'utf8').repeat(count));
  return home;
}

function cached(home) {
  const session = openSession(home);
  roundsIn(session);
  session.close();
  return home;
}

function rewrite(home, change) {
  writeFileSync(journalIn(home), change(readFileSync(journalIn(home), 'utf8')));
  utimesSync(journalIn(home), 1, 1);
}

const progressOfOpening = (home) => [
  ...Session.open({ setup: {}, journal: { path: journalIn(home), saves: true, resumes: true } }, MODELS),
];

test('a cache is used by the version that wrote it, and by no other', () => {
  const home = cached(homeWithRounds(9));
  const cache = loadSummary(journalIn(home), MODELS);
  cache.tallies.rpsls = rpsls.statistics.empty();
  release.VERSION = '0.9.0';
  storeSummary(journalIn(home), MODELS, cache);
  expect(roundsIn(openSession(home))).toBe(0);
  release.VERSION = '1.0.0';
  expect(roundsIn(openSession(home))).toBe(9);
});

test('a cache is not used by a program with other tools', () => {
  const home = homeWithRounds(9);
  openSession(home, { models: MODELS.filter((model) => model !== rpsls) }).close();
  expect(roundsIn(openSession(home))).toBe(9);
});

test('a long journal is read in steps once, even by a run that is then killed, and after that in one', () => {
  const home = homeWithRounds(6000);
  const shares = progressOfOpening(home);
  expect(shares.length).toBeGreaterThan(15);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0] < 0.1, shares.at(-1) > 0.9]).toEqual([true, true]);
  playRounds(openSession(home), 3);
  expect([progressOfOpening(home), roundsIn(openSession(home))]).toEqual([[], 6003]);
});

test('a script leaves the check of a journal that has grown to a later read', () => {
  const home = homeWithRounds(9);
  const session = openSession(home);
  rewrite(home, (text) => `${text.replace('"tool"', '"tooL"')}\n`);
  session.journal.catchUp(true).next();
  expect([session.journal.summary.skipped.damaged, roundsIn(session)]).toEqual([0, 8]);
});

test('a read that is dropped after every step still ends', () => {
  const { journal } = openSession(homeWithRounds(2000), { saves: false });
  const ends = Array.from({ length: 12 }, () => journal.catchUp().next().done);
  expect([ends[0], ends.at(-1), journal.report().progress]).toEqual([false, true, 1]);
});

test.each([300, 6000])(
  'an edit in the middle of %i rounds is noticed, though the journal also grows',
  (rounds) => {
    const home = cached(homeWithRounds(rounds));
    rewrite(home, (text) => {
      const middle = text.indexOf('"tool"', text.length / 2);
      return `${text.slice(0, middle)}"tooL"${text.slice(middle + 6)}\n\n`;
    });
    expect(roundsIn(openSession(home))).toBe(rounds - 1);
  },
);

test('a long journal that was edited resumes from what it says, not from its cache', () => {
  const home = homeWithRounds(6000);
  appendRecords(home, { v: 1, tool: 'shell', tab: 'guess' });
  rewrite(cached(home), (text) => text.replace('"guess"', '"cards"'));
  expect(openSession(home).lastTab).toBe('cards');
});

test('a short journal is checked even if its stamp shows no change', () => {
  const home = cached(homeWithRounds(9));
  const cache = loadSummary(journalIn(home), MODELS);
  rewrite(home, (text) => text.replace('"tool"', '"tooL"'));
  storeSummary(journalIn(home), MODELS, { ...cache, stamp: snapshotOf(journalIn(home)).stamp });
  expect(roundsIn(openSession(home))).toBe(8);
});

test('a backup copied over the journal of an open copy is what counts after it quits', () => {
  const home = homeWithRounds(5);
  const session = openSession(home);
  expect(roundsIn(session)).toBe(5);
  rewrite(home, () => readFileSync(journalIn(homeWithRounds(40)), 'utf8'));
  session.close();
  expect(roundsIn(openSession(home))).toBe(40);
});

test('damage is reported once, and so is that of a journal put in its place', () => {
  const home = homeWithRounds(1);
  const session = openSession(home);
  const news = () => roundsIn(session) && session.journal.takeSkippedText();
  rewrite(home, (text) => `${text}rubbish\n`);
  expect([news(), news()]).toEqual(['Skipped 1 damaged line in the journal.', undefined]);
  rewrite(home, (text) => text.replace('rubbish', 'other rubbish'));
  expect(news()).toBe('Skipped 1 damaged line in the journal.');
});

test('removing a reset in place brings its rounds back', () => {
  const home = homeWithRounds(100);
  appendFileSync(journalIn(home), RESET_LINE);
  const session = openSession(home);
  expect(roundsIn(session)).toBe(0);
  rewrite(home, (text) => text.replace(RESET_LINE, ''));
  expect(roundsIn(playRounds(session, 1))).toBe(101);
});

test.each([
  ['respaced', (text) => text.replaceAll('":', '": ')],
  ['spelt in escapes', (text) => text.replaceAll('p', '\\u0070')],
  ['given Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
])('a journal that was %s resumes alike with its cache and without', (_, change) => {
  const home = scratchFolder();
  const { score } = playRounds(openSession(home), 30).stateOf(rpsls);
  rewrite(home, change);
  expect(openSession(cached(home)).stateOf(rpsls).score).toEqual(score);
  rmSync(join(home, 'summary.cache'));
  expect(openSession(home).stateOf(rpsls).score).toEqual(score);
});

test.each([
  [8 * 1024 * 1024, 'guess', 0],
  [8 * 1024 * 1024 + 1, 'cards', 1],
])('a line of %i bytes resumes on %s, with a cache and without', (bytes, tab, damaged) => {
  const home = scratchFolder();
  const long = '{"v":1,"tool":"shell","tab":"guess"}'.padEnd(bytes - 1);
  writeFileSync(journalIn(home), `{"v":1,"tool":"shell","tab":"cards"}\n${long}\n`);
  expect(openSession(home).lastTab).toBe(tab);
  const session = openSession(cached(home));
  expect([session.lastTab, session.journal.summary.skipped.damaged]).toEqual([tab, damaged]);
});
