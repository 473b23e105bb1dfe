import type { GivenFlag } from '#cli/command.ts';
import { at } from '#lib/list.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { listChoices } from '#lib/text.ts';
import type { Problem } from '../model/calculate.ts';
import { isRequired } from '../model/entries.ts';
import { FIELD_NAMES, isOfPlan, isTyped } from '../model/fields.ts';
import {
  BLANK_FORM,
  BLANK_STAGE,
  type Form,
  hasTypedYield,
  isBlank,
  type Place,
  placesOf,
  withStage,
} from '../model/form.ts';
import { UNKNOWNS } from '../model/goal.ts';
import { MAX_STAGES } from '../model/plan.ts';
import { INVEST_EXAMPLE } from './usage.ts';

/** The flags written in one stage. Of a repeated one, the last counts. */
type Section = Readonly<Record<string, string>>;

function splitAt(flags: readonly GivenFlag[], divider: string): GivenFlag[][] {
  const parts: GivenFlag[][] = [[]];
  for (const flag of flags) {
    if (flag.name === divider) parts.push([]);
    else at(parts, parts.length - 1).push(flag);
  }
  return parts;
}

function sectionOf(flags: readonly GivenFlag[]): Section {
  const textOf = ({ name, value }: GivenFlag): string =>
    name === 'depositEvery' && value === 'biweekly' ? 'fortnight' : String(value);
  return Object.fromEntries(flags.map((flag) => [flag.name, textOf(flag)]));
}

function only(section: Section, names: readonly string[]): Section {
  return Object.fromEntries(Object.entries(section).filter(([name]) => names.includes(name)));
}

function inStage(form: Form, { name, stage }: Place): string {
  return form.stages.length > 1 && !isOfPlan(name) ? ` in stage ${stage + 1}` : '';
}

/** Fills in the last stage of a form, and the fields of the whole plan. Commander has checked the choices. */
function applied(before: Form, section: Section): Result<Form> {
  const stage = before.stages.length - 1;
  const blank = FIELD_NAMES.filter(isTyped).find((name) => section[name]?.trim() === '');
  const unknown = UNKNOWNS.find((name) => name === section.solve);
  const where = stage > 0 ? ` in stage ${stage + 1}` : '';
  if (unknown && unknown in section)
    return fail(`--solve ${unknown} finds the ${unknown}${where}: leave --${unknown} out.`);
  if (blank) return fail(`--${blank}${isOfPlan(blank) ? '' : where} is empty. Give it a number.`);

  // A copy that gives the figure which its original solves for has nothing left to solve.
  const isAnswered = before.solveStage === stage && before.solve in section;
  const form: Form = {
    ...withStage(
      before,
      stage,
      only(
        section,
        FIELD_NAMES.filter((name) => !isOfPlan(name)),
      ),
    ),
    ...only(section, FIELD_NAMES.filter(isOfPlan)),
    ...(isAnswered && { solve: 'nothing' }),
    ...(unknown && { solve: unknown, solveStage: stage }),
  };
  const { compounding = 'yearly' } = section;
  return compounding !== 'yearly' && hasTypedYield(form, stage)
    ? fail(
        `An APY or AER${where} is a whole year's growth, so it cannot go with --compounding ${compounding}.`,
      )
    : ok(form);
}

function missingFrom(form: Form): string | undefined {
  const missing = placesOf(form).filter((place) => isRequired(form, place) && isBlank(form, place));
  const names = missing.map((place) => `--${place.name}${inStage(form, place)}`).join(', ');
  return names ? `invest needs ${names}. For example: ${INVEST_EXAMPLE}` : undefined;
}

function formFrom(base: Form, flags: readonly GivenFlag[]): Result<Form> {
  const sections = splitAt(flags, 'then').map(sectionOf);
  const first = base.stages.length;
  if (first + sections.length - 1 > MAX_STAGES)
    return fail(`Stage ${MAX_STAGES + 1} is one too many: a plan has at most ${MAX_STAGES} stages.`);
  const [one, other] = sections.flatMap(({ solve }, index) =>
    solve ? [`${solve} in stage ${first + index}`] : [],
  );
  if (other) return fail(`There are two unknowns, ${one} and ${other}. Only one can be solved for.`);

  let form = base;
  for (const [index, section] of sections.entries()) {
    const result = applied(index === 0 ? form : { ...form, stages: [...form.stages, BLANK_STAGE] }, section);
    if (!result.ok) return result;
    form = result.value;
  }
  if (form.solve === 'nothing' && form.volatility === '' && flags.some(({ name }) => name === 'target'))
    return fail(`--target needs --solve ${listChoices(UNKNOWNS)}.`);
  const missing = missingFrom(form);
  return missing ? fail(missing) : ok(form);
}

/** What comes before a message about the plan that follows `--versus`. */
export const AFTER_VERSUS = 'After --versus: ';

/** The plan that some flags describe, and after `--versus` the one to compare with it. */
export function formsFrom(flags: readonly GivenFlag[]): Result<Form[]> {
  const [own = [], changes, ...more] = splitAt(flags, 'versus');
  if (more.length > 0) return fail('--versus compares two plans, so it can be given only once.');
  const form = formFrom(BLANK_FORM, own);
  if (!form.ok) return form;
  if (!changes) return ok([form.value]);
  const copy = formFrom(form.value, changes);
  return copy.ok ? ok([form.value, copy.value]) : fail(AFTER_VERSUS + copy.problem);
}

/** What is wrong with some fields, each under the name of its flag. */
export function problemsText(form: Form, problems: readonly Problem[]): string {
  return problems.map((problem) => `--${problem.name}${inStage(form, problem)}: ${problem.text}`).join(' ');
}
