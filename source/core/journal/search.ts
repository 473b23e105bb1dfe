import * as v from 'valibot';
import { memoize } from '#lib/memo.ts';
import { type Author, decode, type Entry, RESET_AUTHOR } from './records.ts';
import { forEachLine, NEWLINE, type Slice, slicesBackwards } from './slices.ts';
import type { Reset } from './summary.ts';

const BACKSLASH = 0x5c;

interface Found {
  readonly entry: Entry;
  readonly position: number;
}

/** Bytes that every record of a tool contains: those of its id and of its required fields' names. */
const essentialBytesOf = memoize(({ id, schema }: Author): number[] => {
  const { entries = {} } = schema as { entries?: v.ObjectEntries };
  const required = Object.entries(entries).filter(
    ([, field]) => !field.type.includes('optional') && !v.is(field, undefined),
  );
  return [...new Set(Buffer.from(id + required.map(([name]) => name).join('')))];
});

/** The lines of a slice that could be a tool's records, last first, each with its place in the file. */
function* candidatesIn(slice: Slice, author: Author): Generator<readonly [string, number]> {
  const { bytes, start } = slice;
  if (!bytes) return;
  if (bytes.includes(BACKSLASH)) {
    // JSON can spell any letter as an escape, so a line with one has to be parsed to be ruled out.
    const lines: [string, number][] = [];
    forEachLine(slice, (text, position) => {
      if (text.includes('\\') || text.includes(author.id)) lines.push([text, position]);
    });
    yield* lines.reverse();
    return;
  }
  // Looking for one byte is many times quicker than for a word, and rules out most stretches of other tools' records.
  if (!essentialBytesOf(author).every((byte) => bytes.includes(byte))) return;
  const marker = `"${author.id}"`;
  for (let found = bytes.lastIndexOf(marker, undefined, 'latin1'); found >= 0; ) {
    const from = bytes.lastIndexOf(NEWLINE, found) + 1;
    const end = bytes.indexOf(NEWLINE, found);
    yield [bytes.toString('utf8', from, end < 0 ? bytes.length : end), start + from];
    found = from === 0 ? -1 : bytes.lastIndexOf(marker, from - 1, 'latin1');
  }
}

function* entriesIn(slice: Slice, author: Author): Generator<Found> {
  for (const [text, position] of candidatesIn(slice, author)) {
    const entry = decode(text, [author]);
    if (typeof entry === 'object') yield { entry, position };
  }
}

/**
 * Each author's last valid record between two bytes of a journal, made whole if it is abridged. It searches
 * backwards and parses only what it finds, so that resuming does not wait for the whole journal to be read.
 */
export function findLatest(
  path: string,
  from: number,
  to: number,
  authors: readonly Author[],
): Record<string, object> {
  const latest: Record<string, object> = {};
  const abridgedOf = new Map(authors.map((author): [Author, object[]] => [author, []]));
  for (const slice of slicesBackwards(path, from, to)) {
    for (const [author, abridged] of abridgedOf) {
      for (const { entry } of entriesIn(slice, author)) {
        if (entry.kind === 'abridged') abridged.push(entry.record);
        else {
          latest[author.id] = author.abridging?.expand(entry.record, abridged.reverse()) ?? entry.record;
          abridgedOf.delete(author);
          break;
        }
      }
    }
    if (abridgedOf.size === 0) break;
  }
  return latest;
}

/** The last reset between two bytes of a journal. */
export function findReset(path: string, from: number, to: number): Reset | undefined {
  for (const slice of slicesBackwards(path, from, to)) {
    for (const { entry, position } of entriesIn(slice, RESET_AUTHOR)) return { position, time: entry.time };
  }
  return undefined;
}
