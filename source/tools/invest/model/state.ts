import { fail, ok, type Result } from '#lib/result.ts';
import { nearMiss } from '#lib/suggest.ts';
import { normalizeWords, quote } from '#lib/text.ts';
import { BLANK_FORM, type Form, type Place, withStage } from './form.ts';

/** What is being worked on. */
export interface Work {
  readonly form: Form;
  /** The plan kept to compare the form with. */
  readonly planA?: Form | undefined;
  /** Whether charts and tables are in today's money, where inflation is set. */
  readonly inTodaysMoney: boolean;
}

/** A plan that is saved under a name. */
export interface NamedPlan {
  readonly name: string;
  readonly form: Form;
}

/** What some names are to hold. One with no form is removed. */
interface Naming {
  readonly named: readonly { readonly name: string; readonly form?: Form | undefined }[];
}

/** Something that is saved as one record. */
export type Change = Work | Naming;

/** What a change is to Undo: a new step, or the taking back of the last. Any other goes on with the last step. */
export type UndoRole = 'step' | 'back';

/** The investment calculator. */
export interface Calculator extends Work {
  readonly plans: readonly NamedPlan[];
  /** The changes that take each step back, the latest last. */
  readonly past: readonly Change[];
  /** The keystrokes that the last step is made of, while more may join them. */
  readonly typing?: { readonly place: Place; readonly isDeleting: boolean } | undefined;
}

/** The most named plans. */
export const MAX_PLANS = 200;

const MAX_NAME = 40;
const MAX_STEPS = 100;

/** What the calculator first opens on. */
export const EXAMPLE: Work = {
  form: withStage(BLANK_FORM, 0, { amount: '10000', years: '4', rate: '3.25' }),
  inTodaysMoney: false,
};

/** The calculator with nothing saved. */
export const FRESH: Calculator = { ...EXAMPLE, plans: [], past: [] };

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

/** What a calculator is working on. */
export function workOf({ form, planA, inTodaysMoney }: Work): Work {
  return { form, planA, inTodaysMoney };
}

function opposite(state: Calculator, change: Change): Change {
  if (!('named' in change)) return workOf(state);
  return { named: change.named.map(({ name }) => findPlan(state.plans, name) ?? { name }) };
}

/** The calculator after a change. Actions and the journal's records both go through this, so Undo outlasts a restart. */
export function changed(state: Calculator, change: Change, role: UndoRole | undefined): Calculator {
  const kept = role === 'back' ? state.past.slice(0, -1) : state.past;
  const past = role === 'step' ? [...kept, opposite(state, change)].slice(-MAX_STEPS) : kept;
  if (!('named' in change)) return { ...workOf(change), plans: state.plans, past };
  const others = state.plans.filter((plan) => !change.named.some(({ name }) => isSameName(plan.name, name)));
  const added = change.named.flatMap(({ name, form }) => (form ? [{ name, form }] : []));
  return { ...workOf(state), plans: [...others, ...added], past };
}
