import { spawnSync } from 'node:child_process';
import { sum } from '#lib/list.ts';
import { finish, type Task } from '#lib/task.ts';
import { analyze } from '#tools/cards/model/poker/analysis.ts';
import { prospectsOf } from '#tools/cards/model/poker/bankroll.ts';
import { DEFAULT_GAME, GAME_IDS } from '#tools/cards/model/poker/games.ts';
import { commonTables, gameName, withPay } from '#tools/cards/model/poker/pays.ts';
import { deriveChart } from '#tools/cards/model/poker/strategy/derive.ts';
import { BIN, plainEnvironment } from '../test/support/terminal.ts';
import { quantile, race, report, timed } from './figures.ts';

const MOST_GIVEN_UP = 0.05;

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

/** Times `parlor paytable` and `parlor bankroll` for each game, and the slices that a key may wait behind. */
export async function benchPaytable(): Promise<void> {
  const lines = GAME_IDS.flatMap((id) => [
    `paytable --game ${id}`,
    `bankroll --risk 5 --hands 2000 --game ${id}`,
  ]);
  const command = (line: string): string[] => [BIN, ...line.split(' ')];
  const contenders = lines.map((line) => [line, () => timed(() => node(command(line)))]);
  const times = await race(
    { node: () => timed(() => node(['-e', '0'])), ...Object.fromEntries(contenders) },
    5,
  );
  const bare = times.get('node') ?? Number.NaN;
  report('Poker commands', [
    ['', 'ms', 'times node', 'peak MB'],
    ...lines.map((line) => {
      const time = times.get(line) ?? Number.NaN;
      return [line, time, time / bare, Number(node(['--import', PEAK_MEMORY, ...command(line)])) / 1024];
    }),
  ]);

  const tasks: Record<string, Task<unknown>> = {
    'the first return': analyze(DEFAULT_GAME),
    'a change of pays': analyze(withPay(DEFAULT_GAME, 0, 801)),
    'a bankroll, 600 hands': prospectsOf(DEFAULT_GAME, { start: 20_000, bet: 125, hands: 600 }),
    'what to bring, 2,000 hands': prospectsOf(DEFAULT_GAME, { risk: 5, bet: 125, hands: 2000 }),
    'what to bring, 25,000 hands': prospectsOf(DEFAULT_GAME, { risk: 5, bet: 125, hands: 25_000 }),
  };
  const rows = Object.entries(tasks).map(([name, task]) => {
    const [, slices] = sliced(task);
    return [name, sum(slices), quantile(slices, 0.99), Math.max(...slices)];
  });
  report('Between keys, ms', [['', 'in all', 'slice p99', 'longest slice'], ...rows]);
}

/** Derives the chart of every common table. It fails if one gives up 0.05 points. */
export function benchStrategy(): void {
  const rows = GAME_IDS.flatMap((id) => commonTables(id)).map((game) => {
    const [chart, slices] = sliced(deriveChart(game));
    const givenUp = 100 * (chart.perfectReturn - chart.return);
    if (givenUp >= MOST_GIVEN_UP) process.exitCode = 1;
    return [
      gameName(game),
      chart.rules.length,
      givenUp.toFixed(4),
      sum(slices) / 1000,
      quantile(slices, 0.99),
    ];
  });
  report('Strategy charts', [['', 'rules', 'points given up', 'seconds', 'slice p99, ms'], ...rows]);
}
