// Runs every benchmark, or those named, perhaps in turns with another build:
//   npm run bench -- start keys --against ../other-checkout
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchHolds } from './holds.ts';
import { benchInvest } from './invest.ts';
import { benchPaytable, benchStrategy } from './paytable.ts';
import { type BenchOptions, findLauncher } from './program/builds.ts';
import { benchGrowth } from './program/growth.ts';
import { benchHistory } from './program/history.ts';
import { benchKeys } from './program/keys.ts';
import { benchMemory } from './program/memory.ts';
import { benchStart } from './program/start.ts';
import { benchReads } from './reads.ts';
import { benchSimulate } from './simulate.ts';

const BENCHMARKS: Record<string, (options: BenchOptions) => Promise<void> | void> = {
  start: benchStart,
  keys: benchKeys,
  memory: benchMemory,
  history: benchHistory,
  growth: benchGrowth,
  holds: benchHolds,
  invest: benchInvest,
  paytable: benchPaytable,
  strategy: benchStrategy,
  reads: benchReads,
  simulate: benchSimulate,
};

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

function readArguments(): { names: string[]; against?: string } {
  try {
    const { values, positionals } = parseArgs({
      options: { against: { type: 'string' } },
      allowPositionals: true,
    });
    return { names: positionals, against: values.against };
  } catch {
    return refuse('Usage: npm run bench -- [names] [--against FOLDER]');
  }
}

const all = Object.keys(BENCHMARKS);
const { names, against } = readArguments();
const unknown = names.find((name) => !all.includes(name));
if (unknown !== undefined) refuse(`There is no benchmark "${unknown}". Try ${all.join(', ')}.`);
const other = against && (findLauncher(against) ?? refuse(`There is no built Parlor at ${against}.`));

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of names.length > 0 ? names : all) await BENCHMARKS[name]?.({ other });
console.log(`\nThe run took ${Math.round(process.uptime())} s.`);
