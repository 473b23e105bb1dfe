import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';
import { posixTest } from '#test/support/posix.ts';
import { inTerminal, runBuilt, startBuilt } from '#test/support/program.ts';
import { BIN } from '#test/support/terminal.ts';

function copyOfProgram() {
  const folder = scratchFolder();
  for (const name of ['parlor.cjs', 'main.cjs']) cpSync(join(dirname(BIN), name), join(folder, name));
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

function runAfter(code, ...args) {
  const preload = join(scratchFolder(), 'preload.cjs');
  writeFileSync(preload, code);
  return spawnSync(process.execPath, ['--require', preload, ...args], { encoding: 'utf8' });
}

test.each([
  [BIN, '18.20.8', 1],
  [BIN, '20.19.0', 0],
  ['scripts/install.js', '19.9.0', 1],
])('%s on Node %s exits %i', (script, version, status) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
  expect(runAfter(pretend, script, '--version')).toMatchObject({
    status,
    stderr:
      status === 0 ? '' : `parlor: Node 20.19, or 22.12 or later, is needed. This is Node ${version}.\n`,
  });
});

test('it answers with no home folder and no cache', () => {
  const homeless = "require('node:os').homedir = () => { throw new Error('ENOENT'); };";
  expect(runAfter(homeless, join(copyOfProgram().folder, 'parlor.cjs'), '--version')).toMatchObject({
    status: 0,
    stderr: '',
  });
});

describe('the code cache', () => {
  const edit = (path, change) => writeFileSync(path, change(readFileSync(path)));
  const cacheIn = (folder) => join(folder, 'cache', readdirSync(join(folder, 'cache'))[0]);

  test('is written once, and used from then on', () => {
    const { folder, run } = copyOfProgram();
    run('hand As');
    const written = statSync(cacheIn(folder));
    run('hand As');
    expect(statSync(cacheIn(folder))).toMatchObject({ ino: written.ino, mtimeMs: written.mtimeMs });
  });

  posixTest(
    "that the dashboard writes as it ends replaces line mode's, and is good from then on",
    async () => {
      const { folder, run } = copyOfProgram();
      run('cards');
      const { mtimeMs: ofLineMode } = statSync(cacheIn(folder));
      async function openAndQuit() {
        const terminal = inTerminal(process.execPath, [join(folder, 'parlor.cjs'), 'cards']);
        await terminal.untilFrame();
        terminal.write('q');
        await terminal.exit;
        return statSync(cacheIn(folder)).mtimeMs;
      }
      const ofDashboard = await openAndQuit();
      expect([ofDashboard === ofLineMode, await openAndQuit()]).toEqual([false, ofDashboard]);
    },
  );

  test.each([
    ['damaged', (folder) => edit(cacheIn(folder), (bytes) => bytes.fill(7, 2000, 90_000)), 'High card'],
    ['cut short', (folder) => edit(cacheIn(folder), (bytes) => bytes.subarray(0, 9)), 'High card'],
    [
      'stale',
      (folder) =>
        edit(join(folder, 'main.cjs'), (bytes) => String(bytes).replaceAll('high card', 'tall card')),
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
