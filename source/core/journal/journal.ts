import { counted } from '#lib/format.ts';
import type { Task } from '#lib/task.ts';
import { inform, type Model, type Notice } from '../model.ts';
import { type Report, sectionsOf, skippedText, type Tallies } from '../report.ts';
import { fileProblem, snapshotOf } from './file.ts';
import { JournalReader } from './reader.ts';
import { type JournalEntry, RESET, SHELL } from './records.ts';
import { emptySummary, type Summary } from './summary.ts';
import { JournalWriter } from './writer.ts';

/** What a run does with saved data. */
export interface JournalOptions {
  /** Missing when the user has no folder to save in. */
  readonly path: string | undefined;
  /** Whether each tool picks up where its records left off. */
  readonly resumes: boolean;
  /** Whether results are recorded. */
  readonly saves: boolean;
  /** Set when the user has asked that nothing at all be saved, not even what they save by name. */
  readonly isReadOnly?: boolean;
  /** Set when a run that does not save will never show statistics, so that it need not keep its results. */
  readonly discardsUnsaved?: boolean;
}

/** The time, in milliseconds since 1970. */
export type Clock = () => number;

/** A read of this many steps is cached at once, so that being killed does not waste it. */
const STEPS_WORTH_CACHING = 16;

/**
 * The saved data of one run: the records of every copy of Parlor, with this run's unsaved ones on top.
 * Nothing here throws. Play goes on, and `warning` says what went wrong.
 */
export class Journal {
  /** Called after a read that finds the tallies begun again, by a reset or in a journal that was replaced. */
  onRestart: (() => void) | undefined;

  readonly #options: JournalOptions;
  readonly #models: readonly Model[];
  readonly #clock: Clock;
  readonly #writer: JournalWriter;
  /** How many records this run has made, by tool. */
  readonly #ownRecords = new Map<string, number>();
  #reader: JournalReader | undefined;
  #readProblem: string | undefined;
  #progress = 0;
  /** Counts the changes to the unsaved entries. */
  #revision = 0;
  /** Tells the tallies since one restart or reset from those since another. */
  #lastEra: string | undefined;
  #report: { readonly key: string; readonly value: Report } | undefined;

  constructor(options: JournalOptions, models: readonly Model[], clock: Clock = Date.now) {
    this.#options = options;
    this.#models = models;
    this.#clock = clock;
    this.#writer = this.#newWriter();
    // With nothing to write, this finds out at the start whether saving will work.
    if (options.saves) this.#writer.flush();
  }

  /** What the file comes to, as far as it has been read. */
  get summary(): Summary {
    return this.#reader?.summary ?? emptySummary(this.#models);
  }

  /** Each tool's tally, with the unsaved results. */
  get tallies(): Tallies {
    const { tallies, resetAt } = this.summary;
    if (!this.hasUnsaved) return tallies;
    const copy = structuredClone(tallies);
    for (const { tool, record, time, position = Number.POSITIVE_INFINITY } of this.#writer.unsaved) {
      if (position > resetAt)
        this.#models.find(({ id }) => id === tool)?.statistics?.count(copy[tool], record, time);
    }
    return copy;
  }

  /** Whether any record of this run is not in the file. */
  get hasUnsaved(): boolean {
    return this.#writer.unsaved.length > 0;
  }

