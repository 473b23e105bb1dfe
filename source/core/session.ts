import { entropy, randomStream } from '#lib/random.ts';
import { finish, type Task } from '#lib/task.ts';
import { type Clock, Journal, type JournalOptions } from './journal/journal.ts';
import { SHELL } from './journal/records.ts';
import type { Model, Notice } from './model.ts';
import { resetProblem } from './report.ts';

/** What the command line settled, as plain data. */
export interface Settings {
  readonly seed: string | undefined;
  readonly journal: JournalOptions;
  /** The actions that flags such as `--classic` stand for, by tool. */
  readonly setup: Readonly<Record<string, readonly unknown[]>>;
}

/** How many steps of reading may hold up the exit. The next start reads what is left. */
const CLOSING_STEPS = 25;

/** The state of every tool in one run. The dashboard and line mode both play through it. */
export class Session {
  readonly journal: Journal;
  /** The seed that was asked for, if any. */
  readonly seed: string | undefined;

  readonly #settings: Settings;
  readonly #randomKey: string;
  readonly #runId: string;
  readonly #states = new Map<Model, unknown>();
  /** The journal's `othersMark` that each started tool has taken up. */
  readonly #marks = new Map<Model, string>();
  /** What the journal held for each tool when it was last handed its library. */
  readonly #libraries = new Map<Model, object | undefined>();
  #lastTab: string | undefined;

  /** Makes a session as a task, so that a long first read of the journal can show progress. */
  static *open(settings: Settings, models: readonly Model[]): Task<Session> {
    const journal = new Journal(settings.journal, models);
    if (settings.journal.saves) yield* journal.catchUp();
    return new Session(settings, models, undefined, journal);
  }

  constructor(settings: Settings, models: readonly Model[], clock?: Clock, alreadyRead?: Journal) {
    this.seed = settings.seed;
    this.#settings = settings;
    this.#randomKey = settings.seed ?? entropy(32).toString('hex');
    this.#runId = entropy(6).toString('base64url');
    this.journal = alreadyRead ?? new Journal(settings.journal, models, clock);
    if (!alreadyRead && settings.journal.saves) finish(this.journal.catchUp());
    this.#lastTab = (this.#resumed(SHELL) as { tab: string } | undefined)?.tab;
    this.journal.onRestart = () => {
      if (settings.journal.resumes) this.#recall(...this.#states.keys());
    };
  }

  /** The warning to keep in sight while saving or reading fails. */
  get warning(): string | undefined {
    return this.journal.warning;
  }

  /** The id of the tab that was last in front, in this run or the one that it resumed. */
  get lastTab(): string | undefined {
    return this.#lastTab;
  }

  /** Queues a record of the tab in front, if that has changed. */
  rememberTab(id: string): void {
    if (id !== this.#lastTab) this.journal.queue(SHELL, { tab: id });
    this.#lastTab = id;
  }

  /** A tool's current state. It is started when first asked for. */
  stateOf<State>(model: Model<State>): State {
    if (!this.#states.has(model)) this.#start(model);
    return this.#states.get(model) as State;
  }

  /** Runs an action through a tool's reducer, and queues its record for `save`. */
  dispatch<State, Action>(model: Model<State, Action>, action: Action): Notice | undefined {
    const { state, record, notice } = model.reduce(this.stateOf(model), action);
    if (record && model.library?.isChangedBy(record))
      return this.#changeLibrary(model, state, record) ?? notice;
    this.#states.set(model, state);
    if (record) this.journal.queue(model.id, record);
    return notice;
  }

  /** Hands a tool its library, if the journal has news of it. Catch the journal up first. */
  refreshLibrary(model: Model): void {
    const saved = this.journal.savedBy(model.id);
    if (!model.library || saved === this.#libraries.get(model)) return;
    this.#libraries.set(model, saved);
    this.dispatch(model, model.library.adopt(saved));
  }

  /** The action with which a tool takes up what other copies have saved, if they have. Catch the journal up first. */
  adoption<Action>(model: Model<unknown, Action>): Action | undefined {
    // The journal lacks this run's unsaved records, so taking it up would undo them.
    if (!this.#settings.journal.saves || !this.#states.has(model) || this.journal.hasUnsaved)
      return undefined;
    const mark = this.journal.othersMark(model.id);
    if (mark === this.#marks.get(model)) return undefined;
    this.#marks.set(model, mark);
    return model.adopt?.(this.#resumed(model.id));
  }

  /** Writes the queued records. This comes before their results are shown. */
  save(): void {
    this.journal.save();
  }

  /** Starts every figure again from nothing, if that can be saved. */
  resetStatistics(): Notice {
    const { saves, resumes } = this.#settings.journal;
    const refusal = saves ? undefined : resetProblem(this.journal.report());
    if (refusal) return { tone: 'refusal', text: refusal };
    const notice = this.journal.reset();
    finish(this.journal.catchUp());
    // A run that starts fresh is told nothing of the journal, but its own reset makes it forget too.
    if (!resumes && notice.tone === 'info') this.#recall(...this.#states.keys());
    return notice;
  }

  /** Tries once more to save, and caches what has been read. It gives the sentences to print on leaving. */
  close(): string[] {
    if (!this.#settings.journal.saves) return [];
    const reading = this.journal.catchUp();
    for (let steps = 0; steps < CLOSING_STEPS; steps++) if (reading.next().done) break;
    const skipped = this.journal.takeSkippedText();
    this.journal.cache();
    return [skipped, this.journal.lossText].filter((text) => text !== undefined);
  }

  /** Saves a record and reads it back, since another copy may have got in first. It gives a refusal if either fails. */
  #changeLibrary(model: Model, state: unknown, record: object): Notice | undefined {
    const cause = this.journal.saveNow(model.id, record);
    if (cause) return { tone: 'refusal', text: `Nothing was saved: ${cause}.` };
    finish(this.journal.catchUp());
    const conflict = model.library?.conflict(this.journal.savedBy(model.id), record);
    if (!conflict) this.#states.set(model, state);
    this.refreshLibrary(model);
    return conflict ? { tone: 'refusal', text: conflict } : undefined;
  }

  #resumed(tool: string): object | undefined {
    return this.#settings.journal.resumes ? this.journal.savedBy(tool) : undefined;
  }

  #start(model: Model): void {
    const random = randomStream(this.#randomKey, model.id);
    this.#states.set(model, model.start(random, this.#resumed(model.id), this.#runId));
    this.#marks.set(model, this.journal.othersMark(model.id));
    if (this.#settings.journal.resumes) this.#recall(model);
    for (const action of this.#settings.setup[model.id] ?? []) this.dispatch(model, action);
  }

  #recall(...models: readonly Model[]): void {
    for (const model of models)
      if (model.recall) this.dispatch(model, model.recall(this.journal.tallies[model.id]));
  }
}
