import { BLANK_FORM, type Form, fingerprintOf, has, type Place, withStage } from '../form/form.ts';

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
  /** The id of the run that took the name while it was free. Of several that try at once, the first has it. */
  readonly claim?: string | undefined;
}

/** What a name holds. With no form, it holds nothing. */
export type NameEntry = Omit<NamedPlan, 'form'> & { readonly form?: Form | undefined };

/** A change to the saved plans. */
export interface Naming {
  readonly named: readonly NameEntry[];
  /** In a step for Undo or Redo, what those names must still hold. Another copy of Parlor may have changed them. */
  readonly expected?: readonly NameEntry[];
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
  /** The changes that bring back what was undone, the next one last. */
  readonly undone: readonly Change[];
  /** The keystrokes that the last step is made of, while more may join them. */
  readonly typing?: { readonly place: Place; readonly isDeleting: boolean } | undefined;
  /** Tells this run from every other. */
  readonly runId?: string | undefined;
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
export const FRESH: Calculator = { ...EXAMPLE, plans: [], past: [], undone: [] };

/** What a calculator is working on. */
export function workOf({ form, planA, inTodaysMoney, planName }: Work): Work {
  return { form, planA, inTodaysMoney, planName };
}

/** Whether two pieces of work have the same figures, in plan A too. */
export function isSameWork(one: Work, other: Work): boolean {
  const figuresOf = ({ form, planA }: Work): string =>
    fingerprintOf(form) + (planA ? fingerprintOf(planA) : '');
  return figuresOf(one) === figuresOf(other);
}

/** Whether charts and tables are in today's money. Until that is chosen, they are for a plan in ages. */
export function showsTodaysMoney({ form, inTodaysMoney }: Work): boolean {
  return inTodaysMoney ?? has(form, 'age');
}
