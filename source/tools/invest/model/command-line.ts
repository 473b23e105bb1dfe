import { toAsciiNumber } from '#lib/digits.ts';
import { splitYield } from '#lib/typed-number.ts';
import { usesTarget } from './calculate.ts';
import { isTypedToday, numberIn } from './entries.ts';
import { FIELD_NAMES, FIELDS, type FieldName, flagOf, isChoice, isOfPlan, PLAN_NAMES } from './fields.ts';
import { choiceOf, type Form, followsInflation, isBlank, isUnknown, type Place, partsOf } from './form.ts';

const MOST_DECIMALS = 20;

/** What no shell expands between double quotes. */
const HARMLESS = /^[\w .,'%*/+()=-]+$/;

// A figure is written as the number that it was read as, unless that never ends, as with 4m or =100/3.
function figureIn(form: Form, place: Place): string {
  if (place.name === 'rise' && followsInflation(form, place.stage)) return 'inflation';
  const value = numberIn(form, place);
  const typed = toAsciiNumber(splitYield(partsOf(form, place).figure).rate);
  if (value.decimalPlaces() > MOST_DECIMALS && HARMLESS.test(typed)) return typed;
  const decimals = Math.min(value.decimalPlaces(), 2 * MOST_DECIMALS);
  // A sum such as 1.125 could be read as thousands.
  return value.toFixed(decimals === 3 && FIELDS[place.name].range.unit === 'money' ? 4 : decimals);
}

function quoted(value: string): string {
  return /^[\w.-]+$/.test(value) ? value : `"${value}"`;
}

function optionFor(form: Form, name: FieldName, stage: number): string[] {
  if (isChoice(name)) {
    const choice = choiceOf(form, name, stage);
    const carried = stage > 0 ? choiceOf(form, name, stage - 1) : FIELDS[name].choices[0];
    return choice === carried ? [] : [`--${flagOf(name)} ${choice}`];
  }
  const place = { name, stage };
  if (isUnknown(form, place)) return name === form.solve ? [`--solve ${name}`] : [];
  if (isBlank(form, place) || (name === 'target' && !usesTarget(form))) return [];
  return [`--${flagOf(name)} ${quoted(figureIn(form, place) + (isTypedToday(form, place) ? ' today' : ''))}`];
}

// A line may break between these.
function commandParts(form: Form): string[] {
  const ofStage = FIELD_NAMES.filter((name) => !isOfPlan(name));
  return [
    'parlor invest',
    ...PLAN_NAMES.flatMap((name) => optionFor(form, name, 0)),
    ...form.stages.flatMap((_, stage) => [
      ...(stage > 0 ? ['--then'] : []),
      ...ofStage.flatMap((name) => optionFor(form, name, stage)),
    ]),
  ];
}

/** The command that gives a form's answer, on one line. */
export function commandOf(form: Form): string {
  return commandParts(form).join(' ');
}

/** The same command on lines of some width, each but the last ending in a backslash. */
export function commandLines(form: Form, width: number): string[] {
  const lines: string[] = [];
  for (const part of commandParts(form)) {
    const last = lines.pop();
    if (last === undefined) lines.push(part);
    else if (part !== '--then' && `${last} ${part} \\`.length <= width) lines.push(`${last} ${part}`);
    else lines.push(`${last} \\`, `  ${part}`);
  }
  return lines;
}
