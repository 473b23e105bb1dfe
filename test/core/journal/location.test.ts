import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { journalPath } from '#core/journal/location.ts';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { posixTest } from '#test/support/posix.ts';

// A user with no entry in the system's list.
vi.mock('node:os', async (original) => ({
  ...(await original()),
  homedir() {
    throw new Error('uv_os_homedir returned ENOENT');
  },
}));

function onPlatform(value) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value });
  onTestFinished(() => Object.defineProperty(process, 'platform', { value: real }));
}

function inScratchFolder() {
  const [before, folder] = [process.cwd(), realpathSync(scratchFolder())];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  return folder;
}

posixTest.each([
  ['linux', {}, '/me/.local/share/parlor'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/data/parlor'],
  ['linux', { XDG_DATA_HOME: 'relative' }, '/me/.local/share/parlor'],
  ['linux', { PARLOR_HOME: '/games', XDG_DATA_HOME: '/data' }, '/games'],
  ['linux', { PARLOR_HOME: '~/games' }, '/me/games'],
  ['linux', { PARLOR_HOME: '~' }, '/me'],
  ['darwin', { XDG_DATA_HOME: '/data' }, '/me/Library/Application Support/parlor'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local/parlor/Data'],
  ['win32', { USERPROFILE: '/profile' }, '/profile/AppData/Local/parlor/Data'],
])('on %s, %j saves in %s', (platform, env, folder) => {
  onPlatform(platform);
  expect(journalPath({ HOME: '/me', ...env })).toBe(journalIn(folder));
});

test('a tilde that starts a longer name is part of that name', () => {
  const folder = inScratchFolder();
  expect(journalPath({ HOME: '/me', PARLOR_HOME: '~games' })).toBe(journalIn(join(folder, '~games')));
});

posixTest.each([
  [{ PARLOR_HOME: '~/games' }, '~/games'],
  [{ XDG_DATA_HOME: 'data' }, 'data/parlor'],
])('with %j, a journal that is already in %s still opens', (env, old) => {
  onPlatform('linux');
  const folder = join(inScratchFolder(), old);
  mkdirSync(folder, { recursive: true });
  writeFileSync(journalIn(folder), '');
  expect(journalPath({ HOME: '/me', ...env })).toBe(journalIn(folder));
});

posixTest('with no home there is no journal, unless a folder is named', () => {
  expect([{}, { PARLOR_HOME: '~/games' }, { PARLOR_HOME: '/games' }].map(journalPath)).toEqual([
    undefined,
    undefined,
    '/games/journal.jsonl',
  ]);
});
