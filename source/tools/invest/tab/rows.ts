import { at } from '#lib/list.ts';
import { MAX_STAGES } from '../model/engine/plan.ts';
import { type PickerName, risingOf } from '../model/form/edits.ts';
import { numberIn, spends } from '../model/form/entries.ts';
import {
  FIELD_NAMES,
  fieldOf,
  isChoice,
  isField,
  isOfPlan,
  isTyped,
  PLAN_NAMES,
  type TypedName,
} from '../model/form/fields.ts';
import {
  choiceOf,
  type Form,
  has,
  hasPayments,
  isBlank,
  isUnknown,
  isUnused,
  type Place,
  placeOf,
  TARGET,
  usesConfidence,
  usesTarget,
} from '../model/form/form.ts';
import { type Problem, problemWith, wantedIn } from '../model/form/read.ts';
import type { Calculator } from '../model/saved/state.ts';

/** A row that does something, named for its binding. */
export type ActionName =
  | 'expandStage'
  | 'removeStage'
  | 'addFlow'
  | 'ask'
  | 'addLastStage'
  | 'compare'
  | 'stopComparing'
  | 'plans'
  | 'more';

/** Any row of the form. */
export type RowName = TypedName | PickerName | ActionName | 'flow';

/** A row of the form. */
export interface Row {
  readonly name: RowName;
  /** The stage that it belongs to. For any other row, the stage that the focus was last in. */
  readonly stage: number;
  /** For an income or an expense, its index. */
  readonly index?: number;
}

/** What decides which rows there are, besides the plan. */
export interface Unfolding {
  readonly focus: Row;
  /** The stage that has been asked to show all of its rows. */
  readonly expandedStage: number | undefined;
}

const OF_A_STAGE: readonly RowName[] = [
  ...FIELD_NAMES.filter((name) => !isOfPlan(name)),
  'direction',
  'rising',
  'expandStage',
  'removeStage',
];

/** The first stage's fields that stand above several stages, since they are where the whole plan starts from. */
const OPENING_FIELDS: readonly RowName[] = ['amount', 'rate', 'compounding'];

/** A stage's rows, when it is the only one and when it is one of several. */
const ALONE = [
  'amount',
  'years',
  'until',
  'rate',
  'compounding',
  'deposit',
  'depositEvery',
  'timing',
  'direction',
  'rising',
  'rise',
] as const;
const AMONG_OTHERS = [
  'deposit',
  'until',
  'years',
  'rising',
  'rise',
  'depositEvery',
  'timing',
  'direction',
  'amount',
  'rate',
  'compounding',
] as const;

/** A new field of a stage comes after those. */
const OTHER_FIELDS = FIELD_NAMES.filter((name) => !isOfPlan(name) && !ALONE.some((each) => each === name));

/** The stage that folds a row away while the focus is elsewhere, if any does. */
export function foldedInto(form: Form, { name, stage }: Row): number | undefined {
  const standsAbove = stage === 0 && OPENING_FIELDS.includes(name);
  return form.stages.length > 1 && OF_A_STAGE.includes(name) && !standsAbove ? stage : undefined;
}

/** The typed field that a row holds, if it holds one. */
export function typedPlaceOf({ name, stage }: Row): Place | undefined {
  return isTyped(name) ? placeOf(name, stage) : undefined;
}

/** A name for a row that no other has. */
export function idOf({ name, stage, index }: Row): string {
  if (name === 'flow') return `flow ${index}`;
  return OF_A_STAGE.includes(name) ? `${name} ${stage}` : name;
}

/** Whether two rows are the same one. */
export function isSameRow(a: Row, b: Row): boolean {
  return idOf(a) === idOf(b);
}

/** The row that a problem is put right in. */
export function rowOf(problem: Problem): Row {
  const { name } = problem;
  return name === 'flow' ? { name, stage: 0, index: problem.index } : { name, stage: problem.stage };
}

/** Whether a row has something to show: a figure, a choice of its own, or a problem. */
function isInUse(form: Form, row: Row): boolean {
  const { name, stage } = row;
  if (isChoice(name)) return stage > 0 && choiceOf(form, name, stage) !== choiceOf(form, name, stage - 1);
  if (name === 'rising') return risingOf(form, stage) !== 'never';
  if (name === 'rise' && risingOf(form, stage) !== 'by a rate') return false;
  const place = typedPlaceOf(row);
  if (!place || isUnused(form, place.name)) return false;
  // A term that is solved for shows in whichever of its two rows is there.
  if (isUnknown(form, place)) return name !== 'years' && name !== 'until';
  return !isBlank(form, place) || problemWith(form, place) !== undefined;
}

