import { mkdirSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf } from '#lib/text.ts';

/** Permissions that leave a file to its owner alone. */
export const PRIVATE_FILE = 0o600;

// Short enough to be seen whole in the narrowest terminal.
const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the quota is used up',
  EFBIG: 'the file is too large',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'a file blocks the path',
  EISDIR: 'the journal is a folder',
  ENOENT: 'the folder is missing',
  ENXIO: 'the journal is not a file',
};

/** The cause of a failed operation on a file, in plain words. */
export function plainCause(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return CAUSES[code] ? `${CAUSES[code]} (${code})` : causeOf(error);
}

/** What the system knows of a path, or nothing if it is missing. Any other failure is thrown. */
export function statIfPresent(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    // Node's own `throwIfNoEntry: false` also passes over a file that stands where a folder should be.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/**
 * Makes a folder and its parents for their owner alone, as XDG asks. Node's own recursive mkdir is not used,
 * since it never returns under a folder that cannot hold new ones, such as /proc.
 */
export function makeFolder(path: string): void {
  if (statIfPresent(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path, 0o700);
  } catch (error) {
    const wasMadeMeanwhile = (error as NodeJS.ErrnoException).code === 'EEXIST';
    if (!wasMadeMeanwhile) throw error;
  }
}

/** Replaces a file in one step, so that another process reads either the old one or the new. */
export function replaceFile(path: string, contents: string | Buffer, mode = 0o666): void {
  const draft = `${path}.${process.pid}`;
  try {
    writeFileSync(draft, contents, { mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
