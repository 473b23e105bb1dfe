import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { BIN, plainEnvironment } from '../../test/support/terminal.ts';
import { median, quantile, race, report, reportRace } from '../figures.ts';
import { pressMany } from './keys.ts';
import { firstFrame, newHome, open } from './running.ts';

function homeWith(rounds: number): string {
  const home = newHome();
  const input = 'r\np\ns\nl\nk\n'.repeat(rounds / 5);
  spawnSync(process.execPath, [BIN, 'rpsls', '--save'], {
    input,
    env: plainEnvironment({ PARLOR_HOME: home }),
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  return home;
}

function withoutSummary(home: string): string {
  rmSync(join(home, 'summary.cache'), { force: true });
  return home;
}

// As after a copy was killed: the cache is sound, but its stamp is not the journal's.
function touched(home: string): string {
  utimesSync(join(home, 'journal.jsonl'), new Date(), new Date());
  return home;
}

/** Measures what a long history costs, with its cached summary and without. */
export async function benchHistory(): Promise<void> {
  const [large, huge] = [homeWith(100_000), homeWith(1_000_000)];
  const [cold, stale] = [homeWith(100_000), homeWith(100_000)];
  const contenders = {
    'no history': () => firstFrame('rpsls'),
    '100,000 rounds': () => firstFrame('rpsls', large),
    '100,000, summary deleted': () => firstFrame('rpsls', withoutSummary(cold)),
    '100,000, changed since': () => firstFrame('rpsls', touched(stale)),
    '1,000,000 rounds': () => firstFrame('rpsls', huge),
  };
  reportRace('First frame', await race(contenders, 15));

  const [running] = await open('rpsls', withoutSummary(huge));
  const times = (await pressMany(running, [...'rpslk'], 100)).map(({ time }) => time);
  await running.press('\x1b[Z');
  // The summary is written when the whole journal has been read.
  while (!existsSync(join(huge, 'summary.cache'))) await pause(20);
  report('With 1,000,000 rounds and the summary deleted', [
    ['key to paint while it reads, median ms', median(times)],
    ['p95 ms', quantile(times, 0.95)],
    ['seconds until Stats is complete', (performance.now() - running.startedAt) / 1000],
    ['peak memory, MB', running.status('VmHWM') / 1024],
    ['bytes a round', statSync(join(huge, 'journal.jsonl')).size / 1_000_100],
  ]);
  await running.quit();
}
