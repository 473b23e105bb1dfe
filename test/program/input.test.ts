import { expect } from 'vitest';
import { cellsOf } from '#test/support/cells.ts';
import { clickOn, ctrl, KEYS, paste } from '#test/support/keys.ts';
import { posixTest as test } from '#test/support/posix.ts';
import { inTerminal, launch } from '#test/support/program.ts';
import { launchBesideStockInk } from '#test/support/stock-ink.ts';

async function sendAndSee(terminal, keys, wanted) {
  const from = terminal.raw.length;
  terminal.write(keys);
  await terminal.untilFrame(from);
  if (wanted) await terminal.until(wanted);
  return terminal.raw.slice(from);
}

test('no key of a burst is lost', async () => {
  const pair = await launchBesideStockInk('rpsls');
  expect(await pair.press(`${'rpslk'.repeat(10)}\t\t500\r250\r`)).toContain('Too low');
  expect(await pair.press(KEYS.shiftTab.repeat(2))).toContain('Rounds 50');
});

test('a sequence or a character split across reads is one key', async () => {
  const terminal = await launch('guess --seed 1');
  const head = Buffer.from('５').subarray(0, 1);
  const tail = Buffer.from('５').subarray(1);
  await sendAndSee(terminal, '13\x1b[', '[ 13 ');
  await sendAndSee(terminal, Buffer.concat([Buffer.from('D2'), head]), '[ 123 ');
  await sendAndSee(terminal, Buffer.concat([tail, Buffer.from('\x1b[99~\x1bOM')]), 'out of range');
  expect(terminal.screen).toContain('12５3');
});

test('a paste is text, and one of 1 MB is refused', async () => {
  const terminal = await launch('invest');
  await sendAndSee(terminal, ctrl('u') + paste('10000\nq'), '10000↵q');
  await sendAndSee(terminal, paste('q'.repeat(1e6)), /too long/i);
  await sendAndSee(terminal, `${ctrl('u')}1000`, '1,138.63');
  expect(terminal.screen).not.toMatch(/too long/i);
});

test('the mouse works in both encodings, and --no-mouse leaves it alone', async () => {
  const terminal = await launch('--seed 1');
  expect(terminal.xterm.modes.mouseTrackingMode).toBe('vt200');
  await sendAndSee(terminal, clickOn(terminal.screen, 'Guess '), '[Guess]');
  const column = terminal.screen.indexOf('Exit');
  const cell = `${String.fromCharCode(33 + column)}!`;
  terminal.xterm.onData(terminal.write);
  terminal.write(`\x1b[M ${cell}\x1b[M#${cell}`);
  expect((await terminal.exit).exitCode).toBe(0);
  expect((await launch('--no-mouse')).raw).not.toMatch(/\?100[0-6]/);
});

test.each([
  ['^?', '25 x'],
  ['^H', '25 40x'],
])('where the terminal erases with %s, Ctrl+H leaves %j', async (erase, text) => {
  const terminal = inTerminal('sh', ['-c', `stty erase '${erase}'; exec "$NODE" "$BIN" guess`]);
  await terminal.untilFrame();
  terminal.write('25 400\bx');
  expect(await terminal.until(/\[ +25 \d*x/)).toContain(text);
});

test('Ctrl+L repairs a screen that has been written over and reset', async () => {
  const pair = await launchBesideStockInk('rpsls');
  const { xterm } = pair.terminal;
  const whole = cellsOf(xterm);
  await new Promise((resolve) => xterm.write('\x1bc\x1b[41mdamage\x1b(0\x1b[3;5r', resolve));
  await sendAndSee(pair.terminal, ctrl('l'));
  expect(cellsOf(xterm)).toEqual(whole);
  expect(xterm.modes).toMatchObject({ mouseTrackingMode: 'vt200', wraparoundMode: false });
});

test('moving a selection writes under 500 bytes in one synchronized update, under CI=true too', async () => {
  const { terminal, press } = await launchBesideStockInk('cards', { env: { CI: 'true' } });
  await press('ddddd');
  const from = terminal.raw.length;
  await press(KEYS.up);
  const bytes = terminal.raw.slice(from);
  expect(bytes.match(/\x1b\[\?2026[hl]/g)).toEqual(['\x1b[?2026h', '\x1b[?2026l']);
  expect(Buffer.byteLength(bytes)).toBeLessThan(500);
  expect(terminal.raw).not.toMatch(/\x1b\[[23]J|\x1bc/);
});

test.each([
  ['', { NO_COLOR: '1' }, /\x1b\[(\d+;)*([349]|10)\d(;\d+)*m/],
  ['', { TERM: 'linux' }, /[34]8;5|[▀-▇▉-▐♠♥]/],
  ['--ascii', {}, /[^\0-\x7f]/],
])('with %j and %j every tab goes without %s', async (flag, env, forbidden) => {
  const terminal = await launch(`--seed 1 ${flag}`, { env });
  for (const [keys, wanted] of [
    ['r', 'Rounds 1'],
    ['\tddd', '[Cards]'],
    ['\t5é\r', '[Guess]'],
    ['\t', '[Invest]'],
    ['\t', '[Stats]'],
    ['?', 'Help'],
  ]) {
    await sendAndSee(terminal, keys, wanted);
  }
  expect(terminal.raw).not.toMatch(forbidden);
  expect(terminal.raw).toMatch(/\x1b\[(\d;)*7[;m]/);
});
