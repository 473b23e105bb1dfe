import { counted } from '#lib/format.ts';
import type { Model } from '../model.ts';
import { fileProblem } from './file.ts';
import { JournalReader } from './reader.ts';
import { type Entry, RESET_AUTHOR, SHELL_AUTHOR } from './records.ts';
import { findReset } from './search.ts';
import { Unsaved } from './unsaved.ts';
import { JournalWriter } from './writer.ts';

/** What a run does with saved data. */
export interface JournalOptions {
  /** Missing when the user has no folder to save in. */
  readonly path: string | undefined;
  /** Whether to pick up from each tool's last record. */
  readonly resumes: boolean;
  readonly saves: boolean;
  /** Set when a run that does not save will never show statistics, so that it need not keep its results. */
  readonly discardsUnsaved?: boolean;
}

/** The time, in milliseconds since 1970. */
export type Clock = () => number;

const NO_FOLDER = 'there is no home folder, so set PARLOR_HOME';

/** While writing fails, each retry encodes no more entries than this. */
const RETRY_ENTRIES = 8;
const ENTRIES_A_WRITE = 4096;

/** The saved data of one run. Nothing here throws: play goes on, and `warning` says what went wrong. */
export class Journal {
  /** Why the last attempt to save failed. */
  writeProblem: string | undefined;
  /** Why the last attempt to read failed. */
  readProblem: string | undefined;

  readonly options: JournalOptions;
  readonly unsaved = new Unsaved();
  readonly #models: readonly Model[];
  readonly #clock: Clock;
  readonly #writer: JournalWriter | undefined;
  readonly #queue: Entry[] = [];
  #reader: JournalReader | undefined;

  constructor(options: JournalOptions, models: readonly Model[], clock: Clock = Date.now) {
    const { path, saves } = options;
    this.options = options;
    this.#models = models;
    this.#clock = clock;
    this.#writer = path
      ? new JournalWriter(path, models, (done) => this.reader?.noteAppend(done))
      : undefined;
    if (saves) this.#attemptWrite((writer) => writer.prepare());
  }

  /** The reader, which loads the cache when first asked for. A run with no folder has none. */
  get reader(): JournalReader | undefined {
    const { path } = this.options;
    if (path) this.#reader ??= new JournalReader(path, this.#models);
    return this.#reader;
  }

  /** The warning to keep in sight while saving fails. */
  get warning(): string | undefined {
    if (this.writeProblem) return `Not saving: ${this.writeProblem}.`;
    return this.readProblem && `Cannot read saved data: ${this.readProblem}.`;
  }

  /** A sentence on what should have been saved and is not. */
  get lossText(): string | undefined {
    if (!this.options.saves) return undefined;
    const waiting = this.unsaved.slice(0).filter(({ tool }) => tool !== SHELL_AUTHOR.id);
    const lost = waiting.length + this.unsaved.dropped;
    const cause = this.writeProblem ?? 'saving failed for too long';
    return lost > 0 ? `${counted(lost, 'move')} of this visit could not be saved: ${cause}.` : undefined;
  }

  /** The record that each tool resumes from. */
  resume(): Record<string, object> {
    return (this.options.resumes && this.attemptRead((reader) => reader.latest())) || {};
  }

  /** Stamps a record with the time, and queues it for `save`. */
  queue(tool: string, record: object): void {
    const { saves, discardsUnsaved } = this.options;
    if (saves || !discardsUnsaved) this.#queue.push(this.#entry(tool, record));
  }

  /** Writes the queued records, after any that failed before. Those that are not written wait in `unsaved`. */
  save(): void {
    const entries = this.#queue.splice(0);
    if (entries.length === 0) return;
    const written = this.options.saves && this.retry() ? this.#write(entries) : 0;
    if (written < entries.length) this.unsaved.add(entries.slice(written), this.#writer?.size() ?? 0);
  }

  /** Writes the records that failed before, and says whether none is left. */
  retry(): boolean {
    const { unsaved } = this;
    if (unsaved.length > 0) this.#forgetBeforeReset();
    for (let most = RETRY_ENTRIES; unsaved.length > 0; most = ENTRIES_A_WRITE) {
      const entries = unsaved.slice(0, most);
      const written = this.#write(entries);
      if (written > 0) unsaved.remove(written);
      if (written < entries.length) return false;
    }
    return true;
  }

  /** Writes a reset after everything else, and says whether it could. One that fails is not tried again. */
  saveReset(): boolean {
    this.save();
    return this.retry() && this.#write([this.#entry(RESET_AUTHOR.id, { reset: true })]) === 1;
  }

  /** Reads from the journal. A failure gives nothing, and sets `readProblem`. */
  attemptRead<Value>(read: (reader: JournalReader) => Value): Value | undefined {
    const { path } = this.options;
    if (!path || !this.reader) return undefined;
    try {
      const value = read(this.reader);
      this.readProblem = undefined;
      return value;
    } catch (error) {
      this.readProblem = fileProblem(error, path);
      return undefined;
    }
  }

  #entry(tool: string, record: object): Entry {
    return { tool, record, time: Math.floor(this.#clock() / 1000) };
  }

  /** Another copy may have reset the statistics while records waited here. */
  #forgetBeforeReset(): void {
    const { path } = this.options;
    const from = this.unsaved.oldestPosition;
    if (!path || from === undefined) return;
    const reset = this.attemptRead(() => findReset(path, from, this.#writer?.size() ?? 0));
    if (reset) this.unsaved.forgetBefore(reset);
  }

  #write(entries: readonly Entry[]): number {
    let written = 0;
    this.#attemptWrite((writer) => {
      while (written < entries.length)
        written += writer.write(entries.slice(written, written + ENTRIES_A_WRITE));
    });
    return written;
  }

  #attemptWrite(write: (writer: JournalWriter) => void): void {
    const { path } = this.options;
    try {
      if (this.#writer) write(this.#writer);
      this.writeProblem = path ? undefined : NO_FOLDER;
    } catch (error) {
      this.writeProblem = fileProblem(error, path ?? '');
    }
  }
}
