import type { Stats, StatsAction } from '../models/stats/model.ts';
import type { Command } from './command.ts';

/** `parlor stats` */
export const statsCommand: Command<Stats, StatsAction> = {
  summary: 'show your lifetime statistics',
  manual: 'Reads the journal in PARLOR_HOME, or in the data folder of the platform.',
  example: 'parlor stats --json',
  flags: [
    { syntax: '--reset', description: 'start all statistics again from nothing' },
    { syntax: '--yes', description: 'reset without asking' },
  ],
  answersAtOnce: ({ reset, yes }) => reset === true || yes === true,
  load: () => import('./stats-run.ts'),
};
