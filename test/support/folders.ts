import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A new folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The journal in a data folder. */
export const journalIn = (home) => join(home, 'journal.jsonl');

/** The path of a fixture. */
export const fixturePath = (name) => join(import.meta.dirname, '../fixtures', name);

/** The contents of a JSON fixture. */
export const fixture = (name) => JSON.parse(readFileSync(fixturePath(name), 'utf8'));
