import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/folders.ts';
import { inTerminal, runBuilt, startBuilt } from '../support/program.ts';
import { BIN } from '../support/terminal.ts';

function copyOfProgram() {
  const folder = scratchFolder();
  for (const name of ['parlor.cjs', 'cli.cjs']) cpSync(join(dirname(BIN), name), join(folder, name));
  return {
    folder,
    run: (command) => runBuilt(command, { bin: join(folder, 'parlor.cjs'), env: { HOME: folder } }),
  };
}

test('each line is answered at once, and quit ends it while the pipe is open', async () => {
  const { child, closed } = startBuilt('guess --json --seed 1');
  for (const [line, expected] of [
    ['500\n', '"high"'],
    ['9'.repeat(1e6), 'too long'],
  ]) {
    child.stdin.write(line);
    expect(String(await once(child.stdout, 'data'))).toContain(expected);
  }
  child.stdin.write('\nquit\n');
  expect(await closed).toBe(1);
});

test('it ends quietly when its output pipe closes', async () => {
  const run = startBuilt('rpsls');
  run.child.stdout.destroy();
  run.child.stdin.write('r\n'.repeat(5000));
  expect([await run.closed, run.stderr]).toEqual([0, '']);
});

test('--plain in a terminal prompts, with no escape codes', async () => {
  const terminal = inTerminal(process.execPath, [BIN, 'guess', '--plain', '--seed', '1']);
  await terminal.until('>');
  terminal.write('500\rq\r');
  expect((await terminal.exit).exitCode).toBe(0);
  expect(terminal.raw).toMatch(/^Guess a number from 1 to 1,000[^\x1b]*Too high[^\x1b]*$/);
});

test('line mode runs without the dashboard, and holds no React', () => {
  expect(copyOfProgram().run('hand As').stdout).toContain('High card, ace');
  expect(readFileSync(join(dirname(BIN), 'cli.cjs'), 'utf8')).not.toMatch(/useState|ink-box/);
  expect(readFileSync(join(dirname(BIN), 'dashboard.cjs'), 'utf8')).toMatch(/useState.*ink-box/s);
});

test('the build carries the licences of what it bundles', () => {
  const notices = readFileSync(join(dirname(BIN), 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const name of [
    'ink',
    'ink-text-input',
    'react',
    'react-reconciler',
    'yoga-layout',
    'commander',
    'decimal.js',
    'valibot',
  ]) {
    expect(notices.split('-'.repeat(72)).find((notice) => notice.trim().startsWith(`${name} `))).toContain(
      'Permission',
    );
  }
});

describe('the code cache', () => {
  const edit = (path, change) => writeFileSync(path, change(readFileSync(path)));
  const cacheIn = (folder) => join(folder, 'cache', readdirSync(join(folder, 'cache'))[0]);

  test.each([
    ['damaged', (folder) => edit(cacheIn(folder), (bytes) => bytes.fill(7, 2000, 90_000)), 'High card'],
    ['cut short', (folder) => edit(cacheIn(folder), (bytes) => bytes.subarray(0, 9)), 'High card'],
    [
      'stale',
      (folder) =>
        edit(join(folder, 'cli.cjs'), (bytes) => String(bytes).replaceAll('high card', 'tall card')),
      'Tall card',
    ],
    [
      'unwritable',
      (folder) => {
        rmSync(join(folder, 'cache'), { recursive: true });
        mkdirSync(join(folder, 'Library'));
        for (const name of ['cache', '.cache', 'Library/Caches']) writeFileSync(join(folder, name), '');
      },
      'High card',
    ],
  ])('is passed over when it is %s', (_, spoil, name) => {
    const { folder, run } = copyOfProgram();
    run('hand As');
    spoil(folder);
    expect(run('hand As')).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining(name) });
  });
});
