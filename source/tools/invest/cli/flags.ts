import type { GivenFlag } from '#cli/command.ts';
import { at } from '#lib/list.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { listChoices } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { type Problem, usesTarget } from '../model/calculate.ts';
import { entryFrom, isRequired, understood } from '../model/entries.ts';
import {
  FIELD_NAMES,
  isChoice,
  isField,
  isOfPlan,
  isTyped,
  PLAN_NAMES,
  type PlanName,
} from '../model/fields.ts';
import {
  BLANK_FORM,
  type Form,
  hasTypedYield,
  isBlank,
  isUnknown,
  type Place,
  placeOf,
  placesOf,
  withStage,
  withStageAfter,
  withText,
} from '../model/form.ts';
import { UNKNOWNS } from '../model/goal.ts';
import { MAX_STAGES } from '../model/plan.ts';
import { type NamedPlan, planNamed } from '../model/state.ts';
import { INVEST_EXAMPLE } from './usage.ts';

/** The flags written for one stage, by name. Of a repeated one, the last counts. */
interface Section {
  readonly stage: number;
  readonly given: Readonly<Record<string, string>>;
}

/** Cuts flags into runs. Each but the first starts with one of the dividers. */
function splitAt(flags: readonly GivenFlag[], ...dividers: string[]): GivenFlag[][] {
  const runs: GivenFlag[][] = [[]];
  for (const flag of flags) {
    if (dividers.includes(flag.name)) runs.push([]);
    at(runs, runs.length - 1).push(flag);
  }
  return runs;
}

function textOf({ name, value }: GivenFlag): string {
  return name === 'depositEvery' && value === 'biweekly' ? 'fortnight' : entryFrom(String(value));
}

function flagIn(form: Form, { name, stage }: Place): string {
  return `--${name}${form.stages.length > 1 && !isOfPlan(name) ? ` in stage ${stage + 1}` : ''}`;
}

function clashIn({ stage, given }: Section): string | undefined {
  const where = stage > 0 ? ` in stage ${stage + 1}` : '';
  const found = given.solve === 'years' && 'until' in given ? 'until' : (given.solve ?? '');
  const blank = FIELD_NAMES.filter(isTyped).find((name) => given[name] === '');
  if (found in given) return `--solve ${given.solve} finds the ${given.solve}${where}: leave --${found} out.`;
  if ('years' in given && 'until' in given) return `Give --years or --until${where}, and not both.`;
  return blank && `--${blank}${isOfPlan(blank) ? '' : where} is empty. Give it a number.`;
}

/** Fills in one stage of a form, and the fields of the whole plan. Commander has checked the choices. */
function applied(before: Form, section: Section): Result<Form> {
  const clash = clashIn(section);
  if (clash) return fail(clash);
  const { stage, given } = section;
  let form = before;
  for (const [name, text] of Object.entries(given)) {
    if (isChoice(name)) form = withStage(form, stage, { [name]: text });
    if (!isTyped(name)) continue;
    // A copy that gives the figure which its original solves for has nothing left to solve.
    if (isUnknown(form, { name, stage })) form = { ...form, solve: 'nothing', solveStage: 0 };
    form = withText(form, placeOf(name, stage), text);
  }
  const { compounding = 'yearly' } = given;
  if (compounding !== 'yearly' && hasTypedYield(form, stage))
    return fail(`An APY or AER is a whole year's growth, so it cannot go with --compounding ${compounding}.`);
  const solve = UNKNOWNS.find((name) => name === given.solve);
  return ok(solve ? { ...form, solve, solveStage: stage } : form);
}

/** What a section says that an earlier one has said otherwise, where a plan has room for only one of them. */
function disagreement(earlier: Section, { stage, given }: Section): string | undefined {
  if (earlier.stage === stage) return undefined;
  const where = `stages ${earlier.stage + 1} and ${stage + 1}`;
  if (given.solve && earlier.given.solve)
    return `There are unknowns in ${where}. Only one can be solved for.`;
  const read = (name: PlanName, text = ''): string | undefined =>
    understood({ ...BLANK_FORM, [name]: text }, placeOf(name));
  const twice = PLAN_NAMES.filter((name) => given[name] && earlier.given[name]);
  const name = twice.find((each) => read(each, given[each]) !== read(each, earlier.given[each]));
  return name && `--${name} belongs to the whole plan, but differs in ${where}. Give it once.`;
}

