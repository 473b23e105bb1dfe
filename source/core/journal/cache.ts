import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '#lib/random.ts';
import { finish } from '#lib/task.ts';
import { VERSION } from '#lib/version.ts';
import { replaceFile } from '#system/files.ts';
import type { Model } from '../model.ts';
import type { Skipped } from '../report.ts';
import { checksumOf } from './checksum.ts';
import { PRIVATE_FILE } from './file.ts';
import { emptySummary, type Summary } from './summary.ts';

/** What one run leaves for the next, so that it need not read the journal again. */
export interface Cached {
  readonly summary: Summary;
  /** The journal's stamp when the summary was last known to be true of it. */
  readonly stamp: string | undefined;
  /** The skipped lines that the user has been told of. */
  readonly reported: Skipped;
}

/** Checking this many bytes takes about a millisecond. */
const CHEAP_TO_CHECK = 1024 * 1024;

function cachePath(journal: string): string {
  return join(dirname(journal), 'summary.cache');
}

/** Another version, or another set of tools, may count the same records differently. */
function editionOf(models: readonly Model[]): string {
  return sha256(JSON.stringify([VERSION, models.map(({ id }) => id).sort(), emptySummary(models)]));
}

/** The cache beside a journal, if it is whole and of this edition. The journal may have changed since. */
export function loadCache(journal: string, models: readonly Model[]): Cached | undefined {
  try {
    if (!statSync(cachePath(journal), { throwIfNoEntry: false })?.isFile()) return undefined;
    const [edition, checksum, body = ''] = readFileSync(cachePath(journal), 'utf8').split('\n');
    if (edition !== editionOf(models) || checksum !== sha256(body)) return undefined;
    const cached: Cached = JSON.parse(body);
    // Some file systems' clocks are too coarse for a stamp to show every edit, so a short journal is checked anyway.
    const { offset, checksum: expected } = cached.summary;
    return offset > CHEAP_TO_CHECK || finish(checksumOf(journal, 0, offset)) === expected
      ? cached
      : undefined;
  } catch {
    return undefined;
  }
}

/** Writes the cache beside a journal. Failing to is harmless: the journal is read again. */
export function storeCache(journal: string, models: readonly Model[], cached: Cached): void {
  try {
    const body = JSON.stringify(cached);
    replaceFile(cachePath(journal), [editionOf(models), sha256(body), body].join('\n'), PRIVATE_FILE);
  } catch {
    // Nothing is lost but time.
  }
}
