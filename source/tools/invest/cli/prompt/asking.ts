import type { Prompt, Word } from '#cli/conversation.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { readNumber } from '#lib/typed-number.ts';
import { entryFrom, fullLabelIn, labelIn, readEntry, spends, understood } from '../../model/form/entries.ts';
import {
  type ChoiceName,
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  fieldOf,
  isChoice,
} from '../../model/form/fields.ts';
import {
  choiceOf,
  endsAtAge,
  hasTypedYield,
  isBlank,
  isUnknown,
  placeOf,
  withText,
} from '../../model/form/form.ts';
import { wantedIn } from '../../model/form/read.ts';
import type { InvestAction } from '../../model/model.ts';
import type { Calculator } from '../../model/saved/state.ts';

/** Invest's side of a person's prompt. */
export type InvestPrompt = Prompt<Calculator, InvestAction>;

/** Something that a person can type at Invest's prompt. */
export type InvestWord = Word<Calculator, InvestAction>;

function choose(prompt: InvestPrompt, name: ChoiceName, stage: number, typed: string): string | undefined {
  const word = normalizeWords(typed)
    .replace(/^(apy|aer)$/, 'yearly')
    .replace(/^biweekly$/, 'fortnight');
  const choices: readonly string[] = FIELDS[name].choices;
  const choice = choices.find((each) => [each, `${each}ly`].includes(word));
  if (!choice) return `${quote(typed)} is not ${listChoices(choices)}.`;
  return prompt.dispatch({ type: 'choose', name, stage, choice })?.text;
}

/** A payment with the sign that makes it spend or save, unless it is typed with a sign of its own. */
export function directed(typed: string, isSpending: boolean): string {
  const reading = readNumber(typed.replace(/ (today|future)\b.*/i, ''), 'money');
  const hasSign = /^[-+]/.test(typed) || (reading.ok && reading.value.lt(0));
  return isSpending && !hasSign && normalizeWords(typed) !== 'none' ? `-${typed}` : typed;
}

/** Puts what was typed in a field, or says why it cannot go there. `none` empties the field. */
export function fillIn(
  prompt: InvestPrompt,
  name: FieldName,
  stage: number,
  typed: string,
): string | undefined {
  if (isChoice(name)) return choose(prompt, name, stage, typed);
  const place = placeOf(name, stage);
  const { form } = prompt.state;
  const text = normalizeWords(typed) === 'none' ? '' : entryFrom(typed);
  const reading = readEntry(withText({ ...form, solve: 'nothing' }, place, text), place);
  // An amount may be left out, since a deposit may follow.
  if (!reading.ok && !(name === 'amount' && text === '')) return reading.problem;
  prompt.dispatch({ type: 'enter', place, text });
  return undefined;
}

function presentValue({ form }: Calculator, name: FieldName, stage: number): string {
  if (isChoice(name)) return choiceOf(form, name, stage);
  const place = placeOf(name, stage);
  return isBlank(form, place) && name !== 'rate' ? 'none' : (understood(form, place) ?? 'none');
}

/** Asks for one field until it is given or kept. It tells whether the person wants to go on. */
export async function askFor(
  prompt: InvestPrompt,
  name: FieldName,
  stage: number,
  label: string = labelIn(prompt.state.form, { name, stage }),
): Promise<boolean> {
  for (;;) {
    const typed = await prompt.ask(`${label}? (${presentValue(prompt.state, name, stage)})`);
    if (typed === undefined || normalizeWords(typed) === 'done') return false;
    if (typed === '') return true;
    const isSpending = name === 'deposit' && spends(prompt.state.form, stage);
    const problem = fillIn(prompt, name, stage, directed(typed, isSpending));
    if (!problem) return true;
    prompt.say(problem);
  }
}

/** Asks for the plain figures of a stage, but for one that is solved for or already settled. */
export async function askForStage(prompt: InvestPrompt, stage: number): Promise<void> {
  for (const name of FIELD_NAMES.filter((each) => fieldOf(each).shown === 'always')) {
    const { form } = prompt.state;
    const isSettled = isChoice(name) ? hasTypedYield(form, stage) : isUnknown(form, { name, stage });
    const asked = name === 'years' && endsAtAge(form, stage) ? 'until' : name;
    // An income or an expense is the way to pay a sum in or out later on.
    const isLaterSum = name === 'amount' && stage > 0;
    if (!isSettled && !isLaterSum && !(await askFor(prompt, asked, stage))) return;
  }
}

/** Asks for each field that the plan needs and does not have. */
export async function askForMissing(prompt: InvestPrompt): Promise<void> {
  const { form } = prompt.state;
  for (const problem of wantedIn(form)) {
    const { name, stage, text } = problem;
    if (name === 'deposit') prompt.say(text);
    if (!(await askFor(prompt, name, stage, fullLabelIn(form, problem)))) return;
  }
}
