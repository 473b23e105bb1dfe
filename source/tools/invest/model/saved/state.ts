import { BLANK_FORM, type Form, has, type Place, withStage } from '../form/form.ts';

/** What is being worked on. */
export interface Work {
  readonly form: Form;
  /** The plan kept to compare the form with. */
  readonly planA?: Form | undefined;
  /** Whether charts and tables are in today's money, if that has been chosen. */
  readonly inTodaysMoney?: boolean | undefined;
  /** The name that the plan was last saved or opened under, if it was. */
  readonly planName?: string | undefined;
}

/** A plan that is saved under a name. */
export interface NamedPlan {
  readonly name: string;
  readonly form: Form;
}

/** What some names are to hold. One with no form is removed. */
export interface Naming {
  readonly named: readonly { readonly name: string; readonly form?: Form | undefined }[];
  /** The open plan's new name, if that changes too. It is blank for none. */
  readonly planName?: string | undefined;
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

/** What the calculator first opens on. */
export const EXAMPLE: Work = {
  form: withStage({ ...BLANK_FORM, spendingFollowsPrices: true }, 0, {
    amount: '10000',
    years: '4',
    rate: '3.25',
  }),
};

/** The calculator with nothing saved. */
export const FRESH: Calculator = { ...EXAMPLE, plans: [], past: [] };

/** What a calculator is working on. */
export function workOf({ form, planA, inTodaysMoney, planName }: Work): Work {
  return { form, planA, inTodaysMoney, planName };
}

/** Whether charts and tables are in today's money. Until that is chosen, they are for a plan in ages. */
export function showsTodaysMoney({ form, inTodaysMoney }: Work): boolean {
  return inTodaysMoney ?? has(form, 'age');
}
