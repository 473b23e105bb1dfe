import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newHome } from './running.ts';

/** What every benchmark is given. */
export interface BenchOptions {
  /** The launcher of another build, to take turns with. */
  readonly other?: string;
}

/** The launcher in a built checkout or its `dist`, or the launcher itself. */
export function findLauncher(path: string): string | undefined {
  const places = [join(path, 'dist/parlor.cjs'), join(path, 'parlor.cjs'), path];
  return places.find((place) => place.endsWith('parlor.cjs') && existsSync(place));
}

/** Copies a build without its code cache, so that what was run before cannot matter, and gives the launcher. */
export function freshCopy(launcher: string): string {
  const from = dirname(launcher);
  const to = newHome();
  for (const name of readdirSync(from))
    if (name.endsWith('.cjs')) copyFileSync(join(from, name), join(to, name));
  return join(to, 'parlor.cjs');
}
