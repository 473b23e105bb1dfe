import stringWidth from 'string-width';
import { at, sum } from '#lib/list.ts';
import { padded, shortened } from './cells.ts';

/** Text, styled or not. In the column that fills, it may be a function of that column's width, such as a bar. */
export type TableCell = string | ((width: number) => string);

/** One column of a table. */
export interface TableColumn {
  readonly title?: string;
  readonly align?: 'left' | 'right';
  /** Where the table is too narrow, the column with the highest number goes first. Columns without one stay. */
  readonly drop?: number;
  /** Makes it take the spare width, and at least this much. Text in it is cut short with an ellipsis. */
  readonly fill?: number;
}

/** The columns that fit, by their index, with their widths and the gap between them. */
export interface TableLayout {
  readonly columns: readonly { readonly index: number; readonly width: number }[];
  readonly gap: number;
}

const USUAL_GAP = 2;

/** The width that each column needs for its title and some rows. */
export function naturalWidths(
  columns: readonly TableColumn[],
  rows: readonly (readonly TableCell[])[],
): number[] {
  const widthOf = (cell: TableCell = ''): number => (typeof cell === 'string' ? stringWidth(cell) : 0);
  return columns.map(
    ({ title, fill }, index) =>
      fill ?? rows.reduce((most, row) => Math.max(most, widthOf(row[index])), widthOf(title)),
  );
}

/** Fits columns to a width: first by closing the gaps, then by dropping columns. */
export function layOutTable(
  columns: readonly TableColumn[],
  widths: readonly number[],
  width: number,
  widestGap: number,
): TableLayout {
  let kept = columns.map((column, index) => ({ ...column, index, width: at(widths, index) }));
  const spareWith = (gap: number): number =>
    width - sum(kept.map((column) => column.width)) - gap * (kept.length - 1);
  while (spareWith(1) < 0 && kept.some(({ drop }) => drop)) {
    const first = kept.reduce((a, b) => ((b.drop ?? 0) > (a.drop ?? 0) ? b : a));
    kept = kept.filter((column) => column !== first);
  }
  const filling = kept.find(({ fill }) => fill !== undefined);
  const gap = Math.max(
    1,
    Math.min(filling ? USUAL_GAP : widestGap, Math.floor(spareWith(0) / Math.max(1, kept.length - 1))),
  );
  const extra = spareWith(gap);
  return {
    gap,
    columns: kept.map((column) =>
      column === filling ? { ...column, width: Math.max(0, column.width + extra) } : column,
    ),
  };
}

/** A row's cells, each padded to its column. */
export function cellTexts(
  columns: readonly TableColumn[],
  layout: TableLayout,
  row: readonly TableCell[],
): string[] {
  return layout.columns.map(({ index, width }) => {
    const cell = row[index] ?? '';
    const text = padded(typeof cell === 'string' ? cell : cell(width), width, columns[index]?.align);
    // Only text that needed no padding can be too long.
    return text === cell ? padded(shortened(text, width), width) : text;
  });
}
