import type { Launch } from './cli/launch.ts';
import { processHost } from './cli/process-host.ts';
import { run } from './cli/run.ts';
import { CATALOG } from './registry.ts';

/** Runs the command line in this process. It gives the exit status, or how to open the dashboard. */
export function main(argv: readonly string[]): Promise<number | Launch> {
  return run(argv, CATALOG, processHost);
}
