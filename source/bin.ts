import { join } from 'node:path';
import type { Launch } from './cli/launch.ts';
import type * as Cli from './cli.ts';
import type * as Dashboard from './dashboard.ts';
import { type Bundle, loadBundle } from './system/code-cache.ts';
import { exitWithFailure } from './system/failure.ts';
import { keepHeapSmall } from './system/heap.ts';
import { isTerminal } from './system/streams.ts';

/** The commands and options that open the dashboard. The build fills them in from the registry. */
declare const DASHBOARD_WORDS: readonly string[];

// Both bundles can read the arguments, and only one holds React. A wrong guess here costs time, nothing more.
function expectsDashboard(argv: readonly string[]): boolean {
  const words = argv.filter((word, index) => index === 0 || word.startsWith('-'));
  const isForDashboard = words.every((word) => DASHBOARD_WORDS.includes(word.replace(/=.*/s, '')));
  return isForDashboard && process.env.TERM !== 'dumb' && isTerminal(0) && isTerminal(1);
}

/** Runs the command line, and ends the process unless that asks for the dashboard. */
async function runCommandLine(argv: readonly string[]): Promise<Launch> {
  const cli = loadBundle<typeof Cli>(join(__dirname, 'cli.cjs'), argv[0]);
  const outcome = await cli.exports.main(argv);
  if (typeof outcome !== 'number') return outcome;
  if (outcome === 0) cli.keepCompiled();
  process.exit(outcome);
}

async function start(argv: readonly string[]): Promise<void> {
  const loadDashboard = (): Bundle<typeof Dashboard> => loadBundle(join(__dirname, 'dashboard.cjs'), argv[0]);
  const expected = expectsDashboard(argv) ? loadDashboard() : undefined;
  const launch = expected?.exports.launchFor(argv) ?? (await runCommandLine(argv));
  const dashboard = expected ?? loadDashboard();
  await dashboard.exports.openDashboard(launch);
  // Now in case the process is killed, and again at the end, when more has been compiled.
  dashboard.keepCompiled();
  keepHeapSmall(true);
  process.on('exit', () => {
    keepHeapSmall(false);
    dashboard.keepCompiled();
  });
}

process.on('uncaughtException', exitWithFailure);
start(process.argv.slice(2)).catch(exitWithFailure);
