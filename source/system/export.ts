import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inform, type Notice } from '#core/model.ts';
import { printable } from '#lib/text.ts';
import { PRIVATE_FILE, plainCause } from './files.ts';

/** The name may come from what a user typed, so it keeps nothing that a path or a shell gives a meaning to. */
function safeStem(stem: string): string {
  const words = stem.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}._]*/gu);
  return words?.join('-') ?? 'parlor';
}

/** Writes a file that must not exist yet. If that fails part of the way, no file is left. */
function writeNewFile(path: string, text: string): void {
  const file = openSync(path, 'wx', PRIVATE_FILE);
  try {
    try {
      writeFileSync(file, text);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}

/** Writes a new file that only its owner can read in the working folder, and says what came of it. */
export function exportFile(wanted: string, text: string): Notice {
  const extension = /\.\w+$/.exec(wanted)?.[0] ?? '';
  const stem = safeStem(wanted.slice(0, wanted.length - extension.length));
  for (let copy = 1; ; copy++) {
    try {
      const path = join(process.cwd(), `${stem}${copy > 1 ? `-${copy}` : ''}${extension}`);
      writeNewFile(path, text);
      return inform(`Wrote ${printable(path)}.`);
    } catch (error) {
      const isNameTaken = (error as NodeJS.ErrnoException).code === 'EEXIST';
      if (!isNameTaken)
        return { tone: 'refusal', text: `Cannot write ${stem}${extension} here: ${plainCause(error)}.` };
    }
  }
}
