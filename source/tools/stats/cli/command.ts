import type { Command } from '#cli/command.ts';
import type { Model } from '#core/model.ts';
import { DECIMAL_COMMA_FLAG } from '#lib/csv.ts';

/** `parlor stats`, over the results of these models. */
export function statsCommandFor(models: readonly Model[]): Command {
  const choices = models.flatMap(({ statistics }) => statistics?.table?.name ?? []);
  return {
    summary: 'show your lifetime statistics',
    manual: 'The figures cover everything that you have played since you last reset them.',
    example: 'parlor stats --json',
    flags: [
      {
        syntax: '--csv <table>',
        description: 'print a row for each result, as CSV',
        choices,
      },
      DECIMAL_COMMA_FLAG,
      { syntax: '--reset', description: 'start all statistics again from nothing' },
      { syntax: '--yes', description: 'with --reset, do not ask first' },
    ],
    answersAtOnce: ({ csv, decimalComma, reset, yes }) => Boolean(csv ?? decimalComma ?? reset ?? yes),
    load: () => import('./run.ts'),
  };
}
