import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from './lib/text.ts';
import type * as Main from './main.ts';
import { loadBundle } from './system/code-cache.ts';

/** Prints the one message that an unexpected error gets, and exits 1. */
function exitWithFailure(error: unknown): never {
  try {
    writeSync(2, `parlor: unexpected error: ${causeOf(error)}\n`);
  } catch {
    // There is nowhere left to say it.
  }
  process.exit(1);
}

async function start(argv: readonly string[]): Promise<void> {
  const {
    exports: main,
    isCached,
    saveCodeCache,
  } = loadBundle<typeof Main>(join(__dirname, 'main.cjs'), argv);
  const statusOrLaunch = await main.runCommandLine(argv);
  if (statusOrLaunch === 0 && !isCached) saveCodeCache();
  if (typeof statusOrLaunch === 'number') process.exit(statusOrLaunch);

  await main.openDashboard(statusOrLaunch);
  // A process that is killed never reaches its exit handler, so the cache is saved once the first frame is out.
  if (!isCached) saveCodeCache();
  // By the exit, the code that answers keys has been compiled too.
  process.on('exit', saveCodeCache);
}

process.on('uncaughtException', exitWithFailure);
start(process.argv.slice(2)).catch(exitWithFailure);
