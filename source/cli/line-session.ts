import type { Model } from '#core/model.ts';
import { Session } from '#core/session.ts';
import { finish } from '#lib/task.ts';
import { printable } from '#lib/text.ts';
import type { Context } from './command.ts';
import type { Output } from './output.ts';

/** A session in line mode, which saves before it prints, and reports trouble with the journal once. */
export class LineSession {
  readonly session: Session;
  readonly #output: Output;
  readonly #saves: boolean;
  readonly #path: string;
  readonly #beforeEnding: Context['beforeEnding'];
  readonly #runTask: Context['runTask'];
  readonly #hasPrompt: boolean;
  #warning: string | undefined;
  #isGuarded = false;
  #isClosed = false;

  constructor({ settings, models, output, hasPerson, beforeEnding, runTask }: Context) {
    // Only a person can ask for statistics in the middle of a run.
    const journal = { ...settings.journal, discardsUnsaved: !hasPerson };
    this.session = new Session({ ...settings, journal }, models);
    this.#output = output;
    this.#beforeEnding = beforeEnding;
    this.#runTask = runTask;
    this.#hasPrompt = hasPerson;
    this.#saves = journal.saves;
    this.#path = printable(journal.path ?? '');
    this.#readJournal();
  }

  /** Reads the journal, with progress if that takes long. Call it before anything else. */
  async start(): Promise<void> {
    if (this.#saves) await this.#runTask('Reading your saved data', this.session.lifetime.catchUp());
  }

  /** Gets a tool ready for its first line. */
  open(model: Model, opening: readonly unknown[] = []): void {
    for (const action of opening) this.session.dispatch(model, action);
  }

  /** Takes in what other copies have saved, such as a reset. Call it when input arrives, before answering. */
  refresh(): void {
    if (this.#saves) finish(this.session.lifetime.catchUp('appends'));
  }

  /** Saves what has been played, and then writes out what has been said about it, and any prompt. */
  flush(prompt = ''): void {
    this.session.save();
    const { warning } = this.session;
    if (warning && warning !== this.#warning) this.#output.warn(warning);
    this.#warning = warning;
    if (warning) this.#guard();
    if (prompt) this.#output.print(prompt);
    this.#output.flush();
  }

  /** Ends the session, and says what could not be saved. */
  close(): void {
    this.flush();
    this.#readJournal();
    this.#closeSession();
  }

  #closeSession(): void {
    this.#isClosed = true;
    for (const sentence of this.session.close()) this.#output.warn(sentence);
  }

  // Until saving fails there is nothing to lose, and a signal that is not caught ends even a blocked write.
  #guard(): void {
    if (this.#isGuarded || !this.#saves) return;
    this.#isGuarded = true;
    this.#beforeEnding(() => {
      if (!this.#isClosed) this.#closeSession();
      this.#output.flushWarnings(this.#hasPrompt);
    });
  }

  #readJournal(): void {
    if (!this.#saves) return;
    finish(this.session.lifetime.catchUp());
    const skipped = this.session.lifetime.takeSkippedText();
    if (skipped) this.#output.warn(`${skipped} (${this.#path})`);
  }
}
