import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { clickOn, ctrl } from '#test/support/keys.ts';
import { posixTest as test } from '#test/support/posix.ts';
import { inTerminal, statsIn } from '#test/support/program.ts';

const START = `sh -c 'echo "pid $$"; exec "$NODE" $PRELOAD "$BIN"'`;

function expectHandedBack({ xterm, raw }) {
  expect(xterm.buffer.active.type).toBe('normal');
  expect(xterm.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
    wraparoundMode: true,
  });
  expect(raw.lastIndexOf('\x1b[?25h')).toBeGreaterThan(raw.lastIndexOf('\x1b[?25l'));
}

const press = (keys) => (terminal) => terminal.write(keys);
const send = (signal) => (_, pid) => process.kill(pid, signal);
const pidIn = (terminal) => Number(/pid (\d+)/.exec(terminal.raw)[1]);

test.each([
  ['q', press('q'), 0],
  ['Ctrl+C', press(ctrl('c')), 0],
  ['SIGINT', send('SIGINT'), 130],
  ['SIGTERM', send('SIGTERM'), 143],
  ['a crash', send('SIGUSR2'), 1],
])('after %s the terminal is as it was', async (how, end, status) => {
  const preload = join(scratchFolder(), 'crash.cjs');
  writeFileSync(preload, "process.on('SIGUSR2', () => { throw new Error('staged\\nfault'); });");
  const script = `seq 1 40; before=$(stty -g); ${START}; echo "status $?"; [ "$before" = "$(stty -g)" ] && echo same modes; echo done; read _`;
  const terminal = inTerminal('sh', ['-c', script], { env: { PRELOAD: `--require ${preload}` } });
  await terminal.untilFrame();
  end(terminal, pidIn(terminal));
  const screen = await terminal.until(/^done$/m);

  expectHandedBack(terminal);
  expect(screen).toContain(`status ${status}\nsame modes`);
  expect(terminal.scrollback).toMatch(/^1\n2\n3\n.*\n40\npid \d+\n/s);
  expect(terminal.scrollback).not.toMatch(/RPSLS|\n +at /);
  expect(screen.match(/^parlor: .*/gm)).toEqual(
    how === 'a crash' ? ['parlor: unexpected error: staged fault'] : null,
  );
  expect(() => process.kill(pidIn(terminal), 0)).toThrow('ESRCH');
});

test.each([
  ['with SIGHUP', `trap : HUP; exec 3<&0; ${START} <&3 & trap "kill -HUP $!" HUP; wait; wait $!`],
  ['with no signal', `trap '' HUP; ${START}`],
])('a terminal that is closed %s ends the program as a hang-up', async (_, script) => {
  const pipe = join(scratchFolder(), 'status');
  execFileSync('mkfifo', [pipe]);
  const terminal = inTerminal('sh', ['-c', `${script}; echo $? > ${pipe}`]);
  await terminal.untilFrame();
  const status = once(createReadStream(pipe, 'utf8'), 'data');
  terminal.child._socket.destroy();
  expect(await status).toEqual(['129\n']);
});

test('a double click on Exit over a slow link leaves nothing for the shell', async () => {
  const terminal = inTerminal('sh', ['-c', `${START}; echo gone; read typed; echo "typed [$typed]"; read _`]);
  await terminal.untilFrame();
  const click = clickOn(terminal.screen, 'Exit');
  // The second click was on its way before the terminal heard anything more, and so comes before its reply.
  terminal.xterm.onData((reply) => terminal.write(click + reply));
  terminal.write(click);
  await terminal.until('gone');
  terminal.write('ls\r');
  expect(await terminal.until('typed [')).toMatch(/^pid \d+\ngone\nls\ntyped \[ls\]/);
});

test('Ctrl+Z suspends cleanly, and fg repaints at the new size', async () => {
  const terminal = inTerminal('sh', ['-i'], { env: { PS1: 'shell> ' } });
  await terminal.until('shell>');
  terminal.write('before=$(stty -g); "$NODE" "$BIN"\r');
  await terminal.untilFrame();
  terminal.write(`rr${ctrl('z')}`);
  await terminal.until(/(Stopped|suspended).*\nshell>/i);
  expectHandedBack(terminal);
  terminal.write('[ "$before" = "$(stty -g)" ] && echo same modes\r');
  await terminal.until(/^same modes/m);

  terminal.resize(100, 30);
  terminal.write('fg\r');
  await terminal.until((screen) => screen.includes('Rounds 2') && /^.{90,}$/.test(screen.split('\n')[29]));
  terminal.write('r');
  await terminal.until('Rounds 3');
  terminal.write('q');
  await terminal.until(() => terminal.xterm.buffer.active.type === 'normal');
  expectHandedBack(terminal);
});

