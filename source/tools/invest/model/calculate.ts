import type { Decimal } from '#lib/decimal.ts';
import { memoize } from '#lib/memo.ts';
import { type Answer, answerTo, type Question } from './answer.ts';
import { answerLine } from './describe.ts';
import { isTypedToday, numberIn, readEntry } from './entries.ts';
import { labelOf, PLAN_NAMES, STAGE_NAMES } from './fields.ts';
import { termText } from './figures.ts';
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
} from './form.ts';
import { MAX_YEARS, type Stage, totalYears, withTerms } from './plan.ts';

/** Why a field cannot be used. */
export interface Problem extends Place {
  readonly text: string;
}

/** An answer, or the fields that cannot be used, or why usable fields have no answer. */
type Calculation =
  | { readonly kind: 'answer'; readonly answer: Answer }
  | { readonly kind: 'invalid'; readonly problems: readonly Problem[] }
  | { readonly kind: 'no-answer'; readonly problem: string };

/** Fails to compile if a field of the table has been left out of the arithmetic. */
type NothingLeft = Record<string, never>;

function stageOf(form: Form, stage: number): Stage {
  const { amount, years, until, rate, deposit, rise, ...unused } = byName(STAGE_NAMES, (name) =>
    numberIn(form, { name, stage }),
  );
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

function questionOf(form: Form): Question {
  const { age, fee, tax, inflation, spread, volatility, target, ...unused } = byName(PLAN_NAMES, (name) =>
    numberIn(form, placeOf(name)),
  );
  unused satisfies NothingLeft;
  const stages = form.stages.map((_, stage) => stageOf(form, stage));
  return {
    plan: { stages, fee, tax, inflation, ...(has(form, 'age') && { age }) },
    goal: form.solve === 'nothing' ? undefined : { unknown: form.solve, stage: form.solveStage },
    target: has(form, 'target') && usesTarget(form) ? target : undefined,
    isTargetToday: usesTarget(form) && isTypedToday(form, TARGET),
    spread,
    volatility: has(form, 'volatility') ? volatility : undefined,
  };
}

function termConflict(form: Form, { plan }: Question): Problem | undefined {
  const { stages } = withTerms(plan);
  const yearsOfFirst = (count: number): Decimal => totalYears(stages.slice(0, count));
  for (const [stage, { years }] of stages.entries()) {
    const name = endsAtAge(form, stage) ? 'until' : 'years';
    if (years.lt(0))
      return {
        name,
        stage,
        text: `You are ${termText(yearsOfFirst(stage).plus(plan.age ?? 0))} old when this starts, so give a later age.`,
      };
    const total = yearsOfFirst(stage + 1);
    if (total.gt(MAX_YEARS))
      return {
        name,
        stage,
        text: `That makes ${termText(total)} in all, and a plan can last ${MAX_YEARS} years at most.`,
      };
  }
  return undefined;
}

function inflationConflict(form: Form): Problem | undefined {
  if (has(form, 'inflation')) return undefined;
  const ofStage = (stage: number): string => (form.stages.length > 1 ? ` of stage ${stage + 1}` : '');
  const indexed = form.stages.findIndex(
    (_, stage) => followsInflation(form, stage) && hasPayments(form, stage),
  );
  if (indexed >= 0)
    return {
      ...placeOf('inflation'),
      text: `The payments${ofStage(indexed)} rise with inflation, so give its rate.`,
    };
  const sum = placesOf(form).find(
    (place) => isTypedToday(form, place) && (place.name !== 'target' || usesTarget(form)),
  );
  if (!sum) return undefined;
  const which =
    labelOf(sum.name, sum.stage).toLowerCase() + (sum.name === 'target' ? '' : ofStage(sum.stage));
  return {
    ...placeOf('inflation'),
    text: `The ${which} is in today's money, so give the rate of inflation.`,
  };
}

function swingsConflict(_form: Form, { plan: { stages }, volatility }: Question): Problem | undefined {
  const simple = stages.findIndex(({ compounding }) => compounding === 'simple');
  if (simple < 0 || !volatility) return undefined;
  const where = stages.length > 1 ? `, which stage ${simple + 1} has` : '';
  return { ...placeOf('volatility'), text: `Market swings cannot go with simple interest${where}.` };
}

/** Each finds fields that can be read, and cannot go together. */
const CONFLICTS = [termConflict, inflationConflict, swingsConflict];

/** The question that a form puts, or the fields that cannot be used. This is quick, since nothing is solved. */
export const readForm: (form: Form) => { question?: Question; problems: readonly Problem[] } = memoize(
  (form: Form) => {
    const unread = placesOf(form).flatMap((place) => {
      const reading = readEntry(form, place);
      const isCarried = place.name === 'rate' && rateSource(form, place.stage).stage < place.stage;
      return reading.ok || isCarried ? [] : [{ ...place, text: reading.problem }];
    });
    if (unread.length > 0) return { problems: unread };
    const question = questionOf(form);
    const problems = CONFLICTS.flatMap((conflictIn) => conflictIn(form, question) ?? []);
    return problems.length > 0 ? { problems } : { question, problems };
  },
);

/** Reads a form and works out its answer. */
export const calculate: (form: Form) => Calculation = memoize((form: Form): Calculation => {
  const { question, problems } = readForm(form);
  if (!question) return { kind: 'invalid', problems };
  const answer = answerTo(question);
  return answer.ok
    ? { kind: 'answer', answer: answer.value }
    : { kind: 'no-answer', problem: answer.problem };
});

/** A form's answer, if it has one. */
export function answerOf(form: Form): Answer | undefined {
  const calculation = calculate(form);
  return calculation.kind === 'answer' ? calculation.answer : undefined;
}

/**
 * What a person has yet to put right. Besides the fields that cannot be used, that is a withdrawal, where they ask
 * how long money lasts and nothing is drawn: a forgotten minus sign would otherwise be answered with "no time".
 */
export const problemsOf: (form: Form) => readonly Problem[] = memoize((form: Form) => {
  const { problems } = readForm(form);
  const isSpent = form.solve === 'years' && has(form, 'target') && numberIn(form, TARGET).isZero();
  const isDrawn = (place: Place): boolean => isSum(place.name) && numberIn(form, place).lt(0);
  if (!isSpent || placesOf(form).some(isDrawn) || problems.some(({ name }) => isSum(name))) return problems;
  const text = 'Type what you draw as a negative sum, such as -2000.';
  return [...problems, { name: 'deposit', stage: form.stages.length - 1, text }];
});

/** What is wrong with a field, if anything is. */
export function problemWith(form: Form, { name, stage }: Place): string | undefined {
  return problemsOf(form).find((problem) => problem.name === name && problem.stage === stage)?.text;
}

/** A form's answer on one line, for a list of plans. */
export function briefAnswerOf(form: Form): string {
  const answer = answerOf(form);
  return answer ? answerLine(answer) : 'No answer';
}

/** Each stage's years, and the age at which it ends, as the answer has them. */
export function termsOf(form: Form): { readonly years: Decimal; readonly endAge: Decimal | undefined }[] {
  const { stages = [], age } = answerOf(form)?.projection.plan ?? {};
  return stages.map(({ years }, stage) => ({
    years,
    endAge: age?.plus(totalYears(stages.slice(0, stage + 1))),
  }));
}
