import { grouped } from '#lib/format.ts';
import { range } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { type Cell, padded, rowOf } from '#ui/cells.ts';
import { COLOURS, paint } from '#ui/theme.ts';
import { type Range, sizeOf } from '../model/search.ts';
import { type Guessing, searchOf } from '../model/state.ts';
import { OUTCOME_LOOKS } from './wording.ts';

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
const TRIED_COLOURS = { low: COLOURS.blue, high: COLOURS.amber, correct: COLOURS.green };

function finestGrid(max: number, { width, height }: Size): Grid | undefined {
  return CELL_CHOICES.flatMap((perCell) =>
    COLUMN_CHOICES.map((columns) => ({ perCell, columns, rows: Math.ceil(max / perCell / columns) })),
  ).find(({ columns, rows }) => columns * LEAST_CELL_WIDTH <= width && rows <= height);
}

function legendOf(perCell: number, isWritten: boolean): string {
  const entries = [
    !isWritten && paint.accent('■') + paint.muted(' possible'),
    paint.key('↑') + paint.caution('↓') + paint.muted(' tried'),
    paint.muted('· ruled out'),
    perCell > 1 && paint.muted(`${grouped(perCell)} to a cell`),
  ];
  return entries.filter(Boolean).join('  ');
}

/** The whole range as a grid, with what is still possible lit and every tried number marked. */
export function drawNumberGrid(state: Guessing, size: Size): string[] {
  const { max } = state.game;
  const { range: left, turns } = searchOf(state);
  const labelWidth = grouped(max).length + 1;
  const room = { width: size.width - labelWidth, height: size.height - 1 };
  const grid = finestGrid(max, room);
  if (!grid) return [];
  const { perCell, columns, rows } = grid;
  const cellWidth = Math.floor(room.width / columns);
  const isWritten = perCell === 1 && cellWidth >= labelWidth;
  const tried = new Map(turns.map(({ guess, outcome }) => [Math.floor((guess - 1) / perCell), outcome]));

  function cellAt(index: number): Cell {
    const first = index * perCell + 1;
    const last = (index + 1) * perCell;
    const outcome = tried.get(index);
    const fit = (text: string): string => text.padStart(cellWidth);
    if (first > max) return { text: fit('') };
    if (outcome)
      return { text: fit(OUTCOME_LOOKS[outcome].sign), colour: TRIED_COLOURS[outcome], isBold: true };
    if (Math.max(first, left.low) > Math.min(last, left.high))
      return { text: fit('·'), colour: COLOURS.grey };
    return { text: fit(isWritten ? grouped(first) : '■'), colour: COLOURS.blue };
  }

  const gap = cellWidth > LEAST_CELL_WIDTH && 2 * rows <= room.height ? [''] : [];
  const lines = range(rows).flatMap((row) => {
    const label = isWritten ? '' : paint.muted(grouped(row * columns * perCell + 1).padStart(labelWidth - 1));
    return [
      ...(row > 0 ? gap : []),
      label + rowOf(range(columns).map((column) => cellAt(row * columns + column))),
    ];
  });
  if (lines.length < room.height) lines.push('');
  const width = columns * cellWidth + (isWritten ? 0 : labelWidth - 1);
  return [...lines, padded(legendOf(perCell, isWritten), width, 'centre')];
}

/** The part of 1 to `max` that a range covers. It is never thinner than a cell, unless it is empty. */
export function rangeBar(range: Range, max: number, width: number): string {
  if (sizeOf(range) === 0) return paint.muted('·'.repeat(width));
  const start = Math.floor(((range.low - 1) / max) * width);
  const end = Math.max(start + 1, Math.round((range.high / max) * width));
  return (
    paint.muted('·'.repeat(start)) +
    paint.accent('━'.repeat(end - start)) +
    paint.muted('·'.repeat(width - end))
  );
}
