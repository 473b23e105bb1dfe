import type { Prompt } from '#cli/conversation.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { readEntry } from '../model/entries.ts';
import {
  type ChoiceName,
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  fieldOf,
  isChoice,
  labelOf,
} from '../model/fields.ts';
import { choiceOf, hasTypedYield, isBlank, isUnknown, placeOf, withText } from '../model/form.ts';
import { understood } from '../model/labels.ts';
import type { Calculator, InvestAction } from '../model/model.ts';

/** Invest's side of a person's prompt. */
export type InvestPrompt = Prompt<Calculator, InvestAction>;

function choose(prompt: InvestPrompt, name: ChoiceName, stage: number, typed: string): string | undefined {
  const word = normalizeWords(typed)
    .replace(/^aer$/, 'apy')
    .replace(/^biweekly$/, 'fortnight');
  const choices: readonly string[] = FIELDS[name].choices;
  const choice = choices.find((each) => [each.toLowerCase(), `${each}ly`].includes(word));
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
  const text = normalizeWords(typed) === 'none' ? '' : typed.replace(/\s+/g, ' ').replace(/\p{Cf}/gu, '');
  const reading = readEntry(withText({ ...form, solve: 'nothing' }, place, text), place);
  // An amount may be left out, since a deposit may follow.
  if (!reading.ok && !(name === 'amount' && text === '')) return reading.problem;
  if (isUnknown(form, place) || (name === 'target' && text === ''))
    prompt.dispatch({ type: 'solve', unknown: 'nothing', stage: 0 });
  prompt.dispatch({ type: 'edit', place, text });
  return undefined;
}

function presentValue({ form }: Calculator, name: FieldName, stage: number): string {
  if (isChoice(name)) return choiceOf(form, name, stage);
  const place = placeOf(name, stage);
  return isBlank(form, place) && name !== 'rate' ? 'none' : (understood(form, place) ?? 'none');
}

/** Asks for one field until it is given or kept. It tells whether the person wants to go on. */
export async function askFor(prompt: InvestPrompt, name: FieldName, stage: number): Promise<boolean> {
  for (;;) {
    const typed = await prompt.ask(`${labelOf(name, stage)}? (${presentValue(prompt.state, name, stage)})`);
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
    if (!isSettled && !(await askFor(prompt, name, stage))) return;
  }
}
