import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { clickAt, KEYS } from '#test/support/keys.ts';
import { parlor } from '#test/support/line-mode.ts';

const { right, left, escape: esc } = KEYS;

async function playedJournal() {
  const home = scratchFolder();
  const play = (command, lines) =>
    parlor(`${command} --save --seed 1`, `${lines.flat().join('\n')}\n`, { home });
  await play(
    'rpsls',
    range(120).map((round) => 'rrpsrlk'[round % 7]),
  );
  await play(
    'cards --practice',
    range(100).map((hand) => ['next', `hold ${1 + (hand % 5)}`]),
  );
  await play(
    'guess --max 10',
    range(12).map(() => [...range(10).map((before) => before + 1), 'new']),
  );
  return readFileSync(journalIn(home));
}

let played = null;

async function playedHome() {
  played ??= await playedJournal();
  const home = scratchFolder();
  writeFileSync(journalIn(home), played);
  return home;
}

describe.each(['80x24', '40x12'])('at %s', (size) => {
  test('with nothing played', () => expect(openApp('stats', { size }).screen).toMatchSnapshot());
  test('the overview', async () =>
    expect(openApp('stats', { size, home: await playedHome() }).screen).toMatchSnapshot());
});

test('the arrows and a click turn to each tool, and Esc comes back', async () => {
  const app = openApp('stats', { home: await playedHome() });
  expect(app.words).not.toContain('Wins by number');
  expect(app.press(left).screen).toMatchSnapshot();
  expect(app.press(right, right).words).toContain('Your gestures');
  expect(app.press(esc).screenState.page).toBe(0);
  expect(app.press(clickAt(app.screen.split('\n')[21].indexOf('Cards'), 21)).screenState.page).toBe(2);
});

test("a reset from a tool's page goes back to the overview", async () => {
  const app = openApp('stats', { home: await playedHome() }).press(right, right);
  expect([app.screenState.page, app.press('ry').screenState.page]).toEqual([2, 0]);
});

test('every page fits in each layout', async () => {
  const app = openApp('stats', { home: await playedHome() });
  const sizes = ['40x12', '76x22', '77x34', '117x34'];
  for (let page = 0; page < 4; page++) expectToFitEverywhere(app.press(right), sizes);
});

test('at 120x40, charts fill the page of each tool', async () => {
  const app = openApp('stats', { size: '120x40', home: await playedHome() });
  for (const tool of ['RPSLS', 'Cards', 'Guess']) {
    const rows = app
      .press(right)
      .screen.split('\n')
      .filter((row) => row.startsWith('│'));
    const top = rows.findIndex((row) => /[▁-█]|\d ─/.test(row));
    const bottom = rows.findLastIndex((row) => /[▁-█]/.test(row));
    expect(bottom - top, tool).toBeGreaterThan(rows.length / 2);
    expect(rows.at(-1), tool).toMatch(/\w/);
  }
});

test('a long life against every opponent fits the page of RPSLS at 120x40', async () => {
  const home = scratchFolder();
  for (const [opponent, rounds] of Object.entries({ random: 100, learner: 30, mystery: 100 })) {
    await parlor(`rpsls --save --seed 1 --opponent ${opponent} --first-to 10`, 'r\n'.repeat(rounds), {
      home,
    });
  }
  const { screen, words } = openApp('stats', { size: '120x40', home }).press(right);
  expect(words).toMatch(/Your record by Mystery's habit.*Luck or skill\? Your last 100 rounds/);
  expect(screen).not.toContain('▼');
});

test('a figure stays near its label in a wide terminal', async () => {
  const { screen } = openApp('stats', { size: '180x12', home: await playedHome() });
  expect(screen.match(/Rounds +120/)[0]).toHaveLength(44);
});

test('it counts this copy and others, and resets only when told yes', async () => {
  const home = scratchFolder();
  const app = openApp('rpsls', { home }).press('rrr');
  await parlor('rpsls --save', 'p\np\n', { home });
  expect(app.press(KEYS.shiftTab).words).toContain('Rounds 5');
  expect(app.press('r').words).toContain('Reset all statistics');
  expect(app.press('\r', 'n', 'y', 'r', esc, 'y').words).toContain('Rounds 5');
  expect(app.press('ry').words).toMatch(/Play a round.*Statistics reset\./);
  expect(app.press('r').words).toContain('! There is nothing to reset.');
});

test('a round and a reset in one burst leave nothing', () => {
  expect(openApp('rpsls', { home: scratchFolder() }).press(`r${KEYS.shiftTab}ry`).words).toContain(
    'Statistics reset.',
  );
});

test('a visit that is not saved is counted, and cannot reset', () => {
  const app = openApp('rpsls').press('rr', KEYS.shiftTab, 'r');
  expect(app.words).toMatch(/Rounds 2 .*! This visit is not being saved, so it cannot reset/);
});

test('a long journal is read between keys, with its progress on show', async () => {
  const home = scratchFolder();
  await parlor('rpsls --save --seed 1', 'r\n', { home });
  const line = readFileSync(journalIn(home), 'utf8').trim().split('\n').at(-1);
  const app = openApp('stats', { home, holdsWork: true });
  appendFileSync(journalIn(home), `${line}\n`.repeat(5000));
  expect(app.press('x').work(4, 200).words).toMatch(/Reading your history: [1-9]\d?%/);
  expect([app.work().words, app.isIdle]).toEqual([expect.stringContaining('Rounds 5,001'), true]);
});

test('three columns fit at widths that do not divide by three', () =>
  expectToFitEverywhere(openApp('stats'), ['116x14', '148x31', '149x31']));

test.each(['80x24', '81x24', '99x30', '117x34', '118x40', '160x48'])(
  'at %s no text touches a frame',
  async (size) => {
    const app = openApp('stats', { size, home: await playedHome() });
    for (let page = 0; page < 4; page++) expect(app.press(right).screen).not.toMatch(/[\w.,%)]│|│[\w(]/);
  },
);

test('drills and fair deals are told apart, and a few hands draw no trend', async () => {
  const home = scratchFolder();
  const lines = 'next\nhold 1 2\nnext\nhold 4 5\ndrill mistakes\nhold none\n';
  await parlor('cards --practice --game tens --save --seed 1', lines, { home });
  const { words } = openApp('stats', { home }).press(right, right);
  expect(words).toMatch(
    /Tens or Better .*Best holds 1 of 2 \(50%\) .*Best in drills 0 of 1 .*after 98 more fair deals/,
  );
  expect(words).not.toContain('perfect play');
});