  /** The warning to keep in sight while saving or reading fails. */
  get warning(): string | undefined {
    if (this.#writer.problem) return `Not saving: ${this.#writer.problem}.`;
    return this.#readProblem && `Cannot read saved data: ${this.#readProblem}.`;
  }

  /** A sentence on what should have been saved and is not. */
  get lossText(): string | undefined {
    const { unsaved, dropped, problem = 'saving failed for too long' } = this.#writer;
    const lost = unsaved.filter(({ tool }) => tool !== SHELL).length + dropped;
    return lost > 0 ? `${counted(lost, 'move')} of this visit could not be saved: ${problem}.` : undefined;
  }

  /** What a tool's records in the file come to: what it would resume from. */
  savedBy(tool: string): object | undefined {
    return this.summary.tools[tool]?.saved;
  }

  /** Changes when another copy's records of a tool are read, or the file is replaced. It holds while nothing is unsaved. */
  othersMark(tool: string): string {
    const records = this.summary.tools[tool]?.records ?? 0;
    return `${this.#reader?.restarts} ${records - (this.#ownRecords.get(tool) ?? 0)}`;
  }

  /** What Stats shows, as far as the journal has been read. It is the same object until something changes. */
  report(): Report {
    // Searching a lifetime for habits takes milliseconds, and most keys change nothing.
    const { offset, skipped } = this.summary;
    const key = [this.#reader?.restarts, offset, this.#revision, this.#progress].join();
    if (this.#report?.key !== key) {
      const sections = sectionsOf(this.#models, this.tallies);
      const progress = this.#progress;
      this.#report = {
        key,
        value: { sections, progress, skipped: { ...skipped }, isSaving: this.#options.saves },
      };
    }
    return this.#report.value;
  }

  /** Stamps a record with the time, and queues it for `save`. */
  queue(tool: string, record: object): void {
    const { saves, discardsUnsaved } = this.#options;
    if (!saves && discardsUnsaved) return;
    const position = saves ? undefined : (this.#attempt((path) => snapshotOf(path).size) ?? 0);
    this.#writer.add({ ...this.#stamped(tool, record), position });
    this.#countOwn(tool);
  }

  /** Writes the queued records, after any that failed before. */
  save(): void {
    if (this.#options.saves && this.hasUnsaved && this.#writer.flush()) this.#revision += 1;
  }

  /** Saves a record now or never, even in a run that records no results. It gives the cause if that fails. */
  saveNow(tool: string, record: object): string | undefined {
    if (this.#options.isReadOnly) return 'Parlor was started with --no-save';
    // The entries that wait in this run's own writer must either go first or never be written.
    this.save();
    if (this.#options.saves && this.hasUnsaved) return this.#writer.problem;
    const writer = this.#newWriter();
    writer.add(this.#stamped(tool, record));
    if (!writer.flush()) return writer.problem;
    this.#countOwn(tool);
    return undefined;
  }

  /** Starts every figure again from nothing, if that can be saved. The next `catchUp` shows it. */
  reset(): Notice {
    const problem = this.saveNow(RESET, { reset: true });
    return problem
      ? { tone: 'refusal', text: `Nothing was reset: ${problem}.` }
      : inform('Statistics reset.');
  }

  /**
   * Saves what is queued, and reads whatever is new from any copy. With little to read, it takes one step.
   * `trustsGrowth` is as in `JournalReader.read`.
   */
  *catchUp(trustsGrowth = false): Task<void> {
    const { path, saves } = this.#options;
    this.save();
    if (path) this.#reader ??= new JournalReader(path, this.#models);
    const reading = this.#reader?.read(trustsGrowth);
    let steps = 0;
    for (; ; steps++) {
      const step = this.#attempt(() => reading?.next());
      if (!step || step.done) break;
      this.#progress = step.value;
      yield step.value;
    }
    this.#progress = 1;
    if (saves && steps >= STEPS_WORTH_CACHING) this.cache();

    const before = this.#lastEra;
    const era = `${this.#reader?.restarts} ${this.summary.resetAt}`;
    this.#lastEra = era;
    if (era !== before) this.onRestart?.();
  }

  /** A sentence on the skipped lines that the user has not been told of, in this run or an earlier one. */
  takeSkippedText(): string | undefined {
    const { saves } = this.#options;
    // The last line may be one that this run tore, and will complete once it can save.
    if (!this.#reader || this.#progress < 1 || (saves && this.hasUnsaved)) return undefined;
    const text = skippedText(this.#reader.takeUnreported());
    if (text && saves) this.cache();
    return text;
  }

  /** Caches what has been read, so that the next run reads only what is new. */
  cache(): void {
    this.#reader?.cache();
  }

  #newWriter(): JournalWriter {
    return new JournalWriter(this.#options.path, (appended) => this.#reader?.noteAppend(appended));
  }

  #stamped(tool: string, record: object): JournalEntry {
    return { tool, record, time: Math.floor(this.#clock() / 1000) };
  }

  #countOwn(tool: string): void {
    this.#ownRecords.set(tool, (this.#ownRecords.get(tool) ?? 0) + 1);
    this.#revision += 1;
  }

  /** Reads from the file. A failure gives nothing, and sets the warning. */
  #attempt<Value>(read: (path: string) => Value): Value | undefined {
    const { path } = this.#options;
    if (!path) return undefined;
    try {
      this.#readProblem = undefined;
      return read(path);
    } catch (error) {
      this.#readProblem = fileProblem(error, path);
      return undefined;
    }
  }
}
