import type { Task } from '#lib/task.ts';
import type { Model } from '../model.ts';
import type { Skipped } from '../report.ts';
import { snapshotOf } from './file.ts';
import { findReset } from './search.ts';
import { sliceFrom } from './slices.ts';
import { addSlice, emptySummary } from './summary.ts';

/** One result, as a row of its tool's table. */
export interface ResultRow {
  /** In seconds since 1970, if the record says. */
  readonly time: number | undefined;
  readonly cells: readonly (string | number)[];
}

/**
 * Hands over the rows of one tool's table since the last reset, in order and a few at a time, so that memory
 * stays level. It gives the lines that it skipped, and throws if the journal cannot be read.
 */
export function* readResults(
  path: string,
  models: readonly Model[],
  { id, statistics }: Model,
  onRows: (rows: readonly ResultRow[]) => void,
): Task<Skipped> {
  const { size } = snapshotOf(path);
  const resetAt = findReset(path, 0, size)?.position ?? -1;
  // What came before the reset is counted too, since a tally can carry something across it.
  const summary = emptySummary(models);
  for (let start = 0; start < size; ) {
    const slice = sliceFrom(path, start, size);
    const rows: ResultRow[] = [];
    addSlice(summary, slice, models, ({ tool, record, time, kind }, position) => {
      if (tool !== id || position < resetAt || kind === 'uncounted') return;
      const cells = statistics?.table?.row(record, summary.tallies[id]);
      if (cells) rows.push({ time, cells });
    });
    onRows(rows);
    start = slice.end;
    yield start / size;
  }
  return summary.skipped;
}
