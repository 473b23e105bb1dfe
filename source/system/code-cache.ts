import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { Script } from 'node:vm';
import envPaths from 'env-paths';
import { makeFolder, replaceFile } from './files.ts';

/** A bundle that has been run. */
export interface Bundle<Exports> {
  readonly exports: Exports;
  /** Whether it was run from a cache. */
  readonly isCached: boolean;
  /** Caches the code compiled so far, if that is much more than the cache held. It takes some milliseconds. */
  saveCodeCache(): void;
}

/** A cache is written again once there is this many times as much compiled code. */
const WORTH_REWRITING = 1.2;

// V8 checks little of a cache, and crashes on a damaged or stale one. So a cache file has the bundle's stamp and
// then the code twice: comparing the two is quicker than loading a hash function.
function pack(stamp: Buffer, compiled: Buffer): Buffer {
  return Buffer.concat([stamp, compiled, compiled]);
}

function unpack(stamp: Buffer, file: Buffer): Buffer | undefined {
  const middle = (stamp.length + file.length) / 2;
  const compiled = file.subarray(stamp.length, middle);
  const isSound = stamp.equals(file.subarray(0, stamp.length)) && compiled.equals(file.subarray(middle));
  return isSound ? compiled : undefined;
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
 * Runs a bundle, with V8's compiled code from an earlier run where there is some. Each command compiles different
 * functions, and with options it may answer without a screen, so each of those has a cache of its own.
 */
export function loadBundle<Exports>(
  path: string,
  [command = '', ...options]: readonly string[],
): Bundle<Exports> {
  const use = (/^[a-z]+$/.test(command) ? command : 'main') + (options.length > 0 ? '+' : '');
  const name = [use, process.version, process.arch].join('-');
  const { ino, size, ctimeMs } = statSync(path);
  const stamp = Buffer.from(`${ino} ${size} ${ctimeMs}\n`);
  const cachedData = inCacheFolder(path, (folder) => unpack(stamp, readFileSync(join(folder, name))));
  const script = new Script(readFileSync(path, 'latin1'), { filename: path, cachedData });
  const module = { exports: {} as Exports };
  script.runInThisContext()(module, require);
  const cachedBytes = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
  return {
    exports: module.exports,
    isCached: cachedBytes > 0,
    saveCodeCache() {
      const compiled = script.createCachedData();
      if (compiled.length < WORTH_REWRITING * cachedBytes) return;
      inCacheFolder(path, (folder) => {
        makeFolder(folder);
        replaceFile(join(folder, name), pack(stamp, compiled));
        return true;
      });
    },
  };
}
