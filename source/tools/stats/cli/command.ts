import type { Command } from '#cli/command.ts';
import type { Model } from '#core/model.ts';

/** `parlor stats`, over the results of these models. */
export function statsCommandFor(models: readonly Model[]): Command {
  const choices = models.flatMap(({ statistics }) => statistics?.table?.name ?? []);
  return {
    summary: 'show your lifetime statistics',
    manual:
      'Reads the journal in PARLOR_HOME, or in the data folder of the platform.\n--csv gives a header, then a row for each result since the last reset.',
    example: 'parlor stats --json',
    flags: [
      {
        syntax: '--csv <table>',
        description: 'print results for a spreadsheet',
        choices,
      },
      { syntax: '--reset', description: 'start all statistics again from nothing' },
      { syntax: '--yes', description: 'reset without asking' },
    ],
    answersAtOnce: ({ csv, reset, yes }) => csv !== undefined || reset === true || yes === true,
    load: () => import('./run.ts'),
  };
}
