// Installs the locked dependencies unless they are all there, so that a fresh clone needs only Node.
import './check-node.cjs';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

const { dependencies, devDependencies } = readJson('package.json');
const isInstalled = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => readJson(`node_modules/${name}/package.json`)?.version === version,
);

if (!isInstalled) {
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  const command =
    'npm ci --global=false --prefix . --include=dev --ignore-scripts --dry-run=false --no-audit --no-fund';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}
