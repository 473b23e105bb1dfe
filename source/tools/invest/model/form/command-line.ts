import type { Decimal } from '#lib/decimal.ts';
import { toAsciiNumber } from '#lib/digits.ts';
import { readNumber, splitYield, type Unit } from '#lib/typed-number.ts';
import { isTypedToday, numberIn, withSpendingFollowingPrices } from './entries.ts';
import { FIELD_NAMES, FIELDS, type FieldName, flagOf, isChoice, isOfPlan, PLAN_NAMES } from './fields.ts';
import { type DateWords, joinFlowWords, splitFlowWords } from './flow-words.ts';
import {
  choiceOf,
  type FlowForm,
  type Form,
  isBlank,
  isUnknown,
  isUnused,
  namesInflation,
  type Place,
  partsOf,
} from './form.ts';

const MOST_DECIMALS = 20;

/** What no shell expands between double quotes. */
const HARMLESS = /^[\w .,'%*/+()=-]+$/;

// A figure is written as the number that it was read as, unless that never ends, as with 4m or =100/3.
function plainFigure(value: Decimal, typed: string, unit: Unit): string {
  const ascii = toAsciiNumber(typed);
  if (value.decimalPlaces() > MOST_DECIMALS && HARMLESS.test(ascii)) return ascii;
  const decimals = Math.min(value.decimalPlaces(), 2 * MOST_DECIMALS);
  // A sum such as 1.125 could be read as thousands.
  return value.toFixed(decimals === 3 && unit === 'money' ? 4 : decimals);
}

function figureIn(form: Form, place: Place): string {
  if (place.name === 'rise' && namesInflation(form, place.stage)) return 'inflation';
  const { figure, hasMinus } = partsOf(form, place);
  const typed = (hasMinus ? '-' : '') + splitYield(figure).rate;
  // Spending nothing still dates retirement.
  if (hasMinus && numberIn(form, place).isZero()) return '-0';
  return plainFigure(numberIn(form, place), typed, FIELDS[place.name].range.unit);
}

/** An income or an expense in the same words, but with plain figures. */
function plainWordsOf({ text }: FlowForm): string {
  const words = splitFlowWords(text);
  if (!words.ok) return text;
  const plain = (typed: string, unit: Unit): string => {
    const reading = readNumber(typed, unit);
    return reading.ok ? plainFigure(reading.value, typed, unit) : typed;
  };
  const { sum, start, end, rise } = words.value;
  const plainDate = (date: DateWords | undefined): DateWords | undefined =>
    date && { ...date, figure: plain(date.figure, 'years') };
  return joinFlowWords({
    ...words.value,
    sum: plain(sum, 'money'),
    start: plainDate(start),
    end: plainDate(end),
    rise: plain(rise, 'percent'),
  });
}

// Between double quotes, some shell or other expands each of these, or takes it for the closing quote.
const SPECIAL_IN_DOUBLE_QUOTES = /[$`!\\"“”„]/g;
const SPECIAL_IN_SINGLE_QUOTES = /[\\"'‘’‚‛]/;

/** A value as one word that bash, zsh, fish and PowerShell all read alike. Only a name can hold what none can quote. */
function quoted(value: string): string {
  if (/^[\w.-]+$/.test(value)) return value;
  const harmless = value.replace(SPECIAL_IN_DOUBLE_QUOTES, '');
  return harmless === value || SPECIAL_IN_SINGLE_QUOTES.test(value) ? `"${harmless}"` : `'${value}'`;
}

function optionFor(form: Form, name: FieldName, stage: number): string[] {
  if (isChoice(name)) {
    const choice = choiceOf(form, name, stage);
    const carried = stage > 0 ? choiceOf(form, name, stage - 1) : FIELDS[name].choices[0];
    return choice === carried ? [] : [`--${flagOf(name)} ${choice}`];
  }
  const place = { name, stage };
  if (isUnknown(form, place)) return name === form.solve ? [`--solve ${name}`] : [];
  if (isBlank(form, place) || isUnused(form, name)) return [];
  return [`--${flagOf(name)} ${quoted(figureIn(form, place) + (isTypedToday(form, place) ? ' today' : ''))}`];
}

/** The command that gives a form's answer, on one line. */
export function commandOf(typed: Form): string {
  const form = withSpendingFollowingPrices(typed, false);
  const ofStage = FIELD_NAMES.filter((name) => !isOfPlan(name));
  return [
    'parlor invest',
    ...PLAN_NAMES.flatMap((name) => optionFor(form, name, 0)),
    ...form.stages.flatMap((_, stage) => [
      ...(stage > 0 ? ['--then'] : []),
      ...ofStage.flatMap((name) => optionFor(form, name, stage)),
    ]),
    ...form.flows.map((flow) => `--${flow.kind} ${quoted(plainWordsOf(flow))}`),
  ].join(' ');
}
