import { at } from '#lib/list.ts';
import type { GameChange, TabBinding, TabIntent, TabLayer, TabProps, TabState } from '#ui/tab.ts';
import { problemsOf, problemWith, usesTarget } from '../model/calculate.ts';
import {
  FIELD_NAMES,
  type FieldName,
  fieldOf,
  isField,
  isOfPlan,
  isTyped,
  PLAN_NAMES,
} from '../model/fields.ts';
import {
  type Form,
  firstDifference,
  has,
  hasPayments,
  isBlank,
  isUnknown,
  type Place,
  placeOf,
} from '../model/form.ts';
import type { InvestAction } from '../model/model.ts';
import { MAX_STAGES } from '../model/plan.ts';
import { type Calculator, isSameName } from '../model/state.ts';

/** A row that does something, named for its binding. */
export type ActionName = 'removeStage' | 'more' | 'addLastStage' | 'compare' | 'stopComparing' | 'plans';

/** Any row of the form. */
export type RowName = FieldName | ActionName;

/** A row of the form, and the stage that is open while it has the focus. */
export interface Focus {
  readonly name: RowName;
  readonly stage: number;
}

/** Whether a row belongs to one stage, and not to the whole plan. */
export function isOfStage(name: RowName): boolean {
  return name === 'removeStage' || (isField(name) && !isOfPlan(name));
}

/** The typed field that a row holds, if it holds one. */
export function typedPlaceOf({ name, stage }: Focus): Place | undefined {
  return isTyped(name) ? placeOf(name, stage) : undefined;
}

/** A name for a row that no other has. */
export function idOf({ name, stage }: Focus): string {
  return isOfStage(name) ? `${name} ${stage}` : name;
}

/** Whether two rows are the same one. */
export function isSameRow(a: Focus, b: Focus): boolean {
  return idOf(a) === idOf(b);
}

// An optional field has a row while it is in use, is needed or has the focus.
function isShown(form: Form, focus: Focus, name: FieldName, stage: number): boolean {
  const { shown } = fieldOf(name);
  if (shown === 'always' || (shown === 'with an age' && has(form, 'age'))) return true;
  if (!isTyped(name)) return hasPayments(form, stage);
  const place = placeOf(name, stage);
  const isInUse = !isBlank(form, place) && (name !== 'target' || usesTarget(form));
  return isInUse || isSameRow(focus, place) || problemWith(form, place) !== undefined;
}

/** The rows of the form, in order. */
export function rowsOf({ form, planA, plans }: Calculator, focus: Focus): Focus[] {
  const rows = (stage: number, names: readonly (RowName | false)[]): Focus[] =>
    names.flatMap((name) =>
      name && (!isField(name) || isShown(form, focus, name, stage)) ? [{ name, stage }] : [],
    );
  const ofStage = FIELD_NAMES.filter(isOfStage);
  return [
    ...rows(0, ['age']),
    ...form.stages.flatMap((_, stage, { length }) => rows(stage, [...ofStage, length > 1 && 'removeStage'])),
    ...rows(focus.stage, [
      ...PLAN_NAMES.filter((name) => name !== 'age'),
      'more',
      form.stages.length < MAX_STAGES && 'addLastStage',
      planA ? 'stopComparing' : 'compare',
      plans.length > 0 && 'plans',
    ]),
  ];
}

/** The row some steps on from the focus, going round at either end. */
export function rowAfter(calculator: Calculator, focus: Focus, steps: number): Focus {
  const rows = rowsOf(calculator, focus);
  const index = rows.findIndex((row) => isSameRow(row, focus));
  return at(rows, (index + steps + rows.length) % rows.length);
}

/** Where Enter goes: to the next row, or to a field that is still wanted once the saver's own payments are typed. */
export function rowOnEnter(calculator: Calculator, focus: Focus): Focus {
  const { form } = calculator;
  const wanted = problemsOf(form).find((problem) => isBlank(form, problem) && !isSameRow(problem, focus));
  if (wanted && hasPayments(form, 0) && !isUnknown(form, { name: 'deposit', stage: 0 })) return wanted;
  const next = rowAfter(calculator, focus, 1);
  // One Enter too many must not remove a stage.
  return next.name === 'removeStage' ? rowAfter(calculator, next, 1) : next;
}

/** What stands under the answer. */
export type InvestPage = 'chart' | 'table' | 'details';

/** What the Invest tab shows beside the plan. */
export interface InvestScreen {
  readonly focus: Focus;
  readonly page: InvestPage;
  /** The name that the plan was last saved or opened under, if it was. */
  readonly planName: string;
  /** The text in the dialog that asks for a name or a time. */
  readonly typed: string;
  /** The selected row in the list of saved plans. */
  readonly selected: number;
}

/** What the Invest tab's bindings can see. */
export type InvestState = TabState<Calculator, InvestScreen>;

/** What a key or a click on the Invest tab asks for. */
export type InvestIntent = TabIntent<Calculator, InvestAction, InvestScreen>;

/** A binding of the Invest tab. */
export type InvestBinding = TabBinding<Calculator, InvestAction, InvestScreen>;

/** A dialog of the Invest tab. */
export type InvestLayer = TabLayer<Calculator, InvestAction, InvestScreen>;

/** The props of the Invest tab's views. */
export type InvestProps = TabProps<Calculator, InvestAction, InvestScreen>;

/** How the tab opens. */
export const FIRST_SCREEN: InvestScreen = {
  focus: { name: 'amount', stage: 0 },
  page: 'chart',
  planName: '',
  typed: '',
  selected: 0,
};

/**
 * Keeps the focus on a row that the form still has. Undo takes it to the field that has changed back.
 * The name that Save offers follows its plan through a renaming.
 */
export function reduceScreen(
  screen: InvestScreen,
  { action, before, after, isRefused }: GameChange<Calculator, InvestAction>,
): InvestScreen {
  const stage = Math.min(screen.focus.stage, after.form.stages.length - 1);
  const { solve, solveStage } = before.form;
  const unknown = solve !== 'nothing' && solve !== after.form.solve && { name: solve, stage: solveStage };
  const undone = action.type === 'undo' ? unknown || firstDifference(after.form, before.form) : undefined;
  const rows = rowsOf(after, { ...screen.focus, stage });
  const isThere = (wanted: Focus | undefined): boolean =>
    rows.some((row) => wanted && isSameRow(row, wanted));
  const focus = [undone, { ...screen.focus, stage }].find(isThere) ?? { name: 'years', stage };
  const isRenamed = action.type === 'rename-plan' && !isRefused && isSameName(action.name, screen.planName);
  return { ...screen, focus, planName: isRenamed ? action.to : screen.planName };
}
