import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Makes a folder and its parents. Node's own recursive mkdir never returns where one cannot hold new ones, as under /proc. */
export function makeFolder(path: string, mode = 0o777): void {
  if (statSync(path, { throwIfNoEntry: false })) return;
  if (dirname(path) !== path) makeFolder(dirname(path), mode);
  try {
    mkdirSync(path, mode);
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
