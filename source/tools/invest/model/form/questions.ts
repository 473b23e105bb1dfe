import { rounded } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { MAX_STAGES, USUAL_END_AGE } from '../engine/plan.ts';
import type { Answer } from '../solve/answer.ts';
import type { Goal, Unknown } from '../solve/goal.ts';
import { briefAge } from '../words/figures.ts';
import { solvedText } from '../words/headline.ts';
import { answerOf } from './calculate.ts';
import { spendingTermIn, withDirection, withNewStage } from './edits.ts';
import { endsBySpending, followsInflation, fullLabelIn, numberIn, spends } from './entries.ts';
import { PLAN_NAMES } from './fields.ts';
import {
  asksRisk,
  byName,
  endsAtAge,
  type Form,
  has,
  isBlank,
  isUnknown,
  isUnused,
  listsExpense,
  type Place,
  placeOf,
  rateSource,
  TARGET,
  textOf,
  withStage,
  withStageAfter,
  withText,
} from './form.ts';
import { wantedIn } from './read.ts';

/** A question in a saver's words. */
interface Question {
  readonly label: string;
  /** A few words beside it in the list. */
  readonly note: string;
  /** Other words that find it. */
  readonly synonyms: string;
  /** Puts it to the stage that it is about. The open stage only settles a tie. */
  put(form: Form, openStage: number): Form;
}

/** The part in shares that history is first replayed with. */
const USUAL_SHARES = '60';

/** The field that takes a solved term, and its text: the age at its end, where that is in whole months. */
function foundTerm(answer: Answer, stage: number): { name: 'years' | 'until'; text: string } {
  const age = answer.plan.age?.plus(at(answer.stages, stage).closing.years);
  if (!age || !rounded(age.times(12), 18).isInteger()) return { name: 'years', text: solvedText(answer) };
  return { name: 'until', text: briefAge(age) };
}

/** The field that takes a solved figure, and its text there. */
function foundEntry(answer: Answer, { unknown, stage }: Goal): { place: Place; text: string } {
  if (unknown !== 'years')
    return { place: { name: unknown, stage }, text: solvedText(answer).replace('%', '') };
  const { name, text } = foundTerm(answer, stage);
  return { place: { name, stage }, text };
}

function withFound(form: Form, answer: Answer, goal: Goal): Form {
  const { place, text } = foundEntry(answer, goal);
  return withText(form, place, text);
}

/** Says which figure of a form is now the answer to its last question, unless that figure is solved for again. */
export function keptAnswerText(before: Form, after: Form): string | undefined {
  const answer = answerOf(before);
  if (!answer?.goal) return undefined;
  const { place, text } = foundEntry(answer, answer.goal);
  if (isUnknown(after, place) || textOf(after, place) !== text) return undefined;
  const unit = place.name === 'rate' ? '%' : '';
  const figure = place.name === 'deposit' ? text.replace('-', '') : text;
  return `"${fullLabelIn(after, place)}" stays at the last answer, ${figure}${unit}.`;
}

/** A form in which a figure is blank. A payment keeps its direction. */
function withoutFigure(form: Form, { unknown, stage }: Goal): Form {
  if (unknown === 'years') return withStage(form, stage, { years: '', until: '' });
  return withText(form, { name: unknown, stage }, unknown === 'deposit' && spends(form, stage) ? '-' : '');
}

/** A form with nothing solved for, in which the figure that was found stands as if it had been typed. */
export function unsolved(form: Form): Form {
  if (form.solve === 'nothing') return form;
  const goal = { unknown: form.solve, stage: form.solveStage };
  const answer = answerOf(form);
  const filled = answer ? withFound(form, answer, goal) : withoutFigure(form, goal);
  const plain: Form = { ...filled, solve: 'nothing', solveStage: 0 };
  // A payment that turned out to go the other way still rises as it did.
  const followed = followsInflation(form, goal.stage);
  if (followsInflation(plain, goal.stage) === followed) return plain;
  return withStage(plain, goal.stage, { rise: followed ? 'inflation' : '0' });
}

