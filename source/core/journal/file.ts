import {
  chmodSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readSync,
  type Stats,
  statSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { causeOf, printable } from '#lib/text.ts';
import { makeFolder } from '#system/files.ts';

/** Permissions that leave a file to its owner alone. */
export const PRIVATE_FILE = 0o600;

const PRIVATE_FOLDER = 0o700;

// Without O_NONBLOCK, opening a named pipe in the journal's place would wait for ever.
const APPENDING = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | (constants.O_NONBLOCK ?? 0);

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
  ENXIO: 'the journal is not a file',
};

/** The cause of a failed operation on a file, in plain words. */
export function plainCause(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return CAUSES[code] ? `${CAUSES[code]} (${code})` : causeOf(error);
}

/** The cause of a failed operation on the journal, and the folder that it is in. */
export function fileProblem(error: unknown, path: string): string {
  return `${plainCause(error)}, in ${printable(dirname(path))}`;
}

/** A file at one moment. */
export interface Snapshot {
  readonly size: number;
  /** Changes whenever the file is written to, or another is put in its place. */
  readonly stamp: string;
}

function snapshotFrom(stats: Stats | undefined): Snapshot {
  if (stats?.isDirectory())
    throw Object.assign(new Error('The journal is a folder.'), { code: 'EISDIR', syscall: 'stat' });
  if (!stats?.isFile()) return { size: 0, stamp: 'missing' };
  return { size: stats.size, stamp: `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
}

/** A file as it is now. A missing one is empty. */
export function snapshotOf(path: string): Snapshot {
  return snapshotFrom(statSync(path, { throwIfNoEntry: false }));
}

function withFile<Value>(path: string, flags: number, use: (descriptor: number) => Value): Value {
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
  return withFile(path, constants.O_RDONLY, (file) =>
    buffer.subarray(0, readSync(file, buffer, 0, end - start, start)),
  );
}

/** Makes sure that a file exists, can be appended to, and is its owner's alone. */
export function prepare(path: string): void {
  makeFolder(dirname(path), PRIVATE_FOLDER);
  const stats = withFile(path, APPENDING, (file) => fstatSync(file));
  const isOpenToOthers = stats.isFile() && (stats.mode & 0o077) !== 0 && stats.uid === process.getuid?.();
  if (isOpenToOthers) chmodSync(path, PRIVATE_FILE);
}

/** What one append did. */
export interface Appended {
  readonly bytes: number;
  readonly before: Snapshot;
  /** The file afterwards, unless another writer changed it at the same moment. */
  readonly after: Snapshot | undefined;
}

/** Appends bytes in one call, which the system keeps whole among other writers. They can depend on the file. */
export function append(path: string, bytesFor: (before: Snapshot) => Uint8Array): Appended {
  return withFile(path, APPENDING, (file) => {
    const before = snapshotFrom(fstatSync(file));
    const bytes = writeSync(file, bytesFor(before));
    const after = snapshotFrom(fstatSync(file));
    return { bytes, before, after: after.size === before.size + bytes ? after : undefined };
  });
}
