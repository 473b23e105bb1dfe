import type { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { readNumber } from '#lib/typed-number.ts';
import type { Answer } from './answer.ts';
import { answerOf, NO_ANSWER_YET } from './calculate.ts';
import { riseFactorOf } from './curve.ts';
import { ageText, briefMoney, termText, trimmed } from './figures.ts';
import { endsAtAge, type Form, isUnknown, withStage, withStageAfter } from './form.ts';
import { MAX_STAGES, TOO_MANY_STAGES } from './plan.ts';

/** A form with a stage that starts when a one-off sum is due, and the index of that stage. */
interface Opening {
  readonly form: Form;
  readonly stage: number;
}

/** A form with a stage cut in two after some whole years. The payments go on as they would have. */
function split(form: Form, { plan, stages }: Answer, index: number, years: Decimal): Form {
  const [typed, stage] = [at(form.stages, index), at(plan.stages, index)];
  // A payment that follows inflation is in today's money in every stage.
  const isKept = stage.rise === 'inflation' || stage.deposit.isZero();
  const deposit = isKept
    ? typed.deposit
    : briefMoney(stage.deposit.times(riseFactorOf(stage, plan).pow(years)));
  const age = years.plus(at(stages, index).opening.years).plus(plan.age ?? 0);
  const [first, rest] = endsAtAge(form, index)
    ? [{ until: trimmed(age) }, { until: typed.until }]
    : [{ years: trimmed(years) }, { years: trimmed(stage.years.minus(years)) }];
  return withStageAfter(withStage(form, index, first), index, { ...rest, deposit, rise: typed.rise });
}

/** Makes a place for a one-off sum at a typed time: an age if the plan has one, or else a number of years from now. */
export function openingAt(form: Form, typed: string): Result<Opening> {
  const [answer, time] = [answerOf(form), readNumber(typed, 'years')];
  if (!answer) return fail(NO_ANSWER_YET);
  if (!time.ok) return time;
  const { plan, stages, end } = answer;
  const years = time.value.minus(plan.age ?? 0);
  if (years.lte(0) || years.gt(end.years)) {
    const last = plan.age ? `age ${ageText(plan.age, end.years)}` : termText(end.years);
    return fail(`Give a time after the start, and up to ${last}.`);
  }

  const index = stages.findIndex(({ closing }) => closing.years.gte(years));
  const { opening, closing } = at(stages, index);
  const [stage, into, isAtEnd] = [index + 1, years.minus(opening.years), closing.years.eq(years)];
  if (isAtEnd && stage < stages.length) return ok({ form, stage });
  if (stages.length >= MAX_STAGES) return fail(TOO_MANY_STAGES);
  if (isAtEnd) return ok({ form: withStageAfter(form, index, { years: '0' }), stage });
  if (['years', 'deposit'].some((name) => isUnknown(form, { name, stage: index })))
    return fail('That is within the stage that is solved for, which cannot be cut in two.');
  if (!into.isInteger()) return fail('Give a whole number of years into the stage.');
  return ok({ form: split(form, answer, index, into), stage });
}
