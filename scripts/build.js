// Builds dist/: a small launcher, the command line, and the dashboard.
import { chmodSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { fastInk } from './fast-ink.js';
import { licenceNotices } from './licences.js';

const ENTRIES = [
  { entry: 'source/bin.ts', outfile: 'dist/parlor.cjs', banner: { js: '#!/usr/bin/env node' } },
  // The registry names every tab, but only the dashboard ever loads one.
  { entry: 'source/cli.ts', outfile: 'dist/cli.cjs', external: ['./source/tabs/*'] },
  { entry: 'source/shell/open.ts', outfile: 'dist/dashboard.cjs' },
];

const results = await Promise.all(
  ENTRIES.map(({ entry, ...options }) =>
    build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      platform: 'node',
      format: 'cjs',
      target: 'node20.19',
      // Development React keeps a record of every render.
      define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': '""' },
      legalComments: 'none',
      plugins: [fastInk()],
      metafile: true,
      write: false,
      logLevel: 'warning',
      ...options,
    }),
  ),
);

mkdirSync('dist', { recursive: true });
// Each file is replaced whole, in case another copy of Parlor is starting from it.
for (const { path, contents } of results.flatMap(({ outputFiles }) => outputFiles)) {
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}
chmodSync('dist/parlor.cjs', 0o755);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licenceNotices(results.map(({ metafile }) => metafile)));