/** Whether a row is one that the plan, as it stands, usually has. */
function isUsual(form: Form, { name, stage }: Row): boolean {
  const pays = hasPayments(form, stage) || spends(form, stage);
  if (name === 'direction') return pays;
  if (name === 'rising') return pays && has(form, 'inflation');
  if (name === 'targetMoney')
    return usesTarget(form) && has(form, 'inflation') && !numberIn(form, TARGET).isZero();
  if (name === 'confidence') return usesConfidence(form);
  const shown = isField(name) && fieldOf(name).shown;
  return (
    shown === 'always' || (shown === 'with an age' && has(form, 'age')) || (shown === 'with payments' && pays)
  );
}

/** Whether one of several stages keeps a usual row back until all of its rows are asked for. */
function isKeptBack(form: Form, name: RowName): boolean {
  if (name === 'years') return has(form, 'age');
  return !['deposit', 'until', 'rising', 'depositEvery'].includes(name);
}

/** The rows of the form, in order. Those of every stage are here, though only one stage is open at a time. */
export function rowsOf({ form, planA, plans }: Calculator, { focus, expandedStage }: Unfolding): Row[] {
  const isNeeded = (row: Row): boolean => isInUse(form, row) || isSameRow(row, focus);
  const rowsIn = (stage: number, names: readonly RowName[]): Row[] => names.map((name) => ({ name, stage }));
  const shownIn = (stage: number, names: readonly RowName[]): Row[] =>
    rowsIn(stage, names).filter((row) => isUsual(form, row) || isNeeded(row));

  function rowsOfStage(stage: number): Row[] {
    const isExpanded = stage === expandedStage;
    const own = rowsIn(stage, [...AMONG_OTHERS, ...OTHER_FIELDS]).filter((row) => {
      if (foldedInto(form, row) === undefined) return false;
      if (isNeeded(row)) return true;
      // An income or an expense is the way to pay a sum in or out later on.
      return row.name !== 'amount' && isUsual(form, row) && (isExpanded || !isKeptBack(form, row.name));
    });
    return [...own, { name: isExpanded ? 'removeStage' : 'expandStage', stage }];
  }

  const stages =
    form.stages.length === 1
      ? shownIn(0, [...ALONE, ...OTHER_FIELDS])
      : [...rowsIn(0, OPENING_FIELDS), ...form.stages.flatMap((_, stage) => rowsOfStage(stage))];
  const ofPlan = PLAN_NAMES.flatMap((name): RowName[] => {
    if (name === 'age') return [];
    return name === 'target' ? [name, 'targetMoney'] : [name];
  });
  const actions: (ActionName | false)[] = [
    'ask',
    'addFlow',
    form.stages.length < MAX_STAGES && 'addLastStage',
    planA ? 'stopComparing' : 'compare',
    plans.length > 0 && 'plans',
    'more',
  ];
  return [
    ...shownIn(0, ['age']),
    ...stages,
    ...form.flows.map((_, index): Row => ({ name: 'flow', stage: focus.stage, index })),
    ...shownIn(focus.stage, ofPlan),
    ...rowsIn(
      focus.stage,
      actions.filter((name) => name !== false),
    ),
  ];
}

/** The row some steps on from the focus, going round at either end. */
export function rowAfter(calculator: Calculator, unfolding: Unfolding, steps: number): Row {
  const rows = rowsOf(calculator, unfolding);
  const index = rows.findIndex((row) => isSameRow(row, unfolding.focus));
  return at(rows, (index + steps + rows.length) % rows.length);
}

/** Where Enter goes from a field: to one that is still wanted once the saver's own payment is typed, or else to the next. */
export function rowOnEnter(calculator: Calculator, unfolding: Unfolding): Row {
  const { form } = calculator;
  const wanted = wantedIn(form).find((place) => !isSameRow(place, unfolding.focus));
  const first: Place = { name: 'deposit', stage: 0 };
  if (wanted && !isBlank(form, first) && !isUnknown(form, first)) return rowOf(wanted);
  // Enter does something else on these rows, and one Enter too many must not set that off.
  const isPassedBy = (row: Row): boolean =>
    isUnknown(form, row) || ['expandStage', 'removeStage', 'flow'].includes(row.name);
  const rows = rowsOf(calculator, unfolding);
  const index = rows.findIndex((row) => isSameRow(row, unfolding.focus));
  return rows.slice(index + 1).find((row) => !isPassedBy(row)) ?? unfolding.focus;
}
