import type { Launch } from './commands/launch.ts';
import { processHost } from './commands/process-host.ts';
import { run } from './commands/run.ts';
import { CATALOG } from './registry.ts';

/** Runs the command line in this process. It gives the exit status, or how to open the dashboard. */
export function main(argv: readonly string[]): Promise<number | Launch> {
  return run(argv, CATALOG, processHost);
}
