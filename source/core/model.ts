import * as v from 'valibot';
import type { Random } from '#lib/random.ts';
import type { Statistics } from './statistics.ts';

/** Something to tell the user about their last action. */
export interface Notice {
  /** A refusal means that nothing changed. */
  readonly tone: 'refusal' | 'info';
  readonly text: string;
}

/** What a reducer returns: the next state, and any effects as data. */
export interface Step<State, Saved = object> {
  readonly state: State;
  /** Goes into the journal before the state is shown. */
  readonly record?: Saved | undefined;
  readonly notice?: Notice | undefined;
}

/**
 * What the user of a tool saves by name. Unlike results, it belongs to every run, whatever the seed. A change
 * to it is saved at once, or else refused.
 */
export interface Library<Action, Saved, Resumed> {
  /** Whether a record changes the library. */
  isChangedBy(record: Saved): boolean;
  /** The action that hands the tool the library as the journal has it. */
  adopt(saved: Resumed | undefined): Action;
  /** Why a record that has just been saved had no effect, if it had none: another copy may have taken its name. */
  conflict(saved: Resumed | undefined, record: Saved): string | undefined;
}

/** The rules of one tool. A model never sees the clock, a file or the terminal. */
export interface Model<State = unknown, Action = unknown, Saved = object, Tally = unknown, Resumed = Saved> {
  /** Names the tool's command, its random stream and its records. */
  readonly id: string;
  /** Checks a record as it is read. A tool that saves nothing has none. */
  readonly schema?: v.GenericSchema<unknown, Saved>;
  readonly statistics?: Statistics<Saved, Tally>;
  readonly library?: Library<Action, Saved, Resumed>;
  /**
   * Adds a record to what the tool resumes from, which is plain JSON and outlives a reset of the statistics.
   * Without this, a tool resumes from its last record.
   */
  fold?(before: Resumed | undefined, record: Saved): Resumed | undefined;
  /**
   * The state to open on: where the tool's records left off, or a fresh one. `runId` differs in every run,
   * whatever the seed, so that a tool can name what it begins.
   */
  start(random: Random, saved?: Resumed, runId?: string): State;
  reduce(state: State, action: Action): Step<State, Saved>;
  /**
   * The action to take before the next input, if another copy of Parlor has saved records of this tool or the
   * journal has been replaced. `saved` is what a new start with the same options would resume from.
   */
  adopt?(saved: Resumed | undefined): Action | undefined;
  /** The action that hands the tool its lifetime tally, when it starts and after a reset. */
  recall?(tally: Tally): Action;
  /**
   * A millisecond or two of work that can be done ahead of need, if any is left. The dashboard does it
   * between keys. No result may depend on whether it was done.
   */
  idleWork?(state: State): Action | undefined;
}

/** A step that changes nothing and says why. */
export function refuse<State>(state: State, text: string): Step<State, never> {
  return { state, notice: { tone: 'refusal', text } };
}

/** A notice that only informs. */
export function inform(text: string): Notice {
  return { tone: 'info', text };
}

/** The schema of a saved count: a whole number from zero. */
export const countSchema: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
