// Builds dist/: a small launcher, line mode, and the dashboard.
import { chmodSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { dashboardWords } from './dashboard-words.js';
import { fastInk } from './fast-ink.js';
import * as changes from './ink-changes.js';
import { licenceNotices } from './licences.js';

// The launcher compiles these two as they are, with no copy made to wrap them.
const AS_FUNCTION = { banner: { js: '(function (module, require) {' }, footer: { js: '})' } };

// The launcher is written for an old Node, which must get as far as saying that it is too old.
const LAUNCHER = {
  target: 'node10',
  define: { DASHBOARD_WORDS: JSON.stringify(await dashboardWords()) },
  banner: { js: `#!/usr/bin/env node\n${readFileSync('scripts/check-node.cjs', 'utf8')}` },
};

/** Leaves out whatever the files with such a path import lazily. */
const withoutLazyImportsOf = (path) => ({
  name: 'without-lazy-imports',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, importer }) =>
      kind === 'dynamic-import' && path.test(importer) ? { external: true } : undefined,
    );
  },
});

const ENTRIES = [
  { entry: 'source/bin.ts', outfile: 'dist/parlor.cjs', ...LAUNCHER },
  // The registry names every tab and command, but only the dashboard loads a tab, and only line mode runs a command.
  { entry: 'source/cli.ts', outfile: 'dist/cli.cjs', without: /source.tools.\w+.tool\.ts$/, ...AS_FUNCTION },
  {
    entry: 'source/dashboard.ts',
    outfile: 'dist/dashboard.cjs',
    without: /source.(tools.\w+.)?cli[\\/]/,
    ...AS_FUNCTION,
  },
];

const { plugin, checkAllUsed } = fastInk(changes);
const results = await Promise.all(
  ENTRIES.map(({ entry, without, ...options }) =>
    build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      platform: 'node',
      format: 'cjs',
      target: 'node20.19',
      // Development React keeps a record of every render.
      define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': '""' },
      inject: ['scripts/shims/clock.js'],
      legalComments: 'none',
      plugins: [plugin, ...(without ? [withoutLazyImportsOf(without)] : [])],
      metafile: true,
      write: false,
      logLevel: 'warning',
      ...options,
    }),
  ),
);
checkAllUsed();

// esbuild leaves regular expressions as they are, and ASCII is much quicker to load than UTF-8.
const toAscii = (text) =>
  text.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

mkdirSync('dist', { recursive: true });
// Each file is replaced whole, in case another copy of Parlor is starting from it.
for (const { path, text } of results.flatMap(({ outputFiles }) => outputFiles)) {
  writeFileSync(`${path}.${process.pid}`, toAscii(text));
  renameSync(`${path}.${process.pid}`, path);
}
chmodSync('dist/parlor.cjs', 0o755);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licenceNotices(results.map(({ metafile }) => metafile)));
