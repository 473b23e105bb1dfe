import { chmodSync, closeSync, fstatSync, openSync, readSync, statSync, writeSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { causeOf } from '../../lib/text.ts';
import { makeFolder } from '../files.ts';

/** Permissions that leave a file to its owner alone. */
export const PRIVATE_FILE = 0o600;

const PRIVATE_FOLDER = 0o700;

// Short enough to be seen whole in the narrowest terminal.
const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the quota is used up',
  EFBIG: 'the file is too large',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'a file blocks the path',
  EISDIR: 'the journal is a folder',
  ENOENT: 'the folder is missing',
};

/** Where the journal lives: in `PARLOR_HOME`, or else in the platform's data folder. */
export function journalPath(env: NodeJS.ProcessEnv): string {
  return join(resolve(env.PARLOR_HOME || envPaths('parlor', { suffix: '' }).data), 'journal.jsonl');
}

/** The cause of a failed file operation, in plain words. */
export function fileProblem(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return CAUSES[code] ? `${CAUSES[code]} (${code})` : causeOf(error);
}

/** A file's size, when it was last changed, and what tells it from a file put in its place. A missing one is empty. */
export function measure(path: string): { size: number; changed: number; identity: number | undefined } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return { size: 0, changed: 0, identity: undefined };
  return { size: stats.size, changed: stats.mtimeMs, identity: stats.ino };
}

function withFile<Value>(path: string, flags: string, use: (descriptor: number) => Value): Value {
  const descriptor = openSync(path, flags, PRIVATE_FILE);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of a file from `start` up to `end`. A long read can reuse one buffer for its parts. */
export function readBytes(path: string, start: number, end: number, into?: Buffer): Buffer {
  if (end <= start) return Buffer.alloc(0);
  const buffer = into ?? Buffer.allocUnsafe(end - start);
  return withFile(path, 'r', (file) => buffer.subarray(0, readSync(file, buffer, 0, end - start, start)));
}

/** Makes sure that a file exists, can be appended to, and is its owner's alone. */
export function prepare(path: string): void {
  makeFolder(dirname(path), PRIVATE_FOLDER);
  const stats = withFile(path, 'a', (file) => fstatSync(file));
  const isOpenToOthers = stats.isFile() && (stats.mode & 0o077) !== 0 && stats.uid === process.getuid?.();
  if (isOpenToOthers) chmodSync(path, PRIVATE_FILE);
}

/** Appends text in one call, which the system keeps whole among other writers. It gives the bytes written. */
export function append(path: string, text: string): number {
  return withFile(path, 'a', (file) => writeSync(file, text));
}
