import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '#lib/list.ts';
import { BIN, plainEnvironment } from '../../test/support/terminal.ts';
import { report } from '../figures.ts';
import { newHome, Running } from './running.ts';

/** Runs Parlor on `size` items of input, with the given arguments to Node and the given data folder. */
type Load = (size: number, node: readonly string[], home: string) => Promise<unknown> | undefined;

// Loaded before Parlor, to leave the process's own account of itself in the data folder.
const METER = `process.on('exit', () => require('node:fs').writeFileSync(
  process.env.PARLOR_HOME + '/usage.json', JSON.stringify(process.resourceUsage())));`;

function pipe(command: string, input: string, node: readonly string[], home: string): undefined {
  const { status } = spawnSync(process.execPath, [...node, BIN, ...command.split(' ')], {
    input,
    env: plainEnvironment({ PARLOR_HOME: home }),
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  if (status !== 0) throw new Error(`parlor ${command} ended with status ${status}.`);
}

function lines(command: string, lineAt: (index: number) => string): Load {
  return (size, node, home) =>
    pipe(`${command} --seed 1 --save`, range(size).map(lineAt).join('\n'), node, home);
}

function repeating(command: string, ...cycle: string[]): Load {
  return lines(command, (index) => cycle[index % cycle.length] ?? '');
}

function overRounds(command: string): Load {
  return (size, node, home) => {
    repeating('rpsls', 'r', 'p', 's')(size, [], home);
    rmSync(join(home, 'summary.cache'));
    return pipe(command, '', node, home);
  };
}

// Invest takes no lines, so its input is keys: a digit typed and rubbed out, a hundred to a read.
const typing: Load = async (size, node, home) => {
  const running = new Running([...node, BIN, 'invest'], home);
  await running.until();
  for (let read = 0; read < size / 100; read++)
    await running.press(`${'1\x7f'.repeat(49)}${read % 2 ? '\x7f\x7f' : '12'}`);
  await running.quit();
};

/** Each load with the size of its smaller input, chosen so that the larger takes seconds at most. */
const LOADS: readonly (readonly [string, number, Load])[] = [
  ['rpsls, rounds against the Learner', 1000, repeating('rpsls --opponent learner', 'r', 'p', 'p', 'k', 's')],
  ['cards, lines', 2000, repeating('cards', 'draw 5', 'draw', 'new')],
  ['cards --practice, lines', 500, repeating('cards --practice', 'next', 'hold 1 3')],
  ['guess, guesses in one game', 5000, lines('guess --max 1000000', (index) => String(index + 1))],
  ['guess, lines of many games', 5000, repeating('guess', 'hint', 'give up', 'new')],
  ['invest, keys', 200, typing],
  ['stats, rounds with no cache', 2000, overRounds('stats')],
  ['stats --csv, rounds', 2000, overRounds('stats --csv rpsls')],
];

/** Processor time in milliseconds, peak memory in MB, and the journal's size in kB. */
async function costOf(load: Load, size: number): Promise<number[]> {
  const home = newHome();
  writeFileSync(join(home, 'meter.cjs'), METER);
  await load(size, ['--require', join(home, 'meter.cjs')], home);
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(join(home, 'usage.json'), 'utf8'));
  const saved = statSync(join(home, 'journal.jsonl')).size;
  return [(usage.userCPUTime + usage.systemCPUTime) / 1000, usage.maxRSS / 1024, saved / 1000];
}

/** Measures each tool on an input, and on one ten times as long. Linear growth gives ratios of 10 or less. */
export async function benchGrowth(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [name, size, load] of LOADS) {
    const small = await costOf(load, size);
    const large = await costOf(load, 10 * size);
    const cells = small.flatMap((cost, index) => {
      const grown = large[index] ?? Number.NaN;
      return [Math.round(cost), Math.round(grown), grown / cost];
    });
    rows.push([name, size, ...cells]);
  }
  const heading = ['CPU ms', 'peak MB', 'saved kB'].flatMap((unit) => [`${unit} 1x`, '10x', 'ratio']);
  report('Growth with ten times the input', [['', '1x', ...heading], ...rows]);
}
