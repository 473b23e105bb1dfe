import { existsSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { KEYS } from '#test/support/keys.ts';
import { posixTest } from '#test/support/posix.ts';
import { launch, runBuilt, startBuilt, statsIn } from '#test/support/program.ts';

test('three copies at once: every round of each is counted', async () => {
  const home = join(scratchFolder(), 'new', 'home');
  const copies = ['r', 'p', 's'].map((gesture) => {
    const copy = startBuilt('rpsls --save --json', home);
    let rounds = 1;
    // One line at a time, so that the copies' writes interleave.
    copy.child.stdout.on('data', () =>
      rounds++ < 100 ? copy.child.stdin.write(`${gesture}\n`) : copy.child.stdin.end(),
    );
    copy.child.stdin.write(`${gesture}\n`);
    return copy.closed;
  });
  expect(await Promise.all(copies)).toEqual([0, 0, 0]);
  expect(statsIn(home)).toMatchObject({
    rpsls: { rounds: 300, gestures: { rock: 100, paper: 100, scissors: 100 } },
  });
});

test('killed at any moment: every result that was shown is there', async () => {
  const home = scratchFolder();
  let saved = 0;
  for (const bytes of [1, 20_000, 70_000]) {
    const before = saved;
    const copy = startBuilt('rpsls --save --json', home);
    copy.child.stdout.on('data', () => copy.stdout.length >= bytes && copy.child.kill('SIGKILL'));
    for (let batch = 0; batch < 5; batch++) copy.child.stdin.write('scissors\n'.repeat(200));
    await copy.closed;
    saved = statsIn(home).rpsls.rounds;
    expect(saved - before).toBeGreaterThanOrEqual(copy.stdout.split('\n').length - 1);
  }
});

posixTest('the dashboard comes back as it was after kill -9', async () => {
  const home = scratchFolder();
  const first = await launch('', { home });
  first.write('rpk\tddd\t\t100000');
  await first.until('100000');
  first.child.kill('SIGKILL');
  await first.exit;
  const second = await launch('', { home });
  expect(second.screen).toContain('100000');
  second.write(KEYS.shiftTab.repeat(3));
  expect(await second.until('[RPSLS]')).toContain('Rounds 3');
});

posixTest('saved data is for its owner alone', () => {
  const home = join(scratchFolder(), 'home');
  runBuilt('cards --save', { home, input: 'draw\n' });
  const modes = ['.', ...readdirSync(home)].map((name) => [name, statSync(join(home, name)).mode & 0o777]);
  expect(Object.fromEntries(modes)).toEqual({ '.': 0o700, 'journal.jsonl': 0o600, 'summary.cache': 0o600 });
});

test.runIf(process.platform === 'linux')(
  'without PARLOR_HOME it saves in the data folder of the platform',
  () => {
    const data = scratchFolder();
    runBuilt('cards --save', { home: '', input: 'draw\n', env: { XDG_DATA_HOME: data } });
    expect(existsSync(journalIn(join(data, 'parlor')))).toBe(true);
  },
);

test.runIf(existsSync('/dev/full'))('on a full disk play goes on, with a notice and its cause', async () => {
  const home = scratchFolder();
  symlinkSync('/dev/full', journalIn(home));
  const terminal = await launch('', { home });
  terminal.write('rr');
  expect(await terminal.until('Rounds 2')).toContain('Not saving: the disk is full');

  const cause = `the disk is full (ENOSPC), in ${home}.`;
  const { status, stdout, stderr } = runBuilt('rpsls --save --json', { home, input: 'r\nr\n' });
  expect([status, stdout.split('\n').length, stderr]).toEqual([
    0,
    3,
    `parlor: Not saving: ${cause}\nparlor: 2 moves of this visit could not be saved: ${cause}\n`,
  ]);
});
