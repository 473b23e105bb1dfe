import type { Prompt } from '#cli/conversation.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { problemsOf } from '../model/calculate.ts';
import { entryFrom, fullLabelOf, readEntry, understood } from '../model/entries.ts';
import {
  type ChoiceName,
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  fieldOf,
  isChoice,
  labelOf,
} from '../model/fields.ts';
import { choiceOf, endsAtAge, hasTypedYield, isBlank, isUnknown, placeOf, withText } from '../model/form.ts';
import type { InvestAction } from '../model/model.ts';
import type { Calculator } from '../model/state.ts';

/** Invest's side of a person's prompt. */
export type InvestPrompt = Prompt<Calculator, InvestAction>;

function choose(prompt: InvestPrompt, name: ChoiceName, stage: number, typed: string): string | undefined {
  const word = normalizeWords(typed)
    .replace(/^(apy|aer)$/, 'yearly')
    .replace(/^biweekly$/, 'fortnight');
  const choices: readonly string[] = FIELDS[name].choices;
  const choice = choices.find((each) => [each, `${each}ly`].includes(word));
  if (!choice) return `${quote(typed)} is not ${listChoices(choices)}.`;
  return prompt.dispatch({ type: 'choose', stage, choice: { [name]: choice } })?.text;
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
  label: string = labelOf(name, stage),
): Promise<boolean> {
  for (;;) {
    const typed = await prompt.ask(`${label}? (${presentValue(prompt.state, name, stage)})`);
    if (typed === undefined || normalizeWords(typed) === 'done') return false;
    if (typed === '') return true;
    const problem = fillIn(prompt, name, stage, typed);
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
    if (!isSettled && !(await askFor(prompt, asked, stage))) return;
  }
}

/** Asks for each field that the plan needs and does not have. */
export async function askForMissing(prompt: InvestPrompt): Promise<void> {
  const { form } = prompt.state;
  for (const problem of problemsOf(form).filter((each) => isBlank(form, each))) {
    const { name, stage, text } = problem;
    if (name === 'deposit') prompt.say(text);
    if (!(await askFor(prompt, name, stage, fullLabelOf(form, problem)))) return;
  }
}
