import { describe, expect, test } from 'vitest';
import { runsOf, withStyleNames } from '#test/support/contrast.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { ctrl, KEYS } from '#test/support/keys.ts';

// The smallest terminal with each layout of the tab.
const SMALL = ['40x12', '56x18', '76x22'];
const SIZES = [...SMALL, '116x22', '117x34'];

const rangeTo = (max) => `${ctrl('r')}${max}\r`;
const LONG = '１'.repeat(64);

describe.each(['80x24', '40x12'])('at %s', (size) => {
  test.each([
    ['a new game', ''],
    ['a refusal', '500\r250\rabc\r'],
    ['the review', '500\r250\r400\r281\r'],
    ['a contradiction', `${ctrl('x')}hlhhhhhhhh`],
  ])('%s', (_, keys) => expect(openApp('guess', { size }).press(keys).screen).toMatchSnapshot());
});

test('in a large terminal', () => {
  expect(openApp('guess', { size: '160x48' }).press('500\r250\r').screen).toMatchSnapshot();
});

test('with its styles', () => {
  expect(withStyleNames(openApp('guess', { size: '60x20' }).press('500\r250\r1').styled)).toMatchSnapshot();
});

test.each([
  ['the longest error', `500\r${LONG}x\r${LONG}`, ['40x12', '76x22']],
  ['many guesses', `${Array.from({ length: 15 }, (_, n) => `${n + 1}\r`).join('')}${ctrl('t')}`, SMALL],
  ['a review', '500\r700\r1\r2\r3\r4\r5\r6\r7\r8\r9\r281\r', SIZES],
  [
    'a game kept among a billion',
    `${rangeTo(1e6)}1\r${rangeTo(1e9)}999999999\r${rangeTo(1e6)}${rangeTo(1e9)}`,
    SIZES,
  ],
  ['a new game in a small range', rangeTo(100), ['116x22']],
  ['a contradiction', `${rangeTo(1e9)}${ctrl('x')}hl${'h'.repeat(31)}`, SMALL],
])('%s fits', (_, keys, sizes) =>
  expectToFitEverywhere(openApp('guess', { size: sizes[0] }).press(keys), sizes),
);

test('Ctrl+T is offered once, and the answer is in large letters, at every size', () => {
  const app = openApp('guess').press('500\r');
  for (const size of SIZES)
    expect(
      app
        .resize(size)
        .screen.match(/Ctrl\+T|▀█▀|██████/g)
        .join(),
    ).toMatch(/^([▀█]+,)+Ctrl\+T$/);
});

test.each([ctrl('g'), 'give up\r'])('giving up by %j asks first', (keys) => {
  const app = openApp('guess').press('500\r', keys);
  expect(app.words).toContain('Give up, and see the number?');
  expect(app.press('\r', ctrl('g'), 'n').state.game.gaveUp).toBe(false);
  expect(app.press(keys, 'y').words).toContain('The number was 281.');
});

test('typing new asks first only if a game would be lost', () => {
  const app = openApp('guess').press('new\r', '500\r', 'new\r');
  expect([app.words.includes('Leave this game'), app.state.game.guesses.length]).toEqual([true, 1]);
  expect(app.press('y').state.game.guesses.length).toBe(0);
});

test('swapped, n asks first only if answers would be lost', () => {
  const app = openApp('guess').press(ctrl('x'), 'n', 'h', 'n');
  expect([app.words.includes('Leave this game'), app.state.answers]).toEqual([true, ['higher']]);
  expect(app.press('y').state.answers).toEqual([]);
});

test('beside a review, a chart gives every length of game that halving has', () => {
  const { screen } = openApp('guess', { size: '120x40' }).press('281\r');
  expect(
    screen
      .match(/[\d.]+%/g)
      .map(Number.parseFloat)
      .sort((a, b) => a - b),
  ).toEqual([1.5, 1.6, 3.2, 6.4, 12.8, 25.6, 48.9]);
  expect(screen).toMatch(/1–4 +5 +6 +7 +8 +9 +10 /);
});

test('Too low and Too high differ by arrow and colour', () => {
  const answerTo = (guess) =>
    runsOf(openApp('guess').press(`${guess}\r`).styled).find(({ text }) => text.includes(`${guess}: `));
  expect(answerTo(100)).toMatchObject({ text: '↑ 100: Too low. Go higher.', colour: 32 });
  expect(answerTo(900)).toMatchObject({ text: '↓ 900: Too high. Go lower.', colour: 130 });
});

test('the caret starts at the left of an empty field', () => {
  expect(withStyleNames(openApp('guess').styled)).toContain('{32 bold|[ }{inverse| }');
});

test.each(['\r', 'n'])('it plays again on %j', (key) => {
  const app = openApp('guess').press('281\r');
  expect(app.words).toContain('Correct! 281 in 1 guess.');
  expect([app.press(key, '7').screenState.entry, app.state.game.guesses.length]).toEqual(['7', 0]);
});

