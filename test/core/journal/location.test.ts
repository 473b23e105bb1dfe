import { resolve } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { journalPath } from '#core/journal/location.ts';
import { journalIn } from '#test/support/folders.ts';
import { posixTest } from '#test/support/posix.ts';

// env-paths asks for the home folder as it loads.
vi.hoisted(() => {
  process.env.HOME = '/me';
});
const user = vi.hoisted(() => ({ hasHome: true }));
vi.mock('node:os', async (original) => ({
  ...(await original()),
  homedir() {
    if (!user.hasHome) throw new Error('uv_os_homedir returned ENOENT');
    return '/me';
  },
}));
afterEach(() => void vi.unstubAllEnvs());

posixTest.each([
  ['linux', {}, '/me/.local/share/parlor'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/data/parlor'],
  ['linux', { XDG_DATA_HOME: 'relative' }, '/me/.local/share/parlor'],
  ['linux', { PARLOR_HOME: '/games', XDG_DATA_HOME: '/data' }, '/games'],
  ['linux', { PARLOR_HOME: '~/games' }, '/me/games'],
  ['linux', { PARLOR_HOME: '~' }, '/me'],
  ['linux', { PARLOR_HOME: '~games' }, resolve('~games')],
  ['darwin', { XDG_DATA_HOME: '/data' }, '/me/Library/Application Support/parlor'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local/parlor/Data'],
  ['win32', {}, '/me/AppData/Local/parlor/Data'],
])('on %s, %j saves in %s', (value, env, folder) => {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value });
  onTestFinished(() => Object.defineProperty(process, 'platform', { value: real }));
  for (const name of ['XDG_DATA_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, env[name]);
  expect(journalPath(env)).toBe(journalIn(folder));
});

test('with no home there is no journal, unless a folder is named', () => {
  user.hasHome = false;
  expect(journalPath({ PARLOR_HOME: '~/games' })).toBeUndefined();
  expect(journalPath({ PARLOR_HOME: '/games' })).toBe(resolve(journalIn('/games')));
});
