import { processSink } from './commands/output.ts';
import { type Launch, run } from './commands/run.ts';
import { TOOLS } from './registry.ts';
import { isTerminal } from './system/streams.ts';

/** Runs the command line in this process. It gives the exit status, or how to open the dashboard. */
export function main(argv: readonly string[]): Promise<number | Launch> {
  return run(argv, TOOLS, { env: process.env, sink: processSink, isTerminal, input: () => process.stdin });
}
