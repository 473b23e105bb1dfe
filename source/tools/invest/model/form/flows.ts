import type { Decimal } from '#lib/decimal.ts';
import { memoize } from '#lib/memo.ts';
import { type Failure, fail, ok, type Result } from '#lib/result.ts';
import { capitalize, listChoices, normalizeWords, printable, quote, replaceStrays } from '#lib/text.ts';
import { lostStartText, readNumber } from '#lib/typed-number.ts';
import { type Flow, type FlowDate, MAX_FLOWS } from '../engine/plan.ts';
import { fieldOf, type TypedName } from './fields.ts';
import { type DateWords, type FlowWords, SAY_HOW_OFTEN, splitFlowWords } from './flow-words.ts';
import type { FlowForm, Form } from './form.ts';

/** The most characters in the name of an income or an expense. */
const MAX_NAME = 40;

/** The most characters in all the words of an income or an expense. */
export const MAX_FLOW_TEXT = 400;

/** Why one more income or expense is refused. */
export const TOO_MANY_FLOWS = `A plan has at most ${MAX_FLOWS} incomes and expenses.`;

/** Words that can be read, for each kind. */
export const FLOW_EXAMPLES: Record<Flow['kind'], string> = {
  income: 'Pension: 1000 a month from 67',
  expense: 'Roof: 30k at 52',
};

type FlowPart = Exclude<keyof FlowWords, 'isToday'>;

/** A part of an income or an expense that cannot be used, and why. */
export interface FlowFault {
  readonly ok: false;
  readonly part: FlowPart;
  readonly problem: string;
}

type Reading<Value> = { readonly ok: true; readonly value: Value } | FlowFault;

function fault(part: FlowPart, problem: string): FlowFault {
  return { ok: false, part, problem };
}

/** Reads the figure of one part, within the limits of the field that it is like. */
function readPart(part: FlowPart, typed: string, like: TypedName): Reading<Decimal> {
  const { unit, limits, allows } = fieldOf(like).range;
  const reading = readNumber(typed, unit);
  if (!reading.ok) return fault(part, reading.problem);
  return allows(reading.value)
    ? { ok: true, value: reading.value }
    : fault(part, `${quote(typed)} is out of range: ${limits}.`);
}

function readSum(typed: string): Reading<Decimal> {
  if (typed === '') return fault('sum', 'The sum is missing.');
  if (/^0\d/.test(typed)) return fault('sum', lostStartText(typed));
  if (/^[-−]/.test(typed))
    return fault('sum', `${quote(typed)} needs no minus sign: an income comes in, and an expense goes out.`);
  const reading = readPart('sum', typed, 'amount');
  const hasWordsFirst = !reading.ok && /^\p{L}{4}.* \D?\d/u.test(typed);
  return hasWordsFirst ? fault('sum', `${quote(typed)} is not a sum. Put a colon after the name.`) : reading;
}

function readDate(part: 'start' | 'end', date: DateWords | undefined): Reading<FlowDate | undefined> {
  if (!date) return { ok: true, value: undefined };
  if (date.kind === 'retirement') return { ok: true, value: { kind: date.kind } };
  const years = readPart(part, date.figure, date.kind === 'age' ? 'age' : 'years');
  return years.ok ? { ok: true, value: { kind: date.kind, years: years.value } } : years;
}

function faultInName(name: string): FlowFault | undefined {
  if (printable(name) !== name) return fault('name', `${quote(name)} has a control character in it.`);
  return [...name].length > MAX_NAME
    ? fault('name', `A name has at most ${MAX_NAME} characters.`)
    : undefined;
}

function faultInDates({ every, start, end, rise }: Flow): FlowFault | undefined {
  if (!every && end) return fault('every', `A single sum has no end. ${SAY_HOW_OFTEN}.`);
  if (!every && rise !== 'inflation' && !rise.isZero())
    return fault('every', `A single sum does not rise. ${SAY_HOW_OFTEN}.`);
  const isBackwards = start?.kind === 'age' && end?.kind === 'age' && end.years.lte(start.years);
  const takesNoTime =
    end?.kind === 'term' ? end.years.isZero() : start?.kind === 'retirement' && end?.kind === 'retirement';
  return isBackwards || takesNoTime ? fault('end', 'It has to end after it starts.') : undefined;
}

/** Reads the figures of an income or an expense, or names the part at fault. */
export function readFlowWords(kind: Flow['kind'], words: FlowWords): Reading<Flow> {
  const { name, every, isToday } = words;
  const sum = readSum(words.sum);
  const start = readDate('start', words.start);
  const end = readDate('end', words.end);
  const rise = words.rise === '' ? undefined : readPart('rise', words.rise, 'rise');
  if (!sum.ok) return sum;
  if (!start.ok) return start;
  if (!end.ok) return end;
  if (rise && !rise.ok) return rise;
  const dates = { start: start.value, end: end.value };
  const flow: Flow = {
    kind,
    name,
    sum: sum.value,
    every,
    ...dates,
    rise: rise?.value ?? 'inflation',
    isToday,
  };
  return faultInName(name) ?? faultInDates(flow) ?? { ok: true, value: flow };
}

/** Reads an income or an expense. A refusal names the part at fault, and gives an example. */
export const readFlow: (form: FlowForm) => Result<Flow> = memoize(({ kind, text }: FlowForm) => {
  const refusal = (problem: string): Failure => fail(`${problem} For example: ${FLOW_EXAMPLES[kind]}`);
  if (text.length > MAX_FLOW_TEXT)
    return refusal(`${quote(text)} is longer than ${MAX_FLOW_TEXT} characters.`);
  const words = splitFlowWords(text);
  if (!words.ok) return refusal(words.problem);
  const flow = readFlowWords(kind, words.value);
  return flow.ok ? ok(flow.value) : refusal(flow.problem);
});

/** An income or an expense from a flag or the prompt, on one line and without the marks that nobody can see. */
export function flowFormOf(kind: Flow['kind'], typed: string): FlowForm {
  return {
    kind,
    text: replaceStrays(typed, /(?!\p{Bidi_Control})\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim(),
  };
}

/** What an income or an expense is called: its name, or else its kind. */
export function flowNameIn(flow: FlowForm): string {
  return flow.text.slice(0, Math.max(0, flow.text.lastIndexOf(':'))).trim() || capitalize(flow.kind);
}

/** Whether an income or an expense goes by some name. */
export function isFlowNamed(flow: FlowForm, name: string): boolean {
  return normalizeWords(flowNameIn(flow)) === normalizeWords(name);
}

/** Whether an income or an expense has the name that another has, and so takes its place. */
export function replaces(flow: FlowForm, other: FlowForm): boolean {
  return flow.text.includes(':') && isFlowNamed(other, flowNameIn(flow));
}

/** A form without the incomes and expenses of some name, or a refusal that lists the names that it has. */
export function withoutFlow(form: Form, name: string): Result<Form> {
  const flows = form.flows.filter((flow) => !isFlowNamed(flow, name));
  if (flows.length < form.flows.length) return ok({ ...form, flows });
  const names = [...new Set(flows.map((flow) => quote(flowNameIn(flow))))];
  const choices = names.length > 0 ? `Name ${listChoices(names)}.` : 'It has none.';
  return fail(`The plan has no income or expense named ${quote(name)}. ${choices}`);
}
