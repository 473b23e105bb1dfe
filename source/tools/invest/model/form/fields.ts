import type { Decimal } from '#lib/decimal.ts';
import { grouped } from '#lib/format.ts';
import type { Unit } from '#lib/typed-number.ts';
import {
  COMPOUNDINGS,
  FREQUENCIES,
  MAX_AGE,
  MAX_AMOUNT,
  MAX_RATE,
  MAX_YEARS,
  TIMINGS,
} from '../engine/plan.ts';

/** The numbers that a typed field takes. */
interface Range {
  readonly unit: Unit;
  /** In words. */
  readonly limits: string;
  allows(value: Decimal): boolean;
}

/** One row of the table of fields. It has a `range` if it is typed, and `choices` if it is picked. */
export interface Field {
  readonly label: string;
  /** Its word at the prompt, where that is not its flag. */
  readonly word?: string;
  readonly scope: 'stage' | 'plan';
  /** When the form has a row for it, besides while it is in use. */
  readonly shown?: 'always' | 'with payments' | 'with an age';
  readonly range?: Range;
  /** Whether a sum may end in `today`. Its arithmetic must then raise it by inflation. */
  readonly mayBeToday?: true;
  /** The default first. */
  readonly choices?: readonly string[];
  /** For `--help`, and for `help` at the prompt. */
  readonly help: string;
  /** Stands under the form while it has the focus, in place of the help. */
  readonly advice?: string;
  /** Puts it in the list of what can be added, with a note beside it, and other words that find it there. */
  readonly offer?: { readonly label?: string; readonly note: string; readonly synonyms: string };
  /** What is different after the first stage. */
  readonly later?: Partial<Pick<Field, 'label' | 'range' | 'advice'>>;
}

function upTo(most: number, unit: Unit): Range {
  const sign = unit === 'percent' ? '%' : '';
  const limits = `0${sign} to ${grouped(most)}${sign}`;
  return { unit, limits, allows: (value) => value.gte(0) && value.lte(most) };
}

const SIGNED_SUM: Range = {
  unit: 'money',
  limits: `up to ${grouped(MAX_AMOUNT)} either way`,
  allows: (value) => value.abs().lte(MAX_AMOUNT),
};

const RATE: Range = {
  unit: 'percent',
  limits: `above -100% and up to ${grouped(MAX_RATE)}%`,
  allows: (value) => value.gt(-100) && value.lte(MAX_RATE),
};

/**
 * Invest's fields, in the order of the form. The form's rows and hints, the flags and the prompt's words all follow
 * from this. For a new row, the compiler asks for its value in `read.ts` and its saved form in `saved/records.ts`.
 */
