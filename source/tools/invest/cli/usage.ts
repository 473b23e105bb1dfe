import type { Flag, Flags } from '#cli/command.ts';
import { DECIMAL_COMMA_FLAG } from '#lib/csv.ts';
import { FIELD_NAMES, type FieldName, fieldOf, flagOf, operandOf } from '../model/fields.ts';
import { UNKNOWNS } from '../model/goal.ts';

function flagFor(name: FieldName): Flag {
  const { help, choices } = fieldOf(name);
  const synonyms = name === 'depositEvery' ? ['biweekly'] : [];
  return {
    syntax: `--${flagOf(name)} <${operandOf(name)}>`,
    description: help,
    ...(choices && { choices: [...choices, ...synonyms] }),
  };
}

/** The options of `parlor invest`. */
export const FLAGS: readonly Flag[] = [
  ...FIELD_NAMES.map(flagFor),
  { syntax: '--solve <figure>', description: 'the figure of this stage to find', choices: UNKNOWNS },
  { syntax: '--then', description: 'the options after this describe the next stage' },
  { syntax: '--versus', description: 'the options after this change a copy of the plan, to compare with it' },
  { syntax: '--plan <name>', description: 'start from a saved plan; the options after this change a copy' },
  {
    syntax: '--stage <number>',
    description: 'after --plan or --versus: the stage that the next options change',
  },
  { syntax: '--save-as <name>', description: 'save the plan under a name' },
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
