import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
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

const CHUNK_BYTES = 64 * 1024;

// Beside the bundle if that can be written, and otherwise in the user's own cache folder.
function* cacheFolders(bundle: string): Generator<string> {
  yield join(dirname(bundle), 'cache');
  try {
    const { cache } = envPaths('parlor', { suffix: '' });
    // A relative XDG_CACHE_HOME would take code to run from whatever folder the user is in.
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

// One small buffer, used again and again, is much quicker than fresh memory for the whole file.
function continuesWith(file: number, expected: Buffer): boolean {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let start = 0; start < expected.length; start += CHUNK_BYTES) {
    const length = Math.min(CHUNK_BYTES, expected.length - start);
    const read = readSync(file, chunk, 0, length, null);
    if (chunk.compare(expected, start, start + length, 0, read) !== 0) return false;
  }
  return true;
}

function unpack(source: Buffer, path: string): Buffer | undefined {
  const file = openSync(path, 'r');
  try {
    const length = (fstatSync(file).size - source.length) / 2;
    if (length <= 0 || !Number.isInteger(length)) return undefined;
    const compiled = Buffer.allocUnsafe(length);
    const isWhole = readSync(file, compiled) === length && continuesWith(file, compiled);
    return isWhole && continuesWith(file, source) ? compiled : undefined;
  } finally {
    closeSync(file);
  }
}

function readCache(bundle: string, name: string, source: Buffer): Buffer | undefined {
  for (const folder of cacheFolders(bundle)) {
    try {
      const compiled = unpack(source, join(folder, name));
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