export const FIELDS = {
  age: {
    label: 'Your age',
    scope: 'plan',
    range: upTo(MAX_AGE, 'years'),
    help: 'your age now, so that stages, incomes and the answer can be in ages',
    advice: 'Type your age now. The plan can then speak in ages.',
    offer: { note: 'to plan in ages', synonyms: 'old until birthday' },
  },
  amount: {
    label: 'Amount',
    scope: 'stage',
    shown: 'always',
    range: upTo(MAX_AMOUNT, 'money'),
    mayBeToday: true,
    help: 'the sum that you start with; in a later stage, a sum paid in at its start, or taken out if it is negative',
    advice: 'This is what you start with. If you save, it can be blank.',
    later: {
      label: 'Opening sum',
      range: SIGNED_SUM,
      advice: 'It is paid in as the stage starts, or out if negative.',
    },
  },
  years: {
    label: 'Years',
    scope: 'stage',
    shown: 'always',
    range: upTo(MAX_YEARS, 'years'),
    help: 'how long the stage lasts, such as 10, 18m or "1y 6m"',
    advice: 'For months, type 18m. After = comes arithmetic: =65-38.',
  },
  until: {
    label: 'Until age',
    scope: 'stage',
    shown: 'with an age',
    range: upTo(MAX_AGE, 'years'),
    help: 'the age at which the stage ends, in place of its years',
    advice: 'The stage ends when you reach this age.',
  },
  rate: {
    label: 'Annual rate',
    scope: 'stage',
    shown: 'always',
    range: RATE,
    help: 'the annual rate, such as 3.25 or "4.5% APY"',
    advice: "For an APY, an AER or a fund's return, type 7 APY.",
    later: { advice: 'Leave it blank to keep the rate of the stage before.' },
  },
  compounding: {
    label: 'Compounding',
    scope: 'stage',
    shown: 'always',
    choices: COMPOUNDINGS,
    help: 'how often interest is added',
    advice: "For an APY or AER, or a fund's return, choose yearly.",
  },
  deposit: {
    label: 'Deposit',
    scope: 'stage',
    shown: 'always',
    range: SIGNED_SUM,
    mayBeToday: true,
    help: 'a regular payment into the account, or out of it if it is negative',
  },
  depositEvery: {
    label: 'Every',
    word: 'every',
    scope: 'stage',
    shown: 'with payments',
    choices: FREQUENCIES,
    help: 'how often the regular payment is made',
    advice: 'Choose how often you pay in, or spend.',
  },
  timing: {
    label: 'Timing',
    scope: 'stage',
    shown: 'with payments',
    choices: TIMINGS,
    help: 'whether each payment is made at the start or the end of its period',
    advice: 'Banks assume the start, which earns one period more.',
  },
  rise: {
    label: 'Yearly rise',
    scope: 'stage',
    range: RATE,
    help: 'the percentage by which the payment rises each year, or "inflation" to follow prices',
    advice: 'The payment rises by this much once a year.',
    offer: { note: 'of the payments', synonyms: 'rising raise increase salary index' },
  },
  fee: {
    label: 'Fee',
    scope: 'plan',
    range: { unit: 'percent', limits: '0% to under 100%', allows: (value) => value.gte(0) && value.lt(100) },
    help: 'the percentage of the balance that is taken as a fee each year',
    advice: 'Funds take 0.1% to 2% of the balance a year.',
    offer: { note: 'a share of the balance', synonyms: 'charge cost ratio fund' },
  },
  tax: {
    label: 'Tax',
    scope: 'plan',
    range: upTo(100, 'percent'),
    help: "the percentage of each year's interest that is taken in tax",
    advice: "Tax takes this share of each year's interest.",
    offer: { note: 'a share of the interest', synonyms: 'taxes net' },
  },
  inflation: {
    label: 'Inflation',
    scope: 'plan',
    shown: 'with an age',
    range: RATE,
    help: "the percentage by which prices rise each year, so that sums can be in today's money",
    advice: 'Many central banks aim for 2%.',
    offer: { note: "for today's money", synonyms: 'prices real worth buying power' },
  },
  spread: {
    label: 'Rate spread',
    scope: 'plan',
    range: { ...upTo(MAX_RATE, 'percent'), limits: `0 to ${grouped(MAX_RATE)}` },
    help: 'also try rates this many points lower and higher',
    advice: 'Rates this many points lower and higher are tried too.',
    offer: { note: 'a lower and a higher rate', synonyms: '+/- range' },
  },
  volatility: {
    label: 'Swings',
    word: 'swings',
    scope: 'plan',
    range: upTo(100, 'percent'),
    help: 'also model 10,000 futures, in which the market swings by this percentage a year',
    advice: 'Shares swing by about 15% a year, and bonds by 5%.',
    offer: {
      note: 'market risk in 10,000 futures',
      synonyms: 'volatility chance crash stocks shares monte carlo simulation',
    },
  },
  history: {
    label: 'In shares',
    scope: 'plan',
    range: upTo(100, 'percent'),
    help: 'also replay the plan from every year since 1871, with this percentage in US shares and the rest in bonds',
    advice: 'The rest is in bonds. Their past returns take the place of your rate.',
    offer: {
      label: 'History',
      note: 'market risk as it was since 1871',
      synonyms: 'past stocks shares bonds allocation',
    },
  },
  target: {
    label: 'Target',
    scope: 'plan',
    range: upTo(MAX_AMOUNT, 'money'),
    mayBeToday: true,
    help: 'the balance to end on, such as 50k or "50k today"',
    advice: 'This is the balance that you want at the end.',
  },
  confidence: {
    label: 'How sure',
    scope: 'plan',
    range: { unit: 'percent', limits: '50% to 100%', allows: (value) => value.gte(50) && value.lte(100) },
    help: 'find the figure that works in this percentage of futures, or of past periods',
    advice: 'The answer has to work in this share of futures, or of past periods.',
  },
} as const satisfies Record<string, Field>;

/** Any field. */
export type FieldName = keyof typeof FIELDS;

type NamesOf<Shape> = { [Name in FieldName]: (typeof FIELDS)[Name] extends Shape ? Name : never }[FieldName];

/** A typed field. */
export type TypedName = NamesOf<{ range: Range }>;

/** A field of the whole plan. They are all typed. */
export type PlanName = NamesOf<{ scope: 'plan' }>;

/** A typed field of a stage. */
export type StageName = Exclude<TypedName, PlanName>;

/** A picked field. They all belong to a stage. */
export type ChoiceName = Exclude<FieldName, TypedName>;

/** One of the choices of a field. */
export type ChoiceOf<Name extends ChoiceName> = (typeof FIELDS)[Name]['choices'][number];

/** Whether a name is that of a field. */
export const isField = (name: string): name is FieldName => Object.hasOwn(FIELDS, name);

/** Whether a name is that of a typed field. */
export const isTyped = (name: string): name is TypedName => isField(name) && 'range' in FIELDS[name];

/** Whether a name is that of a picked field. */
export const isChoice = (name: string): name is ChoiceName => isField(name) && !isTyped(name);

/** Whether a name is that of a field of the whole plan. */
export const isOfPlan = (name: string): name is PlanName => isField(name) && FIELDS[name].scope === 'plan';

/** Every field, in order. */
export const FIELD_NAMES: readonly FieldName[] = Object.keys(FIELDS).filter(isField);

/** The fields of the whole plan. */
export const PLAN_NAMES: readonly PlanName[] = FIELD_NAMES.filter(isOfPlan);

/** The typed fields of a stage. */
export const STAGE_NAMES: readonly StageName[] = FIELD_NAMES.filter(isTyped).filter(
  (name) => !isOfPlan(name),
);

/** The picked fields. */
export const CHOICE_NAMES: readonly ChoiceName[] = FIELD_NAMES.filter(isChoice);

/** A field as it is in some stage. */
export function fieldOf(name: TypedName, stage?: number): Field & { readonly range: Range };
export function fieldOf(name: FieldName, stage?: number): Field;
export function fieldOf(name: FieldName, stage = 0): Field {
  const field: Field = FIELDS[name];
  return stage > 0 ? { ...field, ...field.later } : field;
}

/** A field's name on the command line, without its dashes: `deposit-every`. */
export function flagOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** What stands for a field's value in help: `sum`, `percent`. */
export function operandOf(name: FieldName): string {
  const unit = fieldOf(name).range?.unit ?? 'choice';
  if (name === 'until') return 'age';
  return unit === 'money' ? 'sum' : unit;
}
