import { randomBytes } from 'node:crypto';
import { randomStream } from '#lib/random.ts';
import { type Clock, Journal, type JournalOptions } from './journal/journal.ts';
import { Lifetime, type RecallCause } from './journal/lifetime.ts';
import { SHELL_AUTHOR } from './journal/records.ts';
import type { Model, Notice } from './model.ts';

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
  /** Lifetime statistics. */
  readonly lifetime: Lifetime;
  /** The seed that was asked for, if any. */
  readonly seed: string | undefined;

  /** The records that this run resumed from, by tool. */
  readonly #resumed: Readonly<Record<string, object>>;
  readonly #journal: Journal;
  readonly #settings: Settings;
  readonly #randomKey: string;
  readonly #runId: string;
  readonly #states = new Map<Model, unknown>();
  readonly #used: Set<string>;
  #lastTab: string | undefined;
  #hasReadJournal = false;

  constructor(settings: Settings, models: readonly Model[], clock?: Clock) {
    const entropy = randomBytes(38);
    this.seed = settings.seed;
    this.#settings = settings;
    this.#randomKey = settings.seed ?? entropy.toString('hex', 0, 32);
    this.#runId = entropy.toString('base64url', 32);
    this.#journal = new Journal(settings.journal, models, clock);
    this.lifetime = new Lifetime(this.#journal, models, (cause) => this.#recall(cause));
    this.#resumed = this.#journal.resume();
    this.#used = new Set(Object.keys(this.#resumed));
    this.#lastTab = (this.#resumed[SHELL_AUTHOR.id] as { tab: string } | undefined)?.tab;
  }

  /** The warning to keep in sight while saving or reading fails. */
  get warning(): string | undefined {
    return this.#journal.warning;
  }

  /** The id of the tab that was last in front, in this run or the one that it resumed. */
  get lastTab(): string | undefined {
    return this.#lastTab;
  }

  /** Queues a record of the tab in front, if that has changed. */
  rememberTab(id: string): void {
    if (id !== this.#lastTab) this.#journal.queue(SHELL_AUTHOR.id, { tab: id });
    this.#lastTab = id;
  }

  /** A tool's current state. It is started when first asked for. */
  stateOf<State>(model: Model<State>): State {
    if (!this.#states.has(model)) this.#start(model);
    return this.#states.get(model) as State;
  }

  /** Whether a tool resumed from a record, or has made one. */
  isUsed(model: Model): boolean {
    if (this.#settings.setup[model.id]?.length) this.stateOf(model);
    return this.#used.has(model.id);
  }

  /** Runs an action through a tool's reducer, and queues its record for `save`. */
  dispatch<State, Action>(model: Model<State, Action>, action: Action): Notice | undefined {
    const { state, record, notice } = model.reduce(this.stateOf(model), action);
    this.#states.set(model, state);
    if (record) {
      this.#journal.queue(model.id, record);
      this.#used.add(model.id);
    }
    return notice;
  }

  /** Writes the queued records. This comes before their results are shown. */
  save(): void {
    this.#journal.save();
  }

  /** Tries once more to save, and caches what has been read. It gives the sentences to print on leaving. */
  close(): string[] {
    if (!this.#settings.journal.saves) return [];
    this.#journal.save();
    this.#journal.retry();
    const reading = this.lifetime.catchUp();
    for (let steps = 0; steps < CLOSING_STEPS; steps++) if (reading.next().done) break;
    const skipped = this.lifetime.takeSkippedText();
    this.#journal.reader?.cache();
    return [skipped, this.#journal.lossText].filter((text) => text !== undefined);
  }

  #start(model: Model): void {
    const random = randomStream(this.#randomKey, model.id);
    this.#states.set(model, model.start(random, this.#resumed[model.id], this.#runId));
    if (this.#hasReadJournal && model.recall)
      this.dispatch(model, model.recall(this.lifetime.tallies[model.id]));
    for (const action of this.#settings.setup[model.id] ?? []) this.dispatch(model, action);
  }

  /** A run that starts fresh is told nothing of the journal, but its own reset makes it forget too. */
  #recall(cause: RecallCause): void {
    if (cause === 'read' && !this.#settings.journal.resumes) return;
    if (cause === 'read') this.#hasReadJournal = true;
    for (const model of this.#states.keys()) {
      if (!model.recall) continue;
      const tally = cause === 'read' ? this.lifetime.tallies[model.id] : model.statistics?.empty();
      this.dispatch(model, model.recall(tally));
    }
  }
}
