import { randomBytes } from 'node:crypto';
import { randomStream } from '../lib/random.ts';
import type { Model, Notice } from '../models/model.ts';
import { Journal, type JournalOptions } from './journal/journal.ts';
import type { Entry } from './journal/records.ts';

/** What the command line settled, as plain data. */
export interface Settings {
  readonly seed: string | undefined;
  readonly journal: JournalOptions;
  /** The actions that flags such as `--classic` stand for, by tool. */
  readonly setup: Readonly<Record<string, readonly unknown[]>>;
}

/** The state of every tool in one run. The dashboard and line mode both play through it. */
export class Session {
  readonly journal: Journal;
  /** The records that this run resumed from, by tool. */
  readonly resumed: Readonly<Record<string, object>>;

  readonly #settings: Settings;
  readonly #seed: string;
  readonly #states = new Map<Model, unknown>();
  readonly #unwritten: Entry[] = [];

  constructor(settings: Settings, models: readonly Model[]) {
    this.#settings = settings;
    this.#seed = settings.seed ?? randomBytes(32).toString('hex');
    this.journal = new Journal(settings.journal, models);
    this.resumed = this.journal.resume();
  }

  /** A tool's current state. It is started when first asked for. */
  stateOf<State>(model: Model<State>): State {
    if (!this.#states.has(model)) this.#start(model, []);
    return this.#states.get(model) as State;
  }

  /** Runs an action through a tool's reducer, and queues its record for `save`. */
  dispatch<State, Action>(model: Model<State, Action>, action: Action): Notice | undefined {
    const { state, record, notice } = model.reduce(this.stateOf(model), action);
    this.#states.set(model, state);
    if (record) this.queue({ tool: model.id, record });
    return notice;
  }

  /** Queues an entry for `save`. */
  queue(entry: Entry): void {
    this.#unwritten.push(entry);
  }

  /** Writes the queued records. This comes before their results are shown. */
  save(): void {
    this.journal.record(this.#unwritten.splice(0));
  }

  /** Hands a tool its lifetime tally, unless this run starts fresh. */
  recall(model: Model): void {
    if (!model.recall || !this.#settings.journal.resumes) return;
    const action = model.recall(this.journal.history.tallies[model.id]);
    if (this.#states.has(model)) this.dispatch(model, action);
    else this.#start(model, [action]);
  }

  #start(model: Model, firstActions: readonly unknown[]): void {
    this.#states.set(model, model.start(randomStream(this.#seed, model.id), this.resumed[model.id]));
    for (const action of [...firstActions, ...(this.#settings.setup[model.id] ?? [])])
      this.dispatch(model, action);
  }
}
