import { at } from '#lib/list.ts';
import { splitYield } from '#lib/typed-number.ts';
import {
  type ChoiceName,
  type ChoiceOf,
  FIELD_NAMES,
  FIELDS,
  isChoice,
  isOfPlan,
  PLAN_NAMES,
  type PlanName,
  STAGE_NAMES,
  type StageName,
  type TypedName,
} from './fields.ts';
import { UNKNOWNS } from './goal.ts';

/** The choices of each picked field. */
export const STAGE_CHOICES = Object.fromEntries(
  FIELD_NAMES.filter(isChoice).map((name) => [name, FIELDS[name].choices]),
);

/** What can be solved for, the default first. */
export const SOLVE_CHOICES = ['nothing', ...UNKNOWNS] as const;

/** Where a typed field is. The fields of the whole plan count as those of stage 0. */
export interface Place {
  readonly name: TypedName;
  readonly stage: number;
}

/** The choices that a stage makes for itself. The others carry over from the stage before. */
export type Choices = { readonly [Name in ChoiceName]?: ChoiceOf<Name> | undefined };

/** One stage as it was typed. A blank rate carries over from the stage before. */
export type StageForm = Readonly<Record<StageName, string>> & Choices;

/** A plan as it was typed, on the tab, at the prompt or in flags. */
export interface Form extends Readonly<Record<PlanName, string>> {
  readonly stages: readonly StageForm[];
  readonly solve: (typeof SOLVE_CHOICES)[number];
  /** The index of the stage that holds the unknown. */
  readonly solveStage: number;
}

/** An object with a value for each of some fields. */
export function byName<Name extends string, Value>(
  names: readonly Name[],
  valueFor: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueFor(name)])) as Record<Name, Value>;
}

/** A stage with nothing typed. */
export const BLANK_STAGE: StageForm = byName(STAGE_NAMES, () => '');

/** A form of one stage, with nothing typed. */
export const BLANK_FORM: Form = {
  ...byName(PLAN_NAMES, () => ''),
  stages: [BLANK_STAGE],
  solve: 'nothing',
  solveStage: 0,
};

/** Where a field is, while some stage is open. */
export function placeOf(name: TypedName, stage = 0): Place {
  return { name, stage: isOfPlan(name) ? 0 : stage };
}

/** What is typed in a field. */
export function textOf(form: Form, { name, stage }: Place): string {
  return isOfPlan(name) ? form[name] : at(form.stages, stage)[name];
}

/** Whether nothing is typed in a field. */
export function isBlank(form: Form, place: Place): boolean {
  return textOf(form, place).trim() === '';
}

/** Whether a field is the one to be solved for. */
export function isUnknown(form: Form, { name, stage }: Place): boolean {
  return name === form.solve && stage === form.solveStage;
}

/** Whether a stage has regular payments, typed or to be found. */
export function hasPayments(form: Form, stage: number): boolean {
  return !isBlank(form, { name: 'deposit', stage }) || isUnknown(form, { name: 'deposit', stage });
}

/** A form with one stage changed. */
export function withStage(form: Form, stage: number, change: Partial<StageForm>): Form {
  return { ...form, stages: form.stages.with(stage, { ...at(form.stages, stage), ...change }) };
}

/** A form with new text in a field. */
export function withText(form: Form, { name, stage }: Place, text: string): Form {
  return isOfPlan(name) ? { ...form, [name]: text } : withStage(form, stage, { [name]: text });
}

/** The field that gives a stage its rate: its own, or the last one before it that is typed or to be found. */
export function rateSource(form: Form, stage: number): Place {
  const place: Place = { name: 'rate', stage };
  return stage > 0 && isBlank(form, place) && !isUnknown(form, place) ? rateSource(form, stage - 1) : place;
}

/** Whether a stage's rate is typed with APY or AER, which settles its compounding. */
export function hasTypedYield(form: Form, stage: number): boolean {
  const source = rateSource(form, stage);
  return !isUnknown(form, source) && splitYield(textOf(form, source)).isYield;
}

/** The choice that holds in a stage. */
export function choiceOf<Name extends ChoiceName>(form: Form, name: Name, stage: number): ChoiceOf<Name> {
  const made = form.stages.slice(0, stage + 1).findLast((each) => each[name] !== undefined)?.[name];
  const isYield = name === 'compounding' && hasTypedYield(form, stage);
  return (isYield ? 'APY' : (made ?? FIELDS[name].choices[0])) as ChoiceOf<Name>;
}

/** Every typed field of a form, in order. */
export function placesOf({ stages }: Form): Place[] {
  return [
    ...stages.flatMap((_, stage) => STAGE_NAMES.map((name) => ({ name, stage }))),
    ...PLAN_NAMES.map((name) => ({ name, stage: 0 })),
  ];
}
