import type { Context, Flag, Flags } from '#cli/command.ts';
import { DECIMAL_COMMA_FLAG } from '#lib/csv.ts';
import { FIELD_NAMES, type FieldName, fieldOf, flagOf, operandOf } from '../model/form/fields.ts';
import { UNKNOWNS } from '../model/solve/goal.ts';

function flagFor(name: FieldName): Flag {
  const { help, choices } = fieldOf(name);
  const synonyms = name === 'depositEvery' ? ['biweekly'] : [];
  return {
    syntax: `--${flagOf(name)} <${operandOf(name)}>`,
    description: help,
    ...(choices && { choices: [...choices, ...synonyms] }),
  };
}

/** The names of the saved plans, for an option that takes one. */
export async function savedValues(context: Context): Promise<readonly string[]> {
  return (await import('./plans.ts')).savedNames(context);
}

/** The options of `parlor invest`. */
export const FLAGS: readonly Flag[] = [
  ...FIELD_NAMES.map(flagFor),
  {
    syntax: '--income <what>',
    description: 'add money that comes in, whatever the stages do, such as "Pension: 1000 a month from 67"',
  },
  {
    syntax: '--expense <what>',
    description: 'add money that goes out, such as "Roof: 30k at 52" or "25k a year in 13 years for 4 years"',
  },
  {
    syntax: '--without <name>',
    description: 'after --plan or --versus, remove the income or expense of this name',
  },
  {
    syntax: '--solve <figure>',
    description: 'find this figure of the stage, so that the plan ends on its target',
    choices: UNKNOWNS,
  },
  { syntax: '--then', description: 'start the next stage, which the options after this describe' },
  {
    syntax: '--versus',
    description: 'compare the plan with a copy of it, which the options after this change',
  },
  {
    syntax: '--plan <name>',
    description: 'start from a copy of a saved plan, which the options after this change',
    savedValues,
  },
  {
    syntax: '--stage <number>',
    description: 'after --plan or --versus, choose the stage that the next options change',
  },
  { syntax: '--save-as <name>', description: 'save the plan under a name', savedValues },
  { syntax: '--replace', description: 'let --save-as replace a plan of that name' },
  { syntax: '--table', description: 'also print the table, by year or by month' },
  { syntax: '--csv', description: 'print the year-by-year table as CSV' },
  DECIMAL_COMMA_FLAG,
  { syntax: '--todays-money', description: "give the table or the CSV in today's money" },
];

/** A whole command line that works. */
export const INVEST_EXAMPLE = 'parlor invest --amount 10000 --years 4 --rate 3.25';

/** Whether any of Invest's own flags is given. */
export function hasFigures(flags: Flags): boolean {
  return Object.keys(flags).some((name) =>
    FLAGS.some(({ syntax }) => syntax.split(' ')[0] === `--${flagOf(name)}`),
  );
}
