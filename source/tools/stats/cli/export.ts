import type { Context } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { fileProblem, readLines, snapshotOf } from '#core/journal/file.ts';
import { JournalReader } from '#core/journal/reader.ts';
import { addLines, emptySummary } from '#core/journal/summary.ts';
import { skippedText } from '#core/report.ts';
import type { ResultTable } from '#core/statistics.ts';
import type { CsvLine } from '#lib/csv.ts';
import { asPart, type Task } from '#lib/task.ts';
import { quote } from '#lib/text.ts';

/** A time in the form that spreadsheets read as one: `2026-03-01 18:05:09`. */
function timeCell(time: number | undefined): string {
  return time === undefined ? '' : new Date(time * 1000).toISOString().slice(0, 19).replace('T', ' ');
}

function isReadFailure(error: unknown): boolean {
  return ['open', 'read', 'stat'].includes((error as NodeJS.ErrnoException).syscall ?? '');
}

/** Prints rows as it reads them, so that memory stays level. It throws if the journal cannot be read. */
function* printRows(
  path: string,
  id: string,
  table: ResultTable,
  csvLine: CsvLine,
  { models, output }: Context,
): Task<void> {
  // Only the whole journal says where the last reset is. Its cache usually makes that quick.
  const reader = new JournalReader(path, models);
  yield* asPart(reader.read(false), 0, 0.5);
  const { offset: size, resetAt, skipped } = reader.summary;
  // What came before the reset is counted too, since a tally can carry something across it.
  const summary = emptySummary(models);
  while (summary.offset < size) {
    addLines(summary, readLines(path, summary.offset, size), models, (entry, position) => {
      if (entry.tool !== id || position < resetAt || entry.isUncounted) return;
      const cells = table.row(entry.record, summary.tallies[id]);
      if (cells) output.print(csvLine([timeCell(entry.time), ...cells]));
    });
    output.flush();
    yield 0.5 + summary.offset / size / 2;
  }
  const warning = skippedText(skipped);
  if (warning) output.warn(warning);
}

/** Prints one tool's results since the last reset as CSV. */
export async function exportResults(name: string, csvLine: CsvLine, context: Context): Promise<number> {
  const { models, output, settings } = context;
  const { path } = settings.journal;
  const model = models.find(({ statistics }) => statistics?.table?.name === name);
  const table = model?.statistics?.table;
  if (!model || !table) return output.misuse(`--csv: ${quote(name)} is not a table.`);
  try {
    // A folder in the journal's place throws here, before anything is printed.
    const isEmpty = !path || snapshotOf(path).size === 0;
    output.print(csvLine(['time_utc', ...table.columns]));
    if (!isEmpty) await context.runTask('Exporting', printRows(path, model.id, table, csvLine, context));
    return EXIT.ok;
  } catch (error) {
    if (!path || !isReadFailure(error)) throw error;
    return output.refuse(`Cannot read saved data: ${fileProblem(error, path)}.`);
  }
}
