import { readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { Script } from 'node:vm';
import envPaths from 'env-paths';
import { makeFolder, replaceFile } from './files.ts';

/** A bundle that has been run. */
export interface Bundle<Exports> {
  readonly exports: Exports;
  /** Caches the code compiled so far, unless it came from a cache. */
  keepCompiled(): void;
}

// Beside the bundle if that can be written, and otherwise in the user's own cache folder.
function* cacheFolders(bundle: string): Generator<string> {
  yield join(dirname(bundle), 'cache');
  try {
    const { cache } = envPaths('parlor', { suffix: '' });
    // A relative XDG_CACHE_HOME would put code to run in whatever folder the user is in.
    if (isAbsolute(cache)) yield cache;
  } catch {
    // This user has no home folder.
  }
}

// V8 checks little of a cache, and crashes on a damaged one. So a cache file holds the source that it was
// made from and the compiled code twice: comparing those is exact, and quicker than loading a hash function.
function pack(source: Buffer, compiled: Buffer): Buffer {
  return Buffer.concat([compiled, compiled, source]);
}

function unpack(source: Buffer, file: Buffer): Buffer | undefined {
  const length = (file.length - source.length) / 2;
  const compiled = file.subarray(0, length);
  const isWhole = length > 0 && compiled.equals(file.subarray(length, 2 * length));
  return isWhole && source.equals(file.subarray(2 * length)) ? compiled : undefined;
}

function readCache(bundle: string, name: string, source: Buffer): Buffer | undefined {
  for (const folder of cacheFolders(bundle)) {
    try {
      const compiled = unpack(source, readFileSync(join(folder, name)));
      if (compiled) return compiled;
    } catch {
      // A cache is only ever an optimisation.
    }
  }
  return undefined;
}

function writeCache(bundle: string, name: string, source: Buffer, compiled: Buffer): void {
  for (const folder of cacheFolders(bundle)) {
    try {
      makeFolder(folder);
      replaceFile(join(folder, name), pack(source, compiled));
      return;
    } catch {
      // The next folder may do, and no cache does too.
    }
  }
}

/**
 * Runs a bundle, with V8's compiled code from an earlier run where there is some. Each command
 * compiles different functions, so each has a cache of its own.
 */
export function loadBundle<Exports>(path: string, command = ''): Bundle<Exports> {
  const name = [
    basename(path, '.cjs'),
    /^[a-z]+$/.test(command) ? command : 'main',
    process.version,
    process.arch,
  ].join('-');
  const source = readFileSync(path);
  const cachedData = readCache(path, name, source);
  const script = new Script(source.toString('latin1'), { filename: path, cachedData });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module, require);
  const isCached = cachedData !== undefined && !script.cachedDataRejected;
  return {
    exports: module.exports,
    keepCompiled() {
      if (!isCached) writeCache(path, name, source, script.createCachedData());
    },
  };
}
