import { fail, ok, type Result } from './result.ts';
import { printable } from './text.ts';

/** Gives one row of CSV, with its newline. Text stays text, whatever it holds. */
export type CsvLine = (cells: readonly (string | number)[]) => string;

/** The option that goes with every `--csv`. */
export const DECIMAL_COMMA_FLAG = {
  syntax: '--decimal-comma',
  description: 'with --csv, write 1,5 for 1.5 and put semicolons between columns',
} as const;

function csvCell(cell: string | number, decimalMark: string): string {
  if (typeof cell === 'number' && !Number.isFinite(cell)) return '';
  // Exact sums come as text.
  if (typeof cell === 'number' || /^-?\d+(\.\d+)?$/.test(cell)) return String(cell).replace('.', decimalMark);
  // A spreadsheet would run such text as a formula. The apostrophe marks it as text.
  const text = printable(/^\s*[=+\-@]/.test(cell) ? `'${cell}` : cell);
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row with commas between its columns, and a decimal point. */
export const csvLine: CsvLine = (cells) => `${cells.map((cell) => csvCell(cell, '.')).join(',')}\n`;

/** A row with semicolons between its columns, and a decimal comma. */
export const decimalCommaLine: CsvLine = (cells) => `${cells.map((cell) => csvCell(cell, ',')).join(';')}\n`;

/** The form of row that a command's flags ask for. */
export function csvLineFor({ csv, decimalComma }: Readonly<Record<string, unknown>>): Result<CsvLine> {
  if (!decimalComma) return ok(csvLine);
  if (!csv) return fail('--decimal-comma goes with --csv.');
  return ok(decimalCommaLine);
}
