import { at } from '#lib/list.ts';
import { type Appended, append, prepare, readBytes, type Snapshot, snapshotOf } from './file.ts';
import { type Author, type Entry, encode } from './records.ts';

/** An entry of which a full disk took only the start. */
interface Torn {
  readonly entry: Entry;
  readonly line: Buffer;
  /** Where the line starts in the journal. */
  readonly start: number;
}

/** Appends entries to a journal, abridging those that are long and follow on from its own. */
export class JournalWriter {
  readonly #path: string;
  readonly #authors: readonly Author[];
  readonly #onAppend: (appended: Appended) => void;
  /** Each tool's last record in the journal, for as long as nothing else changes the file. */
  readonly #previous = new Map<string, object>();
  #stamp: string | undefined;
  #torn: Torn | undefined;
  #size = 0;
  #isPrepared = false;

  constructor(path: string, authors: readonly Author[], onAppend: (appended: Appended) => void) {
    this.#path = path;
    this.#authors = authors;
    this.#onAppend = onAppend;
  }

  /** The journal's size, or the last one seen while the journal is missing or out of reach. */
  size(): number {
    try {
      this.#size = snapshotOf(this.#path).size || this.#size;
    } catch {
      // The write or read that fails for the same reason reports it.
    }
    return this.#size;
  }

  /** Makes the journal and its folder if need be, and throws if that cannot be done. */
  prepare(): void {
    if (!this.#isPrepared) prepare(this.#path);
    this.#isPrepared = true;
  }

  /**
   * Appends entries in one call, and gives how many were written whole. A full disk may take only some; the
   * next call then throws with the cause.
   */
  write(entries: readonly Entry[]): number {
    if (this.#torn && this.#torn.entry === entries[0] && this.#complete(this.#torn)) return 1;
    this.#torn = undefined;

    let lines: string[] = [];
    const stamp = this.#stamp;
    const appended = this.#append((before) => {
      if (before.stamp !== stamp) this.#previous.clear();
      lines = entries.map((entry) => encode(this.#abridge(entry)));
      return Buffer.from(lines.join(''));
    });

    let left = appended.bytes;
    const torn = lines.findIndex((line) => {
      left -= Buffer.byteLength(line);
      // A record that lacks only its last newline is whole.
      return left < -1;
    });
    if (torn < 0) {
      this.#stamp = appended.after?.stamp;
      return entries.length;
    }
    const line = Buffer.from(at(lines, torn));
    this.#torn = { entry: at(entries, torn), line, start: this.#size - left - line.length };
    return torn;
  }

  /** Writes the rest of a torn line while it is the journal's end, and says whether the line is whole. */
  #complete({ line, start }: Torn): boolean {
    for (let hasAppended = false; ; hasAppended = true) {
      const { size } = snapshotOf(this.#path);
      const there = readBytes(this.#path, start, Math.min(size, start + line.length));
      if (there.length === 0 || !there.equals(line.subarray(0, there.length))) return false;
      // A record that lacks only its last newline is whole.
      if (there.length >= line.length - 1) return hasAppended;
      this.#append((before) => line.subarray(before.size === size ? there.length : line.length));
    }
  }

  #append(bytesFor: (before: Snapshot) => Uint8Array): Appended {
    this.prepare();
    // Both stay unset if the append throws.
    this.#stamp = undefined;
    this.#isPrepared = false;
    const appended = append(this.#path, bytesFor);
    this.#isPrepared = true;
    this.#size = appended.before.size + appended.bytes;
    this.#onAppend(appended);
    return appended;
  }

  #abridge(entry: Entry): Entry {
    const abridging = this.#authors.find(({ id }) => id === entry.tool)?.abridging;
    if (!abridging) return entry;
    const previous = this.#previous.get(entry.tool);
    this.#previous.set(entry.tool, entry.record);
    const record = previous && !entry.kind && abridging.abridge(entry.record, previous);
    return record ? { ...entry, record, kind: 'abridged' } : entry;
  }
}
