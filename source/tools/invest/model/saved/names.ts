import { fail, ok, type Result } from '#lib/result.ts';
import { nearMiss } from '#lib/suggest.ts';
import { normalizeWords, quote } from '#lib/text.ts';
import type { NamedPlan } from './state.ts';

const MAX_NAME = 40;

/** Reads a plan's name, in any script. Characters that could steer a terminal, or reorder its text, are refused. */
export function readName(typed: string): Result<string> {
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (/^[ \p{Default_Ignorable_Code_Point}]*$/u.test(name)) return fail('Give the plan a name.');
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name))
    return fail(`${quote(typed)} has a control character in it.`);
  return [...name].length > MAX_NAME ? fail(`A name has at most ${MAX_NAME} characters.`) : ok(name);
}

/** Whether two names are the same but for case and spacing. */
export function isSameName(a: string, b: string): boolean {
  return normalizeWords(a) === normalizeWords(b);
}

/** The plan of some name, unless that is `own`: the name of a plan that is being renamed. */
export function findPlan(plans: readonly NamedPlan[], name: string, own = ''): NamedPlan | undefined {
  return plans.find((each) => isSameName(each.name, name) && !isSameName(each.name, own));
}

/** The plan of some name, or a refusal that suggests the nearest. */
export function planNamed(plans: readonly NamedPlan[], name: string): Result<NamedPlan> {
  const plan = findPlan(plans, name);
  if (plan) return ok(plan);
  if (name.trim() === '') return fail("Give the plan's name.");
  const names = plans.map((each) => normalizeWords(each.name));
  const near = nearMiss(normalizeWords(name), names);
  return fail(`No plan is named ${quote(name)}.${near ? ` Did you mean "${near}"?` : ''}`);
}

/** Plans in the order in which they are listed. */
export function inOrder(plans: readonly NamedPlan[]): NamedPlan[] {
  return plans.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}
