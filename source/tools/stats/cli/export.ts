import type { Context } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { fileProblem, snapshotOf } from '#core/journal/file.ts';
import { type ResultRow, readResults } from '#core/journal/results.ts';
import { skippedText } from '#core/report.ts';
import { csvLine } from '#lib/csv.ts';
import { quote } from '#lib/text.ts';

/** A time in the form that spreadsheets read as one: `2026-03-01 18:05:09`. */
function timeCell(time: number | undefined): string {
  return time === undefined ? '' : new Date(time * 1000).toISOString().slice(0, 19).replace('T', ' ');
}

function isReadFailure(error: unknown): boolean {
  return ['open', 'read', 'stat'].includes((error as NodeJS.ErrnoException).syscall ?? '');
}

/** Prints one tool's results since the last reset as CSV, while it reads them. */
export async function exportResults(name: string, context: Context): Promise<number> {
  const { models, output, settings } = context;
  const { path } = settings.journal;
  const model = models.find(({ statistics }) => statistics?.table?.name === name);
  const table = model?.statistics?.table;
  if (!model || !table) return output.misuse(`--csv: ${quote(name)} is not a table.`);

  const print = (rows: readonly ResultRow[]): void => {
    output.print(rows.map(({ time, cells }) => csvLine([timeCell(time), ...cells])).join(''));
    output.flush();
  };
  try {
    // A folder in the journal's place throws here, before anything is printed.
    const isEmpty = !path || snapshotOf(path).size === 0;
    output.print(csvLine(['time_utc', ...table.columns]));
    if (isEmpty) return EXIT.ok;
    const skipped = skippedText(await context.runTask('Exporting', readResults(path, models, model, print)));
    if (skipped) output.warn(skipped);
    return EXIT.ok;
  } catch (error) {
    if (!path || !isReadFailure(error)) throw error;
    return output.refuse(`Cannot read saved data: ${fileProblem(error, path)}.`);
  }
}
