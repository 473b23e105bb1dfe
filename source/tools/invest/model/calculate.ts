import { type Decimal, ZERO } from '#lib/decimal.ts';
import { memoize } from '#lib/memo.ts';
import { type Answer, answerTo, type Question } from './answer.ts';
import { followsInflation, readEntry } from './entries.ts';
import { PLAN_NAMES, STAGE_NAMES, type TypedName } from './fields.ts';
import { termText } from './figures.ts';
import {
  byName,
  choiceOf,
  type Form,
  hasPayments,
  isBlank,
  type Place,
  placesOf,
  rateSource,
} from './form.ts';
import { MAX_YEARS, type Stage, totalYears } from './plan.ts';

/** Why a field cannot be used. */
export interface Problem extends Place {
  readonly text: string;
}

/** An answer, or the fields that cannot be used, or why usable fields have no answer. */
export type Calculation =
  | { readonly kind: 'answer'; readonly answer: Answer }
  | { readonly kind: 'invalid'; readonly problems: readonly Problem[] }
  | { readonly kind: 'no-answer'; readonly problem: string };

type Reader = (name: TypedName, stage?: number) => Decimal;

/** Fails to compile if a field of the table has been left out of the arithmetic. */
type NothingLeft = Record<string, never>;

function stageOf(form: Form, read: Reader, index: number): Stage {
  const { amount, years, rate, deposit, rise, ...unused } = byName(STAGE_NAMES, (name) => read(name, index));
  unused satisfies NothingLeft;
  const compounding = choiceOf(form, 'compounding', index);
  return {
    amount,
    years,
    rate,
    sharesRate: rateSource(form, index).stage < index,
    compounding: compounding === 'APY' ? 'yearly' : compounding,
    deposit,
    depositEvery: choiceOf(form, 'depositEvery', index),
    timing: choiceOf(form, 'timing', index),
    rise: followsInflation(form, index) ? 'inflation' : rise,
  };
}

function questionOf(form: Form, read: Reader): Question {
  const { fee, tax, inflation, spread, volatility, target, ...unused } = byName(PLAN_NAMES, read);
  unused satisfies NothingLeft;
  const has = (name: TypedName): boolean => !isBlank(form, { name, stage: 0 });
  const goal = form.solve === 'nothing' ? undefined : { unknown: form.solve, stage: form.solveStage, target };
  return {
    plan: { stages: form.stages.map((_, index) => stageOf(form, read, index)), fee, tax, inflation },
    goal,
    target: has('target') && (goal || has('volatility')) ? target : undefined,
    spread,
    volatility: has('volatility') ? volatility : undefined,
  };
}

// These are fields that can each be read, and cannot go together.
function conflictsIn(form: Form, { plan: { stages }, volatility }: Question): Problem[] {
  const problems: Problem[] = [];
  const tooLong = stages.findIndex((_, index) => totalYears(stages.slice(0, index + 1)).gt(MAX_YEARS));
  if (tooLong >= 0) {
    const total = termText(totalYears(stages.slice(0, tooLong + 1)));
    const text = `That makes ${total} in all, and a plan can last ${MAX_YEARS} years at most.`;
    problems.push({ name: 'years', stage: tooLong, text });
  }
  const indexed = stages.findIndex(({ rise }, index) => rise === 'inflation' && hasPayments(form, index));
  if (indexed >= 0 && isBlank(form, { name: 'inflation', stage: 0 })) {
    const whose = stages.length > 1 ? `The payments of stage ${indexed + 1}` : 'The payments';
    problems.push({ name: 'inflation', stage: 0, text: `${whose} rise with inflation, so give its rate.` });
  }
  const simple = stages.findIndex(({ compounding }) => compounding === 'simple');
  if (simple >= 0 && volatility) {
    const where = stages.length > 1 ? `, which stage ${simple + 1} has` : '';
    problems.push({
      name: 'volatility',
      stage: 0,
      text: `Market swings cannot go with simple interest${where}.`,
    });
  }
  return problems;
}

/** Reads a form and works out its answer. */
export const calculate: (form: Form) => Calculation = memoize((form: Form): Calculation => {
  const problems: Problem[] = [];
  const values = new Map<string, Decimal>();
  for (const place of placesOf(form)) {
    const reading = readEntry(form, place);
    const isCarried = place.name === 'rate' && rateSource(form, place.stage).stage < place.stage;
    if (reading.ok) values.set(`${place.name} ${place.stage}`, reading.value);
    else if (!isCarried) problems.push({ ...place, text: reading.problem });
  }
  const question = questionOf(form, (name, stage = 0) => values.get(`${name} ${stage}`) ?? ZERO);
  if (problems.length === 0) problems.push(...conflictsIn(form, question));
  if (problems.length > 0) return { kind: 'invalid', problems };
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

/** Why a field cannot be used, if it cannot. */
export function problemWith(form: Form, { name, stage }: Place): string | undefined {
  const calculation = calculate(form);
  const problems = calculation.kind === 'invalid' ? calculation.problems : [];
  return problems.find((problem) => problem.name === name && problem.stage === stage)?.text;
}
