import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import { splitYield } from '#lib/typed-number.ts';
import type { Flow } from '../engine/plan.ts';
import { UNKNOWNS } from '../solve/goal.ts';
import {
  CHOICE_NAMES,
  type ChoiceName,
  type ChoiceOf,
  FIELDS,
  type FieldName,
  isOfPlan,
  PLAN_NAMES,
  type PlanName,
  STAGE_NAMES,
  type StageName,
  type TypedName,
} from './fields.ts';

/** What can be solved for, the default first. */
export const SOLVE_CHOICES = ['nothing', ...UNKNOWNS] as const;

/** Where a typed field is. The fields of the whole plan count as those of stage 0. */
export interface Place {
  readonly name: TypedName;
  readonly stage: number;
}

/** Where the target is. */
export const TARGET: Place = { name: 'target', stage: 0 };

/** The choices that a stage makes for itself. The others carry over from the stage before. */
export type Choices = { readonly [Name in ChoiceName]?: ChoiceOf<Name> | undefined };

/** One stage as it was typed. A blank rate carries over from the stage before. */
export type StageForm = Readonly<Record<StageName, string>> & Choices;

/** An income or an expense, in the words of `--income` and `--expense`. */
export interface FlowForm {
  readonly kind: Flow['kind'];
  readonly text: string;
}

/** A plan as it was typed, on the tab, at the prompt or in flags. */
export interface Form extends Readonly<Record<PlanName, string>> {
  readonly stages: readonly StageForm[];
  readonly flows: readonly FlowForm[];
  /** What a blank rise means in a stage that spends. On the tab it follows prices, and in flags it stays flat. */
  readonly spendingFollowsPrices: boolean;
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
  flows: [],
  spendingFollowsPrices: false,
  solve: 'nothing',
  solveStage: 0,
};

/** Where a field is, while some stage is open. */
export function placeOf(name: TypedName, stage = 0): Place {
  return { name, stage: isOfPlan(name) ? 0 : stage };
}

/** The money that a sum is in: at today's prices, or at those of its own day. */
export type Money = 'today' | 'future';

/** Whether a field holds a sum that can be in either money. */
export function isSum(name: TypedName): boolean {
  return 'mayBeToday' in FIELDS[name];
}

/** A field's whole text. That of a sum may end by naming its money: `20k today`. */
export function textOf(form: Form, { name, stage }: Place): string {
  return isOfPlan(name) ? form[name] : at(form.stages, stage)[name];
}

/** A field's text in its parts. The tab shows the figure in the field, and the rest in words beside it. */
export interface Parts {
  readonly figure: string;
  /** The money that is named after a sum, if any is. */
  readonly money: Money | undefined;
  /** Whether a deposit starts with a minus sign. That sign alone marks a stage that has yet to say what it spends. */
  readonly hasMinus: boolean;
}

/** A field's text in its parts. */
export function partsOf(form: Form, place: Place): Parts {
  const text = textOf(form, place);
  const hasMinus = place.name === 'deposit' && text.startsWith('-');
  const named = isSum(place.name) ? / ?(today|future)$/i.exec(text) : null;
  const money = named?.[1]?.toLowerCase() as Money | undefined;
  return { figure: text.slice(Number(hasMinus), named?.index), money, hasMinus };
}

/** Whether a field has no figure. */
export function isBlank(form: Form, place: Place): boolean {
  return partsOf(form, place).figure.trim() === '';
}

/** Whether a field of the whole plan has a figure. */
export function has(form: Form, name: PlanName): boolean {
  return !isBlank(form, { name, stage: 0 });
}

/** Whether a field is the one to be solved for. To find a stage's years is to find the age at which it ends. */
export function isUnknown(form: Form, { name, stage }: { name: string; stage: number }): boolean {
  return (name === 'until' ? 'years' : name) === form.solve && stage === form.solveStage;
}

/** Whether a stage ends at an age, rather than after some years. */
export function endsAtAge(form: Form, stage: number): boolean {
  return !isBlank(form, { name: 'until', stage }) && !isUnknown(form, { name: 'until', stage });
}

/** Whether a stage's rise is typed as the word `inflation`. The start of that word is enough. */
export function namesInflation(form: Form, stage: number): boolean {
  const typed = textOf(form, { name: 'rise', stage }).trim().toLowerCase();
  return typed !== '' && 'inflation'.startsWith(typed);
}

