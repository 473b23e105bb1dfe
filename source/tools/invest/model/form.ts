import { at } from '#lib/list.ts';
import { splitYield } from '#lib/typed-number.ts';
import { UNKNOWNS } from './goal.ts';
import { COMPOUNDINGS, FREQUENCIES, TIMINGS } from './plan.ts';

/** The typed fields of a stage. */
export const STAGE_ENTRIES = ['amount', 'years', 'rate', 'deposit', 'rise'] as const;

/** The typed fields of the whole plan. */
export const PLAN_ENTRIES = ['fee', 'tax', 'inflation', 'spread', 'volatility', 'target'] as const;

/** The chosen fields of a stage, with their choices, the default first. `APY` is a rate that is not compounded again. */
export const STAGE_CHOICES = {
  compounding: [...COMPOUNDINGS, 'APY'],
  depositEvery: FREQUENCIES,
  timing: TIMINGS,
} as const;

/** What can be solved for, the default first. */
export const SOLVE_CHOICES = ['nothing', ...UNKNOWNS] as const;

/** A typed field of a stage. */
export type StageEntry = (typeof STAGE_ENTRIES)[number];

/** A typed field of the whole plan. */
export type PlanEntry = (typeof PLAN_ENTRIES)[number];

/** Any typed field. */
export type EntryName = StageEntry | PlanEntry;

/** A chosen field of a stage. */
export type ChoiceName = keyof typeof STAGE_CHOICES;

/** One of the choices of a field. */
export type Choice<Name extends ChoiceName> = (typeof STAGE_CHOICES)[Name][number];

/** Where a typed field is. The fields of the whole plan count as those of stage 0. */
export interface Entry {
  readonly name: EntryName;
  readonly stage: number;
}

/** One stage as it was typed. A blank rate, or a choice not made, carries over from the stage before. */
export type StageForm = { readonly [Name in StageEntry]: string } & {
  readonly [Name in ChoiceName]?: Choice<Name> | undefined;
};

/** The calculator's entries as they were typed, on the tab, at the prompt or in flags. */
export type Form = { readonly [Name in PlanEntry]: string } & {
  readonly stages: readonly StageForm[];
  readonly solve: (typeof SOLVE_CHOICES)[number];
  /** The index of the stage that holds the unknown. */
  readonly solveStage: number;
};

/** A stage with nothing typed. */
export const BLANK_STAGE: StageForm = { amount: '', years: '', rate: '', deposit: '', rise: '' };

/** A form of one stage, with nothing typed. */
export const BLANK_FORM: Form = {
  stages: [BLANK_STAGE],
  fee: '',
  tax: '',
  inflation: '',
  spread: '',
  volatility: '',
  target: '',
  solve: 'nothing',
  solveStage: 0,
};

/** Whether a name is that of a typed field of the whole plan. */
export function isPlanEntry(name: string): name is PlanEntry {
  return PLAN_ENTRIES.some((entry) => entry === name);
}

/** What is typed in a field. */
export function textOf(form: Form, { name, stage }: Entry): string {
  return isPlanEntry(name) ? form[name] : at(form.stages, stage)[name];
}

/** Whether nothing is typed in a field. */
export function isBlank(form: Form, entry: Entry): boolean {
  return textOf(form, entry).trim() === '';
}

/** Whether a field is the one to be solved for. */
export function isUnknown(form: Form, { name, stage }: Entry): boolean {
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
export function withText(form: Form, { name, stage }: Entry, text: string): Form {
  return isPlanEntry(name) ? { ...form, [name]: text } : withStage(form, stage, { [name]: text });
}

/** The field that gives a stage its rate: its own, or the last one before it that is typed or to be found. */
export function rateSource(form: Form, stage: number): Entry {
  const entry: Entry = { name: 'rate', stage };
  return stage > 0 && isBlank(form, entry) && !isUnknown(form, entry) ? rateSource(form, stage - 1) : entry;
}

/** Whether a stage's rate is typed with APY or AER, which settles its compounding. */
export function hasTypedYield(form: Form, stage: number): boolean {
  const source = rateSource(form, stage);
  return !isUnknown(form, source) && splitYield(textOf(form, source)).isYield;
}

/** The choice that holds in a stage. */
export function choiceOf<Name extends ChoiceName>(form: Form, name: Name, stage: number): Choice<Name> {
  const made = form.stages.slice(0, stage + 1).findLast((each) => each[name] !== undefined)?.[name];
  const isYield = name === 'compounding' && hasTypedYield(form, stage);
  return (isYield ? 'APY' : (made ?? STAGE_CHOICES[name][0])) as Choice<Name>;
}

/** Every typed field of a form, in order. */
export function entriesOf({ stages }: Form): Entry[] {
  return [
    ...stages.flatMap((_, stage) => STAGE_ENTRIES.map((name) => ({ name, stage }))),
    ...PLAN_ENTRIES.map((name) => ({ name, stage: 0 })),
  ];
}
