import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '../../lib/random.ts';
import type { Tallies } from '../../models/stats/report.ts';
import { replaceFile } from '../files.ts';
import { measure, PRIVATE_FILE, readBytes } from './file.ts';

/** What the journal comes to, up to some byte. */
export interface Summary {
  /** Where reading goes on. */
  offset: number;
  tallies: Tallies;
  /** Each tool's last record. */
  readonly latest: Record<string, object>;
  readonly skipped: { damaged: number; newer: number };
  /** Where the last skipped line starts, so that a torn line is not counted again once it is closed. */
  lastSkipped: number;
}

interface Cached {
  readonly edition: string;
  readonly fingerprint: string;
  readonly size: number;
  readonly changed: number;
  readonly summary: Summary;
}

const SAMPLE_BYTES = 4096;

function cachePath(journal: string): string {
  return join(dirname(journal), 'summary.cache');
}

function fingerprintOf(journal: string, offset: number): string {
  const head = readBytes(journal, 0, Math.min(offset, SAMPLE_BYTES));
  const tail = readBytes(journal, Math.max(0, offset - SAMPLE_BYTES), offset);
  return sha256(Buffer.concat([head, tail]).toString('latin1'));
}

/** The cached summary of a journal, if it is whole, of this edition, and still true of the journal. */
export function loadSummary(journal: string, edition: string): Summary | undefined {
  try {
    const [checksum, body = ''] = readFileSync(cachePath(journal), 'utf8').split('\n');
    if (checksum !== sha256(body)) return undefined;
    const cached = JSON.parse(body) as Cached;
    const { size, changed } = measure(journal);
    const hasOnlyGrown = size > cached.size || (size === cached.size && changed === cached.changed);
    const isTrue =
      hasOnlyGrown &&
      cached.summary.offset <= size &&
      cached.fingerprint === fingerprintOf(journal, cached.summary.offset);
    return cached.edition === edition && isTrue ? cached.summary : undefined;
  } catch {
    return undefined;
  }
}

/** Caches a summary beside its journal. Failing to is harmless: the journal is read again. */
export function storeSummary(journal: string, edition: string, summary: Summary): void {
  try {
    const cached: Cached = {
      edition,
      fingerprint: fingerprintOf(journal, summary.offset),
      ...measure(journal),
      summary,
    };
    const body = JSON.stringify(cached);
    replaceFile(cachePath(journal), `${sha256(body)}\n${body}`, PRIVATE_FILE);
  } catch {
    // Nothing is lost but time.
  }
}