/** The form that some flags start from: a saved plan if they name one. */
function baseOf(otherwise: Form, flags: readonly GivenFlag[], plans: readonly NamedPlan[]): Result<Form> {
  const index = flags.findLastIndex(({ name }) => name === 'plan');
  if (index < 0) return ok(otherwise);
  const describesPlan = ({ name }: GivenFlag): boolean =>
    isField(name) || ['solve', 'then', 'stage', 'plan'].includes(name);
  if (flags.slice(0, index).some(describesPlan))
    return fail('Give --plan once, before the options that change it.');
  const plan = planNamed(plans, String(at(flags, index).value));
  return plan.ok ? ok(plan.value.form) : plan;
}

function formFrom(otherwise: Form, flags: readonly GivenFlag[], plans: readonly NamedPlan[]): Result<Form> {
  const base = baseOf(otherwise, flags, plans);
  if (!base.ok) return base;
  let form = base.value;
  let stage = form.stages.length - 1;
  const sections: Section[] = [];
  for (const run of splitAt(flags, 'then', 'stage')) {
    const given = Object.fromEntries(run.map((flag) => [flag.name, textOf(flag)]));
    if (given.then) {
      if (form.stages.length === MAX_STAGES)
        return fail(`Stage ${MAX_STAGES + 1} is one too many: a plan has at most ${MAX_STAGES} stages.`);
      form = withStageAfter(form, stage, {});
      stage += 1;
    } else if (given.stage !== undefined) {
      const number = readWhole(given.stage, 1, form.stages.length);
      if (!number.ok) return fail(`--stage: ${number.problem}`);
      stage = number.value - 1;
    }
    const section = { stage, given };
    const problem = sections.map((earlier) => disagreement(earlier, section)).find(Boolean);
    const result = problem ? fail(problem) : applied(form, section);
    if (!result.ok) return result;
    form = result.value;
    sections.push(section);
  }
  if (!usesTarget(form) && flags.some(({ name }) => name === 'target'))
    return fail(`--target needs --solve ${listChoices(UNKNOWNS)}.`);
  const missing = placesOf(form).filter((place) => isRequired(form, place) && isBlank(form, place));
  const names = missing.map((place) => flagIn(form, place)).join(', ');
  return names ? fail(`invest needs ${names}. For example: ${INVEST_EXAMPLE}`) : ok(form);
}

/** What comes before a message about the plan that follows `--versus`. */
export const AFTER_VERSUS = 'After --versus: ';

/** A plan that flags describe, and the name that they save it under, if they do. */
export interface FlaggedPlan {
  readonly form: Form;
  readonly saveAs: string | undefined;
}

/** The plan that some flags describe, and after `--versus` the one to compare with it. */
export function plansFrom(flags: readonly GivenFlag[], saved: readonly NamedPlan[]): Result<FlaggedPlan[]> {
  const runs = splitAt(flags, 'versus');
  if (runs.length > 2) return fail('--versus compares two plans, so it can be given only once.');
  if (flags.filter(({ name }) => name === 'saveAs').length > 1) return fail('Give --save-as only once.');
  const plans: FlaggedPlan[] = [];
  for (const run of runs) {
    const form = formFrom(plans[0]?.form ?? BLANK_FORM, run, saved);
    if (!form.ok) return fail((plans[0] ? AFTER_VERSUS : '') + form.problem);
    plans.push({ form: form.value, saveAs: run.find(({ name }) => name === 'saveAs')?.value.toString() });
  }
  return ok(plans);
}

/** What is wrong with some fields, each under the name of its flag. */
export function problemsText(form: Form, problems: readonly Problem[]): string {
  return problems.map((problem) => `${flagIn(form, problem)}: ${problem.text}`).join(' ');
}
