// Runs every benchmark, or those named: npm run bench -- start keys
import { cpus } from 'node:os';
import { benchHolds } from './holds.ts';
import { benchHistory } from './program/history.ts';
import { benchKeys } from './program/keys.ts';
import { benchMemory } from './program/memory.ts';
import { benchStart } from './program/start.ts';

const BENCHMARKS = new Map(
  Object.entries({
    start: benchStart,
    keys: benchKeys,
    memory: benchMemory,
    history: benchHistory,
    holds: benchHolds,
  }),
);

const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of wanted) {
  const benchmark = BENCHMARKS.get(name);
  if (benchmark) await benchmark();
  else {
    console.error(`There is no benchmark "${name}". Try ${[...BENCHMARKS.keys()].join(', ')}.`);
    process.exitCode = 2;
  }
}
