import { spawnSync } from 'node:child_process';
import { BIN, plainEnvironment } from '../test/support/terminal.ts';
import { race, report, reportRace, timed } from './figures.ts';

// Has the process say its peak memory, in kilobytes, as it ends.
const PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

// Left alone, V8 lets garbage fill some tens of megabytes as a run goes on, which would hide a leak.
const SMALL_HEAP = ['--max-semi-space-size=1', '--max-old-space-size=24'];

const GAMES = ['guess', 'guess --strategy random', 'cards'];

function node(args: readonly string[]): string {
  const { status, stderr } = spawnSync(process.execPath, args, {
    env: plainEnvironment(),
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return stderr;
}

function simulate(game: string, trials: number): string[] {
  return [BIN, 'simulate', ...game.split(' '), '--seed', '1', '--trials', String(trials)];
}

/** Times 100,000 trials of each simulation, and shows that memory stays level as CSV streams out. */
export async function benchSimulate(): Promise<void> {
  const contenders = GAMES.map((game) => [game, () => timed(() => node(simulate(game, 100_000)))]);
  const bareNode = (): number => timed(() => node(['-e', '0']));
  reportRace(
    'Simulating 100,000 trials',
    await race({ 'node -e 0': bareNode, ...Object.fromEntries(contenders) }, 3),
  );

  const peak = (game: string, trials: number): number =>
    Number(node([...SMALL_HEAP, '--import', PEAK_MEMORY, ...simulate(`${game} --csv`, trials)])) / 1024;
  const runs = { guess: 100_000, cards: 20_000, rpsls: 15_000 };
  report('Peak memory with --csv and a small heap, MB', [
    ['', 'trials', 'at 1x', 'at 10x'],
    ...Object.entries(runs).map(([game, trials]) => [
      game,
      trials,
      peak(game, trials),
      peak(game, 10 * trials),
    ]),
  ]);
}
