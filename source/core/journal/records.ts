import * as v from 'valibot';
import type { Model } from '../model.ts';

/** The format version that this release writes, and the newest that it reads. */
const FORMAT_VERSION = 1;

/** The last second of the year 9999. A later time has no date of four digits. */
const LATEST_TIME = 253_402_300_799;

/** The `tool` of the dashboard's own records, which name the tab in front. */
export const SHELL = 'shell';

/** The `tool` of the records after which every tally starts again from nothing. */
export const RESET = 'stats';

const OWN_SCHEMAS = new Map<string, v.GenericSchema<unknown, object>>([
  [SHELL, v.object({ tab: v.string() })],
  [RESET, v.object({ reset: v.literal(true) })],
]);

/** A record with the id of the tool that it belongs to. */
export interface JournalEntry {
  readonly tool: string;
  readonly record: object;
  /** When it was made, in seconds since 1970. The oldest records do not say. */
  readonly time?: number | undefined;
  /** Whether its tool resumes from it, but leaves its result out of the statistics. */
  readonly isUncounted?: boolean;
}

/** An entry as the journal holds it. The newline in front keeps a torn line from swallowing it. */
export function encode({ tool, record, time }: JournalEntry): string {
  return `\n${JSON.stringify({ v: FORMAT_VERSION, tool, at: time, ...record })}\n`;
}

function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

/** Checks a line of the journal, and gives its entry or the reason to skip it. */
export function decode(line: string, models: readonly Model[]): JournalEntry | 'damaged' | 'newer' {
  try {
    const data: Record<string, unknown> = JSON.parse(line);
    if (!isWhole(data.v, 1, Number.MAX_VALUE)) return 'damaged';
    if (data.v > FORMAT_VERSION) return 'newer';
    // Older journals hold two kinds of record that name their tool in `of`.
    const isUncounted = data.tool === 'uncounted';
    const tool = isUncounted || data.tool === 'abridged' ? data.of : data.tool;
    if (typeof tool !== 'string') return 'damaged';
    const schema = models.find(({ id }) => id === tool)?.schema ?? OWN_SCHEMAS.get(tool);
    if (!schema) return 'newer';
    const checked = v.safeParse(schema, data, { abortEarly: true });
    const time = isWhole(data.at, 0, LATEST_TIME) ? data.at : undefined;
    return checked.success ? { tool, record: checked.output, time, isUncounted } : 'damaged';
  } catch {
    // The line is no JSON object, or so odd that checking it failed. Either way the next line may be sound.
    return 'damaged';
  }
}
