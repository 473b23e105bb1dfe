import type { Model } from '#core/model.ts';
import type { Settings } from '#core/session.ts';
import type { Result } from '#lib/result.ts';
import type { Task } from '#lib/task.ts';
import type { ByteStream } from '#system/lines.ts';
import type { Conversation } from './conversation.ts';
import type { Output } from './output.ts';

/** A command-line option, or the operands of a command. */
export interface Flag {
  /** In commander's notation: `--max <number>`, or `<cards...>` for operands. */
  readonly syntax: string;
  readonly description: string;
  /** The only values that it takes. */
  readonly choices?: readonly string[];
  /** Values for Tab to offer, where the command itself decides what it takes. */
  readonly suggestions?: readonly string[];
  /** Values for Tab to offer that the user has saved, such as the names of plans. */
  savedValues?(context: Context): Promise<readonly string[]>;
  /** Which of the choices go with each of the command's operands, if that varies. */
  readonly choicesByOperand?: Readonly<Record<string, readonly string[]>>;
}

/** The options given, by their camel-case names. Of a repeated one, the last counts. */
export type Flags = Readonly<Record<string, string | boolean | undefined>>;

/** One use of an option. */
export interface GivenFlag {
  /** In camel case, as in `Flags`. */
  readonly name: string;
  readonly value: string | boolean;
}

/** Everything that a command runs with. */
export interface Context {
  readonly flags: Flags;
  /** The options in the order given, with repeats. */
  readonly flagsInOrder: readonly GivenFlag[];
  readonly operands: readonly string[];
  readonly settings: Settings;
  readonly models: readonly Model[];
  readonly output: Output;
  /** Whether standard input is a terminal. */
  readonly isInteractive: boolean;
  /** Whether a person is at the prompt: a terminal on both input and output, and no `--json`. */
  readonly hasPerson: boolean;
  /** Whether that person named the tool at the prompt, rather than on the command line. */
  readonly isVisiting: boolean;
  input(): ByteStream;
  /** Has `step` run before the process ends, even by a signal. Call it at most once. */
  beforeEnding(step: () => void): void;
  /**
   * Runs slow work. If it lasts, a terminal shows `label` and a percentage on standard error. Ctrl+C rejects
   * with `Interrupted`, which needs no catching: the run ends with status 130, or the prompt comes back.
   */
  runTask<Value>(label: string, task: Task<Value>): Promise<Value>;
}

/** What running a command comes to: an exit status, or a conversation to hold a line at a time. */
export type Outcome<State = undefined, Action = never> = number | Conversation<State, Action>;

/**
 * What `--help`, the completions and the man page say of a command, and how to load the rest.
 * `State` and `Action` are those of the tool's model.
 */
export interface Command<in out State = undefined, in out Action = never> {
  readonly summary: string;
  /** Shown after the summary in `--help`. It is wrapped to fit, but for lines that are indented. */
  readonly manual: string;
  /** A whole command line, with which `--help` ends. */
  readonly example: string;
  readonly flags: readonly Flag[];
  readonly operands?: Flag;
  /** The actions that the flags stand for, on screen and in line mode alike. */
  setup?(flags: Flags): Result<Action[]>;
  /** Whether the flags ask for an answer, so that even a terminal gets no dashboard. */
  answersAtOnce?(flags: Flags): boolean;
  /** Loads the module that runs it in line mode. Every start loads the definitions, but only one of these. */
  load(): Promise<{ run(context: Context): Outcome<State, Action> | Promise<Outcome<State, Action>> }>;
}