/** A form without the figures that are out of sight, so that no later question brings them back. */
export function withoutHidden(form: Form): Form {
  const hidden = PLAN_NAMES.filter((name) => isUnused(form, name) && has(form, name));
  return hidden.length === 0 ? form : { ...form, ...byName(hidden, () => '') };
}

/** A form that solves for one figure. */
export function solving(form: Form, goal: Goal): Form {
  const target = !has(form, 'target') && endsBySpending(form) ? '0' : form.target;
  return { ...withoutFigure(form, goal), target, solve: goal.unknown, solveStage: goal.stage };
}

/** For each stage: 1 if it saves, -1 if it spends, and otherwise 0. */
function directionsOf(form: Form): number[] {
  return form.stages.map((_, stage) =>
    spends(form, stage) ? -1 : numberIn(form, { name: 'deposit', stage }).cmp(0),
  );
}

function savingStage(form: Form, openStage: number): number {
  const directions = directionsOf(form);
  if (at(directions, openStage) > 0) return openStage;
  return directions.includes(1) ? directions.indexOf(1) : Math.max(0, directions.indexOf(0));
}

function hasTerm(form: Form, stage: number): boolean {
  return !isBlank(form, { name: 'years', stage }) || !isBlank(form, { name: 'until', stage });
}

function reach(form: Form, unknown: Unknown, stage: number): Form {
  // A plan with something to pay for needs no more than to last, and any other needs something to aim at.
  const hasNeeds = endsBySpending(form) || (listsExpense(form) && unknown !== 'years');
  const unset = hasNeeds ? '0' : '';
  const target = numberIn(form, TARGET).isZero() ? unset : form.target;
  return solving({ ...form, target }, { unknown, stage });
}

/** A form whose target is what is left behind. One that was a goal to save for no longer holds. */
function leavingBehind(form: Form, before: Form): Form {
  return endsBySpending(before) && has(before, 'target') ? form : { ...form, target: '0' };
}

/** A form that ends by spending, and the stage that does. */
function withSpending(form: Form, preferred?: number): { form: Form; stage: number } {
  const directions = directionsOf(form);
  const last = directions.length - 1;
  const spending =
    preferred !== undefined && directions[preferred] === -1 ? preferred : directions.lastIndexOf(-1);
  // Spending that is followed by more saving is not what uses the money up.
  if (spending > directions.lastIndexOf(1)) return { form, stage: spending };
  if (directions[last] === 1 && form.stages.length < MAX_STAGES)
    return { form: withNewStage(form, last, true), stage: last + 1 };
  return { form: withDirection(form, last, true), stage: last };
}

function spend(before: Form, unknown: Exclude<Unknown, 'rate'>, preferred?: number): Form {
  const { form, stage } = withSpending(before, preferred);
  const lasting = hasTerm(form, stage) ? form : withStage(form, stage, spendingTermIn(form));
  return solving(leavingBehind(lasting, before), { unknown, stage: unknown === 'amount' ? 0 : stage });
}

function retire(before: Form): Form {
  const directions = directionsOf(before);
  const spending = directions.indexOf(-1, directions.lastIndexOf(1) + 1);
  const { deposit, rise, years, until } = at(before.stages, 0);
  const hasRoom = before.stages.length < MAX_STAGES;
  let form = before;
  if (spending < 0 && hasRoom) form = withStageAfter(form, form.stages.length - 1, { deposit: '-' });
  // A plan that spends from its start has to save, or wait, first.
  if (spending === 0 && hasRoom)
    form = withStageAfter(withStage(form, 0, { deposit: '', rise: '' }), 0, { deposit, rise, years, until });
  const last = form.stages.length - 1;
  if (isBlank(form, { name: 'until', stage: last }))
    form = withText(form, { name: 'until', stage: last }, `${USUAL_END_AGE}`);
  const stage = Math.max(0, (spending < 0 ? last : spending) - 1);
  return solving(leavingBehind(form, before), { unknown: 'years', stage });
}

function replay(before: Form): Form {
  const isSaving = directionsOf(before).includes(1);
  const hasNeeds = isSaving || listsExpense(before) || directionsOf(before).includes(-1);
  const form = hasNeeds ? before : withSpending(before).form;
  return has(form, 'history') ? form : withText(form, placeOf('history'), USUAL_SHARES);
}

