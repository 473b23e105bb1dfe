import { spawn, spawnSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './folders.ts';
import { BIN, openTerminal, plainEnvironment } from './terminal.ts';

/** Runs any program in a pty, with a data folder of its own, until the test ends. */
export function inTerminal(file, args, { home = scratchFolder(), env = {}, ...size } = {}) {
  const terminal = openTerminal(file, args, {
    ...size,
    env: { PARLOR_HOME: home, NODE: process.execPath, BIN, ...env },
  });
  onTestFinished(async () => {
    terminal.child.kill('SIGKILL');
    await terminal.exit;
  });
  return terminal;
}

/** Opens the built dashboard in a pty, and waits for its first frame. */
export async function launch(command, options = {}) {
  const terminal = inTerminal(process.execPath, [BIN, ...command.split(' ').filter(Boolean)], options);
  await terminal.untilFrame();
  return terminal;
}

/** Runs the built program to its end, through pipes. */
export function runBuilt(command, { input = '', home = scratchFolder(), bin = BIN, env = {} } = {}) {
  const options = {
    input,
    encoding: 'utf8',
    env: plainEnvironment({ PARLOR_HOME: home, ...env }),
    maxBuffer: 1e8,
  };
  return spawnSync(process.execPath, [bin, ...command.split(' ')], options);
}

/** Starts the built program on pipes, and gathers what it prints. */
export function startBuilt(command, home = scratchFolder()) {
  const child = spawn(process.execPath, [BIN, ...command.split(' ')], {
    env: plainEnvironment({ PARLOR_HOME: home }),
  });
  const run = { child, stdout: '', stderr: '', closed: new Promise((resolve) => child.on('close', resolve)) };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (data) => {
      run[stream] += data;
    });
  }
  // Several tests end the program before it has read everything.
  child.stdin.on('error', () => {});
  return run;
}

/** The lifetime statistics in a data folder. */
export const statsIn = (home) => JSON.parse(runBuilt('stats --json', { home }).stdout);
