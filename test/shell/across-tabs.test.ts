import { appendFileSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TOOLS } from '#registry.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFit, SIZES } from '#test/support/fit.ts';
import { fixturePath, journalIn, scratchFolder } from '#test/support/folders.ts';
import { clickAt, clickOn, ctrl, KEYS } from '#test/support/keys.ts';
import { parlor } from '#test/support/line-mode.ts';

const frontOf = (app) => app.store.shell.active.title;
// Which card is selected is not saved.
const screensOf = (app) => TOOLS.map(() => app.press('\t').words.replace('▲ ', ''));

test('Tab and Shift+Tab go round the tabs, and lose nothing', () => {
  const app = openApp('guess').press('12');
  expect(TOOLS.map(() => frontOf(app.press('\t')))).toEqual(['Invest', 'Stats', 'RPSLS', 'Cards', 'Guess']);
  expect(app.press(KEYS.shiftTab, '\t', KEYS.end, '3').screenState.entry).toBe('123');
});

test('the tabs, the menu and Exit can be clicked', () => {
  const app = openApp('rpsls');
  expect(frontOf(app.click('Guess '))).toBe('Guess');
  expect(frontOf(app.click(': menu').click('Go to Cards'))).toBe('Cards');
  expect(app.click('Exit').hasQuit).toBe(true);
});

test.each(SIZES)('the customer asks for an Exit button: every tab has one at %s', (size) => {
  for (const { id } of TOOLS) expect(openApp(id, { size }).click('Exit').hasQuit).toBe(true);
});

test.each([
  ['exit', 'Exit'],
  ['quit', 'Exit'],
  ['withdraw', 'Go to Invest'],
  ['poker', 'Go to Cards'],
  ['statistics', 'Go to Stats'],
])('the menu of RPSLS finds %s', (word, row) => {
  expect(openApp('rpsls').press(`:${word}`).words).toContain(`> ${row}`);
});

test('a burst is handled in order, across tabs and fields', () => {
  const app = openApp('rpsls', { size: '120x30' }).press(`${'rpslk'.repeat(40)}\tddd2\r\t500\r250\r\t1k\r8`);
  expect(app.words).toContain('1,296.47');
  expect(app.press('\t').words).toContain('Rounds 200');
  expect(app.press('\t\t').words).toContain('[king of clubs; 2 of clubs]');
  expect(app.press('\t').words).toContain('249 numbers left');
});

test('a click hits what an earlier key of the same read put there, and nothing off the screen', () => {
  const draw = clickOn(openApp('cards').screen, 'd Draw');
  expect(openApp('rpsls').press(`\t${draw}${clickAt(500, 500)}${draw}`).state.table.hand).toHaveLength(2);
});

test('shortcuts work with Caps Lock and on other layouts, or say why not', () => {
  expect(openApp('cards').press('Dвδｄ').state.table.hand).toHaveLength(4);
  expect(openApp('cards').press('ก').words).toContain('Latin keyboard layout');
});

test('a seeded dashboard shows its seed, as plain text', () => {
  expect(openApp('guess', { seed: 'a\x1b[31m' }).screen).toContain('seed a?[31m');
  expect(openApp('guess', { seed: 'class 7', size: '40x12' }).press('?').screen).toContain('seed class 7');
  expect(openApp('guess', { home: scratchFolder() }).screen).not.toContain('seed');
});

test('the same seed gives the same game on screen and in line mode', async () => {
  const last = async (command, input) => (await parlor(`${command} --json --seed same`, input)).json.at(-1);
  const app = openApp('rpsls', { seed: 'same' });
  const { score } = await last('rpsls --opponent learner', 'r\np\nr\np\nk\n');
  expect(app.press('orprpk').state.score).toEqual(score);
  app.press('\t');
  expect(app.press('p1\rpdddn', 'ddd2\r').state.table.hand).toEqual(
    (await last('cards', 'draw 3\nnew\ndraw 3\ndiscard 2\n')).hand,
  );
  expect(app.press(`\t${ctrl('g')}y`).screen).toContain(`was ${(await last('guess', 'give up\n')).secret}.`);
});

test('every tab comes back as it was, without a goodbye', () => {
  const home = scratchFolder();
  const size = '120x30';
  const first = openApp(undefined, { home, size }).press('rpk\tddddx\t1\r2\r\t5000\t');
  const second = openApp(undefined, { home, size });
  expect(frontOf(second)).toBe('Stats');
  const [, cards, guess, invest] = screensOf(second);
  expect([cards, guess, invest]).toEqual(screensOf(first).slice(1, 4));
  expect(invest).toContain('5,693.14');
});

test('the frozen journal of format 1 resumes on screen', () => {
  const home = scratchFolder();
  copyFileSync(fixturePath('journal-v1.jsonl'), journalIn(home));
  const app = openApp(undefined, { home });
  expect([frontOf(app), app.words]).toEqual(['Invest', expect.stringContaining('584,726')]);
  expect(app.press(KEYS.shiftTab, KEYS.shiftTab).words).toContain('9/6 Jacks or Better');
});

test("the frozen journal of 2.0 resumes on screen, with Invest's Undo", () => {
  const home = scratchFolder();
  copyFileSync(fixturePath('journal-2.0.jsonl'), journalIn(home));
  const app = openApp(undefined, { home });
  expect(app.words).toMatch(/Plan B.*884\.71/);
  expect(app.press(ctrl('_')).words).not.toContain('Plan B');
  expect(app.press(KEYS.shiftTab, KEYS.shiftTab).state).toMatchObject({ deal: { warned: [['7s']] } });
});

test('a damaged line is announced once', () => {
  const home = scratchFolder();
  appendFileSync(journalIn(home), 'rubbish\n');
  expect(openApp('rpsls', { home }).words).toContain('Skipped 1 damaged line');
  expect(openApp('rpsls', { home }).words).not.toContain('Skipped');
});

test.each(['80x24', '40x12'])('at %s, a folder that cannot be made stops saving but not play', (size) => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const app = openApp('guess', { home: join(file, 'home'), size }).press('5\r', '\t\t\t', 'r');
  expect(app.words).toContain('Not saving: a file blocks the path');
  expectToFit(app);
  expect(app.press(KEYS.shiftTab).words).toContain('Rounds 1');
  expect(app.press('q').farewells.join()).toContain('could not be saved');
});

test('below 40x12 it shows the size needed, keeps its state, and still quits', () => {
  const app = openApp('guess').press('12');
  for (const size of ['39x24', '80x11', '12x1'])
    expect(app.resize(size).press('9\t:').screen).toContain('40x12');
  expectToFit(app.resize('1x1'));
  expect(app.resize('40x12').press('3').screenState.entry).toBe('123');
  expect(app.resize('10x3').press('q').hasQuit).toBe(true);
});

test('a terminal that is too small is told its own size', () => {
  expect(openApp('guess', { size: '39x11' }).words).toContain('Needs 40x12 Too small at 39x11');
});

test('help lists the keys of a field only where there is one', () => {
  const helpOf = (id) => openApp(id, { size: '120x60' }).press('?').words;
  expect(
    [helpOf('guess'), helpOf('stats')].map((words) => words.includes('Ctrl+W delete the word before')),
  ).toEqual([true, false]);
});

test('a dialog stays open if its action is refused, and the rest of its intent is not carried out', () => {
  const app = openApp('invest').press(ctrl('s'), ' \r');
  expect([app.words, app.state.planName ?? '']).toEqual([
    expect.stringMatching(/Save the plan.*! Give the plan a name/),
    '',
  ]);
});
