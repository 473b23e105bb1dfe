import type { GivenFlag } from '#cli/command.ts';
import { at } from '#lib/list.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { listChoices, quote } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { MAX_FLOWS, MAX_STAGES } from '../model/engine/plan.ts';
import {
  entryFrom,
  isRequired,
  numberIn,
  spends,
  understood,
  withSpendingFollowingPrices,
} from '../model/form/entries.ts';
import {
  CHOICE_NAMES,
  FIELD_NAMES,
  isField,
  isOfPlan,
  isTyped,
  PLAN_NAMES,
  type PlanName,
} from '../model/form/fields.ts';
import { flowFormOf, replaces, TOO_MANY_FLOWS, withoutFlow } from '../model/form/flows.ts';
import {
  BLANK_FORM,
  type Form,
  has,
  hasTypedYield,
  isBlank,
  isUnknown,
  type Place,
  placeOf,
  placesOf,
  usesConfidence,
  usesTarget,
  withStage,
  withStageAfter,
  withText,
} from '../model/form/form.ts';
import type { FlowPlace, Problem } from '../model/form/read.ts';
import { planNamed } from '../model/saved/names.ts';
import type { NamedPlan } from '../model/saved/state.ts';
import { UNKNOWNS } from '../model/solve/goal.ts';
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

function flagIn(form: Form, place: Place | FlowPlace): string {
  if (place.name === 'flow') {
    const { kind, text } = at(form.flows, place.index);
    return `--${kind} ${quote(text)}`;
  }
  const isOfOneStage = form.stages.length > 1 && !isOfPlan(place.name);
  return `--${place.name}${isOfOneStage ? ` in stage ${place.stage + 1}` : ''}`;
}

function clashIn({ stage, given }: Section): string | undefined {
  const where = stage > 0 ? ` in stage ${stage + 1}` : '';
  const found = given.solve === 'years' && 'until' in given ? 'until' : (given.solve ?? '');
  const blank = FIELD_NAMES.filter(isTyped).find((name) => given[name] === '' || given[name] === '-');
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
    if (!isTyped(name)) continue;
    // A copy that gives the figure which its original solves for has nothing left to solve.
    if (isUnknown(form, { name, stage })) form = { ...form, solve: 'nothing', solveStage: 0 };
    form = withText(form, placeOf(name, stage), text);
  }
  for (const name of CHOICE_NAMES.filter((each) => each in given))
    form = withStage(form, stage, { [name]: given[name] });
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
    isField(name) || ['solve', 'then', 'stage', 'plan', 'income', 'expense', 'without'].includes(name);
  if (flags.slice(0, index).some(describesPlan))
    return fail('Give --plan once, before the options that change it.');
  const plan = planNamed(plans, String(at(flags, index).value));
  return plan.ok ? ok(withSpendingFollowingPrices(plan.value.form, false)) : plan;
}

/** Refuses a deposit that would turn a copy's last stage around, since it was probably meant for another stage. */
function reversalIn(copy: Form, { stage, given }: Section): string | undefined {
  if (copy.stages.length === 1 || given.deposit === undefined) return undefined;
  const place: Place = { name: 'deposit', stage };
  const before = isUnknown(copy, place) && spends(copy, stage) ? -1 : numberIn(copy, place).cmp(0);
  const changed = withText({ ...copy, solve: 'nothing' }, place, given.deposit);
  if (before * numberIn(changed, place).cmp(0) >= 0) return undefined;
  const turn = before < 0 ? 'spending to saving' : 'saving to spending';
  return `--deposit would turn the last stage from ${turn}. Put --stage 1 before it to change the first stage, or --stage ${stage + 1} if you mean the last.`;
}

/** A form with the incomes and expenses that some flags give or remove. A name that the form has already is replaced. */
function withFlows(original: Form, flags: readonly GivenFlag[]): Result<Form> {
  let form = original;
  for (const { name, value } of flags) {
    if (name === 'without') {
      const shorter = withoutFlow(form, String(value));
      if (!shorter.ok) return fail(`--without: ${shorter.problem}`);
      form = shorter.value;
    } else if (name === 'income' || name === 'expense') {
      const flow = flowFormOf(name, String(value));
      const index = form.flows.findIndex((other) => original.flows.includes(other) && replaces(flow, other));
      form = { ...form, flows: index < 0 ? [...form.flows, flow] : form.flows.with(index, flow) };
    }
  }
  return form.flows.length > MAX_FLOWS ? fail(TOO_MANY_FLOWS) : ok(form);
}

/** Why a flag that was given would count for nothing, or cannot go with another. */
function misfitIn(form: Form, flags: readonly GivenFlag[]): string | undefined {
  const isGiven = (wanted: string): boolean => flags.some(({ name }) => name === wanted);
  if (isGiven('history') && isGiven('volatility'))
    return '--history and --volatility cannot be used together.';
  if (isGiven('target') && !usesTarget(form)) return `--target needs --solve ${listChoices(UNKNOWNS)}.`;
  const hasIdleConfidence = isGiven('confidence') || (isGiven('solve') && has(form, 'confidence'));
  if (!hasIdleConfidence || usesConfidence(form)) return undefined;
  if (form.solve === 'rate')
    return 'A rate cannot be solved for with --confidence. Solve for the amount, deposit or years.';
  return '--confidence needs --solve, and either --volatility or --history.';
}

function formFrom(otherwise: Form, flags: readonly GivenFlag[], plans: readonly NamedPlan[]): Result<Form> {
  const base = baseOf(otherwise, flags, plans);
  if (!base.ok) return base;
  const withItsFlows = withFlows(base.value, flags);
  if (!withItsFlows.ok) return withItsFlows;
  let form = withItsFlows.value;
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
    const problem =
      sections.length === 0
        ? reversalIn(form, section)
        : sections.map((earlier) => disagreement(earlier, section)).find(Boolean);
    const result = problem ? fail(problem) : applied(form, section);
    if (!result.ok) return result;
    form = result.value;
    sections.push(section);
  }
  const misfit = misfitIn(form, flags);
  if (misfit) return fail(misfit);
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
