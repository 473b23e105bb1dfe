import { type Decimal, ZERO } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { quote } from '#lib/text.ts';
import {
  type Flow,
  hasRisk,
  isDatedBy,
  MAX_YEARS,
  type Plan,
  type Stage,
  totalYears,
  withTerms,
} from '../engine/plan.ts';
import { ageText, termText } from '../words/figures.ts';
import { flowNameOf } from '../words/names.ts';
import { followsInflation, fullLabelIn, isTypedToday, numberIn, readEntry, spends } from './entries.ts';
import { PLAN_NAMES, STAGE_NAMES } from './fields.ts';
import { flowNameIn, readFlow } from './flows.ts';
import {
  byName,
  choiceOf,
  endsAtAge,
  type Form,
  has,
  hasPayments,
  isBlank,
  isUnknown,
  namesInflation,
  type Place,
  partsOf,
  placeOf,
  placesOf,
  rateSource,
  TARGET,
  usesConfidence,
  usesTarget,
} from './form.ts';

/** Where an income or an expense is, in the list of them. */
export interface FlowPlace {
  readonly name: 'flow';
  readonly index: number;
}

/** Why a field, or an income or an expense, cannot be used. */
export type Problem = (Place | FlowPlace) & { readonly text: string };

/** Fails to compile if a field of the table has been left out of the plan. It cannot tell whether the value is used. */
type NothingLeft = Record<string, never>;

function stageOf(form: Form, stage: number): Stage {
  const numbers = byName(STAGE_NAMES, (name) => numberIn(form, { name, stage }));
  const { amount, years, until, rate, deposit, rise, ...unused } = numbers;
  unused satisfies NothingLeft;
  return {
    amount,
    isAmountToday: isTypedToday(form, { name: 'amount', stage }),
    years,
    ...(endsAtAge(form, stage) && { until }),
    rate,
    sharesRate: rateSource(form, stage).stage < stage,
    deposit,
    isSpending: spends(form, stage),
    isDepositToday: isTypedToday(form, { name: 'deposit', stage }),
    rise: followsInflation(form, stage) ? 'inflation' : rise,
    compounding: choiceOf(form, 'compounding', stage),
    depositEvery: choiceOf(form, 'depositEvery', stage),
    timing: choiceOf(form, 'timing', stage),
  };
}

function planOf(form: Form, flows: readonly Flow[]): Plan {
  const numbers = byName(PLAN_NAMES, (name) => numberIn(form, placeOf(name)));
  const { age, fee, tax, inflation, spread, volatility, history, target, confidence, ...unused } = numbers;
  unused satisfies NothingLeft;
  return {
    stages: form.stages.map((_, stage) => stageOf(form, stage)),
    flows,
    fee,
    tax,
    inflation,
    spread,
    ...(has(form, 'age') && { age }),
    ...(has(form, 'volatility') && { volatility }),
    ...(has(form, 'history') && { history }),
    ...(has(form, 'confidence') && usesConfidence(form) && { confidence }),
    ...(has(form, 'target') && usesTarget(form) && { target, isTargetToday: isTypedToday(form, TARGET) }),
  };
}

function termConflict(form: Form, plan: Plan): Problem | undefined {
  const { stages } = withTerms(plan);
  const yearsOfFirst = (count: number): Decimal => totalYears(stages.slice(0, count));
  const stage = stages.findIndex(({ years }, index) => years.lt(0) || yearsOfFirst(index + 1).gt(MAX_YEARS));
  if (stage < 0) return undefined;
  const text = at(stages, stage).years.lt(0)
    ? `You are ${termText(yearsOfFirst(stage).plus(plan.age ?? 0))} old when this starts, so give a later age.`
    : `That makes ${termText(yearsOfFirst(stage + 1))} in all, and a plan can last ${MAX_YEARS} years at most.`;
  return { name: endsAtAge(form, stage) ? 'until' : 'years', stage, text };
}

function inflationConflict(form: Form, { isTargetToday }: Plan): Problem | undefined {
  const isToday = ({ name, stage }: Place): boolean | undefined => {
    if (name === 'deposit' && followsInflation(form, stage)) return hasPayments(form, stage);
    return name === 'target' ? isTargetToday : isTypedToday(form, { name, stage });
  };
  const sum = has(form, 'inflation') ? undefined : placesOf(form).find(isToday);
  const text = sum && `${quote(fullLabelIn(form, sum))} is in today's money, so give the rate of inflation.`;
  return text ? { ...placeOf('inflation'), text } : undefined;
}

