import type { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { fail, type Result } from '#lib/result.ts';
import { type Answer, answerTo } from './answer.ts';
import { isTypedToday, numberIn, readEntry } from './entries.ts';
import { fullLabelOf, PLAN_NAMES, STAGE_NAMES } from './fields.ts';
import { briefMoney, termText } from './figures.ts';
import {
  byName,
  choiceOf,
  endsAtAge,
  type Form,
  followsInflation,
  has,
  hasPayments,
  isSum,
  type Place,
  placeOf,
  placesOf,
  rateSource,
  TARGET,
  withText,
} from './form.ts';
import { MAX_YEARS, type Plan, type Stage, totalYears, withTerms } from './plan.ts';

/** Why a field cannot be used. */
export interface Problem extends Place {
  readonly text: string;
}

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
    isDepositToday: isTypedToday(form, { name: 'deposit', stage }),
    rise: followsInflation(form, stage) ? 'inflation' : rise,
    compounding: choiceOf(form, 'compounding', stage),
    depositEvery: choiceOf(form, 'depositEvery', stage),
    timing: choiceOf(form, 'timing', stage),
  };
}

/** Whether a form's target has a use: a figure is solved for, or the chance of reaching it is asked. */
export function usesTarget(form: Form): boolean {
  return form.solve !== 'nothing' || has(form, 'volatility');
}

function planOf(form: Form): Plan {
  const numbers = byName(PLAN_NAMES, (name) => numberIn(form, placeOf(name)));
  const { age, fee, tax, inflation, spread, volatility, target, ...unused } = numbers;
  unused satisfies NothingLeft;
  return {
    stages: form.stages.map((_, stage) => stageOf(form, stage)),
    fee,
    tax,
    inflation,
    spread,
    ...(has(form, 'age') && { age }),
    ...(has(form, 'volatility') && { volatility }),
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
  const text =
    sum && `${fullLabelOf(form.stages.length, sum)} is in today's money, so give the rate of inflation.`;
  return text ? { ...placeOf('inflation'), text } : undefined;
}

function swingsConflict(_form: Form, { stages, volatility }: Plan): Problem | undefined {
  const isSimple = stages.some(({ compounding }) => compounding === 'simple');
  const text = 'Market swings cannot go with simple interest, in any stage.';
  return isSimple && volatility ? { ...placeOf('volatility'), text } : undefined;
}

/** Each finds fields that can be read, and cannot go together. */
const CONFLICTS = [termConflict, inflationConflict, swingsConflict];

/** The plan in a form, or the fields that cannot be used. This is quick, since nothing is solved. */
export const readForm: (form: Form) => { plan?: Plan; problems: readonly Problem[] } = memoize((form) => {
  const unread = placesOf(form).flatMap((place) => {
    const reading = readEntry(form, place);
    const isCarried = place.name === 'rate' && rateSource(form, place.stage).stage < place.stage;
    return reading.ok || isCarried ? [] : [{ ...place, text: reading.problem }];
  });
  if (unread.length > 0) return { problems: unread };
  const plan = planOf(form);
  const problems = CONFLICTS.flatMap((conflictIn) => conflictIn(form, plan) ?? []);
  return problems.length > 0 ? { problems } : { plan, problems };
});

/** Why nothing can be done that needs the answer. */
export const NO_ANSWER_YET = 'The plan has no answer yet.';

/** Works out a form's answer, or says why it has none. */
export const calculate: (form: Form) => Result<Answer> = memoize((form) => {
  const { plan } = readForm(form);
  const goal = form.solve === 'nothing' ? undefined : { unknown: form.solve, stage: form.solveStage };
  return plan ? answerTo(plan, goal) : fail(NO_ANSWER_YET);
});

/** A form's answer, if it has one. */
export function answerOf(form: Form): Answer | undefined {
  const calculation = calculate(form);
  return calculation.ok ? calculation.value : undefined;
}

const NOTHING_DRAWN = 'Type what you draw, such as 2000, and press Enter.';

/**
 * What a person has yet to put right. Besides the fields that cannot be used, that is a withdrawal, where they ask
 * how long money lasts and nothing is drawn: a forgotten minus sign would otherwise be answered with "no time".
 */
export const problemsOf: (form: Form) => readonly Problem[] = memoize((form: Form) => {
  const { problems } = readForm(form);
  const isSpent = form.solve === 'years' && has(form, 'target') && numberIn(form, TARGET).isZero();
  const isDrawn = (place: Place): boolean => isSum(place.name) && numberIn(form, place).lt(0);
  if (!isSpent || placesOf(form).some(isDrawn) || problems.some(({ name }) => isSum(name))) return problems;
  return [...problems, { name: 'deposit', stage: form.stages.length - 1, text: NOTHING_DRAWN }];
});

/** What is wrong with a field, if anything is. */
export function problemWith(form: Form, { name, stage }: Place): string | undefined {
  return problemsOf(form).find((problem) => problem.name === name && problem.stage === stage)?.text;
}

/** A form with a field's sum made negative, if it is the withdrawal that is wanted and has no minus sign. */
export function asWithdrawal(form: Form, place: Place): Form {
  const sum = numberIn(form, place);
  if (problemWith(form, place) !== NOTHING_DRAWN || sum.isZero()) return form;
  return withText(form, place, briefMoney(sum.negated()) + (isTypedToday(form, place) ? ' today' : ''));
}
