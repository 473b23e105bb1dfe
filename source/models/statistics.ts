/** One bar of a chart in Stats. */
export interface Bar {
  readonly label: string;
  /** Shares from 0 to 1: yours, and what it is compared with. */
  readonly share: number;
  readonly reference?: number;
  readonly text: string;
}

/** A piece of a Stats section, as data, so that the tab and `parlor stats` show the same thing. */
export type Block =
  | { readonly kind: 'heading'; readonly text: string }
  | { readonly kind: 'fact'; readonly label: string; readonly value: string }
  | { readonly kind: 'chart'; readonly bars: readonly Bar[]; readonly against?: string }
  | { readonly kind: 'note'; readonly text: string };

/** How a tool turns its records into lifetime figures. */
export interface Statistics<Saved = object, Tally = unknown> {
  readonly title: string;
  /** What to do to fill the section, shown while it has no blocks. */
  readonly invitation: string;
  /** A tally of nothing. Tallies are plain JSON of bounded size. */
  empty(): Tally;
  /** Adds a record in place, since a journal can hold millions. */
  count(tally: Tally, record: Saved): void;
  blocks(tally: Tally): Block[];
  json(tally: Tally): object;
}

/** A label with its value. */
export function fact(label: string, value: string): Block {
  return { kind: 'fact', label, value };
}
