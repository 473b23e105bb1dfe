import { type FieldName, isChoice, limitsOf } from '../../models/invest/form.ts';

/** Each field's label, and what it means. */
export const FIELD_WORDS: Record<FieldName, readonly [label: string, meaning: string]> = {
  amount: ['Amount', 'What you start with'],
  years: ['Years', 'How long it grows'],
  rate: ['Annual rate', 'Percent a year'],
  compounding: ['Compounding', 'How often interest is added to the balance; simple interest never is'],
  deposit: ['Deposit', 'Negative to withdraw'],
  depositEvery: ['Every', 'How often the deposit is made'],
  timing: ['Paid at', 'Whether a deposit is made at the end of its period or the start'],
  fee: ['Fee', 'Taken from the balance each year'],
  inflation: ['Inflation', "For the value in today's money"],
  spread: ['Rate +/-', 'Also try a rate this much lower and higher'],
  solve: ['Solve for', 'The figure to work out so that the balance reaches a target'],
  target: ['Target', 'The balance to reach'],
};

/** The headings that stand above some fields. */
export const HEADINGS: Partial<Record<FieldName, string>> = { deposit: 'Optional', solve: 'Goal' };

/** What a field means and what it takes. */
export function guidanceFor(name: FieldName): string {
  const [, meaning] = FIELD_WORDS[name];
  return isChoice(name) ? `${meaning}. ←→ changes it.` : `${meaning}: ${limitsOf(name)}.`;
}
