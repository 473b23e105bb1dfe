import { Journal } from '#core/journal/journal.ts';
import type { Model } from '#core/model.ts';
import { Session, type Settings } from '#core/session.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { finish } from '#lib/task.ts';
import { printable } from '#lib/text.ts';
import type { Context } from './command.ts';

const READING = 'Reading your saved data';

function reportSkipped(journal: Journal, { output, settings }: Context): void {
  const skipped = journal.takeSkippedText();
  if (skipped) output.warn(`${skipped} (${printable(settings.journal.path ?? '')})`);
}

function readingSettings({ settings }: Context): Settings {
  return { ...settings, journal: { ...settings.journal, resumes: false, saves: false } };
}

/** Reads the whole journal for a command that answers at once, whether or not the run saves. */
export async function readJournal(context: Context): Promise<Result<Journal>> {
  const journal = new Journal(readingSettings(context).journal, context.models);
  await context.runTask(READING, journal.catchUp());
  if (journal.warning) return fail(journal.warning);
  reportSkipped(journal, context);
  if (context.flags.save !== false) journal.cache();
  return ok(journal);
}

/** A session for a command that answers at once. It starts fresh, and saves only changes to the tool's library. */
export async function openLibrary(context: Context, model: Model): Promise<Result<Session>> {
  const journal = await readJournal(context);
  if (!journal.ok) return journal;
  const session = new Session(readingSettings(context), context.models, undefined, journal.value);
  session.refreshLibrary(model);
  return ok(session);
}

/** A session in line mode, which saves before it prints, and reports trouble with the journal once. */
export class LineSession {
  readonly #context: Context;
  readonly #opened = new Set<Model>();
  #session: Session | undefined;
  #warning: string | undefined;
  #isGuarded = false;
  #isClosed = false;

  constructor(context: Context) {
    // Only a person can ask for statistics in the middle of a run.
    const journal = { ...context.settings.journal, discardsUnsaved: !context.hasPerson };
    this.#context = { ...context, settings: { ...context.settings, journal } };
  }

  get session(): Session {
    if (!this.#session) throw new Error('The line session has not been started.');
    return this.#session;
  }

  /** Reads the journal, with progress if that takes long. Call it before anything else. */
  async start(): Promise<void> {
    const { settings, models, runTask } = this.#context;
    this.#session = await runTask(READING, Session.open(settings, models));
    reportSkipped(this.#session.journal, this.#context);
  }

  /** Gets a tool ready for its first line. */
  open(model: Model, opening: readonly unknown[] = []): void {
    this.#opened.add(model);
    for (const action of opening) this.session.dispatch(model, action);
  }

  /** Takes in what other copies have saved, such as a reset. Call it when input arrives, before answering. */
  refresh(): void {
    const { settings, output, hasPerson } = this.#context;
    const hasLibrary = [...this.#opened].some(({ library }) => library);
    if (!settings.journal.saves && !hasLibrary) return;
    // Checking the whole journal at each line would slow two scripts that save at once.
    finish(this.session.journal.catchUp(!hasPerson));
    for (const model of this.#opened) {
      this.session.refreshLibrary(model);
      const action = this.session.adoption(model);
      const notice = action === undefined ? undefined : this.session.dispatch(model, action);
      if (notice && hasPerson) output.print(`${notice.text}\n`);
    }
  }

  /** Saves what has been played, and then writes out what has been said about it, and any prompt. */
  flush(prompt = ''): void {
    const { output } = this.#context;
    this.session.save();
    const { warning } = this.session;
    if (warning && warning !== this.#warning) output.warn(warning);
    this.#warning = warning;
    if (warning) this.#guard();
    if (prompt) output.print(prompt);
    output.flush();
  }

  /** Ends the session, and says what could not be saved. */
  close(): void {
    this.flush();
    if (this.#context.settings.journal.saves) {
      finish(this.session.journal.catchUp());
      reportSkipped(this.session.journal, this.#context);
    }
    this.#closeSession();
  }

  #closeSession(): void {
    this.#isClosed = true;
    for (const sentence of this.session.close()) this.#context.output.warn(sentence);
  }

  // Until saving fails there is nothing to lose, and a signal that is not caught ends even a blocked write.
  #guard(): void {
    const { settings, output, hasPerson, beforeEnding } = this.#context;
    if (this.#isGuarded || !settings.journal.saves) return;
    this.#isGuarded = true;
    beforeEnding(() => {
      if (!this.#isClosed) this.#closeSession();
      output.flushWarnings(hasPerson);
    });
  }
}
