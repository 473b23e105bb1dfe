import { asPart, finish, type Task } from '#lib/task.ts';
import type { Model } from '../model.ts';
import type { Skipped } from '../report.ts';
import { loadCache, storeCache } from './cache.ts';
import { checksumOf, extendChecksum } from './checksum.ts';
import { type Appended, type Snapshot, snapshotOf } from './file.ts';
import { decode, SHELL_AUTHOR } from './records.ts';
import { findLatest } from './search.ts';
import { sliceFrom } from './slices.ts';
import { addSlice, emptySummary, type Summary } from './summary.ts';

const NONE_SKIPPED: Skipped = { damaged: 0, newer: 0 };

/**
 * What a read looks for: any change, or only what has been appended. The second costs no more than the new
 * lines do, however often another copy writes, and leaves the check of the old ones to a later read.
 */
export type Scope = 'changes' | 'appends';

/** How many bytes can be checked in the time that it takes to parse one. */
const CHECKING_SPEED = 50;

/** A rest this small, such as a torn last line, is not worth a step of its own. */
const LAST_SCRAP = 1024;

/**
 * Keeps a summary true of a journal that anything may append to, edit or replace. The summary is trusted
 * while the file's stamp changes only by this run's own appends. After any other change, the bytes that it
 * covers are checked against its checksum, and if they differ the journal is read from the start.
 */
export class JournalReader {
  /** Changes whenever a figure may have, since the summary is changed in place. */
  revision = 0;
  /** How many times the summary has been found untrue. */
  restarts = 0;
  /** The skipped lines that the user has been told of, in this run or an earlier one. */
  reported: Skipped;

  readonly #path: string;
  readonly #models: readonly Model[];
  #summary: Summary;
  /** The summary with a last line that has no newline yet. Another copy may still be writing that line. */
  #withOpenLine: Summary | undefined;
  /** The journal that the summary is true of, or is being checked against. */
  #seen: Snapshot | undefined;
  #isChecked = true;
  #cached: { readonly offset: number; readonly key: string };

  constructor(path: string, models: readonly Model[]) {
    const cached = loadCache(path, models);
    this.#path = path;
    this.#models = models;
    this.#summary = cached?.summary ?? emptySummary(models);
    this.#seen = cached?.stamp ? { stamp: cached.stamp, size: cached.summary.offset } : undefined;
    this.reported = cached?.reported ?? NONE_SKIPPED;
    this.#cached = { offset: this.#summary.offset, key: this.#cacheKey() };
  }

  /** What has been read so far. */
  get summary(): Summary {
    return this.#withOpenLine ?? this.#summary;
  }

  /** How many bytes have been read beyond the cache. */
  get uncachedBytes(): number {
    return this.#summary.offset - this.#cached.offset;
  }

  /** Each tool's last record, however much is still unread. */
  latest(): Record<string, object> {
    const { size, stamp } = snapshotOf(this.#path);
    const authors = [...this.#models.filter(({ schema }) => schema), SHELL_AUTHOR];
    const { offset, latest } = this.#summary;
    const isSummaryEnough = this.#isChecked && stamp === this.#seen?.stamp && offset === size;
    if (!isSummaryEnough) return findLatest(this.#path, 0, size, authors);

    const abridged = authors.filter(({ id }) => latest[id] === null);
    const records = abridged.length > 0 ? findLatest(this.#path, 0, size, abridged) : {};
    for (const line of Object.values(latest)) {
      const entry = line && decode(line, authors);
      if (entry && typeof entry === 'object') records[entry.tool] = entry.record;
    }
    return records;
  }

  /** Takes note of an append by this run, which leaves the summary as true as it was. */
  noteAppend({ before, after }: Appended): void {
    if (after && before.stamp === this.#seen?.stamp) this.#seen = after;
  }

  /** Reads up to where the journal ends now, and whatever this run appends meanwhile. Run one at a time. */
  *read(scope: Scope): Task<void> {
    const now = snapshotOf(this.#path);
    if (now.stamp !== this.#seen?.stamp) this.#isChecked = false;
    this.#seen = now;
    const { offset, checksum } = this.#summary;
    const checking = this.#isChecked ? 0 : offset / CHECKING_SPEED;
    const checkingShare = checking / Math.max(1, checking + Math.max(0, now.size - offset));
    if (!this.#isChecked && (scope === 'changes' || now.size <= offset)) {
      const isTrue =
        offset <= now.size &&
        checksum === (yield* asPart(checksumOf(this.#path, 0, offset), 0, checkingShare));
      if (!isTrue) this.#restart();
      this.#isChecked = true;
    }
    yield* asPart(this.#readLines(), this.#summary.offset > 0 ? checkingShare : 0, 1);
  }

  /** Caches what has been read, if the cache does not say the same. */
  cache(): void {
    const key = this.#cacheKey();
    if (key === this.#cached.key) return;
    const stamp = this.#isChecked ? this.#seen?.stamp : undefined;
    storeCache(this.#path, this.#models, { summary: this.#summary, stamp, reported: this.reported });
    this.#cached = { offset: this.#summary.offset, key };
  }

  #cacheKey(): string {
    const { offset, checksum } = this.#summary;
    return JSON.stringify([
      offset,
      checksum,
      this.reported,
      offset > 0 && this.#isChecked && this.#seen?.stamp,
    ]);
  }

  #restart(): void {
    this.#summary = emptySummary(this.#models);
    this.#cached = { ...this.#cached, offset: 0 };
    this.reported = NONE_SKIPPED;
    this.restarts += 1;
    this.revision += 1;
  }

  *#readLines(): Task<void> {
    const summary = this.#summary;
    const first = summary.offset;
    const size = (): number => this.#seen?.size ?? 0;
    if (this.#withOpenLine) this.revision += 1;
    this.#withOpenLine = undefined;
    while (summary.offset < size()) {
      const slice = sliceFrom(this.#path, summary.offset, size());
      if (!slice.isClosed) {
        this.#withOpenLine = structuredClone(summary);
        addSlice(this.#withOpenLine, slice, this.#models);
        this.revision += 1;
        return;
      }
      summary.checksum = slice.bytes
        ? extendChecksum(summary.checksum, slice.bytes)
        : finish(checksumOf(this.#path, slice.start, slice.end, summary.checksum));
      summary.offset = slice.end;
      if (addSlice(summary, slice, this.#models)) this.revision += 1;
      if (size() - summary.offset > LAST_SCRAP) yield (summary.offset - first) / (size() - first);
    }
  }
}
