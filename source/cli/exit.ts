/** The exit statuses. */
export const EXIT = { ok: 0, refused: 1, usage: 2, interrupted: 130 } as const;

/** Thrown when Ctrl+C stops whatever was being waited for. */
export class Interrupted extends Error {}
