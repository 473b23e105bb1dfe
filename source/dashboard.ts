import { type Launch, quietLaunchFor } from './cli/launch.ts';
import { CATALOG } from './registry.ts';
import { isTerminal } from './system/streams.ts';

export { openDashboard } from './shell/open.ts';

/** How to open the dashboard for a command line. With anything else to do or to say, line mode has to read it. */
export function launchFor(argv: readonly string[]): Launch | undefined {
  return quietLaunchFor(argv, CATALOG, { env: process.env, isTerminal });
}
