import { grouped } from '../../lib/format.ts';
import { range } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import { type Guessing, searchOf } from '../../models/guess/model.ts';
import { overlaps, type Range } from '../../models/guess/search.ts';
import { centred, type Line, merged, type Span, toned } from '../../ui/line.ts';

interface Grid {
  /** How many numbers a cell stands for. */
  readonly perCell: number;
  readonly columns: number;
  readonly rows: number;
}

// Both are round, so that every row starts just after a round number.
const COLUMN_CHOICES = [10, 20, 25, 40, 50];
const CELL_CHOICES = range(10).flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));

const LEAST_CELL_WIDTH = 2;
const LEGEND_ROWS = 2;

const MARKS = {
  left: { tone: 'accent', glyph: '■' },
  tried: { tone: 'strong', glyph: 'x' },
  out: { tone: 'muted', glyph: '·' },
} as const;

function finestGrid(max: number, { width, height }: Size): Grid | undefined {
  return CELL_CHOICES.flatMap((perCell) =>
    COLUMN_CHOICES.map((columns) => ({ perCell, columns, rows: Math.ceil(max / perCell / columns) })),
  ).find(({ columns, rows }) => columns * LEAST_CELL_WIDTH <= width && rows <= height);
}

function legendOf(perCell: number, isWritten: boolean): Line {
  const entry = ({ tone, glyph }: (typeof MARKS)[keyof typeof MARKS], meaning: string): Span[] => [
    toned(tone, glyph),
    toned('muted', ` ${meaning}  `),
  ];
  return [
    ...(isWritten ? [] : entry(MARKS.left, 'possible')),
    ...entry(MARKS.tried, 'tried'),
    ...entry(MARKS.out, 'ruled out'),
    toned('muted', perCell > 1 ? `${grouped(perCell)} to a cell` : ''),
  ];
}

/** The whole range as a grid, with what is still possible lit. Where there is room, the numbers are written out. */
export function numberGridLines(state: Guessing, size: Size): Line[] {
  const { max } = state.game;
  const { range: left, turns } = searchOf(state);
  const labelWidth = grouped(max).length + 1;
  const room = { width: size.width - labelWidth, height: size.height - LEGEND_ROWS };
  const grid = finestGrid(max, room);
  if (!grid) return [];
  const { perCell, columns, rows } = grid;
  const cellWidth = Math.floor(room.width / columns);
  const isWritten = perCell === 1 && cellWidth >= labelWidth;
  const tried = new Set(turns.map(({ guess }) => Math.floor((guess - 1) / perCell)));

  function cellAt(index: number): Span {
    const numbers: Range = { low: index * perCell + 1, high: (index + 1) * perCell };
    if (numbers.low > max) return ' '.repeat(cellWidth);
    const mark = overlaps(numbers, left) ? MARKS.left : tried.has(index) ? MARKS.tried : MARKS.out;
    const text = isWritten && mark === MARKS.left ? grouped(numbers.low) : mark.glyph;
    return toned(mark.tone, text.padStart(cellWidth));
  }

  const gap: Line[] = isWritten && 2 * rows - 1 <= room.height ? [[]] : [];
  const lines = range(rows).flatMap((row) => {
    const cells = range(columns).map((column) => cellAt(row * columns + column));
    const label = toned(
      'muted',
      isWritten ? '' : grouped(row * columns * perCell + 1).padStart(labelWidth - 1),
    );
    return [...(row > 0 ? gap : []), centred(merged([label, ...cells]), size.width)];
  });
  return [...lines, [], centred(legendOf(perCell, isWritten), size.width)];
}
