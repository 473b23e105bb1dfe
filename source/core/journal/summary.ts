import type { Model } from '../model.ts';
import { emptyTallies, type Tallies } from '../report.ts';
import { type Author, decode, type Entry, RESET_AUTHOR, SHELL_AUTHOR } from './records.ts';
import { forEachLine, type Slice } from './slices.ts';

/** Where in the journal a reset is, and when it was made. */
export interface Reset {
  readonly position: number;
  readonly time: number | undefined;
}

/** What a journal comes to, up to some byte. It is plain JSON, and is changed in place. */
export interface Summary {
  /** Where reading goes on. It is always the start of a line. */
  offset: number;
  /** Of every byte before `offset`. */
  checksum: number;
  tallies: Tallies;
  /** Each tool's last line, or null if that is abridged and cannot be read alone. */
  readonly latest: Record<string, string | null>;
  readonly skipped: { damaged: number; newer: number };
  lastReset?: Reset;
}

/** The summary of an empty journal. */
export function emptySummary(models: readonly Model[]): Summary {
  return {
    offset: 0,
    checksum: 0,
    tallies: emptyTallies(models),
    latest: {},
    skipped: { damaged: 0, newer: 0 },
  };
}

/** Everything that writes to a journal. */
export function authorsOf(models: readonly Model[]): Author[] {
  return [RESET_AUTHOR, SHELL_AUTHOR, ...models];
}

/** Adds an entry's result to its tool's tally. It says whether the tally may have changed. */
export function countEntry(
  tallies: Tallies,
  { tool, record, time, kind }: Entry,
  models: readonly Model[],
): boolean {
  const statistics = kind === 'uncounted' ? undefined : models.find(({ id }) => id === tool)?.statistics;
  statistics?.count(tallies[tool], record, time);
  return statistics !== undefined;
}

/**
 * Adds the lines of a slice to a summary, and says whether any figure may have changed. `onEntry` sees each
 * entry before it is counted.
 */
export function addSlice(
  summary: Summary,
  slice: Slice,
  models: readonly Model[],
  onEntry?: (entry: Entry, position: number) => void,
): boolean {
  const authors = authorsOf(models);
  let hasChanged = false;
  forEachLine(slice, (text, position) => {
    const entry = decode(text, authors);
    if (typeof entry === 'string') {
      summary.skipped[entry] += 1;
      hasChanged = true;
    } else if (entry.tool === RESET_AUTHOR.id) {
      summary.tallies = emptyTallies(models, summary.tallies);
      summary.lastReset = { position, time: entry.time };
      hasChanged = true;
    } else {
      onEntry?.(entry, position);
      summary.latest[entry.tool] = entry.kind === 'abridged' ? null : text;
      hasChanged = countEntry(summary.tallies, entry, models) || hasChanged;
    }
  });
  return hasChanged;
}