function spendSafely(before: Form, openStage: number): Form {
  const form = spend(before, 'deposit', openStage);
  return asksRisk(form) ? form : withText(form, placeOf('history'), USUAL_SHARES);
}

/** The questions that can be asked of any plan. */
export const QUESTIONS = {
  retire: {
    label: 'When can I retire?',
    note: 'with money for life',
    synonyms: 'retirement age stop work early fire',
    put: retire,
  },
  draw: {
    label: 'How much can I spend?',
    note: 'or repay on a loan',
    synonyms: 'draw withdraw withdrawal annuity drawdown mortgage payment retirement',
    put: (form, open) => spend(form, 'deposit', open),
  },
  last: {
    label: 'How long will it last?',
    note: 'or a loan take to repay',
    synonyms: 'draw withdraw withdrawal spend run out drawdown mortgage debt',
    put: (form) => spend(form, 'years'),
  },
  pot: {
    label: 'How big a pot do I need?',
    note: 'today, to live on',
    synonyms: 'nest egg lump sum enough retirement fire number',
    put: (form) => spend(form, 'amount'),
  },
  safe: {
    label: 'How much is safe to spend?',
    note: 'in bad markets too',
    synonyms: '4% rule swr withdrawal rate trinity sure monte carlo backtest',
    put: spendSafely,
  },
  lasted: {
    label: 'Would it have lasted?',
    note: 'from any year since 1871',
    synonyms: '4% rule backtest historical survive crash 1929 1966 success trinity monte carlo',
    put: replay,
  },
  deposit: {
    label: 'How much must I save?',
    note: 'for a target, or for old age',
    synonyms: 'goal target deposit monthly need find college house retirement',
    put: (form, open) => reach(form, 'deposit', savingStage(form, open)),
  },
  years: {
    label: 'How long to reach a target?',
    note: '',
    synonyms: 'goal years when time double find',
    put: (form, open) => reach(form, 'years', savingStage(form, open)),
  },
  amount: {
    label: 'What must I start with?',
    note: 'for a target',
    synonyms: 'goal target amount lump sum need present value find',
    put: (form) => reach(form, 'amount', 0),
  },
  rate: {
    label: 'What rate does it take?',
    note: 'or did it earn',
    synonyms: 'goal target return interest growth need find cagr',
    put: (form, open) => reach(form, 'rate', rateSource(form, savingStage(form, open)).stage),
  },
} satisfies Record<string, Question>;

/** The name of a question. */
export type QuestionName = keyof typeof QUESTIONS;

/** The questions, in the order of their list. */
export const QUESTION_NAMES = Object.keys(QUESTIONS) as readonly QuestionName[];

/** Why a question cannot be put to a form, if it cannot. */
export function whyNotAsked(form: Form, question: QuestionName): string | undefined {
  const isRetirementPlan = has(form, 'age') && form.stages.length > 1 && endsBySpending(form);
  if (question !== 'years' || !isRetirementPlan) return undefined;
  return 'This plan ends by spending. Ask "When can I retire?", or remove that stage first.';
}

/** Puts a question to a form, in place of any that it had. The answer to that one is its starting point. */
export function ask(form: Form, question: QuestionName, openStage: number): Form {
  return withoutHidden(QUESTIONS[question].put(unsolved(withoutHidden(form)), openStage));
}

/** The field to look at once a question has been put: one that it still needs, or else the one that most decides it. */
export function fieldAfterAsking(form: Form, question?: QuestionName): Place {
  const [wanted] = wantedIn(form).toSorted((a, b) => Number(b.name === 'age') - Number(a.name === 'age'));
  const stage = form.solveStage;
  if (wanted) return wanted;
  if (question === 'years') return TARGET;
  if (form.solve === 'nothing') return placeOf('history');
  if (form.solve === 'years' && spends(form, stage)) return { name: 'deposit', stage };
  if (form.solve === 'deposit') return { name: endsAtAge(form, stage) ? 'until' : 'years', stage };
  return form.solve !== 'rate' && endsBySpending(form)
    ? { name: 'deposit', stage: form.stages.length - 1 }
    : TARGET;
}
