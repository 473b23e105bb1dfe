import type { Command } from '#cli/command.ts';
import type { Model } from '#core/model.ts';
import { DECIMAL_COMMA_FLAG } from '#lib/csv.ts';

/** `parlor stats`, over the results of these models. */
export function statsCommandFor(models: readonly Model[]): Command {
  const choices = models.flatMap(({ statistics }) => statistics?.table?.name ?? []);
  return {
    summary: 'show your lifetime statistics',
    manual:
      'Gives the figures of everything that you have played since the last reset, from the journal in your data folder or in PARLOR_HOME.',
    example: 'parlor stats --json',
    flags: [
      {
        syntax: '--csv <table>',
        description: 'print a row for each result, as CSV',
        choices,
      },
      DECIMAL_COMMA_FLAG,
      { syntax: '--reset', description: 'start all statistics again from nothing' },
      { syntax: '--yes', description: 'reset without asking' },
    ],
    answersAtOnce: ({ csv, decimalComma, reset, yes }) => Boolean(csv ?? decimalComma ?? reset ?? yes),
    load: () => import('./run.ts'),
  };
}
