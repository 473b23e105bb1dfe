import { memoize } from '#lib/memo.ts';
import { fail, type Result } from '#lib/result.ts';
import { finish, type Task } from '#lib/task.ts';
import { type Answer, answering } from '../solve/answer.ts';
import { type Form, has, usesConfidence } from './form.ts';
import { problemsOf, readForm } from './read.ts';

/** Why nothing can be done that needs the answer. */
export const NO_ANSWER_YET = 'The plan has no answer yet.';

/** The work on one form's answer. Whoever asks next goes on from where it was left. */
interface Calculation {
  readonly task: Task<Result<Answer>>;
  result?: Result<Answer>;
}

function* answerFor(form: Form): Task<Result<Answer>> {
  const { plan } = readForm(form);
  if (!plan) return fail(NO_ANSWER_YET);
  const goal = form.solve === 'nothing' ? undefined : { unknown: form.solve, stage: form.solveStage };
  return yield* answering(plan, goal);
}

const calculationOf = memoize((form: Form): Calculation => ({ task: answerFor(form) }));

/** Works out a form's answer in slices, or says why it has none. */
export function* calculating(form: Form): Task<Result<Answer>> {
  const calculation = calculationOf(form);
  while (!calculation.result) {
    const slice = calculation.task.next();
    if (slice.done) calculation.result = slice.value;
    else yield slice.value;
  }
  return calculation.result;
}

/** With more incomes and expenses than this, solving may take seconds. */
const MANY_FLOWS = 15;

/** Whether a form's answer takes long enough to be seen, as a confidence among 10,000 futures does. */
export function takesLong(form: Form): boolean {
  if (form.solve !== 'nothing' && form.flows.length > MANY_FLOWS) return true;
  return has(form, 'volatility') && has(form, 'confidence') && usesConfidence(form);
}

/** Whether a form's answer has been worked out, so that asking for it takes no time. */
export function isCalculated(form: Form): boolean {
  return calculationOf(form).result !== undefined;
}

/** Works out a form's answer at once, or says why it has none. */
export function calculate(form: Form): Result<Answer> {
  return finish(calculating(form));
}

/** A form's answer, if it has one and nothing is left to put right. */
export function answerOf(form: Form): Answer | undefined {
  const calculation = problemsOf(form).length === 0 ? calculate(form) : undefined;
  return calculation?.ok ? calculation.value : undefined;
}
