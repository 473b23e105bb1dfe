import type { Task } from '#lib/task.ts';
import { readBytes } from './file.ts';

/** About a millisecond of work. */
const STEP_BYTES = 1024 * 1024;

/** The CRC-32 of some bytes that follow those whose CRC-32 is `before`. */
export function extendChecksum(before: number, bytes: Buffer): number {
  // Loaded here, since a run with no history does not need it.
  return bytes.length === 0 ? before : process.getBuiltinModule('node:zlib').crc32(bytes, before);
}

/** The checksum of a file up to `to`, given that of the bytes before `from`. */
export function* checksumOf(path: string, from: number, to: number, before = 0): Task<number> {
  const buffer = Buffer.allocUnsafe(Math.min(STEP_BYTES, to - from));
  let checksum = before;
  for (let start = from; start < to; start += STEP_BYTES) {
    if (start > from) yield (start - from) / (to - from);
    checksum = extendChecksum(checksum, readBytes(path, start, Math.min(to, start + STEP_BYTES), buffer));
  }
  return checksum;
}
