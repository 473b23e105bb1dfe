import * as v from 'valibot';
import type { Model } from '../model.ts';

/** The format version that this release writes, and the newest that it reads. */
const FORMAT_VERSION = 1;

/** The last second of the year 9999. A later time has no date of four digits. */
const LATEST_TIME = 253_402_300_799;

/** What a journal needs to know of whatever writes to it. */
export type Author = Pick<Model, 'id' | 'schema' | 'abridging'>;

/**
 * A record that must not be read as an ordinary one. An `abridged` record leaves out what the one before it
 * holds, and an `uncounted` one was made before a reset but saved after it. The word takes the place of the
 * tool's id in the line, so that a reader that does not know it skips the record.
 */
export type Kind = 'abridged' | 'uncounted';

/** A record with the id of the tool that it belongs to. */
export interface Entry {
  readonly tool: string;
  readonly record: object;
  /** When it was made, in seconds since 1970. Records of version 1.0 do not say. */
  readonly time?: number | undefined;
  readonly kind?: Kind | undefined;
}

/** The dashboard's own records, which name the tab in front. */
export const SHELL_AUTHOR = { id: 'shell', schema: v.object({ tab: v.string() }) } satisfies Author;

/** The records after which every tally starts again from nothing. */
export const RESET_AUTHOR = { id: 'stats', schema: v.object({ reset: v.literal(true) }) } satisfies Author;

/** An entry as the journal holds it. The newline in front keeps a torn line from swallowing it. */
export function encode({ tool, record, time, kind }: Entry): string {
  return `\n${JSON.stringify({ v: FORMAT_VERSION, tool: kind ?? tool, of: kind && tool, at: time, ...record })}\n`;
}

function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

function check(data: Record<string, unknown>, authors: readonly Author[]): Entry | 'damaged' | 'newer' {
  if (!isWhole(data.v, 1, Number.MAX_VALUE)) return 'damaged';
  if (data.v > FORMAT_VERSION) return 'newer';
  const kind = data.tool === 'abridged' || data.tool === 'uncounted' ? data.tool : undefined;
  const tool = kind ? data.of : data.tool;
  if (typeof tool !== 'string') return 'damaged';
  const author = authors.find(({ id }) => id === tool);
  if (!author?.schema || (kind === 'abridged' && !author.abridging)) return 'newer';
  const schema = (kind === 'abridged' && author.abridging?.schema) || author.schema;
  const checked = v.safeParse(schema, data, { abortEarly: true });
  const time = isWhole(data.at, 0, LATEST_TIME) ? data.at : undefined;
  return checked.success ? { tool, record: checked.output, time, kind } : 'damaged';
}

/** Checks a line of the journal, and gives its entry or the reason to skip it. */
export function decode(line: string, authors: readonly Author[]): Entry | 'damaged' | 'newer' {
  try {
    return check(JSON.parse(line.trim()), authors);
  } catch {
    // The line is no JSON object, or so odd that checking it failed. Either way the next line may be sound.
    return 'damaged';
  }
}
