// Builds dist/: a small launcher, and the program that it runs through V8's code cache.
import { chmodSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { plugin } from './bundle-plugin.js';
import { licenceNotices } from './licences.js';

const bundle = (entry, outfile, options) =>
  build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'cjs',
    define: {
      // Development React keeps a record of every render.
      'process.env.NODE_ENV': '"production"',
      // Given a `fetch`, Yoga loads all of Node's HTTP client to read a data: address.
      fetch: 'undefined',
      // React and Ink only want a clock, and Node takes milliseconds to load this one.
      performance: 'Date',
      'import.meta.url': '""',
    },
    // This entry of encoding-sniffer's decoder leaves out 165 KB of tables for encodings that are never chosen.
    alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' },
    legalComments: 'none',
    plugins: [plugin],
    metafile: true,
    write: false,
    logLevel: 'warning',
    ...options,
  });

const results = await Promise.all([
  // The launcher is written for an old Node, which must get as far as saying that it is too old.
  bundle('source/bin.ts', 'dist/parlor.cjs', {
    target: 'node10',
    banner: { js: `#!/usr/bin/env node\n${readFileSync('scripts/check-node.cjs', 'utf8')}` },
  }),
  // The launcher compiles this as it is, with no copy made to wrap it in a function.
  bundle('source/main.ts', 'dist/main.cjs', {
    target: 'node20.19',
    banner: { js: '(function (module, require) {' },
    footer: { js: '})' },
  }),
]);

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
