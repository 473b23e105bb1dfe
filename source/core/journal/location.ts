import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where the journal lives: in `PARLOR_HOME`, or else in the platform's data folder. A user with no home may have neither. */
export function journalPath({ PARLOR_HOME }: NodeJS.ProcessEnv): string | undefined {
  // XDG says to ignore a relative path. env-paths would take it, and every working folder would get a journal.
  if (!isAbsolute(process.env.XDG_DATA_HOME ?? '')) delete process.env.XDG_DATA_HOME;
  try {
    const chosen = PARLOR_HOME?.replace(/^~(?=$|[/\\])/, () => homedir());
    return resolve(chosen || envPaths('parlor', { suffix: '' }).data, 'journal.jsonl');
  } catch {
    return undefined;
  }
}
