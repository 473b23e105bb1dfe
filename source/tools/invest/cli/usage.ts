import type { Flags } from '#cli/command.ts';
import { PLAN_ENTRIES, STAGE_CHOICES, STAGE_ENTRIES } from '../model/form.ts';

/** A whole command line that works. */
export const INVEST_EXAMPLE = 'parlor invest --amount 10000 --years 4 --rate 3.25';

const OTHER_FLAGS = ['solve', 'then', 'versus', 'csv', 'table', 'todaysMoney'];

/** Whether any of Invest's own flags is given. */
export function hasFigures(flags: Flags): boolean {
  const names = [...STAGE_ENTRIES, ...PLAN_ENTRIES, ...Object.keys(STAGE_CHOICES), ...OTHER_FLAGS];
  return names.some((name) => flags[name] !== undefined);
}
