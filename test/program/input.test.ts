import { expect, test } from 'vitest';
import { cellsAfter, cellsOf } from '../support/cells.ts';
import { openApp } from '../support/driver.ts';
import { clickOn, ctrl, KEYS, paste } from '../support/keys.ts';
import { launch } from '../support/program.ts';

async function sendAndSee(terminal, keys, wanted) {
  const from = terminal.raw.length;
  terminal.write(keys);
  await terminal.until(wanted);
  return terminal.raw.slice(from);
}

test('no key of a burst is lost', async () => {
  const terminal = await launch('--seed 1');
  terminal.write(`${'rpslk'.repeat(40)}\t\t500\r250\r`);
  await terminal.until('Guesses: 2');
  terminal.write(KEYS.shiftTab.repeat(2));
  expect(await terminal.until('[RPSLS]')).toMatch(/Rounds +200/);
});

test('a sequence or a character split across reads is one key', async () => {
  const terminal = await launch('guess --seed 1');
  const [head, tail] = [Buffer.from('５').subarray(0, 1), Buffer.from('５').subarray(1)];
  await sendAndSee(terminal, '13\x1b[', '13 ]');
  await sendAndSee(terminal, Buffer.concat([Buffer.from('D2'), head]), '123 ]');
  expect(
    await sendAndSee(terminal, Buffer.concat([tail, Buffer.from('\x1b[99~\x1bOM')]), 'out of range'),
  ).toContain('12５3');
});

test('a paste is text, and one of 1 MB is refused', async () => {
  const terminal = await launch('invest');
  await sendAndSee(terminal, ctrl('u') + paste('10000\nq'), '"10000↵q" is not');
  await sendAndSee(terminal, paste('q'.repeat(1e6)), 'Too long');
  terminal.write(`${ctrl('u')}1000`);
  expect(await terminal.until('Read as 1,000.00')).toContain('1,138.63');
});

test('the mouse works, and --no-mouse leaves it alone', async () => {
  const terminal = await launch('--seed 1');
  expect(terminal.xterm.modes.mouseTrackingMode).toBe('vt200');
  await sendAndSee(terminal, clickOn(terminal.screen, 'Cards '), 'Deck 52');
  await sendAndSee(terminal, clickOn(terminal.screen, 'Draw ]'), 'Deck 51');
  terminal.write(clickOn(terminal.screen, 'Exit'));
  expect((await terminal.exit).exitCode).toBe(0);
  expect((await launch('--no-mouse')).raw).not.toMatch(/\?100[0-6]/);
});

test('moving a selection writes under 500 bytes in one synchronized update, under CI=true too', async () => {
  const terminal = await launch('cards --seed 1', { env: { CI: 'true' } });
  await sendAndSee(terminal, 'ddddd', 'Deck 47');
  const bytes = await sendAndSee(terminal, KEYS.up, />\s+4/);
  expect(bytes).toMatch(/^\x1b\[\?2026h.*\x1b\[\?2026l$/s);
  expect(Buffer.byteLength(bytes)).toBeLessThan(500);
  expect(terminal.raw).not.toMatch(/\x1b\[[23]J|\x1bc/);
});

test.each([
  ['rpsls', 'orpkslk', 'Round 6'],
  ['cards', 'dddddc', 'Best holds'],
  ['guess', `500\r${'１é'.repeat(15)}x`, 'x ]'],
  ['invest', `${KEYS.down}0`, '40 years'],
])(
  'the bundle draws %s cell for cell as stock Ink does, and resizing leaves no debris',
  async (tab, keys, last) => {
    const [terminal, app] = [await launch(`${tab} --seed 1`), openApp(tab).press(keys)];
    await sendAndSee(terminal, keys, last);
    for (const [width, height] of [
      [80, 24],
      [140, 45],
      [30, 8],
      [44, 14],
    ]) {
      const from = terminal.raw.length;
      if (width !== 80) terminal.resize(width, height);
      await terminal.until(() => width === 80 || terminal.raw.includes('\x1b[2J', from));
      const expected = app.resize(`${width}x${height}`).styled.replaceAll('\n', '\r\n');
      expect(cellsOf(terminal.xterm)).toEqual(await cellsAfter(expected, width, height));
    }
  },
);

test.each([
  ['', { NO_COLOR: '1' }, /\x1b\[(\d+;)*([349]|10)\d(;\d+)*m/],
  ['--ascii', {}, /[^\0-\x7f]/],
  ['', { LANG: 'C' }, /[^\0-\x7f]/],
])('with %j and %j every tab goes without %s', async (flag, env, forbidden) => {
  const terminal = await launch(`--seed 1 ${flag}`, { env });
  for (const [keys, wanted] of [
    ['r', 'Round 1'],
    ['\tddd', 'Deck 49'],
    ['\t5é\r', 'not a whole'],
    ['\t', 'Future value'],
    ['\t', 'Cards drawn'],
    ['?', 'Help: Stats'],
  ]) {
    await sendAndSee(terminal, keys, wanted);
  }
  expect(terminal.raw).not.toMatch(forbidden);
  expect(terminal.raw).toMatch(/\x1b\[(\d;)*7[;m]/);
});
