import { fail, ok, type Result } from '../lib/result.ts';
import { listChoices } from '../lib/text.ts';
import { BLANK_FORM, FIELD_ORDER, type Form, isRequired, NUMBER_FIELDS } from '../models/invest/form.ts';
import { calculate } from '../models/invest/plan.ts';
import { UNKNOWNS } from '../models/invest/terms.ts';
import type { Context, Flags } from './command.ts';
import { EXIT } from './exit.ts';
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

/** Answers the question that the flags ask. */
export function run({ flags, output }: Context): number {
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
