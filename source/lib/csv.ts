import { printable } from './text.ts';

function csvCell(cell: string | number): string {
  if (typeof cell === 'number') return Number.isFinite(cell) ? String(cell) : '';
  // A spreadsheet would run such text as a formula. The apostrophe marks it as text.
  const isFormula = /^\s*[=+\-@]/.test(cell) && !/^-\d+(\.\d+)?$/.test(cell);
  const text = printable(isFormula ? `'${cell}` : cell);
  return /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row of CSV, with its newline. Text stays text, whatever it holds. */
export function csvLine(cells: readonly (string | number)[]): string {
  return `${cells.map(csvCell).join(',')}\n`;
}
