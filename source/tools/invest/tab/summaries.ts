import type { Decimal } from '#lib/decimal.ts';
import { risingOf } from '../model/form/edits.ts';
import { isTypedToday, numberIn, spends, stageNameIn } from '../model/form/entries.ts';
import { type ChoiceName, FIELDS, type StageName } from '../model/form/fields.ts';
import { readFlow } from '../model/form/flows.ts';
import {
  choiceOf,
  endsAtAge,
  type FlowForm,
  type Form,
  has,
  hasPayments,
  isBlank,
  isUnknown,
  type Place,
} from '../model/form/form.ts';
import type { Answer } from '../model/solve/answer.ts';
import { briefAge, briefMoney, briefTerm, percentText } from '../model/words/figures.ts';
import { COMPOUNDING_WORDS, solvedText } from '../model/words/headline.ts';
import { flowText } from '../model/words/names.ts';

// What the form says of the figures that have no open field: those that are worked out, and those that are folded away.

/** A stage's years, or the age at which it ends, where that follows from the rest of the plan. */
export function impliedTerm(answer: Answer | undefined, { name, stage }: Place): string | undefined {
  const end = answer?.stages[stage]?.closing.years;
  const term = name === 'years' ? answer?.plan.stages[stage]?.years : end && answer?.plan.age?.plus(end);
  return term && briefAge(term);
}

/** The figure that was solved for, once it has been. A payment's label says which way it goes. */
export function foundText(answer: Answer | undefined, place: Place): string | undefined {
  if (!answer) return undefined;
  if (place.name === 'until') return impliedTerm(answer, place);
  return place.name === 'deposit' ? solvedText(answer).replace('-', '') : solvedText(answer);
}

/** The word for which way a stage's payment goes. One that is solved for goes by its answer. */
export function directionWord(form: Form, answer: Answer | undefined, stage: number): string {
  const found = isUnknown(form, { name: 'deposit', stage }) ? answer?.goal?.value : undefined;
  const name = stageNameIn(form, stage);
  if (!found || found.isZero() || found.lt(0) === spends(form, stage)) return name;
  return found.lt(0) ? 'Spend' : 'Save';
}

function figureText(
  form: Form,
  answer: Answer | undefined,
  place: Place,
  show: (value: Decimal) => string,
): string {
  if (isUnknown(form, place)) return foundText(answer, place)?.replace(/\.00$/, '') ?? '?';
  return isBlank(form, place) ? '' : show(numberIn(form, place));
}

function termSummary(form: Form, answer: Answer | undefined, stage: number): string {
  const hasAges = has(form, 'age') || form.stages.some((_, each) => endsAtAge(form, each));
  const isInAges = endsAtAge(form, stage) || (hasAges && isUnknown(form, { name: 'until', stage }));
  if (isInAges) return `to ${figureText(form, answer, { name: 'until', stage }, briefAge)}`;
  return `for ${figureText(form, answer, { name: 'years', stage }, briefTerm)}`;
}

/** How a payment rises, where there is anything to say. */
function riseSummary(form: Form, stage: number): string | false {
  const rising = risingOf(form, stage);
  if (!hasPayments(form, stage)) return false;
  if (rising === 'by a rate') return `rising ${percentText(numberIn(form, { name: 'rise', stage }))}`;
  if (!has(form, 'inflation')) return false;
  return rising === 'never' ? 'never rising' : 'rising with prices';
}

/** A folded stage in words: its payment and its term, and then all else that differs from the stage before. */
export function stageSummary(form: Form, answer: Answer | undefined, stage: number): string[] {
  const figure = (name: StageName, show: (value: Decimal) => string): string =>
    figureText(form, answer, { name, stage }, show);
  const differs = (name: ChoiceName): boolean =>
    choiceOf(form, name, stage) !== (stage > 0 ? choiceOf(form, name, stage - 1) : FIELDS[name].choices[0]);
  const todayIn = (name: StageName): string => (isTypedToday(form, { name, stage }) ? ' today' : '');

  const deposit = figure('deposit', (sum) => briefMoney(sum.abs()));
  const nothing = stage === 0 ? 'nothing' : '';
  const payment = deposit
    ? `${deposit}${todayIn('deposit')} a ${choiceOf(form, 'depositEvery', stage)}`
    : nothing;
  const amount = stage > 0 && figure('amount', briefMoney);
  const rate = stage > 0 && figure('rate', percentText);
  const others = [
    riseSummary(form, stage),
    rate && `at ${rate}`,
    stage > 0 && differs('compounding') && COMPOUNDING_WORDS[choiceOf(form, 'compounding', stage)],
    differs('timing') && `paid at the ${choiceOf(form, 'timing', stage)}`,
    amount && `opening sum ${amount}${todayIn('amount')}`,
  ];
  const lines = [`${payment} ${termSummary(form, answer, stage)}`.trim(), others.filter(Boolean).join(', ')];
  return lines.filter(Boolean);
}

/** An income or an expense in words. An expense has a minus sign, since its name may not say which it is. */
export function flowSummary(form: Form, flow: FlowForm): string {
  const reading = readFlow(flow);
  if (!reading.ok) return flow.text;
  return `${flow.kind === 'income' ? '+' : '-'}${flowText(reading.value, has(form, 'inflation'))}`;
}
