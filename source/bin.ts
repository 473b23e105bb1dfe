import { join } from 'node:path';
import type * as Cli from './cli.ts';
import type * as Shell from './shell/open.ts';
import { loadBundle } from './system/code-cache.ts';
import { exitWithFailure } from './system/failure.ts';

// The command line and the dashboard are separate bundles, so that line mode never loads React.
async function start(argv: string[]): Promise<void> {
  const cli = loadBundle<typeof Cli>(join(__dirname, 'cli.cjs'), argv[0]);
  const outcome = await cli.exports.main(argv);
  if (typeof outcome === 'number') {
    if (outcome === 0) cli.keepCompiled();
    process.exit(outcome);
  }
  const shell = loadBundle<typeof Shell>(join(__dirname, 'dashboard.cjs'), outcome.tab);
  await shell.exports.openDashboard(outcome);
  cli.keepCompiled();
  shell.keepCompiled();
  process.on('exit', shell.keepCompiled);
}

process.on('uncaughtException', exitWithFailure);
start(process.argv.slice(2)).catch(exitWithFailure);
