// An esbuild plugin that takes the slow parts out of Ink's start and of each frame. Every change fails
// the build once it no longer applies. docs/architecture.md says what each is for.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Packages swapped for a quicker shim. A shim itself can still import the real package. */
const SHIMS = {
  'string-width': 'string-width.js',
  '@alcalzone/ansi-tokenize': 'ansi-tokenize.js',
  'yoga-layout': 'yoga.js',
};

/** Packages that export one function, and are not loaded until it is called. */
const LAZY = ['cli-truncate', 'slice-ansi', 'terminal-size', 'patch-console'];

/** Files of Ink's that are replaced whole, each with a piece of its text that shows it is as expected. */
const REPLACED = {
  // These two remember every text for ever.
  'measure-text.js': [
    'cache.set(text, dimensions)',
    "export { measureText as default } from 'shim:ink-text.js'",
  ],
  'wrap-text.js': ['cache[cacheKey] = wrappedText', "export { wrapText as default } from 'shim:ink-text.js'"],
  // Parlor has its own error boundary.
  'components/ErrorOverview.js': ['new StackUtils', 'export default () => null'],
};

const WASM = /data:application\/octet-stream;base64,([\w+/=]{1000,})/;
const YOGA_LOADER = 'node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';

function textContaining(path, expected) {
  const text = readFileSync(path, 'utf8');
  if (!text.match(expected instanceof RegExp ? expected : expected.replace(/[()[\].]/g, '\\$&'))) {
    throw new Error(`${path} has changed: it no longer holds ${expected}.`);
  }
  return text;
}

/** Makes the plugin. */
export function fastInk() {
  const shim = (name) => ({ path: resolve('scripts/shims', name) });
  const isShim = (importer) => importer.startsWith(resolve('scripts/shims'));
  const virtual = (contents, loader = 'js') => ({ contents, loader, resolveDir: resolve('.') });
  const exactly = (path) => new RegExp(`${path.replace(/\./g, '\\.').replace(/\//g, '[\\\\/]')}$`);

  return {
    name: 'fast-ink',
    setup(build) {
      build.onResolve({ filter: /^[^./]/ }, ({ path, importer, namespace }) => {
        if (path.startsWith('shim:')) return shim(path.slice('shim:'.length));
        if (path === 'yoga.wasm') return { path, namespace: 'wasm' };
        if (LAZY.includes(path) && namespace !== 'lazy') return { path, namespace: 'lazy' };
        // Commander needs it only for subcommands that are programs of their own.
        if (path === 'node:child_process' && importer.includes('commander'))
          return { path, namespace: 'unused' };
        return SHIMS[path] && !isShim(importer) ? shim(SHIMS[path]) : undefined;
      });
      build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) =>
        virtual(`export default (...parameters) => require('${path}').default(...parameters)`),
      );
      build.onLoad({ filter: /./, namespace: 'unused' }, () => virtual('module.exports = {}'));
      build.onLoad({ filter: /./, namespace: 'wasm' }, () =>
        virtual(Buffer.from(textContaining(YOGA_LOADER, WASM).match(WASM)[1], 'base64'), 'binary'),
      );
      build.onLoad({ filter: exactly(YOGA_LOADER) }, ({ path }) => ({
        contents: textContaining(path, 'instantiateWasm').replace(
          WASM,
          'data:application/octet-stream;base64,',
        ),
      }));
      // The developer tools are behind a top-level await, which a cacheable script cannot have.
      build.onLoad({ filter: exactly('ink/build/reconciler.js') }, ({ path }) => ({
        contents: textContaining(path, 'isDev()').replaceAll('isDev()', 'false'),
      }));
      for (const [file, [expected, contents]] of Object.entries(REPLACED)) {
        build.onLoad(
          { filter: exactly(`ink/build/${file}`) },
          ({ path }) => textContaining(path, expected) && { contents },
        );
      }
    },
  };
}
