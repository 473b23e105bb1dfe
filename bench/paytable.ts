import { spawnSync } from 'node:child_process';
import { finish, type Task } from '#lib/task.ts';
import { analyze } from '#tools/cards/model/poker/analysis.ts';
import { DEFAULT_GAME, GAME_IDS, gameOf } from '#tools/cards/model/poker/games.ts';
import { withPay } from '#tools/cards/model/poker/pays.ts';
import { deriveChart } from '#tools/cards/model/poker/strategy/derive.ts';
import { BIN, plainEnvironment } from '../test/support/terminal.ts';
import { median, quantile, race, report, timed } from './figures.ts';

// Has the process say its peak memory, in kilobytes, as it ends.
const PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function node(args: readonly string[]): string {
  const { status, stderr } = spawnSync(process.execPath, args, { env: plainEnvironment(), encoding: 'utf8' });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return stderr;
}

/** Runs a task, and gives its result with the time of each slice. */
function sliced<Value>(task: Task<Value>): [Value, number[]] {
  const slices: number[] = [];
  let start = performance.now();
  const value = finish(task, () => {
    slices.push(performance.now() - start);
    start = performance.now();
  });
  return [value, slices];
}

/** Times `parlor paytable` for each game, and a change of pays. */
export async function benchPaytable(): Promise<void> {
  const command = (id: string): string[] => [BIN, 'paytable', '--game', id];
  const contenders = GAME_IDS.map((id) => [id, () => timed(() => node(command(id)))]);
  const times = await race(
    { node: () => timed(() => node(['-e', '0'])), ...Object.fromEntries(contenders) },
    5,
  );
  const bare = times.get('node') ?? Number.NaN;
  report('parlor paytable', [
    ['', 'ms', 'times node', 'peak MB'],
    ...GAME_IDS.map((id) => {
      const time = times.get(id) ?? Number.NaN;
      return [id, time, time / bare, Number(node(['--import', PEAK_MEMORY, ...command(id)])) / 1024];
    }),
  ]);

  const [, first] = sliced(analyze(DEFAULT_GAME));
  const changes = [1, 2, 3, 4, 5].map((more) =>
    timed(() => finish(analyze(withPay(DEFAULT_GAME, 0, 800 + more)))),
  );
  report('Analysis in one process, ms', [
    ['slices of the first, p99', quantile(first, 0.99)],
    ['a change of pays, median', median(changes)],
  ]);
}

/** Derives the chart of each game's default table. */
export function benchStrategy(): void {
  const rows = GAME_IDS.map((id) => {
    const start = performance.now();
    const [chart, slices] = sliced(deriveChart(gameOf(id)));
    const givenUp = (100 * (chart.perfectReturn - chart.return)).toFixed(4);
    return [id, chart.rules.length, givenUp, (performance.now() - start) / 1000, quantile(slices, 0.99)];
  });
  report('Strategy charts', [['', 'rules', 'points given up', 'seconds', 'slice p99, ms'], ...rows]);
}
