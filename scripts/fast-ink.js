// An esbuild plugin that takes the slow parts out of Ink's start and of each frame.
import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { yogaImage } from './yoga-image.js';

const SHIMS = realpathSync('scripts/shims');

// Ink's dependencies are found from Ink, since not every package manager puts them beside it.
const INK = realpathSync('node_modules/ink');
const YOGA = resolve(createRequire(join(INK, 'package.json')).resolve('yoga-layout'), '../../..');

/** Import paths such as `ink:build/output.js` reach files that their package does not export. */
const FOLDERS = { shim: SHIMS, ink: INK, yoga: YOGA };

function patched(path, [wanted, replacement]) {
  const before = readFileSync(path, 'utf8');
  const after = before.replace(wanted, replacement);
  if (after === before) throw new Error(`${path} has changed: it no longer holds ${wanted}.`);
  return after;
}

const exported = (name, value) => `const _${name} = ${value}; export { _${name} as ${name} };`;

function lazyModule(path, names) {
  return names.map((name) => exported(name, `(...given) => require('${path}').${name}(...given)`)).join('\n');
}

// esbuild wraps a CommonJS module in getters anew for each file that imports it. This wraps it once.
function wrappedOnce(path) {
  const names = Object.keys(createRequire(import.meta.url)(path)).filter((name) => /^[a-z]\w*$/i.test(name));
  const lines = names.map((name) => exported(name, `/* @__PURE__ */ (() => real.${name})()`));
  return [`const real = require('${path}'); export default real;`, ...lines].join('\n');
}

/** Makes the plugin for some tables of changes. Its `checkAllUsed` throws unless the builds so far used them all. */
export function fastInk({ ALIASES, LAZY, STUBS, PATCHES }) {
  const unused = new Set([ALIASES, LAZY, STUBS, PATCHES].flatMap(Object.keys));
  const use = (name, result) => {
    unused.delete(name);
    return result;
  };

  const virtualModules = {
    lazy: (path) => ({ contents: lazyModule(path, LAZY[path]) }),
    stub: (path) => ({ contents: STUBS[path] }),
    common: (path) => ({ contents: wrappedOnce(path) }),
    image: () => ({ contents: JSON.stringify(yogaImage(YOGA)), loader: 'json' }),
  };

  function redirect({ path, importer, namespace, kind }) {
    const [scheme, file] = path.split(':');
    if (file && FOLDERS[scheme]) return { path: join(FOLDERS[scheme], file) };
    if (path === 'yoga-image') return { path, namespace: 'image' };
    // wrap-ansi has its own string-width, which measures some characters differently.
    const wantsReal = importer.startsWith(SHIMS) || /wrap-ansi.index/.test(importer);
    if (ALIASES[path] && !wantsReal) return use(path, { path: join(SHIMS, ALIASES[path]) });
    if (LAZY[path] && namespace !== 'lazy') return use(path, { path, namespace: 'lazy' });
    if (STUBS[path] && /node_modules.(ink|chalk|commander)[\\/]/.test(importer))
      return use(path, { path, namespace: 'stub' });
    const isCommonJs = kind === 'import-statement' && /^(react$|react\/|node:)/.test(path);
    return isCommonJs ? { path, namespace: 'common' } : undefined;
  }

  const plugin = {
    name: 'fast-ink',
    setup(build) {
      build.onResolve({ filter: /^[^./]/ }, redirect);
      for (const [namespace, load] of Object.entries(virtualModules))
        build.onLoad({ filter: /./, namespace }, ({ path }) => ({ ...load(path), resolveDir: INK }));
      for (const [file, patch] of Object.entries(PATCHES)) {
        const filter = new RegExp(`${file.replace(/[/.]/g, '.')}$`);
        build.onLoad({ filter }, ({ path }) => use(file, { contents: patched(path, patch) }));
      }
    },
  };

  function checkAllUsed() {
    if (unused.size > 0)
      throw new Error(`These changes apply to nothing in the bundle: ${[...unused].join(', ')}.`);
  }

  return { plugin, checkAllUsed };
}
