import { memoize } from '../../lib/memo.ts';
import { readBytes } from './file.ts';
import { type Author, decode, essentialBytesOf, markerOf } from './records.ts';

const NEWLINE = 0x0a;
const CHUNK_BYTES = 256 * 1024;

const essentialBytes = memoize(essentialBytesOf);

function lastRecordIn(lines: Buffer, author: Author): object | undefined {
  // Looking for one byte is many times quicker than for a word, and rules out most stretches of other tools' records.
  if (!essentialBytes(author).every((byte) => lines.includes(byte))) return undefined;
  const marker = markerOf(author.id);
  let found = lines.lastIndexOf(marker, undefined, 'latin1');
  while (found >= 0) {
    const start = lines.lastIndexOf(NEWLINE, found) + 1;
    const end = lines.indexOf(NEWLINE, found);
    const entry = decode(lines.toString('utf8', start, end < 0 ? lines.length : end), [author]);
    if (typeof entry === 'object') return entry.record;
    found = start === 0 ? -1 : lines.lastIndexOf(marker, start - 1, 'latin1');
  }
  return undefined;
}

/**
 * Each author's last valid record between two bytes of a journal. It searches backwards and parses only
 * what it finds, so that resuming does not wait for the whole journal to be read.
 */
export function findLatest(
  path: string,
  from: number,
  to: number,
  authors: readonly Author[],
): Record<string, object> {
  const latest: Record<string, object> = {};
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, Math.max(0, to - from)));
  let end = to;
  while (end > from && authors.some(({ id }) => !latest[id])) {
    const start = Math.max(from, end - CHUNK_BYTES);
    const chunk = readBytes(path, start, end, buffer);
    // The first line may begin in the chunk before this one, and is left to that.
    const partial = start === from ? 0 : Math.max(0, chunk.indexOf(NEWLINE));
    for (const author of authors) {
      const record = latest[author.id] ?? lastRecordIn(chunk.subarray(partial), author);
      if (record) latest[author.id] = record;
    }
    end = start + partial < end - 1 ? start + partial : start;
  }
  return latest;
}