test.each(['\r', 'n'])('swapped, it plays again on %j once the number is found', (key) => {
  const app = openApp('guess').press(ctrl('x'), 'hc');
  expect(app.words).toMatch(/Found 750.*Play again/);
  expect(app.press(key).state.answers).toEqual([]);
});

test('after a doubled Enter, the last game is still on show', () => {
  expect(openApp('guess').press('500\r281\r\r').words).toContain('Last game: 281 in 2 guesses.');
});

test('a game that was given up is named by its own number, until the next guess', () => {
  const app = openApp('guess').press('500\r', ctrl('g'), 'y', '\r');
  expect(app.state.game.secret).not.toBe(281);
  expect(app.words).toContain('Last game: it was 281.');
  expect(app.press(ctrl('x'), ctrl('x')).words).toContain('Last game: it was 281.');
  expect(app.press('1\r').words).not.toContain('Last game');
});

test('a half-typed guess outlasts a hint and a swap, but not a change of range', () => {
  const app = openApp('guess').press('12', ctrl('t'), ctrl('x'), ctrl('x'));
  expect([app.screenState.entry, app.press(rangeTo(100)).screenState.entry]).toEqual(['12', '']);
});

test('swapped, u and Backspace each take one answer back', () => {
  const app = openApp('guess').press(ctrl('x'), 'hlh');
  expect(app.press('u').state.answers).toEqual(['higher', 'lower']);
  expect(app.press(KEYS.backspace).state.answers).toEqual(['higher']);
});

test('each range says how many guesses it needs', () => {
  expect(openApp('guess').press(ctrl('r')).words).toMatch(
    /1 to 100 7 guesses can.*1 to 10,000 14 guesses can/,
  );
});

test('the review gives the whole band of best guesses, and marks one that was ruled out', () => {
  const { screen } = openApp('guess').press('500\r100\r300\r700\r281\r');
  expect(screen).toMatch(/3 +300 +101–499 +244–356 +0\.00/);
  expect(screen).toMatch(/4 +700 .* ruled out/);
});

test('Ctrl+R offers the ranges', () => {
  const app = openApp('guess');
  const maxes = [10_000, 1e6, 1e9, 10];
  expect(maxes.map((max) => app.press(rangeTo(max)).state.game.max)).toEqual(maxes);
});

test.each(['hint', 'abc', '500'])('entering %s clears the field', (entry) => {
  expect(openApp('guess').press(`500\r${entry}\r`).screenState.entry).toBe('');
});

test('a game in progress is kept through a change of range', () => {
  const app = openApp('guess').press('500\r', rangeTo(10_000));
  expect(app.words).toContain('New game, from 1 to 10,000. Your game to 1,000 is kept.');
  expect(app.click('Range').words).toContain('1 to 1,000 your game is waiting');
  expect(app.press(KEYS.up, '\r').words).toMatch(/500: Too high.*Back to your game, from 1 to 1,000/);
});

test('the grid lights exactly the numbers that are left, and marks those tried', () => {
  const app = openApp('guess', { size: '200x56' }).press('500\r250\r');
  const cells = app.screen
    .match(/(?<=1)( +[■↑↓·]){40}/g)
    .join('')
    .replaceAll(' ', '');
  expect(cells).toBe(`${'·'.repeat(249)}↑${'■'.repeat(249)}↓${'·'.repeat(500)}`);
});

test('a tried number is marked in a cell that still holds possible ones', () => {
  const app = openApp('guess', { size: '160x48' }).menu('range 1000000').press('123456\r');
  expect(app.screen).toMatch(/120,001 +· +· +· +↑ +■/);
});

test('without half blocks, the answer is in whole cells, or on a band where those do not fit', () => {
  const app = openApp('guess', { hasBlocks: false }).press('500\r');
  const small = app.screen;
  const large = app.resize('120x40').screen;
  expect(small).toContain('↓   T O O   H I G H');
  expect([large.includes('██████'), /[▀▄]/.test(small + large)]).toEqual([true, false]);
});

test('a range that is not the usual one reaches the hint, the review, the rules and the swapped game', () => {
  const app = openApp('guess').menu('range 1 to 100').press('hint\r');
  expect(app.words).toMatch(/Guess a number, 1 to 100 .*Hint: try 50, the middle of 1–100\./);
  expect(app.press('?').words).toContain('in at most 7 guesses, and in 5.800 on average.');
  app.press('?', `${app.state.game.secret}\r`);
  expect(app.words).toMatch(/with 1 hint\..*perfect play averages 5\.800 /);
  expect(app.press(ctrl('x'), 'h').words).toMatch(/Is it 75\?.*51–100 · 50 numbers left/);
  expect(app.press('hhhhhh').words).toContain('No number from 1 to 100 is higher than 100 (answer 7).');
});
