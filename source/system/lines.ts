import { Readable } from 'node:stream';
import { grouped } from '#lib/format.ts';

/** The longest line that line mode reads. */
export const LINE_LIMIT = 1024;

/** Stands for a line that was longer than the limit. It is given as soon as that is known. */
export const OVERLONG: unique symbol = Symbol('overlong line');

/** Why such a line is refused. */
export const OVERLONG_TEXT = `That line is too long: the limit is ${grouped(LINE_LIMIT)} characters.`;

/** A line of input, without its ending. */
export type InputLine = string | typeof OVERLONG;

/** A stream of bytes, such as standard input. */
export type ByteStream = AsyncIterable<Uint8Array> & { readonly isTTY?: boolean };

async function textOf(input: ByteStream): Promise<AsyncIterable<string>> {
  const { DecodeStream } = await import('encoding-sniffer');
  // The decoder waits for `maxBytes`. Two show a byte-order mark, and no line that needs an answer is shorter,
  // except a bare Enter at a terminal, which sends no mark.
  const decoder = new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: input.isTTY ? 0 : 2 });
  return Readable.from(input)
    .on('error', (error) => decoder.destroy(error))
    .pipe(decoder);
}

/** Splits UTF-8, or UTF-16 with a byte-order mark, into lines with any ending: a batch for each read, in bounded memory. */
export async function* readLines(input: ByteStream): AsyncGenerator<InputLine[]> {
  let partial = '';
  let isDiscarding = false;
  let endedInReturn = false;
  for await (const text of await textOf(input)) {
    const lines: InputLine[] = [];
    // A read can end between the two halves of a CRLF.
    const pieces = (endedInReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        if (!isDiscarding) lines.push(partial);
        partial = '';
        isDiscarding = false;
      }
      if (!isDiscarding) partial += piece;
      if (partial.length > LINE_LIMIT) {
        lines.push(OVERLONG);
        partial = '';
        isDiscarding = true;
      }
    }
    yield lines;
  }
  if (partial) yield [partial];
}
