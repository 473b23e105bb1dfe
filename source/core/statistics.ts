/** One bar of a chart in Stats. */
export interface Bar {
  readonly label: string;
  /** Shares from 0 to 1: yours, and what it is compared with. */
  readonly share: number;
  readonly reference?: number;
  readonly text: string;
}

/** A figure over time, beside what it is compared with. Every list has one value for each point. */
export interface Trend {
  /** Names your own line: `your lead`. */
  readonly label: string;
  /** What the points count: `Round`. */
  readonly axis: string;
  /** Where each point lies on that axis, in rising order. */
  readonly positions: readonly number[];
  readonly values: readonly number[];
  /** A level to compare with, such as perfect play. */
  readonly reference?: { readonly label: string; readonly value: number };
  /** What chance alone would give. */
  readonly band?: {
    readonly label: string;
    readonly low: readonly number[];
    readonly high: readonly number[];
  };
  /** What the picture shows, in a sentence. It goes under the picture, and stands for it in line mode. */
  readonly text: string;
}

/** A piece of a Stats section, as data, so that the tab and `parlor stats` show the same thing. */
export type Block =
  | { readonly kind: 'heading'; readonly text: string }
  | { readonly kind: 'fact'; readonly label: string; readonly value: string; readonly spoken?: string }
  | { readonly kind: 'chart'; readonly bars: readonly Bar[]; readonly against?: string }
  | { readonly kind: 'trend'; readonly trend: Trend }
  | { readonly kind: 'note'; readonly text: string };

/** A tool's results as a table for a spreadsheet. */
export interface ResultTable<Saved = object, Tally = unknown> {
  /** What `stats --csv` calls it. */
  readonly name: string;
  /** The export puts the time of each result in a column before these. */
  readonly columns: readonly string[];
  /** A record's row, if it holds a result that counts. `tally` covers the records before it. */
  row(record: Saved, tally: Tally): readonly (string | number)[] | undefined;
}

/** How a tool turns its records into lifetime figures. */
export interface Statistics<Saved = object, Tally = unknown> {
  readonly title: string;
  /** What to do to fill the section, shown while it has no blocks. */
  readonly invitation: string;
  /** A tally of nothing. Tallies are plain JSON of bounded size. */
  empty(): Tally;
  /** The tally that a reset leaves, if that is not an empty one. */
  afterReset?(tally: Tally): Tally;
  /** Adds a record in place, since a journal can hold millions. `time` is in seconds since 1970; old records have none. */
  count(tally: Tally, record: Saved, time?: number): void;
  blocks(tally: Tally): Block[];
  json(tally: Tally): object;
  readonly table?: ResultTable<Saved, Tally>;
}

/** A label with its value. `spoken` is the value in words, if it is abbreviated. */
export function fact(label: string, value: string, spoken?: string): Block {
  return { kind: 'fact', label, value, spoken };
}
