import { fstatSync } from 'node:fs';
import { processSink } from './commands/output.ts';
import { type Launch, run } from './commands/run.ts';
import { TOOLS } from './registry.ts';

// Node takes milliseconds to set up a standard stream, which a pipe or a file can be spared.
function isTerminal(stream: 0 | 1): boolean {
  const stats = fstatSync(stream);
  if (stats.isFIFO() || stats.isFile() || stats.isSocket()) return false;
  return (stream === 0 ? process.stdin : process.stdout).isTTY === true;
}

/** Runs the command line in this process. It gives the exit status, or how to open the dashboard. */
export function main(argv: readonly string[]): Promise<number | Launch> {
  return run(argv, TOOLS, {
    env: process.env,
    sink: processSink,
    isTerminal,
    input: () => process.stdin,
  });
}
