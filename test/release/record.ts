// Prints a frozen record, given the launcher of a release and the name of its scripts:
//   node scripts/run.js test/release/record.ts RELEASE/dist/parlor.cjs NAME > test/fixtures/NAME
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SCRIPTS } from './scripts.ts';

const records = SCRIPTS[process.argv[3]].map((script) => {
  const home = mkdtempSync(join(tmpdir(), 'parlor-'));
  const run = ({ command, input }) =>
    spawnSync(process.execPath, [process.argv[2], ...command.split(' ').filter(Boolean)], {
      input,
      encoding: 'utf8',
      env: { PARLOR_HOME: home },
    });
  script.before?.forEach(run);
  const { status, stdout, stderr } = run(script);
  rmSync(home, { recursive: true });
  return JSON.stringify({ command: script.command, status, stdout, stderr });
});
console.log(`[\n${records.join(',\n')}\n]`);
