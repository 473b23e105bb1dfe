import * as v from 'valibot';
import type { Model } from '../../models/model.ts';

/** The format version that this release writes, and the newest that it reads. */
const FORMAT_VERSION = 1;

/** What a journal needs to know of whatever writes to it. */
export type Author = Pick<Model, 'id' | 'schema'>;

/** A record with the id of the tool that it belongs to. */
export interface Entry {
  readonly tool: string;
  readonly record: object;
}

/** The dashboard's own records, which name the tab in front. */
export const SHELL_AUTHOR = { id: 'shell', schema: v.object({ tab: v.string() }) } satisfies Author;

const envelopeSchema = v.object({
  v: v.pipe(v.number(), v.integer(), v.minValue(1)),
  tool: v.optional(v.unknown()),
});

/** An entry as the journal holds it. The newline in front keeps a torn line from swallowing it. */
export function encode({ tool, record }: Entry): string {
  return `\n${JSON.stringify({ v: FORMAT_VERSION, tool, ...record })}\n`;
}

/** The text by which a tool's records can be found without reading the rest. */
export function markerOf(tool: string): string {
  return `"tool":${JSON.stringify(tool)}`;
}

/** Bytes that every record of a tool contains: those of its id and of its required fields' names. */
export function essentialBytesOf({ id, schema }: Author): number[] {
  const { entries = {} } = schema as { entries?: v.ObjectEntries };
  const required = Object.keys(entries).filter((name) => entries[name]?.type !== 'optional');
  return [...new Set(Buffer.from(id + required.join('')))];
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

/** Checks a line of the journal, and gives its entry or the reason to skip it. */
export function decode(line: string, authors: readonly Author[]): Entry | 'damaged' | 'newer' {
  const data = parseJson(line);
  if (!v.is(envelopeSchema, data)) return 'damaged';
  if (data.v > FORMAT_VERSION) return 'newer';
  if (typeof data.tool !== 'string') return 'damaged';
  const schema = authors.find(({ id }) => id === data.tool)?.schema;
  if (!schema) return 'newer';
  const checked = v.safeParse(schema, data, { abortEarly: true });
  return checked.success ? { tool: data.tool, record: checked.output } : 'damaged';
}
