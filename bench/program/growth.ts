import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../source/lib/list.ts';
import { BIN, plainEnvironment } from '../../test/support/terminal.ts';
import { report } from '../figures.ts';
import { newHome, Running } from './running.ts';

/** Runs Parlor on `size` items of input, with the given arguments to Node and the given data folder. */
type Load = (size: number, node: readonly string[], home: string) => Promise<unknown> | undefined;

const SMALL = 2000;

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

const LOADS: Record<string, Load> = {
  'rpsls, rounds against the Learner': repeating('rpsls --opponent learner', 'r', 'p', 'p', 'k', 's'),
  'cards, draws and new decks': repeating('cards', 'draw 5', 'draw', 'new'),
  'cards, practice': repeating('cards --practice', 'next', 'hold 1 3'),
  'guess, one long game': lines('guess --max 1000000', (index) => String(index + 1)),
  'guess, many games': repeating('guess', 'hint', 'give up', 'new'),
  'invest, keys': typing,
  'stats, rounds with no cache': overRounds('stats'),
  'stats --csv, rounds': overRounds('stats --csv rpsls'),
};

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
  for (const [name, load] of Object.entries(LOADS)) {
    const [small, large] = [await costOf(load, SMALL), await costOf(load, 10 * SMALL)];
    const cells = small.flatMap((cost, index) => {
      const grown = large[index] ?? Number.NaN;
      return [Math.round(cost), Math.round(grown), grown / cost];
    });
    rows.push([name, ...cells]);
  }
  const heading = ['CPU ms', 'peak MB', 'saved kB'].flatMap((unit) => [`${unit} 1x`, '10x', 'ratio']);
  report(`Growth from ${SMALL} lines or keys to ${10 * SMALL}`, [['', ...heading], ...rows]);
}
