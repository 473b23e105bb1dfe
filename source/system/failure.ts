import { writeSync } from 'node:fs';
import { causeOf } from '#lib/text.ts';

/** Prints the one message that an unexpected error gets, and exits 1. */
export function exitWithFailure(error: unknown): never {
  try {
    writeSync(2, `parlor: unexpected error: ${causeOf(error)}\n`);
  } catch {
    // There is nowhere left to say it.
  }
  process.exit(1);
}
