import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

const FILE_NAME = 'journal.jsonl';

function homeFolder(env: NodeJS.ProcessEnv): string | undefined {
  try {
    return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir() || undefined;
  } catch {
    // A user with no entry in the system's list has no home.
    return undefined;
  }
}

function inHome(env: NodeJS.ProcessEnv, path: string): string | undefined {
  const home = homeFolder(env);
  return home && join(home, path);
}

/** The data folder, and the one that a setting would name if it were taken letter for letter. */
function foldersOf(env: NodeJS.ProcessEnv): { folder: string | undefined; literal?: string } {
  const { PARLOR_HOME: chosen, XDG_DATA_HOME: xdg, LOCALAPPDATA: appData } = env;
  if (chosen) {
    return /^~($|[/\\])/.test(chosen)
      ? { folder: inHome(env, chosen.slice(1)), literal: chosen }
      : { folder: chosen };
  }
  if (process.platform === 'darwin') return { folder: inHome(env, 'Library/Application Support/parlor') };
  if (process.platform === 'win32')
    return { folder: appData ? join(appData, 'parlor/Data') : inHome(env, 'AppData/Local/parlor/Data') };
  if (xdg && isAbsolute(xdg)) return { folder: join(xdg, 'parlor') };
  const folder = inHome(env, '.local/share/parlor');
  return xdg ? { folder, literal: join(xdg, 'parlor') } : { folder };
}

/**
 * Where the journal lives: in `PARLOR_HOME`, or else in the platform's data folder. A user with no home
 * folder may have no such place.
 */
export function journalPath(env: NodeJS.ProcessEnv): string | undefined {
  const { folder, literal } = foldersOf(env);
  // Version 1.0 took `~` and a relative XDG_DATA_HOME literally, and what it saved there must still open.
  if (literal && existsSync(join(literal, FILE_NAME))) return resolve(literal, FILE_NAME);
  return folder && resolve(folder, FILE_NAME);
}
