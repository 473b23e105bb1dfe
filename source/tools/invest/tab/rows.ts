import { at } from '#lib/list.ts';
import { problemWith } from '../model/calculate.ts';
import {
  type ChoiceName,
  type Entry,
  type EntryName,
  hasPayments,
  isBlank,
  isPlanEntry,
  STAGE_CHOICES,
  STAGE_ENTRIES,
} from '../model/form.ts';
import type { Calculator } from '../model/model.ts';
import { MAX_STAGES } from '../model/plan.ts';

const ACTION_ROWS = ['removeStage', 'restoreStage', 'addStage', 'more', 'compare', 'stopComparing'] as const;

/** A row that does something, named for its binding. */
export type ActionName = (typeof ACTION_ROWS)[number];

/** A row whose value is picked with the arrows. */
export type PickerName = ChoiceName | 'solve' | 'solveStage';

/** Any row of the form. */
export type RowName = EntryName | PickerName | ActionName;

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
  return name in STAGE_CHOICES || name === 'solve' || name === 'solveStage';
}

/** Whether a row belongs to one stage, and not to the whole plan. */
export function isOfStage(name: RowName): boolean {
  return name in STAGE_CHOICES || name === 'removeStage' || STAGE_ENTRIES.some((each) => each === name);
}

/** The typed field that a row holds, if it holds one. */
export function entryOf({ name, stage }: Focus): Entry | undefined {
  if (isAction(name) || isPicker(name)) return undefined;
  return { name, stage: isPlanEntry(name) ? 0 : stage };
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
  const ifUsed = (name: EntryName, stage = 0): RowName | false =>
    (!isBlank(form, { name, stage }) ||
      isSameRow(focus, { name, stage }) ||
      problemWith(form, { name, stage }) !== undefined) &&
    name;
  const hasIdleTarget = ifUsed('target') && isBlank(form, { name: 'volatility', stage: 0 });

  return [
    ...form.stages.flatMap((_, stage) =>
      inStage(stage, [
        'amount',
        'years',
        'rate',
        'compounding',
        'deposit',
        hasPayments(form, stage) && 'depositEvery',
        hasPayments(form, stage) && 'timing',
        ifUsed('rise', stage),
        hasStages && 'removeStage',
      ]),
    ),
    ...inStage(focus.stage, [
      ...(['fee', 'tax', 'inflation', 'spread', 'volatility'] as const).map((name) => ifUsed(name)),
      (isSolving || hasIdleTarget || focus.name === 'solve') && 'solve',
      isSolving && hasStages && 'solveStage',
      (isSolving && 'target') || ifUsed('target'),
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
