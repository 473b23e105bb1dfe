import type { Task } from '#lib/task.ts';
import { inform, type Model, type Notice } from '../model.ts';
import {
  type Report,
  resetProblem,
  type Section,
  type Skipped,
  sectionsOf,
  skippedText,
  type Tallies,
} from '../report.ts';
import type { Journal } from './journal.ts';
import type { Scope } from './reader.ts';
import { countEntry, emptySummary, type Summary } from './summary.ts';

/** A read of this much is cached at once, so that being killed does not waste it. */
const WORTH_CACHING = 1024 * 1024;

/** Why the models are handed their tallies. */
export type RecallCause = 'read' | 'reset';

/** Lifetime statistics: the journal's results from every copy, with this run's unsaved ones on top. */
export class Lifetime {
  readonly #journal: Journal;
  readonly #models: readonly Model[];
  readonly #recall: (cause: RecallCause) => void;
  /** The read under way. It is kept here, so that dropping a `catchUp` loses no work. */
  #reading: Task<void> | undefined;
  #progress = 0;
  /** Names the run of results that the models were last told of. A reset or a changed journal begins another. */
  #recalled: string | undefined;
  #withUnsaved: { readonly key: string; readonly tallies: Tallies; length: number } | undefined;
  #sections: { readonly key: string; readonly list: readonly Section[] } | undefined;
  #report: Report | undefined;

  /** `recall` is called when the journal has first been read, and whenever the tallies have started again. */
  constructor(journal: Journal, models: readonly Model[], recall: (cause: RecallCause) => void = () => {}) {
    this.#journal = journal;
    this.#models = models;
    this.#recall = recall;
  }

  /** Each tool's tally, as far as the journal has been read. */
  get tallies(): Tallies {
    const { unsaved } = this.#journal;
    if (unsaved.length === 0) return this.#summary.tallies;
    const key = this.#key;
    if (this.#withUnsaved?.key !== key)
      this.#withUnsaved = { key, tallies: structuredClone(this.#summary.tallies), length: 0 };
    const { tallies, length } = this.#withUnsaved;
    for (const entry of unsaved.slice(length)) countEntry(tallies, entry, this.#models);
    this.#withUnsaved.length = unsaved.length;
    return tallies;
  }

  /** The lines passed over so far. */
  get skipped(): Skipped {
    return { ...this.#summary.skipped };
  }

  /** What Stats shows, as far as the journal has been read. It is the same object until something changes. */
  report(): Report {
    // Searching a lifetime for habits takes milliseconds, and most keys change no tally.
    const key = `${this.#key} ${this.#journal.unsaved.length}`;
    if (this.#sections?.key !== key) this.#sections = { key, list: sectionsOf(this.#models, this.tallies) };
    const [sections, progress] = [this.#sections.list, this.#progress];
    if (this.#report?.sections !== sections || this.#report.progress !== progress)
      this.#report = { sections, progress, skipped: this.skipped, isSaving: this.#journal.options.saves };
    return this.#report;
  }

  /** Saves what is queued, and reads whatever is new from any copy. With little to read, it takes one step. */
  *catchUp(scope: Scope = 'changes'): Task<void> {
    // A read that is under way looked at the journal before this call, and may miss what has happened since.
    if (this.#reading) yield* this.#read(scope);
    yield* this.#read(scope);
    this.#progress = 1;

    const { reader, unsaved, options } = this.#journal;
    const { lastReset } = this.#summary;
    if (lastReset) unsaved.forgetBefore(lastReset);
    if (options.saves && reader && reader.uncachedBytes >= WORTH_CACHING) reader.cache();
    const run = `${reader?.restarts} ${lastReset?.position}`;
    if (run === this.#recalled) return;
    this.#recalled = run;
    this.#recall('read');
  }

  /** Starts every figure again from nothing, if that can be saved. The next `catchUp` shows it. */
  reset(): Notice {
    const problem = this.#journal.options.saves ? undefined : resetProblem(this.report());
    if (problem) return { tone: 'refusal', text: problem };
    if (!this.#journal.saveReset())
      return { tone: 'refusal', text: `Nothing was reset: ${this.#journal.writeProblem}.` };
    this.#recall('reset');
    return inform('Statistics reset.');
  }

  /** A sentence on the skipped lines that the user has not been told of, in this run or an earlier one. */
  takeSkippedText(): string | undefined {
    const { reader, options, unsaved } = this.#journal;
    if (!reader || this.#progress < 1) return undefined;
    // The last line may be one that this run tore, and will complete once it can save.
    if (options.saves && unsaved.length > 0) return undefined;
    const [before, now] = [reader.reported, this.skipped];
    reader.reported = now;
    const text = skippedText({
      damaged: Math.max(0, now.damaged - before.damaged),
      newer: Math.max(0, now.newer - before.newer),
    });
    if (text && options.saves) reader.cache();
    return text;
  }

  get #summary(): Summary {
    return this.#journal.reader?.summary ?? emptySummary(this.#models);
  }

  get #key(): string {
    return `${this.#journal.reader?.revision} ${this.#journal.unsaved.revision}`;
  }

  *#read(scope: Scope): Task<void> {
    for (;;) {
      this.#journal.save();
      const step = this.#journal.attemptRead((reader) => {
        this.#reading ??= reader.read(scope);
        return this.#reading.next();
      });
      if (!step || step.done) break;
      // A share of 1 stands for a finished read.
      this.#progress = Math.min(step.value, 0.999);
      yield this.#progress;
    }
    this.#reading = undefined;
  }
}
