// Prints the frozen record, given the launcher of the release (e3ff832):
//   node scripts/run.js test/release/record.ts RELEASE/dist/parlor.cjs > test/fixtures/release-output.json
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SCRIPTS } from './scripts.ts';

const records = SCRIPTS.map((script) => {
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
