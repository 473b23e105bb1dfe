import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { inTerminal, startBuilt, statsIn } from '#test/support/program.ts';
import { isInstalled } from '#test/support/shell.ts';
import { BIN, plainEnvironment } from '#test/support/terminal.ts';

// A limit on the size of a process's files tears a write as a full disk does, and can be lifted.
const limit = ({ pid }, bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
const fill = (child, home) => limit(child, statSync(journalIn(home)).size + 40);
const free = (child) => limit(child, 'unlimited');

describe.runIf(isInstalled('prlimit'))('with three rounds unsaved', () => {
  async function atPrompt(TERM) {
    const home = scratchFolder();
    const terminal = inTerminal(process.execPath, [BIN, 'rpsls', '--plain'], {
      home,
      env: { TERM },
      width: 200,
    });
    await terminal.until('rpsls>');
    fill(terminal.child, home);
    terminal.write('r\rr\rr\r');
    await terminal.until((screen) => screen.match(/Ties \d/g).length === 4);
    return { home, terminal };
  }

  async function inScript() {
    const home = scratchFolder();
    const run = startBuilt('rpsls --save --json', home);
    const play = (lines) => run.child.stdin.write(lines) && once(run.child.stdout, 'data');
    await play('new\n');
    fill(run.child, home);
    await play('r\nr\nr\n');
    return { home, run };
  }

  const ALL_SAVED = { rpsls: { rounds: 3 }, skipped: { damaged: 0 } };

  describe.each(['xterm', 'dumb'])('the prompt under TERM=%s', (TERM) => {
    test.each([
      ['SIGTERM', 15],
      ['SIGHUP', 1],
      ['SIGINT', 2],
    ])('saves them at %s, and ends by it', async (name, signal) => {
      const { home, terminal } = await atPrompt(TERM);
      free(terminal.child);
      terminal.child.kill(name);
      expect(await terminal.exit).toMatchObject({ signal });
      expect(statsIn(home)).toMatchObject(ALL_SAVED);
      expect(terminal.raw).not.toMatch(/could not be saved|Skipped/);
    });

    test('saves them when its terminal closes', async () => {
      const { home, terminal } = await atPrompt(TERM);
      free(terminal.child);
      terminal.child.destroy();
      expect(await terminal.exit).toMatchObject({ signal: 1 });
      expect(statsIn(home)).toMatchObject(ALL_SAVED);
    });

    test('says so if it still cannot', async () => {
      const { terminal } = await atPrompt(TERM);
      terminal.child.kill('SIGTERM');
      expect(await terminal.exit).toMatchObject({ signal: 15 });
      expect(terminal.screen).toMatch(/^parlor: 3 moves of this visit could not be saved/m);
    });
  });

  test.each([
    ['SIGTERM', ({ child }) => child.kill('SIGTERM')],
    ['the end of its input', ({ child }) => child.stdin.end()],
    ['the loss of its reader', ({ child }) => child.stdout.destroy() && child.stdin.write('new\n')],
  ])('a script saves them at %s, and completes the torn line', async (_, end) => {
    const { home, run } = await inScript();
    free(run.child);
    end(run);
    await run.closed;
    expect(statsIn(home)).toMatchObject(ALL_SAVED);
    expect(run.stderr).not.toMatch(/could not be saved|Skipped/);
  });

  test('a torn line that is not the end is left, and its round is written afresh', async () => {
    const { home, run } = await inScript();
    appendFileSync(journalIn(home), '\n');
    free(run.child);
    run.child.stdin.end();
    await run.closed;
    expect(statsIn(home)).toMatchObject({ rpsls: { rounds: 3 }, skipped: { damaged: 1 } });
  });
});

test.runIf(existsSync('/dev/full')).each(['stats', '--help'])(
  '%s names a full disk under its output',
  (word) => {
    const env = plainEnvironment({ PARLOR_HOME: scratchFolder() });
    const args = ['-c', '"$@" > /dev/full', 'sh', process.execPath, BIN, word];
    expect(spawnSync('sh', args, { env, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: 'parlor: Cannot write the output: the disk is full (ENOSPC).\n',
    });
  },
);
