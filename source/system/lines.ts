import { TextDecoder } from 'node:util';
import { grouped } from '#lib/format.ts';

/** The longest line that line mode reads. */
export const LINE_LIMIT = 1024;

/** Stands for a line that was longer than the limit. It is given as soon as that is known. */
export const OVERLONG: unique symbol = Symbol('overlong line');

/** Why such a line is refused. */
export const OVERLONG_TEXT = `That line is too long: the limit is ${grouped(LINE_LIMIT)} characters.`;

/** A line of input, without its ending. */
export type Line = string | typeof OVERLONG;

function encodingOf(start: Uint8Array): string {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  return start[0] === 0xfe && start[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/**
 * Splits a stream into lines, a batch for each read. It takes LF, CRLF and CR, a last line with no
 * ending, and a byte-order mark (also UTF-16's, which PowerShell writes), in bounded memory.
 */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<Line[]> {
  let decoder: TextDecoder | undefined;
  let partial = '';
  let isDiscarding = false;
  let endedInReturn = false;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const lines: Line[] = [];
    const text = decoder.decode(chunk, { stream: true });
    // A read can end between the two halves of a CRLF.
    const pieces = (endedInReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    if (text) endedInReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        if (!isDiscarding) lines.push(partial);
        [partial, isDiscarding] = ['', false];
      }
      if (!isDiscarding) partial += piece;
      if (partial.length > LINE_LIMIT) {
        lines.push(OVERLONG);
        [partial, isDiscarding] = ['', true];
      }
    }
    yield lines;
  }
  const last = partial + (decoder?.decode() ?? '');
  if (last && !isDiscarding) yield [last];
}
