import { readBytes } from './file.ts';

/** The byte that ends a line. */
export const NEWLINE = 0x0a;

/** A longer line is damaged, and is never read into memory. */
const LONGEST_LINE = 8 * 1024 * 1024;

/** About a millisecond of parsing. */
const FORWARD_BYTES = 32 * 1024;
const SEARCH_BYTES = 256 * 1024;

/** A stretch of a journal that begins and ends with a line. */
export interface Slice {
  readonly start: number;
  readonly end: number;
  /** Missing when the slice is one line that is too long to be a record. */
  readonly bytes: Buffer | undefined;
}

function lineSlice(path: string, start: number, end: number): Slice {
  return { start, end, bytes: end - start > LONGEST_LINE ? undefined : readBytes(path, start, end) };
}

function endOfLine(path: string, from: number, to: number): number | undefined {
  for (let start = from; start < to; start += SEARCH_BYTES) {
    const found = readBytes(path, start, Math.min(to, start + SEARCH_BYTES)).indexOf(NEWLINE);
    if (found >= 0) return start + found + 1;
  }
  return undefined;
}

function startOfLine(path: string, from: number, to: number): number {
  for (let end = to; end > from; end -= SEARCH_BYTES) {
    const start = Math.max(from, end - SEARCH_BYTES);
    const found = readBytes(path, start, end).lastIndexOf(NEWLINE);
    if (found >= 0) return start + found + 1;
  }
  return from;
}

/** The next few lines from `start`. A last line with no newline comes alone, and is not closed. */
export function sliceFrom(path: string, start: number, to: number): Slice & { readonly isClosed: boolean } {
  const bytes = readBytes(path, start, Math.min(to, start + FORWARD_BYTES));
  const length = bytes.lastIndexOf(NEWLINE) + 1;
  if (length > 0) return { start, end: start + length, bytes: bytes.subarray(0, length), isClosed: true };
  const end = endOfLine(path, start, to);
  return { ...lineSlice(path, start, end ?? to), isClosed: end !== undefined };
}

/** The slices between two bytes, last first. Each one's bytes are overwritten by the next. */
export function* slicesBackwards(path: string, from: number, to: number): Generator<Slice> {
  const buffer = Buffer.allocUnsafe(Math.min(SEARCH_BYTES, Math.max(0, to - from)));
  for (let end = to; end > from; ) {
    const start = Math.max(from, end - SEARCH_BYTES);
    const bytes = readBytes(path, start, end, buffer);
    // The first line may begin before these bytes, and is left to the next slice.
    const partial = start === from ? 0 : bytes.indexOf(NEWLINE) + 1 || end - start;
    const slice =
      start + partial < end
        ? { start: start + partial, end, bytes: bytes.subarray(partial) }
        : lineSlice(path, startOfLine(path, from, start), end);
    yield slice;
    end = slice.start;
  }
}

/** Visits each line of a slice that is not blank, with its place in the file. An overlong line comes as empty text. */
export function forEachLine({ start, bytes }: Slice, visit: (text: string, position: number) => void): void {
  if (!bytes) visit('', start);
  for (let from = 0; bytes && from < bytes.length; ) {
    const newline = bytes.indexOf(NEWLINE, from);
    const end = newline < 0 ? bytes.length : newline;
    const text = end > from ? bytes.toString('utf8', from, end) : '';
    if (text.trim() !== '') visit(text, start + from);
    from = end + 1;
  }
}
