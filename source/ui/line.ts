import sliceAnsi from 'slice-ansi';
import stringWidth from 'string-width';
import { clamp } from '../lib/list.ts';
import type { Notice } from '../models/model.ts';
import { TONES, type Tone } from './theme.ts';
import { wrap } from './wrap.ts';

/** A run of text in one tone. */
export type Span = string | { readonly text: string; readonly tone: Tone };

/** One row of text. */
export type Line = readonly Span[];

/** A run of text in a tone. */
export function toned(tone: Tone, text: string): Span {
  return { text, tone };
}

/** The characters of a line. */
export function textOf(line: Line): string {
  return line.map((span) => (typeof span === 'string' ? span : span.text)).join('');
}

/** A line with each run of one tone as a single span, which is far less to style and to paint. */
export function merged(line: Line): Line {
  const spans: Span[] = [];
  for (const span of line) {
    const last = spans.at(-1);
    if (typeof last === 'object' && typeof span === 'object' && last.tone === span.tone)
      spans[spans.length - 1] = toned(span.tone, last.text + span.text);
    else spans.push(span);
  }
  return spans;
}

/** Lines as one styled string. React and Yoga pass over that while it is unchanged, as they could not an element a span. */
export function styled(lines: readonly Line[]): string {
  const draw = (span: Span): string => (typeof span === 'string' ? span : TONES[span.tone](span.text));
  return lines.map((line) => line.map(draw).join('')).join('\n');
}

/** The cells that a line takes. */
export function widthOf(line: Line): number {
  return stringWidth(textOf(line));
}

/** At most `width` cells of some text from a column on. A wide character that would straddle the end is left out. */
export function sliceCells(text: string, start: number, width: number): string {
  const slice = sliceAnsi(text, start, start + width);
  return stringWidth(slice) > width ? sliceAnsi(text, start, start + width - 1) : slice;
}

/** Text cut to a width, with an ellipsis if anything was cut. */
export function shortened(text: string, width: number): string {
  return stringWidth(text) <= width ? text : `${sliceCells(text, 0, width - 1)}…`;
}

/** Text broken into lines of a width. */
export function paragraph(text: string, width: number, tone: Tone = 'plain'): Line[] {
  const rows = text.split('\n').flatMap((row) => wrap(row, width));
  return rows.map((row) => [toned(tone, row)]);
}

/** A notice broken into lines. A refusal is marked in text as well as in colour. */
export function noticeLines({ tone, text }: Notice, width: number): Line[] {
  return tone === 'refusal' ? paragraph(`! ${text}`, width, 'bad') : paragraph(text, width, 'strong');
}

/** One line at the left edge and another at the right. */
export function apart(left: Line, right: Line, width: number): Line {
  return [...left, ' '.repeat(Math.max(1, width - widthOf(left) - widthOf(right))), ...right];
}

/** A label with its value flush right, on a second row where one will not hold both. */
export function labelled(label: Span, value: Span, width: number): Line[] {
  return widthOf([label, value]) < width
    ? [apart([label], [value], width)]
    : [[label], apart([], [value], width)];
}

/** A line in the middle of a width. */
export function centred(line: Line, width: number): Line {
  const spare = Math.max(0, width - widthOf(line));
  return [' '.repeat(Math.floor(spare / 2)), ...line, ' '.repeat(Math.ceil(spare / 2))];
}

/** A horizontal bar, to an eighth of a cell. Any share above zero shows. */
export function bar(share: number, width: number): string {
  const eighths = clamp(Math.round(share * width * 8), share > 0 ? 1 : 0, Math.max(0, width) * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + ' ▏▎▍▌▋▊▉'.charAt(eighths % 8).trim();
}

/** A bar of a fixed width with an upright mark at another share, for comparison. */
export function markedBar(share: number, mark: number | undefined, width: number): Line {
  const cells = bar(share, width).padEnd(width);
  if (mark === undefined) return [toned('accent', cells)];
  const place = clamp(Math.floor(mark * width), 0, width - 1);
  return [
    toned('accent', cells.slice(0, place)),
    toned('strong', '│'),
    toned('accent', cells.slice(place + 1)),
  ];
}
