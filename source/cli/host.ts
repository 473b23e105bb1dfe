import type { ByteStream, InputLine } from '#system/lines.ts';

/** Reads what a person types, a line at a time. */
export interface LineEditor {
  /** Shows a prompt, and gives the next line, or nothing at the end of input. Ctrl+C rejects with `Interrupted`. */
  read(prompt: string): Promise<InputLine | undefined>;
  close(): void;
}

/** Where line mode prints: standard output is 1 and standard error is 2. */
export type Sink = (stream: 1 | 2, text: string) => void;

/** The process, as far as the command line sees it. Tests give one of their own. */
export interface ProcessHost {
  readonly env: NodeJS.ProcessEnv;
  readonly sink: Sink;
  isTerminal(stream: 0 | 1 | 2): boolean;
  input(): ByteStream;
  /** The time in milliseconds, from any starting point. */
  now(): number;
  /** Has Ctrl+C call `handler` instead of ending the process, until the function that it gives is called. */
  onInterrupt(handler: () => void): () => void;
  /** Has `step` run before the process exits, or ends by a signal or a closed terminal. Call it at most once. */
  beforeEnding(step: () => void): void;
  /** Ends the process by SIGINT, since a shell goes on with its loop after a mere exit status. */
  dieOfInterrupt?(): void;
  /** The width of a stream that is a terminal. */
  columns?(stream: 1 | 2): number | undefined;
  /** Opens an editor with history. `words` gives what Tab can complete. */
  openEditor?(words: () => readonly string[]): Promise<LineEditor>;
}
