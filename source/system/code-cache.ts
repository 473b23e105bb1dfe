import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { Script } from 'node:vm';
import envPaths from 'env-paths';
import { makeFolder, replaceFile } from './files.ts';

/** A bundle that has been run. */
export interface Bundle<Exports> {
  readonly exports: Exports;
  /** Caches the code compiled so far, unless it came from a cache. */
  saveCodeCache(): void;
}

const DIGEST_BYTES = 20;

// V8 checks little of a cache, and crashes on a damaged or stale one. So a cache file starts with this digest.
function digestOf(source: Buffer, compiled: Buffer): Buffer {
  return createHash('sha1').update(source).update(compiled).digest();
}

/** Tries some work in the folder beside the bundle, and then in the user's own cache folder. */
function inCacheFolder<Value>(
  bundle: string,
  work: (folder: string) => Value | undefined,
): Value | undefined {
  for (const folderOf of [
    () => join(dirname(bundle), 'cache'),
    () => envPaths('parlor', { suffix: '' }).cache,
  ]) {
    try {
      // A relative XDG_CACHE_HOME would take code to run from whatever folder the user is in.
      const value = isAbsolute(folderOf()) ? work(folderOf()) : undefined;
      if (value) return value;
    } catch {
      // Without a cache, Parlor only starts more slowly.
    }
  }
  return undefined;
}

/**
 * Runs a bundle, with V8's compiled code from an earlier run where there is some. Each command
 * compiles different functions, so each has a cache of its own.
 */
export function loadBundle<Exports>(path: string, command = ''): Bundle<Exports> {
  const name = [/^[a-z]+$/.test(command) ? command : 'main', process.version, process.arch].join('-');
  const source = readFileSync(path);
  const cachedData = inCacheFolder(path, (folder) => {
    const file = readFileSync(join(folder, name));
    const compiled = file.subarray(DIGEST_BYTES);
    return digestOf(source, compiled).equals(file.subarray(0, DIGEST_BYTES)) ? compiled : undefined;
  });
  const script = new Script(source.toString('latin1'), { filename: path, cachedData });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module, require);
  return {
    exports: module.exports,
    saveCodeCache() {
      if (cachedData && !script.cachedDataRejected) return;
      const compiled = script.createCachedData();
      inCacheFolder(path, (folder) => {
        makeFolder(folder);
        replaceFile(join(folder, name), Buffer.concat([digestOf(source, compiled), compiled]));
        return true;
      });
    },
  };
}
