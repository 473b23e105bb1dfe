import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '#lib/random.ts';
import { VERSION } from '#lib/version.ts';
import { PRIVATE_FILE, replaceFile, statIfPresent } from '#system/files.ts';
import type { Model } from '../model.ts';
import { emptyTallies, type Skipped, type Tallies } from '../report.ts';
import { type Lines, NEWLINE } from './file.ts';
import { decode, type JournalEntry, RESET } from './records.ts';

/** What a journal comes to, up to some byte. It is plain JSON, so that it can be cached, and is changed in place. */
export interface Summary {
  /** Where reading goes on. It is always the start of a line. */
  offset: number;
  /** Of every byte before `offset`. */
  checksum: number;
  /** The stamp of the file in which those bytes were last known to be as they were read. */
  stamp?: string | undefined;
  tallies: Tallies;
  /** By tool: how many records it has, and what it resumes from. */
  readonly tools: Record<string, { readonly records: number; readonly saved: object | undefined }>;
  /** The byte at which the last reset begins, or -1. */
  resetAt: number;
  readonly skipped: { damaged: number; newer: number };
  /** The skipped lines that the user has been told of, in any run. */
  reported: Skipped;
}

/** The summary of an empty journal. */
export function emptySummary(models: readonly Model[]): Summary {
  return {
    offset: 0,
    checksum: 0,
    tallies: emptyTallies(models),
    tools: {},
    resetAt: -1,
    skipped: { damaged: 0, newer: 0 },
    reported: { damaged: 0, newer: 0 },
  };
}

function addEntry(summary: Summary, entry: JournalEntry, models: readonly Model[]): void {
  const { tool, record, time, isUncounted } = entry;
  const model = models.find(({ id }) => id === tool);
  const { records = 0, saved } = summary.tools[tool] ?? {};
  if (!isUncounted) model?.statistics?.count(summary.tallies[tool], record, time);
  summary.tools[tool] = { records: records + 1, saved: model?.fold ? model.fold(saved, record) : record };
}

/** The fold: adds the lines at a summary's offset to it. `onEntry` sees each entry before it is added. */
export function addLines(
  summary: Summary,
  { bytes, end }: Lines,
  models: readonly Model[],
  onEntry?: (entry: JournalEntry, position: number) => void,
): void {
  if (!bytes) summary.skipped.damaged += 1;
  for (let from = 0, to = 0; bytes && from < bytes.length; from = to) {
    to = bytes.indexOf(NEWLINE, from) + 1 || bytes.length;
    const line = bytes[from] === NEWLINE ? '' : bytes.toString('utf8', from, to).trim();
    if (line === '') continue;
    const entry = decode(line, models);
    if (typeof entry === 'string') summary.skipped[entry] += 1;
    else if (entry.tool === RESET) {
      summary.tallies = emptyTallies(models, summary.tallies);
      summary.resetAt = summary.offset + from;
    } else {
      onEntry?.(entry, summary.offset + from);
      addEntry(summary, entry, models);
    }
  }
  summary.offset = end;
}

const cachePath = (journal: string): string => join(dirname(journal), 'summary.cache');

/** Covers more than the text, since another version or set of tools may count the same records differently. */
function signatureOf(json: string, models: readonly Model[]): string {
  return sha256(JSON.stringify([VERSION, models.map(({ id }) => id).sort(), emptySummary(models)]) + json);
}

/** The summary that is cached beside a journal, if it is whole. The journal may have changed since. */
export function loadSummary(journal: string, models: readonly Model[]): Summary | undefined {
  try {
    if (!statIfPresent(cachePath(journal))?.isFile()) return undefined;
    const [signature, json = ''] = readFileSync(cachePath(journal), 'utf8').split('\n');
    return signature === signatureOf(json, models) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

/** Caches a summary beside its journal. */
export function storeSummary(journal: string, models: readonly Model[], summary: Summary): void {
  try {
    const json = JSON.stringify(summary);
    replaceFile(cachePath(journal), `${signatureOf(json, models)}\n${json}`, PRIVATE_FILE);
  } catch {
    // Nothing is lost but time: the journal is read again.
  }
}
