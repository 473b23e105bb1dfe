import { join } from 'node:path';
import type * as Main from './main.ts';
import { loadBundle } from './system/code-cache.ts';
import { exitWithFailure } from './system/failure.ts';
import { keepHeapSmall } from './system/heap.ts';

async function start(argv: readonly string[]): Promise<void> {
  const { exports: main, saveCodeCache } = loadBundle<typeof Main>(join(__dirname, 'main.cjs'), argv[0]);
  const statusOrLaunch = await main.runCommandLine(argv);
  if (statusOrLaunch === 0) saveCodeCache();
  if (typeof statusOrLaunch === 'number') process.exit(statusOrLaunch);

  await main.openDashboard(statusOrLaunch);
  // A process that is killed never reaches its exit handler, so the cache is saved once the first frame is out.
  saveCodeCache();
  keepHeapSmall(true);
  process.on('exit', () => {
    keepHeapSmall(false);
    // By now the code that answers keys has been compiled too.
    saveCodeCache();
  });
}

process.on('uncaughtException', exitWithFailure);
start(process.argv.slice(2)).catch(exitWithFailure);
