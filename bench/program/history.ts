import { spawnSync } from 'node:child_process';
import { rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, plainEnvironment } from '../../test/support/terminal.ts';
import { race, report, reportRace } from '../figures.ts';
import { bareNode, firstFrame, newHome } from './running.ts';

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
  const small = homeWith(10_000);
  const large = homeWith(100_000);
  const contenders = {
    'node -e 0': bareNode,
    'no history': () => firstFrame('rpsls'),
    '10,000 rounds, summary deleted': () => firstFrame('rpsls', withoutSummary(small)),
    '100,000 rounds': () => firstFrame('rpsls', large),
    '100,000, changed since': () => firstFrame('rpsls', touched(large)),
  };
  reportRace('First frame', await race(contenders, 15));
  report('The journal', [['bytes a round', statSync(join(large, 'journal.jsonl')).size / 100_000]]);
}
