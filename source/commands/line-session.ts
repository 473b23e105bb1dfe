import type { Model } from '../models/model.ts';
import { Session } from '../system/session.ts';
import type { Context } from './command.ts';
import type { Output } from './output.ts';
import { settleJournal } from './settle-journal.ts';

/** A session in line mode, which saves before it prints, and reports trouble with the journal once. */
export class LineSession {
  readonly session: Session;
  readonly #output: Output;
  readonly #saves: boolean;
  #warning: string | undefined;

  constructor({ settings, models, output }: Context) {
    this.session = new Session(settings, models);
    this.#output = output;
    this.#saves = settings.journal.saves;
    this.#settle();
  }

  /** Gets a tool ready for its first line. */
  open(model: Model, opening: readonly unknown[] = []): void {
    this.session.recall(model);
    for (const action of opening) this.session.dispatch(model, action);
  }

  /** Saves what has been played, and then writes out what has been said about it, and any prompt. */
  flush(prompt = ''): void {
    this.session.save();
    const { warning } = this.session.journal;
    if (warning && warning !== this.#warning) this.#output.warn(warning);
    this.#warning = warning;
    if (prompt) this.#output.print(prompt);
    this.#output.flush();
  }

  /** Ends the session. */
  close(): void {
    this.flush();
    this.#settle();
  }

  #settle(): void {
    if (this.#saves) settleJournal(this.session.journal, this.#output, true);
  }
}
