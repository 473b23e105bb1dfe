import {
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  openSync,
  readSync,
  type Stats,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '#lib/text.ts';
import { makeFolder, PRIVATE_FILE, plainCause, statIfPresent } from '#system/files.ts';

/** The byte that ends a line. */
export const NEWLINE = 0x0a;

/** A longer line is damaged, and is never read into memory. */
const LONGEST_LINE = 8 * 1024 * 1024;

/** A millisecond or two of parsing. */
const CHUNK_BYTES = 64 * 1024;

// Without O_NONBLOCK, opening a named pipe in the journal's place would wait for ever.
const APPENDING = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | (constants.O_NONBLOCK ?? 0);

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
  return snapshotFrom(statIfPresent(path));
}

function withFile<Value>(path: string, flags: number, use: (descriptor: number) => Value): Value {
  const descriptor = openSync(path, flags, PRIVATE_FILE);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of a file from `start` up to `end`, or as many of them as it has. */
export function readBytes(path: string, start: number, end: number): Buffer {
  const buffer = Buffer.allocUnsafe(end - start);
  const length = withFile(path, constants.O_RDONLY, (file) => readSync(file, buffer, 0, end - start, start));
  return buffer.subarray(0, length);
}

/** The CRC-32 of a file up to `end`, given that of the bytes before `start`. */
export function checksumOf(path: string, start: number, end: number, before = 0): number {
  let checksum = before;
  for (let from = start; from < end; from += CHUNK_BYTES) {
    // Loaded here, since a run with no history does not need it.
    const { crc32 } = process.getBuiltinModule('node:zlib');
    checksum = crc32(readBytes(path, from, Math.min(end, from + CHUNK_BYTES)), checksum);
  }
  return checksum;
}

/** Some whole lines of a file. */
export interface Lines {
  readonly end: number;
  /** Missing for one line that is too long to be a record. */
  readonly bytes: Buffer | undefined;
  /** Whether this is a last line with no newline, which another copy may still be writing. */
  readonly isOpen: boolean;
}

/** The next few lines from `start`, in a file of `size` bytes. A long line or an open one comes alone. */
export function readLines(path: string, start: number, size: number): Lines {
  const chunkAt = (from: number): Buffer => readBytes(path, from, Math.min(size, from + CHUNK_BYTES));
  const chunk = chunkAt(start);
  const length = chunk.lastIndexOf(NEWLINE) + 1;
  if (length > 0) return { end: start + length, bytes: chunk.subarray(0, length), isOpen: false };

  let lineEnd: number | undefined;
  for (let from = start + CHUNK_BYTES; from < size && lineEnd === undefined; from += CHUNK_BYTES) {
    const found = chunkAt(from).indexOf(NEWLINE);
    if (found >= 0) lineEnd = from + found + 1;
  }
  const end = lineEnd ?? size;
  const bytes = end - start > LONGEST_LINE ? undefined : readBytes(path, start, end);
  return { end, bytes, isOpen: lineEnd === undefined };
}

/** Makes sure that a file exists and can be appended to. It is left to its owner alone where the disk allows. */
export function prepare(path: string): void {
  makeFolder(dirname(path));
  withFile(path, APPENDING, (file) => {
    const stats = fstatSync(file);
    if (!stats.isFile() || (stats.mode & 0o077) === 0 || stats.uid !== process.getuid?.()) return;
    try {
      fchmodSync(file, PRIVATE_FILE);
    } catch {
      // Some mounts fix the mode of every file, and still take writes.
    }
  });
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
