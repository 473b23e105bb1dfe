import type { Result } from '../lib/result.ts';
import type { Model } from '../models/model.ts';
import type { Settings } from '../system/session.ts';
import type { Output } from './output.ts';

/** A command-line option. */
export interface Flag {
  /** In commander's notation: `--max <number>`. */
  readonly syntax: string;
  readonly description: string;
  readonly choices?: readonly string[];
}

/** The options given, by their camel-case names. */
export type Flags = Readonly<Record<string, string | boolean | undefined>>;

/** Everything that a command runs with. */
export interface Context {
  readonly flags: Flags;
  readonly settings: Settings;
  readonly models: readonly Model[];
  readonly output: Output;
  readonly isInteractive: boolean;
  input(): AsyncIterable<Uint8Array>;
}

/** The exit statuses. */
export const EXIT = { ok: 0, refused: 1, usage: 2 } as const;

/** A tool's side on the command line. */
export interface Command<Action = unknown> {
  readonly summary: string;
  /** Shown after the options in `--help`. */
  readonly manual: string;
  readonly flags: readonly Flag[];
  /** The actions that the flags stand for, on screen and in line mode alike. */
  setup?(flags: Flags): Result<Action[]>;
  /** Whether the flags ask for an answer, so that even a terminal gets no dashboard. */
  answersAtOnce?(flags: Flags): boolean;
  /** Runs in line mode, and gives the exit status. */
  run(context: Context): Promise<number> | number;
}
