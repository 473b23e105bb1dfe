import { skippedText } from '../models/stats/report.ts';
import type { Journal } from '../system/journal/journal.ts';
import type { Output } from './output.ts';

/** Reads the rest of the journal, and reports lines that have not been reported before. */
export function settleJournal(journal: Journal, output: Output, caches: boolean): void {
  journal.catchUp();
  const skipped = skippedText(journal.history.takeNewlySkipped());
  if (skipped) output.warn(`${skipped} (${journal.options.path})`);
  if (caches) journal.history.cache();
}
