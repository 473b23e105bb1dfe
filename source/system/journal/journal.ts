import type { Model } from '../../models/model.ts';
import { append, fileProblem, prepare } from './file.ts';
import { History } from './history.ts';
import { type Entry, encode } from './records.ts';

/** What a run does with saved data. */
export interface JournalOptions {
  readonly path: string;
  /** Whether to pick up from each tool's last record. */
  readonly resumes: boolean;
  readonly saves: boolean;
}

const MOST_UNCOUNTED = 1000;
const MOST_UNWRITTEN = 5000;

/** The saved data of one run. Nothing here throws: play goes on, and `warning` says what went wrong. */
export class Journal {
  /** Why the last attempt to save failed. */
  writeProblem: string | undefined;
  /** Why the journal could not be read. */
  readProblem: string | undefined;

  readonly options: JournalOptions;
  readonly history: History;
  readonly #uncounted: Entry[] = [];
  #unwritten: string[] = [];

  constructor(options: JournalOptions, models: readonly Model[]) {
    this.options = options;
    if (options.saves) this.#attemptWrite(() => prepare(options.path));
    this.history = new History(options.path, models);
  }

  /** The warning to keep in sight while saving fails. */
  get warning(): string | undefined {
    if (this.writeProblem) return `Not saving: ${this.writeProblem}.`;
    return this.readProblem && this.options.resumes
      ? `Cannot read saved data: ${this.readProblem}.`
      : undefined;
  }

  /** The record that each tool resumes from. */
  resume(): Record<string, object> {
    return this.options.resumes ? this.#attemptRead(() => this.history.latest(), {}) : {};
  }

  /** Saves entries, after any that failed before. Those that are not saved still count in this run's statistics. */
  record(entries: readonly Entry[]): void {
    if (entries.length === 0) return;
    if (this.options.saves && this.#write(entries)) return;
    for (const entry of entries) this.#uncounted.push(entry);
    if (this.#uncounted.length > MOST_UNCOUNTED) this.#countUnsaved();
  }

  /** Reads a slice of what is new, from any copy of Parlor, and says whether it has caught up. */
  advance(): boolean {
    const isCaughtUp = this.#attemptRead(() => this.history.advance(), true);
    if (isCaughtUp) this.#countUnsaved();
    return isCaughtUp;
  }

  /** How much of the journal has been read, from 0 to 1. */
  progress(): number {
    return this.#attemptRead(() => this.history.progress(), 1);
  }

  /** Reads everything that is new. */
  catchUp(): void {
    let isCaughtUp = false;
    while (!isCaughtUp) isCaughtUp = this.advance();
  }

  #write(entries: readonly Entry[]): boolean {
    const hadFailed = this.writeProblem !== undefined;
    this.#unwritten = [...this.#unwritten.slice(-MOST_UNWRITTEN), ...entries.map(encode)];
    this.#attemptWrite(() => {
      if (hadFailed) prepare(this.options.path);
      // A short write names no cause. The next one does, or else it goes through.
      while (this.#unwritten.length > 0) {
        let written = append(this.options.path, this.#unwritten.join(''));
        this.#unwritten = this.#unwritten.filter((line) => {
          written -= Buffer.byteLength(line);
          const lacksOnlyItsNewline = written === -1;
          return written < 0 && !lacksOnlyItsNewline;
        });
      }
    });
    if (hadFailed && !this.writeProblem) {
      // What was counted as unsaved is in the journal now.
      this.#uncounted.length = 0;
      this.history.restart();
    }
    return !this.writeProblem;
  }

  #countUnsaved(): void {
    for (const entry of this.#uncounted.splice(0)) this.history.countUnsaved(entry);
  }

  #attemptWrite(write: () => void): void {
    try {
      write();
      this.writeProblem = undefined;
    } catch (error) {
      this.writeProblem = fileProblem(error);
    }
  }

  #attemptRead<Value>(read: () => Value, fallback: Value): Value {
    try {
      return read();
    } catch (error) {
      this.readProblem = fileProblem(error);
      return fallback;
    }
  }
}
