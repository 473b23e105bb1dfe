// An esbuild plugin that takes the slow parts out of Ink's start and of each frame.
// docs/architecture.md says what each change is for.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const WASM = /(?<=data:application\/octet-stream;base64,)[\w+/=]{1000,}/;
const YOGA_LOADER = 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
const SHIMS = resolve('scripts/shims');

/** Packages swapped for a shim. A shim itself still gets the real one. */
const ALIASES = { 'string-width': 'string-width.js', 'yoga-layout': 'yoga.js' };

/** Modules that are not loaded until one of these functions of theirs is called. */
const LAZY = {
  'node:crypto': ['createHash', 'randomBytes'],
  ...Object.fromEntries(
    ['wrap-ansi', 'cli-truncate', 'slice-ansi', 'terminal-size', 'patch-console'].map((name) => [
      name,
      ['default'],
    ]),
  ),
};

/** What Ink, chalk and commander load to look after a terminal or a subprocess that they are never given. */
const IDLE = {
  'signal-exit': 'export default () => () => {}',
  'cli-cursor': 'export default { show() {}, hide() {} }',
  'node:child_process': 'module.exports = {}',
  '#supports-color': 'export default { stdout: false, stderr: false }',
};

/** Changes to the text of dependencies: what to find, and what to put there. Each fails the build if it is not found. */
const PATCHES = {
  'ink/build/renderer.js': ["'./output.js'", "'shim:ink-output.js'"],
  'ink/build/squash-text-nodes.js': ["'./sanitize-ansi.js'", "'shim:ink-sanitize.js'"],
  // These two remember every text for ever.
  'ink/build/measure-text.js': [
    /^.*cache\.set\(.*$/s,
    "export { measureText as default } from 'shim:ink-text.js'",
  ],
  'ink/build/wrap-text.js': [
    /^.*cache\[cacheKey\] =.*$/s,
    "export { wrapText as default } from 'shim:ink-text.js'",
  ],
  // A new value at every render makes React render every Box and Text again, memoized or not.
  'ink/build/ink.js': [
    /(?<=value: )\{ isScreenReaderEnabled: this\.isScreenReaderEnabled \}/,
    '(this.accessibility ??= $&)',
  ],
  // Parlor has its own error boundary.
  'ink/build/components/ErrorOverview.js': [/^.*new StackUtils.*$/s, 'export default () => null'],
  // The developer tools are behind a top-level await, which a cacheable script cannot have.
  'ink/build/reconciler.js': [/isDev\(\)/g, 'false'],
  // The shim passes the bytes in.
  [YOGA_LOADER]: [WASM, ''],
};

function patched(path, [wanted, replacement]) {
  const before = readFileSync(path, 'utf8');
  const after = before.replace(wanted, replacement);
  if (after === before) throw new Error(`${path} has changed: it no longer holds ${wanted}.`);
  return after;
}

// esbuild wraps a CommonJS module in getters anew for each file that imports it. This wraps it once.
function asModule(path) {
  const names = Object.keys(createRequire(import.meta.url)(path)).filter((name) => /^[a-z]\w*$/i.test(name));
  const exported = (name) =>
    `const _${name} = /* @__PURE__ */ (() => real.${name})(); export { _${name} as ${name} };`;
  return [`const real = require('${path}'); export default real;`, ...names.map(exported)].join('\n');
}

const VIRTUAL = {
  lazy: (path) => ({
    contents: LAZY[path]
      .map(
        (name) =>
          `const _${name} = (...given) => require('${path}').${name}(...given); export { _${name} as ${name} };`,
      )
      .join('\n'),
  }),
  idle: (path) => ({ contents: IDLE[path] }),
  common: (path) => ({ contents: asModule(path) }),
  wasm: () => ({
    contents: Buffer.from(readFileSync(`node_modules/${YOGA_LOADER}`, 'utf8').match(WASM)[0], 'base64'),
    loader: 'binary',
  }),
};

function redirect({ path, importer, namespace, kind }) {
  if (path.startsWith('shim:')) return { path: resolve(SHIMS, path.slice('shim:'.length)) };
  if (path === 'yoga.wasm') return { path, namespace: 'wasm' };
  // wrap-ansi has its own string-width, which measures some characters differently.
  const wantsReal = importer.startsWith(SHIMS) || /wrap-ansi.index/.test(importer);
  if (ALIASES[path] && !wantsReal) return { path: resolve(SHIMS, ALIASES[path]) };
  if (LAZY[path] && namespace !== 'lazy') return { path, namespace: 'lazy' };
  if (IDLE[path] && /node_modules.(ink|chalk|commander)\b/.test(importer)) return { path, namespace: 'idle' };
  const isCommonJs = kind === 'import-statement' && /^(react$|react\/|node:)/.test(path);
  return isCommonJs ? { path, namespace: 'common' } : undefined;
}

/** The plugin. */
export const fastInk = {
  name: 'fast-ink',
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, redirect);
    for (const [namespace, load] of Object.entries(VIRTUAL)) {
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({ ...load(path), resolveDir: resolve('.') }));
    }
    for (const [file, patch] of Object.entries(PATCHES)) {
      const filter = new RegExp(`${file.replace(/[/.]/g, '.')}$`);
      build.onLoad({ filter }, ({ path }) => ({ contents: patched(path, patch) }));
    }
  },
};
