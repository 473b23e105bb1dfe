/** Rows of cells padded into columns, flush right but for those named. */
export function tabulate(
  rows: readonly (readonly string[])[],
  flushLeft: readonly number[] = [],
): string[][] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    flushLeft.includes(column) ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad));
}

/** Rows as lines of text: the first column flush left, the others flush right. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  return tabulate(rows, [0]).map((row) => row.join('  '));
}
