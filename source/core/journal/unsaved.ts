import type { Entry } from './records.ts';
import type { Reset } from './summary.ts';

/** The most entries that are kept. Past that, the oldest tenth is dropped. */
export const MOST_UNSAVED = 100_000;

interface Waiting {
  readonly entry: Entry;
  /** The journal's size when the entry was made. */
  readonly position: number;
}

/** Entries that are not in the journal, oldest first: a write failed, or the run does not save. */
export class Unsaved {
  /** Changes whenever the list does, other than by growing at its end. */
  revision = 0;
  /** How many entries were dropped for lack of room. */
  dropped = 0;

  #list: Waiting[] = [];

  get length(): number {
    return this.#list.length;
  }

  /** The journal's size when the oldest entry that still counts was made. */
  get oldestPosition(): number | undefined {
    return this.#list.find(({ entry }) => !entry.kind)?.position;
  }

  /** The entries from one index up to another. */
  slice(from: number, to?: number): Entry[] {
    return this.#list.slice(from, to).map(({ entry }) => entry);
  }

  /** Adds entries that were made while the journal had `position` bytes. */
  add(entries: readonly Entry[], position: number): void {
    for (const entry of entries) this.#list.push({ entry, position });
    while (this.#list.length > MOST_UNSAVED) {
      this.remove(MOST_UNSAVED / 10);
      this.dropped += MOST_UNSAVED / 10;
    }
  }

  /** Removes the oldest entries. */
  remove(count: number): void {
    this.#list.splice(0, count);
    this.revision += 1;
  }

  /** Stops counting the entries made before a reset. Each tool's last one stays, since a start resumes from it. */
  forgetBefore({ position, time }: Reset): void {
    // The time tells a new reset from an old one in a journal that was out of reach when the entry was made.
    const isBefore = (waiting: Waiting): boolean =>
      waiting.position <= position && (time === undefined || (waiting.entry.time ?? 0) <= time);
    const oldest = this.#list.find(({ entry }) => !entry.kind);
    if (!oldest || !isBefore(oldest)) return;
    const lastOf = new Map<string, Waiting>();
    for (const { entry, position } of this.#list.filter(isBefore))
      lastOf.set(entry.tool, { entry: { ...entry, kind: 'uncounted' }, position });
    this.#list = [...lastOf.values(), ...this.#list.filter((waiting) => !isBefore(waiting))];
    this.revision += 1;
  }
}
