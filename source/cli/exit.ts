/** The exit statuses. */
export const EXIT = { ok: 0, refused: 1, usage: 2, interrupted: 130 } as const;

/** The lines that end a script, or a visit to the prompt. */
export const QUIT_WORDS: readonly string[] = ['quit', 'exit', 'q'];

/** Thrown when Ctrl+C stops whatever was being waited for. */
export class Interrupted extends Error {}
