import type { Notice } from '#core/model.ts';
import type { Session } from '#core/session.ts';
import type { Result } from '#lib/result.ts';
import type { Task } from '#lib/task.ts';
import type { Reply } from './output.ts';

/** How a tool is played a line at a time. */
export interface Conversation<State, Action> {
  /** Actions that put the tool in the mode that the flags ask for, whatever was resumed. */
  readonly opening?: readonly Action[];
  /** Through a pipe, and with `--json`. A tool without it offers a conversation only when `hasPerson`. */
  readonly script?: ScriptDialogue<State, Action>;
  readonly person: PersonDialogue<State, Action>;
}

/** A tool's lines for a script: one reply for each line. */
export interface ScriptDialogue<State, Action> {
  /** Whether the greeting holds a question, so that a pipe needs it too. */
  readonly speaksFirst?: boolean;
  greet(state: State): string;
  read(line: string, state: State): Result<Action>;
  reply(state: State, action: Action, note: string | undefined): Reply;
}

/** A tool's lines for a person: results first, in sentences, with no art. */
export interface PersonDialogue<State, Action> {
  /** What `help` lists, and near misses are matched to. The prompt adds `help`, `quit` and the tools. */
  readonly words: readonly Word<State, Action>[];
  /** Said at each arrival in the tool. */
  greet(state: State): string;
  /** Reads a line that no word's `answer` took. */
  read?(line: string, state: State): Result<Action>;
  /** What to say once an action from `read` is done. `note` is the reducer's notice. */
  reply?(state: State, action: Action, note: string | undefined): string;
  /** Runs after the greeting, to ask for whatever the tool needs. */
  afterGreeting?(prompt: Prompt<State, Action>): Promise<void> | void;
  /** Runs after each reply, to ask a question such as whether to play again. */
  afterReply?(prompt: Prompt<State, Action>, action: Action): Promise<void> | void;
}

/** Something that a person can type. */
export interface Word<State, Action> {
  /** What is typed in lower case, and what it stands before in capitals: `odds`, `give up`, `draw N`, `NUMBER`. */
  readonly syntax: string;
  readonly meaning: string;
  /** Whether `help` leaves it out, as a second name of another word. */
  readonly isSynonym?: boolean;
  /** Whether it belongs to the tool's present mode. */
  when?(state: State): boolean;
  /** The action that it stands for, where that is all it does. It is answered like an action from `read`. */
  readonly action?: Action;
  /**
   * Handles the line in place of `read`, and gives what to say. `rest` is the text after the word, as typed,
   * and is empty unless the syntax has capitals.
   */
  answer?(prompt: Prompt<State, Action>, rest: string): Promise<string | undefined> | string | undefined;
}

/** What a tool can do while a person is at its prompt. */
export interface Prompt<State, Action> {
  /** The tool's state at this moment. */
  readonly state: State;
  /** The session that every tool of this visit plays through, with its journal. */
  readonly session: Session;
  /** Runs an action. Its record is saved before anything more is shown. Its notice is left to the caller. */
  dispatch(action: Action): Notice | undefined;
  say(text: string): void;
  /** Asks for a line, which may be blank. It gives nothing if the person quits, asks for help or names a tool. */
  ask(question: string): Promise<string | undefined>;
  /** Asks for yes or no. Any other line counts as no, and is then read as ordinary input. */
  confirm(question: string): Promise<boolean>;
  /** Runs slow work with progress. Ctrl+C stops it, and the prompt comes back. */
  runTask<Value>(label: string, task: Task<Value>): Promise<Value>;
}
