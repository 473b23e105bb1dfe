import { at, cycle } from '#lib/list.ts';
import { problemWith } from '../model/calculate.ts';
import {
  type ChoiceName,
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  fieldOf,
  isChoice,
  isField,
  isOfPlan,
  isTyped,
  labelOf,
  PLAN_NAMES,
} from '../model/fields.ts';
import {
  choiceOf,
  type Form,
  hasPayments,
  isBlank,
  type Place,
  placeOf,
  SOLVE_CHOICES,
} from '../model/form.ts';
import type { Calculator, InvestAction } from '../model/model.ts';
import { MAX_STAGES } from '../model/plan.ts';

const ACTION_ROWS = ['removeStage', 'restoreStage', 'addStage', 'more', 'compare', 'stopComparing'] as const;

/** A row that does something, named for its binding. */
export type ActionName = (typeof ACTION_ROWS)[number];

/** A row whose value is picked with the arrows. */
export type PickerName = ChoiceName | 'solve' | 'solveStage';

/** Any row of the form. */
export type RowName = FieldName | PickerName | ActionName;

/** A row of the form, and the stage that is open while it has the focus. */
export interface Focus {
  readonly name: RowName;
  readonly stage: number;
}

/** Whether a row does something. */
export function isAction(name: RowName): name is ActionName {
  return ACTION_ROWS.some((each) => each === name);
}

/** Whether a row's value is picked with the arrows. */
export function isPicker(name: RowName): name is PickerName {
  return isChoice(name) || name === 'solve' || name === 'solveStage';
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

/** The rows of the form, in order. An optional field is there while it is in use, is needed or has the focus. */
export function rowsOf({ form, planA, beforeRemoval }: Calculator, focus: Focus): Focus[] {
  const hasStages = form.stages.length > 1;
  const isSolving = form.solve !== 'nothing';
  const inStage = (stage: number, names: readonly (RowName | false)[]): Focus[] =>
    names.flatMap((name) => (name ? [{ name, stage }] : []));
  const ifShown = (name: FieldName, stage = 0): RowName | false => {
    const { shown } = fieldOf(name);
    const isInUse =
      isTyped(name) &&
      (!isBlank(form, { name, stage }) ||
        isSameRow(focus, { name, stage }) ||
        problemWith(form, { name, stage }) !== undefined);
    return (shown === 'always' || (shown === 'with payments' && hasPayments(form, stage)) || isInUse) && name;
  };
  const hasIdleTarget = ifShown('target') && isBlank(form, placeOf('volatility'));

  return [
    ...form.stages.flatMap((_, stage) =>
      inStage(stage, [
        ...FIELD_NAMES.filter(isOfStage).map((name) => ifShown(name, stage)),
        hasStages && 'removeStage',
      ]),
    ),
    ...inStage(focus.stage, [
      ...PLAN_NAMES.filter((name) => name !== 'target').map((name) => ifShown(name)),
      (isSolving || hasIdleTarget || focus.name === 'solve') && 'solve',
      isSolving && hasStages && 'solveStage',
      isSolving ? 'target' : ifShown('target'),
      beforeRemoval !== undefined && 'restoreStage',
      form.stages.length < MAX_STAGES && 'addStage',
      'more',
      planA ? 'stopComparing' : 'compare',
    ]),
  ];
}

/** The row some steps on from the focus, going round at either end. */
export function rowAfter(calculator: Calculator, focus: Focus, steps: number): Focus {
  const rows = rowsOf(calculator, focus);
  const index = rows.findIndex((row) => isSameRow(row, focus));
  return at(rows, (index + steps + rows.length) % rows.length);
}

/** A row whose value is picked with the arrows, as it stands. */
export interface Picker {
  readonly label: string;
  readonly value: string;
  /** The action that picks the value some steps on. */
  step(steps: number): InvestAction;
}

/** A choice as the form shows it. */
export function choiceText(choice: string): string {
  return choice === 'APY' ? 'APY or AER' : choice;
}

/** The picker of a row. */
export function pickerOf(form: Form, name: PickerName, stage: number): Picker {
  if (name === 'solve') {
    const where = form.solve === 'nothing' ? stage : form.solveStage;
    return {
      label: 'Solve for',
      value: form.solve,
      step: (steps) => ({ type: 'solve', unknown: cycle(SOLVE_CHOICES, form.solve, steps), stage: where }),
    };
  }
  if (name === 'solveStage') {
    const stages = [...form.stages.keys()];
    return {
      label: 'Of stage',
      value: `${form.solveStage + 1}`,
      step: (steps) => ({ type: 'solve', unknown: form.solve, stage: cycle(stages, form.solveStage, steps) }),
    };
  }
  const choice = choiceOf(form, name, stage);
  return {
    label: labelOf(name),
    value: choiceText(choice),
    step: (steps) => ({
      type: 'choose',
      stage,
      choice: { [name]: cycle<string>(FIELDS[name].choices, choice, steps) },
    }),
  };
}
