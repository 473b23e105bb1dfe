import { processHost } from './cli/process-host.ts';
import { type Launch, run } from './cli/run.ts';
import { CATALOG, TOOLS } from './registry.ts';

/** Runs the command line in this process. It gives the exit status, or how to open the dashboard. */
export function runCommandLine(argv: readonly string[]): Promise<number | Launch> {
  return run(argv, CATALOG, processHost);
}

/** Opens the dashboard. React, Ink and Yoga are not loaded before this. */
export async function openDashboard(launch: Launch): Promise<void> {
  // In the bundle Yoga is ready a little after it is imported, and compiles while the shell loads.
  const yoga: object = await import('yoga-layout');
  const shell = await import('./shell/open.ts');
  if ('ready' in yoga) await yoga.ready;
  await shell.openDashboard(launch, TOOLS);
}
