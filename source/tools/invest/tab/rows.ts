import { at } from '#lib/list.ts';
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
import { type Form, has, hasPayments, isBlank, isUnknown, type Place, placeOf } from '../model/form.ts';
import { MAX_STAGES } from '../model/plan.ts';
import type { Calculator } from '../model/state.ts';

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
