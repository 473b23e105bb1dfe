import { once } from 'node:events';
import { describe, expect } from 'vitest';
import { posixTest } from '#test/support/posix.ts';
import { inTerminal, startBuilt } from '#test/support/program.ts';
import { BIN } from '#test/support/terminal.ts';

describe('when the reader of standard error has gone', () => {
  posixTest.each([
    ['guess --seed 1', 1, 'Too high. Left: 1 to 499.\n'],
    ['guess --wrong', 2, ''],
    ['guess --max 0', 2, ''],
  ])('parlor %s still exits %i', async (command, status, answers) => {
    const run = startBuilt(command);
    run.child.stderr.destroy();
    run.child.stdin.end('oops\n500\n');
    expect([await run.closed, run.stdout]).toEqual([status, answers]);
  });
});

posixTest('Ctrl+C ends a simulation on a whole row', async () => {
  const run = startBuilt('simulate guess --trials 100m --csv');
  await once(run.child.stdout, 'data');
  run.child.kill('SIGINT');
  await run.closed;
  expect(run.child.signalCode).toBe('SIGINT');
  const [, played] = /^parlor: Stopped after ([\d,]+) of/.exec(run.stderr);
  expect(run.stdout.slice(-40)).toMatch(new RegExp(`\\n${played.replaceAll(',', '')},\\d+,\\d+\\n$`));
});

describe('the prompt in a terminal', () => {
  async function open(env = {}) {
    const terminal = inTerminal(process.execPath, [BIN, 'guess', '--plain', '--seed', '1'], { env });
    await terminal.until('guess>');
    return terminal;
  }

  posixTest('has editing, history and completion', async () => {
    const terminal = await open();
    for (const [keys, shown] of [
      ['00\x1b[D\x1b[D5\r', /guess> 500\nToo high/],
      ['\x1b[A\x7f\x7f\r', /guess> 5\nToo low/],
      ['hin', /guess> hin/],
      ['\t', /guess> hint/],
    ]) {
      terminal.write(keys);
      expect(await terminal.until(shown)).not.toContain('[D');
    }
  });

  posixTest.each(['xterm', 'dumb'])(
    'with TERM=%s, Ctrl+D ends the line and exits 0 after a typo',
    async (TERM) => {
      const terminal = await open({ TERM });
      terminal.write('oops\r');
      await terminal.until(/"oops".*\nguess>/);
      terminal.write('\x04');
      expect((await terminal.exit).exitCode).toBe(0);
      expect(terminal.raw).toMatch(/^[^\x1b]*\nguess> \r\n$/);
    },
  );

  posixTest('leaves editing to a dumb terminal', async () => {
    const terminal = await open({ TERM: 'dumb' });
    terminal.write('501\x7f0\r');
    await terminal.until('Too high');
    expect(terminal.raw).not.toContain('\x1b');
  });

  posixTest('comes back from Ctrl+Z with its line and its editing, under a parent too', async () => {
    const terminal = inTerminal('bash', ['--norc']);
    terminal.write(`sh -c '"$NODE" "$BIN" guess --plain --seed 1; echo ended'\r`);
    await terminal.until('guess>');
    for (const [keys, shown] of [
      ['00\x1a', /Stopped/],
      ['fg\r', /Stopped.*guess> 00/s],
      ['\x015\r', /guess> 500\nToo high/],
    ]) {
      terminal.write(keys);
      expect(await terminal.until(shown)).not.toContain('^A');
    }
  });

  posixTest('wraps its sentences at words', async () => {
    const terminal = inTerminal(process.execPath, [BIN, 'guess', '--plain'], { width: 24 });
    terminal.write('rules\r');
    await terminal.until(() => terminal.raw.split('guess>').length > 2);
    const lines = terminal.raw.split('\r\n').filter((line) => !line.includes('guess>'));
    expect([lines.length > 8, lines.filter((line) => line.length > 24)]).toEqual([true, []]);
  });
});

posixTest('a bare Enter is an answer, even as the first thing typed', async () => {
  const terminal = inTerminal(process.execPath, [BIN, 'stats', '--reset']);
  await terminal.until('yes');
  terminal.write('\r');
  expect(await terminal.until('Nothing')).toContain('Nothing was reset.');
});

posixTest.each([
  ['slow work', 'simulate rpsls --trials 100m', /\d%/, '\x03'],
  ['the prompt', 'guess --plain', 'guess>', '\x1b[99;5u'],
])("Ctrl+C at %s ends a shell's loop", async (_, command, shown, key) => {
  const terminal = inTerminal('bash', [
    '-c',
    `for run in 1; do "$NODE" "$BIN" ${command}; echo went on; done`,
  ]);
  await terminal.until(shown);
  terminal.write(key);
  expect(await terminal.exit).toMatchObject({ signal: 2 });
  expect(terminal.raw).not.toContain('went on');
});
