import { writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { inform, type Notice } from '#core/model.ts';
import { printable } from '#lib/text.ts';
import { plainCause } from './files.ts';

/** Writes a new file that only its owner can read in the working folder, and says what came of it. */
export function exportFile(wanted: string, text: string): Notice {
  // The name may come from what a user typed, so it keeps nothing that a path or a shell gives a meaning to.
  const { name, ext } = parse(wanted.replace(/[^\p{L}\p{M}\p{N}._]+/gu, '-').replace(/^[-.]+(?=.*\.)/, ''));
  for (let copy = 1; ; copy++) {
    try {
      const path = join(process.cwd(), `${name}${copy > 1 ? `-${copy}` : ''}${ext}`);
      writeFileSync(path, text, { flag: 'wx', mode: 0o600 });
      return inform(`Wrote ${printable(path)}.`);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST')
        return { tone: 'refusal', text: `Cannot write ${name}${ext} here: ${plainCause(error)}.` };
    }
  }
}
