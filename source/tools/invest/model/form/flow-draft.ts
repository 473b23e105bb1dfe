import { normalizeWords } from '#lib/text.ts';
import { paymentsOf } from '../engine/payments.ts';
import { type Flow, isDatedBy, MAX_YEARS, type Plan } from '../engine/plan.ts';
import { firstPaymentOf } from '../engine/projection.ts';
import { briefMoney, whenText } from '../words/figures.ts';
import { answerOf, isCalculated } from './calculate.ts';
import { type Rising, USUAL_RISE } from './edits.ts';
import { entryFrom } from './entries.ts';
import { type DateWords, dateWordsOf, type FlowWords, splitFlowWords } from './flow-words.ts';
import { flowFormOf } from './flows.ts';
import { BLANK_FORM, type FlowForm, type Form, has, withStage } from './form.ts';
import { readForm } from './read.ts';

/** How often an income or an expense can be paid, the commonest first. */
export const FLOW_FREQUENCIES = ['once', 'month', 'year', 'quarter', 'fortnight', 'week'] as const;

/** An income or an expense as the fields of its dialog hold it. */
export interface FlowDraft {
  readonly kind: Flow['kind'];
  readonly name: string;
  readonly sum: string;
  readonly every: (typeof FLOW_FREQUENCIES)[number];
  /** A bare figure in either of these is an age if the plan has one, and otherwise a number of years. */
  readonly start: string;
  readonly end: string;
  readonly rising: Rising;
  readonly rise: string;
}

/** A draft with nothing typed. */
export function newDraft(kind: Flow['kind'], every: FlowDraft['every']): FlowDraft {
  return { kind, name: '', sum: '', every, start: '', end: '', rising: 'with prices', rise: USUAL_RISE };
}

function dateEntry(date: DateWords | undefined, form: Form, beforeTerm: string): string {
  if (!date) return '';
  if (date.kind === 'retirement') return date.kind;
  const isUsual = has(form, 'age') === (date.kind === 'age');
  if (isUsual) return date.figure.replace(/^([\d.]+) years?$/, '$1');
  return `${date.kind === 'age' ? 'age' : beforeTerm} ${date.figure}`;
}

/** The draft of one of a form's incomes or expenses. */
export function draftOf({ kind, text }: FlowForm, form: Form): FlowDraft {
  const words = splitFlowWords(text);
  if (!words.ok) return { ...newDraft(kind, 'once'), sum: text };
  const { name, sum, isToday, every = 'once', start, end, rise } = words.value;
  const dates = { start: dateEntry(start, form, 'in'), end: dateEntry(end, form, 'for') };
  const draft = { ...newDraft(kind, every), ...dates, name, sum: isToday ? `${sum} today` : sum };
  if (rise === '') return draft;
  return rise === '0' ? { ...draft, rising: 'never' } : { ...draft, rising: 'by a rate', rise };
}

function dateFrom(typed: string, form: Form): DateWords | undefined {
  const text = normalizeWords(typed);
  if (/^(|now|(for )?(life|ever)|never)$/.test(text)) return undefined;
  const [, word = '', rest = ''] = /^(?:(in|after|for|at|from|to|until) )?(.*)$/.exec(text) ?? [];
  if (rest.length > 0 && 'retirement'.startsWith(rest)) return { kind: 'retirement', figure: '' };
  const saysTerm = ['in', 'after', 'for'].includes(word);
  const saysAge = rest.startsWith('age') || (word !== '' && !saysTerm);
  return dateWordsOf(rest, saysTerm || !(saysAge || has(form, 'age')));
}

function riseFrom({ every, rising, rise }: FlowDraft): string {
  if (rising === 'with prices') return '';
  return rising === 'never' || every === 'once' ? '0' : rise.trim() || '0';
}

/** The words that a draft stands for. */
export function wordsOfDraft(draft: FlowDraft, form: Form): FlowWords {
  const sum = entryFrom(draft.sum);
  const isOnce = draft.every === 'once';
  return {
    name: flowFormOf(draft.kind, draft.name).text,
    sum: sum.replace(/ today$/, ''),
    isToday: sum.endsWith(' today'),
    every: isOnce ? undefined : draft.every,
    start: dateFrom(draft.start, form),
    end: isOnce ? undefined : dateFrom(draft.end, form),
    rise: riseFrom(draft),
  };
}

/** A plan with a form's age and inflation that lasts as long as any can, for placing a payment in time. */
function longestPlanFor({ age, inflation }: Form): Plan | undefined {
  const longest = withStage({ ...BLANK_FORM, age, inflation }, 0, {
    amount: '0',
    years: `${MAX_YEARS}`,
    rate: '0',
  });
  return readForm(longest).plan;
}

/** What an income or an expense would first pay in a form, and when, as a sentence or two. */
export function firstPaymentText(flow: Flow, form: Form): string {
  const verb = flow.kind === 'income' ? 'comes in' : 'goes out';
  const subject = flow.every ? 'The first payment' : 'It';
  if (flow.start?.kind === 'retirement') return `${subject} ${verb} when you start to spend.`;
  if (isDatedBy(flow, 'age') && !has(form, 'age'))
    return 'It is dated by age, so you will be asked for yours.';
  const plan = longestPlanFor(form);
  const payments = plan && paymentsOf({ ...plan, flows: [flow] }).flows[0];
  const first = payments && firstPaymentOf(payments);
  if (!plan || !first) return plan ? 'With these dates it makes no payment.' : '';
  const risen = first.sum.eq(flow.sum) ? '' : `, which is ${briefMoney(flow.sum)} in today's money`;
  const end = form.solve === 'years' || !isCalculated(form) ? undefined : answerOf(form)?.end.years;
  const caution = end?.lt(first.years) ? ' That is after the plan ends.' : '';
  const awaitsInflation = flow.rise === 'inflation' && !has(form, 'inflation') && !has(form, 'history');
  const rising = awaitsInflation && !caution ? ' It rises only once you give inflation.' : '';
  return `${subject} ${verb} ${whenText(plan, first.years)}: ${briefMoney(first.sum)}${risen}.${caution}${rising}`;
}
