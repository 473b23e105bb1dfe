import type { Task } from '#lib/task.ts';
import type { Model } from '../model.ts';
import type { Skipped } from '../report.ts';
import { type Appended, checksumOf, readLines, snapshotOf } from './file.ts';
import { addLines, emptySummary, loadSummary, type Summary, storeSummary } from './summary.ts';

/** Checking this many bytes takes about a millisecond. */
const CHEAP_TO_CHECK = 1024 * 1024;

/**
 * Keeps a summary true of a journal that anything may append to, edit or replace. The summary is trusted
 * while the file's stamp changes only by this run's own appends. After any other change, the bytes that it
 * covers are checked against its checksum, and if they differ the journal is read from the start.
 * So it misses only an edit that keeps the length, within one tick of the file system's clock after the write before.
 */
export class JournalReader {
  /** How many times the summary has been found untrue. */
  restarts = 0;

  readonly #path: string;
  readonly #models: readonly Model[];
  #summary: Summary;
  /** A copy of the summary with the open last line, if there is one. That line is read again next time. */
  #withOpenLine: Summary | undefined;
  /** The summary's `#cacheKey` when it was loaded or stored. */
  #cached: string;

  constructor(path: string, models: readonly Model[]) {
    this.#path = path;
    this.#models = models;
    this.#summary = loadSummary(path, models) ?? emptySummary(models);
    this.#cached = this.#cacheKey;
    // Some file systems' clocks are too coarse for a stamp to show every edit, so a short journal is checked anyway.
    if (this.#summary.offset <= CHEAP_TO_CHECK) this.#summary.stamp = undefined;
  }

  /** What has been read so far. */
  get summary(): Summary {
    return this.#withOpenLine ?? this.#summary;
  }

  /** Takes note of an append by this run, which leaves the summary as true as it was. */
  noteAppend({ before, after }: Appended): void {
    if (after && before.stamp === this.#summary.stamp) this.#summary.stamp = after.stamp;
  }

  /**
   * Reads up to where the journal ends now. A read may be dropped at any step, and the next goes on from there.
   * With `trustsGrowth`, a journal that is longer than before is left for a later read to check.
   */
  *read(trustsGrowth: boolean): Task<void> {
    const { size, stamp } = snapshotOf(this.#path);
    const { offset, checksum } = this.#summary;
    if (stamp !== this.#summary.stamp && !(trustsGrowth && size > offset)) {
      if (size < offset || checksumOf(this.#path, 0, offset) !== checksum) {
        this.#summary = emptySummary(this.#models);
        this.restarts += 1;
      }
      this.#summary.stamp = stamp;
    }

    this.#withOpenLine = undefined;
    const summary = this.#summary;
    const first = summary.offset;
    while (summary.offset < size && !this.#withOpenLine) {
      const lines = readLines(this.#path, summary.offset, size);
      if (lines.isOpen) this.#withOpenLine = structuredClone(summary);
      else summary.checksum = checksumOf(this.#path, summary.offset, lines.end, summary.checksum);
      addLines(this.#withOpenLine ?? summary, lines, this.#models);
      if (lines.end < size) yield (lines.end - first) / (size - first);
    }
  }

  /** The skipped lines that the user has not been told of. They count as told from now on. */
  takeUnreported(): Skipped {
    const { damaged, newer } = this.summary.skipped;
    const before = this.#summary.reported;
    this.#summary.reported = { damaged, newer };
    return { damaged: Math.max(0, damaged - before.damaged), newer: Math.max(0, newer - before.newer) };
  }

  /** Caches what has been read, unless the cache says the same. */
  cache(): void {
    if (this.#cacheKey !== this.#cached) storeSummary(this.#path, this.#models, this.#summary);
    this.#cached = this.#cacheKey;
  }

  get #cacheKey(): string {
    const { offset, checksum, stamp, reported } = this.#summary;
    return JSON.stringify([offset, checksum, offset > 0 && stamp, reported]);
  }
}
