import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder, plainCause, replaceFile } from '#system/files.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { posixTest } from '#test/support/posix.ts';

posixTest('a missing folder and its parents are made for their owner alone, as XDG asks', () => {
  const cache = join(scratchFolder(), '.cache');
  makeFolder(join(cache, 'parlor'));
  expect([cache, join(cache, 'parlor')].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o700]);
});

test('a cause that has no plain words is given on one line', () => {
  expect(plainCause(Object.assign(new Error('too\n  many\x1b'), { code: 'EMFILE' }))).toBe('too many?');
});

posixTest('a file is replaced whole, with its mode, and no draft is left even if that fails', () => {
  const folder = scratchFolder();
  const file = join(folder, 'file');
  const inner = join(folder, 'inner');
  replaceFile(file, 'old');
  replaceFile(file, 'new', 0o600);
  makeFolder(inner);
  expect(() => replaceFile(inner, 'text')).toThrow('EISDIR');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777, readdirSync(folder)]).toEqual([
    'new',
    0o600,
    ['file', 'inner'],
  ]);
});

posixTest.each(['plans', 'stats'])(
  '%s does not take a folder that cannot be read for an empty one',
  async (command) => {
    const file = join(scratchFolder(), 'file');
    replaceFile(file, '');
    const { outcome, stdout, stderr } = await parlor(command, '', { home: join(file, 'inner') });
    expect([outcome, stdout, stderr]).toEqual([1, '', expect.stringContaining('a file blocks the path')]);
  },
);
