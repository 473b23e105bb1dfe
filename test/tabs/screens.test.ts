import { describe, expect, test } from 'vitest';
import { range } from '../../source/lib/list.ts';
import { openApp } from '../support/driver.ts';
import { ctrl, KEYS } from '../support/keys.ts';

const { down, up, right } = KEYS;
const SAVER = `${down}${ctrl('u')}30${down}${down}${down}500`;

describe.each(['80x24', '40x12'])('at %s', (size) => {
  test.each([
    ['rpsls', 'before a round', ''],
    ['rpsls', 'after six rounds', 'rpkslk'],
    ['rpsls', 'help', 'r?'],
    ['cards', 'empty', ''],
    ['cards', 'three cards', `ddd${up}`],
    ['cards', 'the coach', 'dddddc'],
    ['cards', 'practice', 'p13\r'],
    ['guess', 'a new game', ''],
    ['guess', 'a refusal', '500\r250\rabc\r'],
    ['guess', 'the review', '500\r250\r400\r281\r'],
    ['guess', 'a contradiction', `${ctrl('x')}hlhhhhhhhh`],
    ['invest', 'the example', ''],
    ['invest', 'a bad field', 'x'],
    ['invest', 'the table', `${SAVER}${KEYS.pageDown}`],
    ['stats', 'empty', ''],
    ['stats', 'after some play', '\trpkslk\tddd\t500\r281\r\t\t'],
  ])('%s: %s', (tab, _, keys) => expect(openApp(tab, { size }).press(keys).screen).toMatchSnapshot());
});

test.each([
  ['rpsls', 'rpkslk'],
  ['cards', 'dddddddx'],
  ['guess', '500\r250\r400\r281\r'],
  ['invest', SAVER],
])('at 160x48 %s', (tab, keys) =>
  expect(openApp(tab, { size: '160x48' }).press(keys).screen).toMatchSnapshot(),
);

test('RPSLS plays the chosen gesture on Enter, and n starts again', () => {
  const app = openApp('rpsls').press(right, right, '\r');
  expect([app.state.recent[0], app.words]).toEqual(['s', expect.stringContaining('Rounds 1')]);
  expect(app.press('n').words).toContain('Rounds 0');
});

test('the Learner explains each round, and gauges the player', () => {
  expect(openApp('rpsls').press('orr').words).toContain('Predictable too early');
  expect(openApp('rpsls').press(`o${'r'.repeat(20)}`).words).toMatch(
    /Predictable \d+%.*chance 20%.*expected Rock/,
  );
});

test('Cards discards by a position of two digits, and the list follows the selection', () => {
  const app = openApp('cards').press('d'.repeat(52));
  const { hand } = app.state.table;
  expect(app.screen).toMatch(/> 52/);
  expect(app.press('12\r').state.table.discards).toEqual([hand[11]]);
  expect(app.press('x').state.table.discards).toEqual([hand[11], hand[12]]);
  expect(app.press('99\r').words).toContain('no card at position 99');
});

test.each(['\r', 'n'])('Guess plays again on %j', (key) => {
  const app = openApp('guess').press('281\r');
  expect(app.words).toContain('Correct');
  expect(app.press(key, '7').state).toMatchObject({ entry: '7', game: { guesses: [] } });
});

test.each(['\r', 'n'])('swapped Guess plays again on %j, once the number is found', (key) => {
  const app = openApp('guess').press(ctrl('x'), 'hc');
  expect(app.words).toMatch(/Found 750.*Play again/);
  expect(app.press(key).state.answers).toEqual([]);
});

test('the review marks a guess that was already ruled out', () => {
  expect(openApp('guess').press('500\r700\r281\r').screen).toMatch(/2 +700 .* ruled out/);
});

test('in a large terminal, the table of Invest scrolls in place, and can have the whole side', () => {
  const app = openApp('invest', { size: '120x35' }).press(SAVER, KEYS.pageDown);
  expect([app.state.scroll > 0, app.screen.includes('Growth')]).toEqual([true, true]);
  expect(app.press(ctrl('t')).screen).not.toContain('Growth');
});

test('Invest follows each key, and never shows a stale result', () => {
  const app = openApp('invest');
  expect(app.press('0').words).toContain('113,862.83');
  expect(app.press('x').screen).not.toMatch(/113,862|Future value/);
  expect(app.press(ctrl('u'), '1,5k').words).toContain('Read as 1,500.00');
});

test('Invest solves for a goal, and its table scrolls to the headline figure', () => {
  const app = openApp('invest').press(SAVER);
  expect(app.press(KEYS.wheelDown.repeat(20)).screen.match(/330,662\.99/g)).toHaveLength(2);
  expect(app.press(`${down.repeat(6)}${right.repeat(4)}${down}330662.99`).words).toMatch(
    /Years needed (30|29\.99999\d) /,
  );
});

test('Guess keeps a game in progress through a change of range', () => {
  const app = openApp('guess').press('500\r', ctrl('r'));
  expect(app.words).toContain('New game, from 1 to 10,000. Your game to 1,000 is kept.');
  expect(app.press(ctrl('r').repeat(5)).words).toMatch(/500: Too high Back to your game, from 1 to 1,000/);
  expect(app.state.waiting).toEqual([]);
});

test('a crowded result gives the chart a page of its own', () => {
  const app = openApp('invest').press(`${SAVER}${ctrl('u')}-60${down.repeat(3)}1${down}2${down}2`);
  expect(app.words).toMatch(/At 1.25% empty after 1\d years/);
  expect([app.screen, app.press(ctrl('t')).screen].map((screen) => screen.includes('Growth'))).toEqual([
    false,
    true,
  ]);
});

test('the face-down deck draws a card when it is clicked', () => {
  expect(openApp('cards').click('▒').state.table.hand).toHaveLength(1);
});

test('the cards stay still while the coach goes through all 32 holds', () => {
  const app = openApp('cards', { size: '160x48' }).press('dddddc');
  const frames = range(32).map(() =>
    app
      .press(down)
      .screen.split('\n')
      .findIndex((row) => row.includes('─^─')),
  );
  expect(new Set(frames)).toEqual(new Set([12]));
});

test('the grid of numbers lights exactly those that are left', () => {
  const app = openApp('guess', { size: '160x48' }).press('500\r250\r');
  const cells = app.screen
    .match(/(?<=1)( [■x·]){40}/g)
    .join('')
    .replaceAll(' ', '');
  expect(cells).toBe(`${'·'.repeat(249)}x${'■'.repeat(249)}x${'·'.repeat(500)}`);
});
