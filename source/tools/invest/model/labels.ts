import type { Decimal } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import type { Answer } from './answer.ts';
import { solvedText as solvedFigure } from './describe.ts';
import { followsInflation, readEntry } from './entries.ts';
import { FIELDS, isOfPlan, labelOf } from './fields.ts';
import { briefMoney, briefTerm, termText } from './figures.ts';
import { choiceOf, type Form, hasTypedYield, isBlank, isUnknown, type Place } from './form.ts';

/** What a field is called, with its stage where there are several: `Stage 2 years`. */
export function fullLabelOf(form: Form, { name, stage }: Place): string {
  const label = labelOf(name, stage);
  return form.stages.length === 1 || isOfPlan(name) ? label : `Stage ${stage + 1} ${label.toLowerCase()}`;
}

/** How an entry was understood, in full and with its unit, if it can be read. */
export function understood(form: Form, place: Place): string | undefined {
  if (place.name === 'rise' && followsInflation(form, place.stage)) return 'with inflation';
  const reading = readEntry(form, place);
  if (!reading.ok) return undefined;
  const { value } = reading;
  const { unit } = FIELDS[place.name].range;
  if (unit === 'money') return grouped(value.toFixed(Math.max(2, value.decimalPlaces())));
  if (unit === 'years') return termText(value);
  return `${grouped(value.toFixed())}%${place.name === 'rate' && hasTypedYield(form, place.stage) ? ' APY' : ''}`;
}

/** A solved figure, as its field shows it. */
export function solvedText(answer: Answer | undefined): string {
  return answer?.goal ? `= ${solvedFigure(answer)}` : 'to find';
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
