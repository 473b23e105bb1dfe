import { type Line, shortened, toned, widthOf } from './line.ts';

/** The top edge of a frame, with its title and, where there is room, a note at the right. */
export function topEdge(title: string, note: string | undefined, width: number): Line {
  const start = [toned('muted', '╭─ '), toned('strong', shortened(title, width - 6))];
  const end = note && widthOf([...start, note]) + 6 <= width ? ` ${note} ─╮` : '─╮';
  return [...start, toned('muted', ` ${'─'.repeat(width - widthOf([...start, end]) - 1)}${end}`)];
}

/** Lines in a frame like a panel's, for where the frame has to scroll with them. */
export function framed(title: string, lines: readonly Line[], width: number): Line[] {
  return [
    topEdge(title, undefined, width),
    ...lines.map((line) => [
      toned('muted', '│ '),
      ...line,
      ' '.repeat(Math.max(0, width - 4 - widthOf(line))),
      toned('muted', ' │'),
    ]),
    [toned('muted', `╰${'─'.repeat(width - 2)}╯`)],
  ];
}
