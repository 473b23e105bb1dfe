import { type Appended, append, fileProblem, prepare } from './file.ts';
import { encode, type JournalEntry } from './records.ts';

/** The most entries that wait in memory. Past that, the oldest tenth is dropped. */
const MOST_UNSAVED = 100_000;

const ENTRIES_A_WRITE = 4096;

/** An entry that is not in the journal. */
export interface UnsavedEntry extends JournalEntry {
  /** In a run that does not save, the journal's size when the entry was made, which places it among the resets. */
  readonly position?: number | undefined;
}

/** Appends entries to a journal in order, each exactly once, and keeps those that it cannot write. */
export class JournalWriter {
  /** The entries that wait, oldest first. */
  readonly unsaved: UnsavedEntry[] = [];
  /** How many were dropped for lack of room. */
  dropped = 0;
  /** Why the last attempt to save failed. */
  problem: string | undefined;

  readonly #path: string | undefined;
  readonly #onAppend: (appended: Appended) => void;
  /** An entry of which a full disk took only the first `bytes`, and the journal's size after them. */
  #torn:
    | { readonly entry: JournalEntry | undefined; readonly bytes: number; readonly size: number }
    | undefined;
  #isPrepared = false;

  constructor(path: string | undefined, onAppend: (appended: Appended) => void) {
    this.#path = path;
    this.#onAppend = onAppend;
  }

  /** Adds an entry to those that wait. */
  add(entry: UnsavedEntry): void {
    if (this.unsaved.push(entry) > MOST_UNSAVED)
      this.dropped += this.unsaved.splice(0, MOST_UNSAVED / 10).length;
  }

  /** Makes the journal if need be, writes every entry that waits, and says whether it could. */
  flush(): boolean {
    const path = this.#path;
    if (!path) {
      this.problem = 'there is no home folder, so set PARLOR_HOME';
      return false;
    }
    try {
      if (!this.#isPrepared) prepare(path);
      while (this.unsaved.length > 0) {
        // While writing fails, a retry encodes only one entry.
        const entries = this.unsaved.slice(0, this.problem ? 1 : ENTRIES_A_WRITE);
        this.unsaved.splice(0, this.#write(path, entries));
        this.problem = undefined;
      }
      this.#isPrepared = true;
    } catch (error) {
      this.problem = fileProblem(error, path);
      this.#isPrepared = false;
    }
    return this.#isPrepared;
  }

  /** Appends entries in one call, and gives how many are whole. If a full disk takes only some, the next call throws. */
  #write(path: string, entries: readonly JournalEntry[]): number {
    const lines = entries.map(encode);
    const torn = this.#torn;
    let alreadyThere = 0;
    const appended = append(path, ({ size }) => {
      // A torn line can be completed only while it is the journal's end.
      if (torn?.size === size && torn.entry === entries[0]) alreadyThere = torn.bytes;
      return Buffer.from(lines.join('')).subarray(alreadyThere);
    });
    this.#onAppend(appended);

    let bytes = alreadyThere + appended.bytes;
    let whole = 0;
    for (const line of lines) {
      const length = Buffer.byteLength(line);
      // A record that lacks only its last newline is whole.
      if (bytes < length - 1) break;
      bytes -= length;
      whole += 1;
    }
    this.#torn =
      bytes > 0 ? { entry: entries[whole], bytes, size: appended.before.size + appended.bytes } : undefined;
    return whole;
  }
}
