import type { Decimal } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import type { Answer } from './answer.ts';
import { followsInflation, readEntry, unitOf } from './entries.ts';
import { briefMoney, briefTerm, money, percentText, termText } from './figures.ts';
import {
  type ChoiceName,
  choiceOf,
  type Entry,
  type EntryName,
  type Form,
  hasTypedYield,
  isBlank,
  isPlanEntry,
  isUnknown,
} from './form.ts';
import { statedPlan } from './lifetime.ts';

const LABELS: Record<EntryName | ChoiceName, string> = {
  amount: 'Amount',
  years: 'Years',
  rate: 'Annual rate',
  compounding: 'Compounding',
  deposit: 'Deposit',
  depositEvery: 'Every',
  timing: 'Paid at',
  rise: 'Yearly rise',
  fee: 'Fee',
  tax: 'Tax',
  inflation: 'Inflation',
  spread: 'Rate +/-',
  volatility: 'Swings',
  target: 'Target',
};

/** What a field is called. */
export function labelOf(name: EntryName | ChoiceName, stage = 0): string {
  return name === 'amount' && stage > 0 ? 'One-off sum' : LABELS[name];
}

/** What a field is called, with its stage where there are several: `Stage 2 years`. */
export function fullLabelOf(form: Form, { name, stage }: Entry): string {
  const label = labelOf(name, stage);
  return form.stages.length === 1 || isPlanEntry(name) ? label : `Stage ${stage + 1} ${label.toLowerCase()}`;
}

/** How an entry was understood, in full and with its unit, if it can be read. */
export function understood(form: Form, entry: Entry): string | undefined {
  if (entry.name === 'rise' && followsInflation(form, entry.stage)) return 'with inflation';
  const reading = readEntry(form, entry);
  if (!reading.ok) return undefined;
  const { value } = reading;
  const unit = unitOf(entry.name);
  if (unit === 'money') return grouped(value.toFixed(Math.max(2, value.decimalPlaces())));
  if (unit === 'years') return termText(value);
  return `${grouped(value.toFixed())}%${entry.name === 'rate' && hasTypedYield(form, entry.stage) ? ' APY' : ''}`;
}

/** A solved figure, as its field shows it. */
export function solvedText(answer: Answer | undefined): string {
  if (!answer?.goal) return 'to find';
  const { unknown, stage } = answer.goal;
  const value = at(statedPlan(answer).stages, stage)[unknown];
  if (unknown === 'years') return `= ${briefTerm(value.times(12).round().div(12))}`;
  return `= ${unknown === 'rate' ? percentText(value, 4) : money(value)}`;
}

/** A stage's term and payment in a few characters: `25y, -3,000/month`. */
export function stageSummary(form: Form, stage: number): string {
  const brief = (name: 'years' | 'deposit' | 'amount', show: (value: Decimal) => string): string => {
    const reading = readEntry(form, { name, stage });
    if (isUnknown(form, { name, stage })) return '?';
    return reading.ok && !isBlank(form, { name, stage }) ? show(reading.value) : '';
  };
  const [deposit, sum] = [brief('deposit', briefMoney), brief('amount', briefMoney)];
  const payment = deposit ? `${deposit}/${choiceOf(form, 'depositEvery', stage)}` : sum && `${sum} once`;
  return [brief('years', briefTerm), payment].filter(Boolean).join(', ');
}
