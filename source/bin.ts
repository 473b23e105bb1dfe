import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from './lib/text.ts';
import type * as Main from './main.ts';
import { loadBundle } from './system/code-cache.ts';

/** V8's settings for how far the old heap may outgrow what is in use, and how fast the young one grows. */
const SMALL_HEAP = '--heap-growing-percent=50 --semi-space-growth-factor=1';
const USUAL_HEAP = '--heap-growing-percent=0 --semi-space-growth-factor=2';

/** The newest Node that is known to have these settings. V8 prints a complaint of one that it lacks. */
const NEWEST_NODE = 24;

/**
 * Has V8 collect garbage sooner, or puts it back to its default. Left alone on a large machine, it lets the
 * heap of a long sitting swell to several times what is in use. A code cache is good only under the settings
 * that it was made with, so this must be off while one is read or written.
 */
function keepHeapSmall(isOn: boolean): void {
  if (Number.parseInt(process.versions.node, 10) > NEWEST_NODE) return;
  process.getBuiltinModule('node:v8').setFlagsFromString(isOn ? SMALL_HEAP : USUAL_HEAP);
}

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
  keepHeapSmall(true);
  process.on('exit', () => {
    keepHeapSmall(false);
    // By now the code that answers keys has been compiled too.
    saveCodeCache();
  });
}

process.on('uncaughtException', exitWithFailure);
start(process.argv.slice(2)).catch(exitWithFailure);
