// Everything that the bundle changes in its dependencies. docs/architecture.md gives the reasons at more length.
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

const SHIMS = realpathSync('scripts/shims');

/** Packages swapped for the file of scripts/shims that has their name. A shim itself gets the real one. */
const SHIMMED =
  /^(@alcalzone\/ansi-tokenize|node:child_process|signal-exit|slice-ansi|stack-utils|string-width|yoga-layout)$/;

/** Packages that are loaded when their one function is first called. Most starts never call it. */
const LAZY = /^(cli-truncate|env-paths|patch-console|terminal-size|wrap-ansi)$/;

const FORGET = 'if (cache.size > 1000) cache.clear();';

/** Edits to files of Ink: what to find, and what to put there. */
const INK_EDITS = {
  // The developer tools are behind a top-level await, which a cached script cannot have.
  'reconciler.js': [['isDev()', 'false']],
  // A context with a new value at every render has React render every Box and Text again, memoized or not.
  'ink.js': [['value: { isScreenReaderEnabled:', 'value: this.accessibility ??= { isScreenReaderEnabled:']],
  // Every blank cell of a frame is an object of its own, and every other cell is measured again in each frame.
  'output.js': [
    ['row = []', "row = Array(this.width).fill(this.blank ??= { value: ' ', styles: [] })"],
    ['let x = 0', 'let x = row.length'],
    ['this.caches.getStringWidth(character.value)', 'character.width'],
  ],
  // These two remember every text for ever.
  'measure-text.js': [['cache.set(', `${FORGET} cache.set(`]],
  'wrap-text.js': [
    ['cache = {}', 'cache = new Map()'],
    ['= cache[cacheKey]', '= cache.get(cacheKey)'],
    ['cache[cacheKey] = wrappedText', `${FORGET} cache.set(cacheKey, wrappedText)`],
  ],
};

/** The text of a file after some edits. It throws if one no longer applies, as after an upgrade. */
export function edited(path, edits) {
  let text = readFileSync(path, 'utf8');
  for (const [wanted, replacement] of edits) {
    if (!text.includes(wanted)) throw new Error(`${path} has changed: it no longer holds ${wanted}.`);
    text = text.replaceAll(wanted, replacement);
  }
  return text;
}

/** The esbuild plugin that applies them. */
export const plugin = {
  name: 'parlor',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: SHIMMED }, ({ path, importer }) =>
      importer.startsWith(SHIMS) ? undefined : { path: join(SHIMS, `${path.split(/[/:]/).at(-1)}.js`) },
    );
    onResolve({ filter: LAZY, namespace: 'file' }, ({ path, resolveDir }) => ({
      path,
      namespace: 'lazy',
      pluginData: resolveDir,
    }));
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path, pluginData }) => ({
      contents: `export default (...given) => require('${path}').default(...given);`,
      resolveDir: pluginData,
    }));
    // esbuild wraps a CommonJS module anew for each file that imports it. Through one module, it is wrapped once.
    onResolve({ filter: /^react(\/jsx-runtime)?$/, namespace: 'file' }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'once' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'once' }, ({ path }) => ({
      contents: `export * from '${path}'; export { default } from '${path}';`,
      resolveDir: '.',
    }));
    for (const [file, edits] of Object.entries(INK_EDITS))
      onLoad({ filter: new RegExp(`ink.build.${file}$`) }, ({ path }) => ({ contents: edited(path, edits) }));
  },
};
