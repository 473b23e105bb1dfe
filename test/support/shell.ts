import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchFolder } from './folders.ts';
import { BIN, plainEnvironment } from './terminal.ts';

/** Whether a program is installed. */
export const isInstalled = (name) => spawnSync('sh', ['-c', `command -v ${name}`]).status === 0;

/** An environment with the built program on its path as `parlor`, and a home that has the examples. */
export function environmentWithParlor() {
  const home = scratchFolder();
  writeFileSync(join(home, 'parlor'), `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`, {
    mode: 0o755,
  });
  symlinkSync(join(process.cwd(), 'examples'), join(home, 'examples'));
  return plainEnvironment({ HOME: home, PARLOR_HOME: home, PATH: `${home}${delimiter}${process.env.PATH}` });
}

/** Runs a script in a shell, in that home. */
export function runInShell(script, shell = 'sh', env = environmentWithParlor()) {
  return spawnSync(shell, ['-c', script], { env, cwd: env.HOME, encoding: 'utf8', input: '' });
}
