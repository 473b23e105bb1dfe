import { VERSION } from '../../lib/version.ts';
import type { Model } from '../../models/model.ts';
import { stats } from '../../models/stats/model.ts';
import { emptyTallies, type Skipped, type Tallies } from '../../models/stats/report.ts';
import { measure, readBytes } from './file.ts';
import { findLatest } from './latest.ts';
import { type Author, decode, type Entry, SHELL_AUTHOR } from './records.ts';
import { loadSummary, type Summary, storeSummary } from './summary.ts';

const NEWLINE = 0x0a;

// A few milliseconds of work, so that a key never waits long behind it.
const SLICE_BYTES = 48 * 1024;
const LONGEST_LINE = 16 * 1024 * 1024;

/** Folds a journal into each tool's tally, a slice at a time, starting from the cached summary. */
export class History {
  /** How many times the tallies have started again. */
  resets = 0;
  /** Changes whenever the tallies may have, since they are changed in place. */
  revision = 0;

  readonly #path: string;
  readonly #models: readonly Model[];
  readonly #authors: readonly Author[];
  readonly #edition: string;
  #summary: Summary;
  #identity: number | undefined;
  #reported: Skipped;
  #cachedOffset: number;
  #holdsUnsaved = false;

  constructor(path: string, models: readonly Model[]) {
    this.#path = path;
    this.#models = models;
    this.#authors = [...models, SHELL_AUTHOR];
    this.#edition = JSON.stringify([VERSION, models.map(({ id }) => id), emptyTallies(models)]);
    this.#summary = this.#load();
    this.#reported = { ...this.#summary.skipped };
    this.#cachedOffset = this.#summary.offset;
  }

  get tallies(): Tallies {
    return this.#summary.tallies;
  }

  get skipped(): Skipped {
    return { ...this.#summary.skipped };
  }

  /** How much of the journal has been read, from 0 to 1. */
  progress(): number {
    return Math.min(1, this.#summary.offset / Math.max(1, measure(this.#path).size));
  }

  /** Each tool's last record, however much is still unread. */
  latest(): Record<string, object> {
    const resumable = this.#authors.filter(({ id, schema }) => schema && id !== stats.id);
    const unread = findLatest(this.#path, this.#summary.offset, measure(this.#path).size, resumable);
    return { ...this.#summary.latest, ...unread };
  }

  /** Forgets what has been read and counted, to start again from the cache or from nothing. */
  restart(): void {
    this.#summary = this.#load();
    this.#cachedOffset = this.#summary.offset;
    this.#holdsUnsaved = false;
    this.resets += 1;
    this.revision += 1;
  }

  /** Reads one slice, and says whether that was the last. */
  advance(): boolean {
    const { size, identity } = measure(this.#path);
    const isReplaced = size < this.#summary.offset || identity !== (this.#identity ?? identity);
    this.#identity = identity;
    if (isReplaced) this.restart();
    const start = this.#summary.offset;
    let slice = readBytes(this.#path, start, Math.min(size, start + SLICE_BYTES));
    if (!slice.includes(NEWLINE)) slice = readBytes(this.#path, start, Math.min(size, start + LONGEST_LINE));
    const isLast = slice.length === 0 || start + slice.length >= size;

    let from = 0;
    for (let end = slice.indexOf(NEWLINE); end >= 0; end = slice.indexOf(NEWLINE, from)) {
      if (end > from) this.#readLine(slice.toString('utf8', from, end), start + from);
      from = end + 1;
    }
    if (from < slice.length && (isLast || from === 0)) {
      // A broken last line is looked at again next time: another copy may still be writing it.
      const isWhole = this.#readLine(slice.toString('utf8', from), start + from);
      if (isWhole || !isLast) from = slice.length;
    }
    this.#summary.offset = start + from;
    return isLast;
  }

  /** Counts an entry that is not in the journal. The summary is then never cached. */
  countUnsaved(entry: Entry): void {
    this.#holdsUnsaved = true;
    this.#count(entry);
  }

  /** The lines skipped since this was last asked, in this run or in one that cached its summary. */
  takeNewlySkipped(): Skipped {
    const [before, now] = [this.#reported, this.skipped];
    this.#reported = now;
    return {
      damaged: Math.max(0, now.damaged - before.damaged),
      newer: Math.max(0, now.newer - before.newer),
    };
  }

  /** Caches what has been read, so that the next start need not read it again. */
  cache(): void {
    const isNews =
      this.#summary.offset !== this.#cachedOffset || this.#summary.lastSkipped >= this.#cachedOffset;
    if (this.#holdsUnsaved || !isNews) return;
    storeSummary(this.#path, this.#edition, this.#summary);
    this.#cachedOffset = this.#summary.offset;
  }

  #load(): Summary {
    const blank = {
      offset: 0,
      tallies: emptyTallies(this.#models),
      latest: {},
      skipped: { damaged: 0, newer: 0 },
      lastSkipped: -1,
    };
    return loadSummary(this.#path, this.#edition) ?? blank;
  }

  #readLine(line: string, position: number): boolean {
    if (line.trim() === '') return true;
    const summary = this.#summary;
    const entry = decode(line, this.#authors);
    const wasSkipped = position === summary.lastSkipped;
    if (typeof entry === 'object') {
      if (wasSkipped) summary.skipped.damaged -= 1;
      summary.latest[entry.tool] = entry.record;
      this.#count(entry);
      return true;
    }
    if (!wasSkipped) summary.skipped[entry] += 1;
    summary.lastSkipped = position;
    return false;
  }

  #count({ tool, record }: Entry): void {
    this.revision += 1;
    if (tool === stats.id) {
      this.#summary.tallies = emptyTallies(this.#models);
      this.resets += 1;
    }
    this.#models.find(({ id }) => id === tool)?.statistics?.count(this.#summary.tallies[tool], record);
  }
}