test('a suspended copy can be killed', async () => {
  const terminal = inTerminal('sh', ['-i'], { env: { PS1: 'shell> ' } });
  await terminal.until('shell>');
  terminal.write('"$NODE" "$BIN"\r');
  await terminal.untilFrame();
  terminal.write(ctrl('z'));
  await terminal.until(/(Stopped|suspended).*\nshell>/i);
  terminal.write('kill %1; bg; wait %1; echo "status $?"\r');
  expect(await terminal.until(/^status \d+/m)).toContain('status 143');
  expectHandedBack(terminal);
});

async function inShell(options = {}) {
  const terminal = inTerminal('bash', ['--norc', '-i'], {
    env: { PS1: 'shell> ', HISTFILE: '' },
    ...options,
  });
  await terminal.until('shell>');
  terminal.write(`${START}\r`);
  await terminal.untilFrame();
  return terminal;
}

test('after SIGSTOP and fg the screen is whole, and keys do not wait for Enter', async () => {
  const terminal = await inShell();
  process.kill(pidIn(terminal), 'SIGSTOP');
  await terminal.until('shell>');
  const from = terminal.raw.length;
  terminal.write('fg\r');
  expect(await terminal.untilFrame(from)).not.toMatch(/shell>|Stopped/);
  expect(terminal.xterm.modes.bracketedPasteMode).toBe(true);
  terminal.write('q');
  await terminal.until(() => terminal.xterm.buffer.active.type === 'normal');
  expect(terminal.screen).not.toMatch(/^q/m);
});

test.each([
  ['quitting', 'q', /^shell>\s*$/],
  ['suspending', ctrl('z'), /^\s*\[1\]\+ +Stopped.*(\n.*)?\nshell>\s*$/],
])('with no alternate screen, %s leaves the prompt on a clear one', async (_, key, expected) => {
  const terminal = await inShell({ hasAlternateScreen: false });
  terminal.write(key);
  expect(await terminal.until('shell>')).toMatch(expected);
});

/** Opens the dashboard after some code has changed Node. */
async function openAfter(code) {
  const preload = join(scratchFolder(), 'preload.cjs');
  writeFileSync(preload, code);
  const terminal = inTerminal('sh', ['-c', `${START}; echo "status $?"; read _`], {
    env: { PRELOAD: `--require ${preload}` },
  });
  await terminal.untilFrame();
  return terminal;
}

test('a step of handing the terminal back that fails stops nothing else', async () => {
  const terminal = await openAfter(`
    const { setRawMode } = process.stdin;
    process.stdin.setRawMode = (isOn) => {
      if (!isOn) throw new Error('staged');
      setRawMode.call(process.stdin, isOn);
    };`);
  terminal.write('q');
  expect(await terminal.until('status')).toContain('status 0');
  expectHandedBack(terminal);
});

test('on Windows, where it cannot be raised again, SIGBREAK ends it with status 149', async () => {
  const terminal = await openAfter(`
    Object.defineProperty(process, 'platform', { value: 'win32' });
    process.kill = () => { throw new Error('ENOSYS'); };
    process.on('SIGUSR2', () => process.emit('SIGBREAK'));`);
  process.kill(pidIn(terminal), 'SIGUSR2');
  expect(await terminal.until('status')).toMatch(/^pid \d+\nstatus 149\s*$/);
  expectHandedBack(terminal);
});

describe.runIf(existsSync('/dev/full'))('with rounds that a full disk kept from being saved', () => {
  async function playOnFullDisk(home) {
    const preload = join(scratchFolder(), 'crash.cjs');
    writeFileSync(preload, "process.on('SIGUSR2', () => { throw new Error('staged'); });");
    symlinkSync('/dev/full', journalIn(home));
    const env = { PRELOAD: `--require ${preload}` };
    const terminal = inTerminal('sh', ['-c', `${START}; echo "status $?"; read _`], { home, env });
    await terminal.untilFrame();
    terminal.write('rps');
    await terminal.until('Rounds 3');
    return terminal;
  }

  test.each(['SIGTERM', 'SIGUSR2'])('%s saves them once there is room', async (signal) => {
    const home = scratchFolder();
    const terminal = await playOnFullDisk(home);
    rmSync(journalIn(home));
    process.kill(pidIn(terminal), signal);
    await terminal.until(/^status/m);
    expect(statsIn(home).rpsls.rounds).toBe(3);
  });

  test('a signal says what was lost, after handing the terminal back', async () => {
    const terminal = await playOnFullDisk(scratchFolder());
    process.kill(pidIn(terminal), 'SIGTERM');
    expect(await terminal.until(/^status/m)).toMatch(/^parlor: .*not.*saved/im);
  });
});