function futureDepositConflict(form: Form): Problem | undefined {
  const isBothWays = (stage: number): boolean => {
    const place: Place = { name: 'deposit', stage };
    return partsOf(form, place).money === 'future' && !isUnknown(form, place) && namesInflation(form, stage);
  };
  const stage = form.stages.findIndex((_, index) => index > 0 && isBothWays(index));
  const text =
    'A payment that follows inflation is in today\'s money. Leave "future" out, or give its rise as a percentage.';
  return stage < 0 ? undefined : { name: 'deposit', stage, text };
}

function riskConflict(_form: Form, plan: Plan): Problem | undefined {
  if (plan.volatility && plan.confidence?.gt(99))
    return { ...placeOf('confidence'), text: 'No model is certain. With swings, give 50% to 99%.' };
  if (!hasRisk(plan) || !plan.stages.some(({ compounding }) => compounding === 'simple')) return undefined;
  const risk = plan.history ? 'History' : 'Market swings';
  return {
    ...placeOf(plan.history ? 'history' : 'volatility'),
    text: `${risk} cannot go with simple interest, in any stage.`,
  };
}

/** Why an income or an expense cannot be placed in time in a form, if it cannot. */
export function whyUndated(form: Form, flow: Flow): string | undefined {
  const { every, start } = flow;
  const maySpend = form.solve === 'deposit' || form.stages.some((_, stage) => spends(form, stage));
  if (isDatedBy(flow, 'retirement') && !maySpend)
    return 'Retirement is the start of the first stage that spends, and this plan has none.';
  const age = numberIn(form, placeOf('age'));
  const isPast = !every && start?.kind === 'age' && start.years.lt(age);
  return isPast ? `You are ${ageText(age, ZERO)}, so age ${ageText(start.years, ZERO)} is past.` : undefined;
}

function flowConflict(form: Form, plan: Plan): Problem | undefined {
  for (const [index, flow] of plan.flows.entries()) {
    if (isDatedBy(flow, 'age') && !plan.age)
      return { ...placeOf('age'), text: `${quote(flowNameOf(flow))} is dated by age, so give yours now.` };
    const text = whyUndated(form, flow);
    if (text) return { name: 'flow', index, text };
  }
  return undefined;
}

/** Each finds fields that can be read, and cannot go together. */
const CONFLICTS = [termConflict, inflationConflict, futureDepositConflict, riskConflict, flowConflict];

/** The plan in a form, or the fields that cannot be used. This is quick, since nothing is solved. */
export const readForm: (form: Form) => { plan?: Plan; problems: readonly Problem[] } = memoize((form) => {
  const unread: Problem[] = [];
  for (const place of placesOf(form)) {
    const reading = readEntry(form, place);
    const isCarried = place.name === 'rate' && rateSource(form, place.stage).stage < place.stage;
    const isHidden = place.name === 'confidence' && !usesConfidence(form);
    if (!reading.ok && !isCarried && !isHidden) unread.push({ ...place, text: reading.problem });
  }
  const flows: Flow[] = [];
  for (const [index, reading] of form.flows.map(readFlow).entries()) {
    if (reading.ok) flows.push(reading.value);
    else unread.push({ name: 'flow', index, text: reading.problem });
  }
  if (unread.length > 0) return { problems: unread };
  const plan = planOf(form, flows);
  const problems = CONFLICTS.flatMap((conflictIn) => conflictIn(form, plan) ?? []);
  return problems.length > 0 ? { problems } : { plan, problems };
});

/** The stages that are to spend, and have yet to say how much. An answer without that would be no answer. */
function unsaidSpending(form: Form): Problem[] {
  return form.stages.flatMap((_, stage): Problem[] => {
    const isUnsaid = spends(form, stage) && !hasPayments(form, stage);
    const text = `Type what you spend each ${choiceOf(form, 'depositEvery', stage)}, such as 2000.`;
    return isUnsaid ? [{ name: 'deposit', stage, text }] : [];
  });
}

/** What a person has yet to put right: the fields that cannot be used, and any spending that has no figure yet. */
export const problemsOf: (form: Form) => readonly Problem[] = memoize((form: Form) => [
  ...readForm(form).problems,
  ...unsaidSpending(form),
]);

/** What is wrong with a field, if anything is. */
export function problemWith(form: Form, { name, stage }: Place): string | undefined {
  return problemsOf(form).find((problem) => problem.name === name && problem.stage === stage)?.text;
}

/** The fields that a form needs, and that are still blank. */
export function wantedIn(form: Form): (Place & { readonly text: string })[] {
  return problemsOf(form).flatMap((problem) =>
    problem.name !== 'flow' && isBlank(form, problem) ? [problem] : [],
  );
}

/** A problem in words, after the name of what it is about. */
export function problemText(form: Form, problem: Problem): string {
  const label =
    problem.name === 'flow' ? flowNameIn(at(form.flows, problem.index)) : fullLabelIn(form, problem);
  return `${label}: ${problem.text}`;
}