/** Whether a stage has regular payments, typed or to be found. */
export function hasPayments(form: Form, stage: number): boolean {
  return !isBlank(form, { name: 'deposit', stage }) || isUnknown(form, { name: 'deposit', stage });
}

/** Whether a form has an expense. */
export function listsExpense({ flows }: Form): boolean {
  return flows.some(({ kind }) => kind === 'expense');
}

/** Whether a form asks for swings or for history. */
export function asksRisk(form: Form): boolean {
  return has(form, 'volatility') || has(form, 'history');
}

/** Whether a form's target has a use: a figure is solved for, or the chance of reaching it is asked. */
export function usesTarget(form: Form): boolean {
  return form.solve !== 'nothing' || asksRisk(form);
}

/** Whether a form's confidence has a use: it has risk, and an amount, a deposit or a term is solved for. */
export function usesConfidence(form: Form): boolean {
  return asksRisk(form) && form.solve !== 'nothing' && form.solve !== 'rate';
}

/** Whether a field counts for nothing just now, whatever it holds. */
export function isUnused(form: Form, name: FieldName): boolean {
  if (name === 'target') return !usesTarget(form);
  return name === 'confidence' && !usesConfidence(form);
}

/** A form with one stage changed. */
export function withStage(form: Form, stage: number, change: Partial<StageForm>): Form {
  return { ...form, stages: form.stages.with(stage, { ...at(form.stages, stage), ...change }) };
}

/** A form with one more stage. The unknown stays in the stage that held it. */
export function withStageAfter(form: Form, after: number, added: Partial<StageForm>): Form {
  return {
    ...form,
    stages: form.stages.toSpliced(after + 1, 0, { ...BLANK_STAGE, ...added }),
    solveStage: form.solveStage + Number(form.solveStage > after),
  };
}

/** Fields that cannot both have a figure, so that typing in either empties the other. */
export const RIVALS: Partial<Record<TypedName, TypedName>> = {
  years: 'until',
  until: 'years',
  volatility: 'history',
  history: 'volatility',
};

/** A form with new text in a field. A rate that replaces an APY keeps its yearly compounding. */
export function withText(form: Form, place: Place, text: string): Form {
  const { name, stage } = place;
  const rival = text.trim() === '' ? undefined : RIVALS[name];
  const change = { ...(rival && { [rival]: '' }), [name]: text };
  if (isOfPlan(name)) return { ...form, ...change };
  const replacesYield = name === 'rate' && !isBlank(form, place) && hasTypedYield(form, stage);
  return withStage(form, stage, { ...change, ...(replacesYield && { compounding: 'yearly' }) });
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

/** The choice that holds in a stage: its own, or else the one that holds in the stage before. */
export function choiceOf<Name extends ChoiceName>(form: Form, name: Name, stage: number): ChoiceOf<Name> {
  if (name === 'compounding' && hasTypedYield(form, stage)) return 'yearly' as ChoiceOf<Name>;
  const own = at(form.stages, stage)[name] as ChoiceOf<Name> | undefined;
  return own ?? (stage > 0 ? choiceOf(form, name, stage - 1) : FIELDS[name].choices[0]);
}

/** Every typed field of a form, in order. */
export function placesOf({ stages }: Form): Place[] {
  return [
    ...stages.flatMap((_, stage) => STAGE_NAMES.map((name) => ({ name, stage }))),
    ...PLAN_NAMES.map((name) => ({ name, stage: 0 })),
  ];
}

/** The first typed field that differs between two forms, in the stages that both have. */
export function firstDifference(a: Form, b: Form): Place | undefined {
  return placesOf(a).find((place) => place.stage < b.stages.length && textOf(a, place) !== textOf(b, place));
}

/** A text that two forms share only if they say the same. */
export const fingerprintOf: (form: Form) => string = memoize((form: Form) =>
  JSON.stringify([
    placesOf(form).map((place) => textOf(form, place)),
    form.stages.map((_, stage) => CHOICE_NAMES.map((name) => choiceOf(form, name, stage))),
    form.flows,
    form.solve === 'nothing' || [form.solve, form.solveStage],
  ]),
);
