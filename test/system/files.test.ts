import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { makeFolder } from '#system/files.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { posixTest } from '#test/support/posix.ts';

posixTest('a missing folder and its parents are made for their owner alone, as XDG asks', () => {
  const cache = join(scratchFolder(), '.cache');
  makeFolder(join(cache, 'parlor'));
  expect([cache, join(cache, 'parlor')].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o700]);
});
