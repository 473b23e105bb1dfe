import { fail, ok, type Result } from '../lib/result.ts';
import { listChoices } from '../lib/text.ts';
import {
  BLANK_FORM,
  CHOICES,
  FIELD_ORDER,
  type Form,
  isRequired,
  limitsOf,
  NUMBER_FIELDS,
} from '../models/invest/form.ts';
import { calculate } from '../models/invest/plan.ts';
import { UNKNOWNS } from '../models/invest/terms.ts';
import { type Command, type Context, EXIT, type Flags } from './command.ts';
import { planCsv, planJson, planText } from './invest-output.ts';

const EXAMPLE = 'parlor invest --amount 10000 --years 4 --rate 3.25';

function formFrom(flags: Flags): Result<Form> {
  const given = FIELD_ORDER.filter((name) => flags[name] !== undefined);
  // Saving from nothing needs no --amount. Commander has checked the choices.
  const amount = flags.deposit !== undefined || flags.solve === 'deposit' ? '0' : '';
  const form: Form = {
    ...BLANK_FORM,
    amount,
    ...Object.fromEntries(given.map((name) => [name, flags[name]])),
  };

  if (flags.csv && flags.json) return fail('--csv and --json cannot be used together.');
  if (given.some((name) => name === form.solve))
    return fail(`--solve ${form.solve} finds the ${form.solve}: leave --${form.solve} out.`);
  if (given.includes('target') && !given.includes('solve'))
    return fail(`--target needs --solve ${listChoices(UNKNOWNS)}.`);
  const blank = given.find((name) => form[name].trim() === '');
  if (blank) return fail(`--${blank} is empty. Give it a number.`);
  const missing = NUMBER_FIELDS.filter((name) => isRequired(form, name) && form[name] === '').map(
    (name) => `--${name}`,
  );
  return missing.length > 0 ? fail(`invest needs ${missing.join(', ')}. For example: ${EXAMPLE}`) : ok(form);
}

function run({ flags, output }: Context): number {
  const form = formFrom(flags);
  if (!form.ok) return output.misuse(form.problem);
  const calculation = calculate(form.value);
  if (calculation.kind === 'no-answer') return output.refuse(calculation.problem);
  if (calculation.kind === 'invalid') {
    return output.misuse(
      [...calculation.problems].map(([name, problem]) => `--${name}: ${problem}`).join(' '),
    );
  }
  const { plan } = calculation;
  if (flags.csv) output.print(planCsv(plan));
  else output.reply({ text: () => planText(plan), json: () => planJson(plan) });
  return EXIT.ok;
}

/** `parlor invest` */
export const investCommand: Command = {
  summary: 'work out what savings grow to, or what a goal takes',
  manual: `With figures it prints the answer and exits:\n  ${EXAMPLE}`,
  flags: [
    { syntax: '--amount <sum>', description: `what you start with, ${limitsOf('amount')}` },
    { syntax: '--years <years>', description: `the term, ${limitsOf('years')}` },
    { syntax: '--rate <percent>', description: `the annual rate, ${limitsOf('rate')}` },
    { syntax: '--compounding <kind>', description: 'how interest accrues', choices: CHOICES.compounding },
    { syntax: '--deposit <sum>', description: 'a regular deposit; negative to withdraw' },
    { syntax: '--deposit-every <period>', description: 'how often', choices: CHOICES.depositEvery },
    { syntax: '--timing <when>', description: 'when in each period', choices: CHOICES.timing },
    { syntax: '--fee <percent>', description: 'the share of the balance taken each year' },
    { syntax: '--inflation <percent>', description: "also give the value in today's money" },
    {
      syntax: '--spread <percent>',
      description: 'also give the results at a rate this much lower and higher',
    },
    { syntax: '--target <sum>', description: 'the balance to reach, with --solve' },
    { syntax: '--solve <figure>', description: 'the figure to find', choices: UNKNOWNS },
    { syntax: '--csv', description: 'print the year-by-year table as CSV' },
  ],
  answersAtOnce: (flags) => flags.csv === true || FIELD_ORDER.some((name) => flags[name] !== undefined),
  run,
};
