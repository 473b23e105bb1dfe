import { at } from '#lib/list.ts';
import { answerOf } from './calculate.ts';
import { solvedText } from './describe.ts';
import { numberIn } from './entries.ts';
import {
  endsAtAge,
  type Form,
  has,
  isBlank,
  type Place,
  placeOf,
  rateSource,
  TARGET,
  textOf,
  withStage,
  withStageAfter,
  withText,
} from './form.ts';
import type { Unknown } from './goal.ts';
import { MAX_STAGES } from './plan.ts';
import { EXAMPLE } from './state.ts';

/** A form that puts a question, and the field to look at next. */
interface Asked {
  readonly form: Form;
  readonly next: Place;
}

/** A question in a saver's words. */
interface SaverQuestion {
  readonly label: string;
  /** A few words beside it in the list. */
  readonly note: string;
  /** Other words that find it. */
  readonly synonyms: string;
  /** Puts it to the stage that it is about. The open stage only settles a tie. */
  put(form: Form, openStage: number): Asked;
}

const END_OF_LIFE = '95';
const YEARS_OF_DRAWING = '25';

/** A form with nothing solved for. The figure that was found stays, unless the saver had typed one of their own. */
export function unsolved(form: Form): Form {
  if (form.solve === 'nothing') return form;
  const [place, answer] = [{ name: form.solve, stage: form.solveStage }, answerOf(form)];
  const plain: Form = { ...form, solve: 'nothing', solveStage: 0 };
  const isExample = place.stage === 0 && textOf(form, place) === textOf(EXAMPLE.form, place);
  const isOwn =
    !(isExample || isBlank(form, place)) || (place.name === 'years' && endsAtAge(plain, place.stage));
  return answer && !isOwn ? withText(plain, place, solvedText(answer)) : plain;
}

/** For each stage: 1 if it saves, -1 if it draws, and otherwise 0. */
function directionsOf(form: Form): number[] {
  return form.stages.map((_, stage) => numberIn(form, { name: 'deposit', stage }).cmp(0));
}

function savingStage(form: Form, openStage: number): number {
  const directions = directionsOf(form);
  if (at(directions, openStage) > 0) return openStage;
  return directions.includes(1) ? directions.indexOf(1) : Math.max(0, directions.indexOf(0));
}

function termOf(form: Form, stage: number): Place {
  return { name: has(form, 'age') ? 'until' : 'years', stage };
}

function reach(form: Form, unknown: Unknown, stage: number): Asked {
  // A plan that ends by drawing needs no more than to last, and any other needs something to aim at.
  const isUnset = numberIn(form, TARGET).isZero();
  const target = isUnset ? (directionsOf(form).at(-1) === -1 ? '0' : '') : form.target;
  const next = target === '0' && unknown === 'deposit' ? termOf(form, stage) : TARGET;
  return { form: { ...form, solve: unknown, solveStage: stage, target }, next };
}

function withDrawingStage(form: Form): Form {
  if (form.stages.length >= MAX_STAGES) return form;
  const term = has(form, 'age') ? { until: END_OF_LIFE } : { years: YEARS_OF_DRAWING };
  const rise = has(form, 'inflation') ? 'inflation' : '';
  return withStageAfter(form, form.stages.length - 1, { ...term, rise });
}

function spend(before: Form, unknown: 'deposit' | 'years', preferred?: number): Asked {
  const directions = directionsOf(before);
  const drawing =
    preferred !== undefined && directions[preferred] === -1 ? preferred : directions.lastIndexOf(-1);
  // Withdrawals that are followed by more saving are not those that spend the money.
  const isDrawn = drawing > directions.lastIndexOf(1);
  const form = directions.at(-1) === 1 ? withDrawingStage(before) : before;
  const stage = isDrawn ? drawing : form.stages.length - 1;
  const next: Place = unknown === 'years' ? { name: 'deposit', stage } : termOf(form, stage);
  return { form: { ...form, solve: unknown, solveStage: stage, target: '0' }, next };
}

function retire(before: Form): Asked {
  const directions = directionsOf(before);
  const drawing = directions.indexOf(-1, directions.lastIndexOf(1) + 1);
  const { deposit, rise } = at(before.stages, 0);
  const moved = { deposit, rise, years: YEARS_OF_DRAWING };
  let form = drawing < 0 ? withDrawingStage(before) : before;
  // A plan that draws from its start has to wait first.
  if (drawing === 0) form = withStageAfter(withStage(form, 0, { deposit: '', rise: '' }), 0, moved);
  const last = form.stages.length - 1;
  if (isBlank(form, { name: 'until', stage: last }))
    form = withText(form, { name: 'until', stage: last }, END_OF_LIFE);
  const solveStage = drawing < 0 ? last - 1 : Math.max(0, drawing - 1);
  const next = has(form, 'age') ? placeOf('deposit', solveStage + 1) : placeOf('age');
  return { form: { ...form, solve: 'years', solveStage, target: '0' }, next };
}

/** The questions that can be asked of any plan. */
export const QUESTIONS = {
  retire: {
    label: 'When can I retire?',
    note: 'with money for life',
    synonyms: 'retirement pension age stop work early fire',
    put: retire,
  },
  draw: {
    label: 'How much can I draw?',
    note: 'or repay on a loan',
    synonyms: 'withdraw withdrawal spend income pension annuity drawdown mortgage payment',
    put: (form, open) => spend(form, 'deposit', open),
  },
  last: {
    label: 'How long will it last?',
    note: 'or a loan take to repay',
    synonyms: 'withdraw withdrawal spend run out pension drawdown mortgage debt',
    put: (form) => spend(form, 'years'),
  },
  deposit: {
    label: 'How much must I save?',
    note: 'for a target',
    synonyms: 'goal target deposit monthly need find college house',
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
    note: 'for a target or an income',
    synonyms: 'goal target amount lump sum pot need present value find',
    put: (form) => reach(form, 'amount', 0),
  },
  rate: {
    label: 'What rate does it take?',
    note: 'or did it earn',
    synonyms: 'goal target return interest growth need find cagr',
    put: (form, open) => reach(form, 'rate', rateSource(form, savingStage(form, open)).stage),
  },
} satisfies Record<string, SaverQuestion>;

/** The name of a question. */
export type QuestionName = keyof typeof QUESTIONS;

/** The questions, in the order of their list. */
export const QUESTION_NAMES = Object.keys(QUESTIONS) as readonly QuestionName[];

/** Puts a question to a form, in place of any that it had. */
export function ask(form: Form, question: QuestionName, openStage: number): Asked {
  return QUESTIONS[question].put(unsolved(form), openStage);
}
