import * as v from 'valibot';
import { cycle } from '../../lib/list.ts';
import { ENTRY_LIMIT } from '../../lib/typed-number.ts';
import { inform, type Model, type Step } from '../model.ts';
import {
  BLANK_FORM,
  CHOICES,
  type ChoiceField,
  FIELD_ORDER,
  type FieldName,
  type Form,
  type NumberField,
} from './form.ts';

/** What is on show, where there is no room for everything. */
export type Page = 'main' | 'details' | 'chart' | 'table';

/** The calculator on screen. */
export interface Calculator {
  readonly form: Form;
  readonly focus: FieldName;
  readonly page: Page;
  /** The first row of the table in sight. */
  readonly scroll: number;
  /** The figures that a reset put away, which another brings back. */
  readonly setAside?: Form | undefined;
}

/** Everything that can happen to the calculator. */
export type InvestAction =
  | { readonly type: 'edit'; readonly name: NumberField; readonly text: string }
  | { readonly type: 'choose'; readonly name: ChoiceField; readonly steps: number }
  | { readonly type: 'focus'; readonly name: FieldName }
  | { readonly type: 'move'; readonly steps: number }
  | { readonly type: 'page'; readonly page: Page }
  | { readonly type: 'scroll'; readonly to: number }
  | { readonly type: 'reset' };

type SavedForm = Form & Pick<Calculator, 'setAside'>;
type InvestStep = Step<Calculator, SavedForm>;

const EXAMPLE: Form = { ...BLANK_FORM, amount: '10000', years: '4', rate: '3.25' };

const entrySchema = v.pipe(v.string(), v.maxLength(ENTRY_LIMIT), v.regex(/^\P{Cc}*$/u));

const formSchema = v.object({
  amount: entrySchema,
  years: entrySchema,
  rate: entrySchema,
  compounding: v.picklist(CHOICES.compounding),
  deposit: entrySchema,
  depositEvery: v.picklist(CHOICES.depositEvery),
  timing: v.picklist(CHOICES.timing),
  fee: entrySchema,
  inflation: entrySchema,
  spread: entrySchema,
  solve: v.picklist(CHOICES.solve),
  target: entrySchema,
});

const savedSchema: v.GenericSchema<unknown, SavedForm> = v.object({
  ...formSchema.entries,
  setAside: v.optional(formSchema),
});

function fill(state: Calculator, form: Form): InvestStep {
  return { state: { ...state, form }, record: { ...form, setAside: state.setAside } };
}

function reset({ form, page, setAside }: Calculator): InvestStep {
  const top = { form, page, focus: 'amount', scroll: 0 } as const;
  if (FIELD_ORDER.every((name) => form[name] === EXAMPLE[name])) return fill(top, setAside ?? EXAMPLE);
  return {
    ...fill({ ...top, setAside: form }, EXAMPLE),
    notice: inform('Back to the example. Reset again to get your figures back.'),
  };
}

function reduce(state: Calculator, action: InvestAction): InvestStep {
  const { form } = state;
  switch (action.type) {
    case 'edit':
      return fill(state, { ...form, [action.name]: action.text });
    case 'choose': {
      const choice = cycle<string>(CHOICES[action.name], form[action.name], action.steps);
      return fill({ ...state, focus: action.name }, { ...form, [action.name]: choice });
    }
    case 'focus':
      return { state: { ...state, focus: action.name } };
    case 'move':
      return { state: { ...state, focus: cycle(FIELD_ORDER, state.focus, action.steps) } };
    case 'page':
      return { state: { ...state, page: action.page } };
    case 'scroll':
      return { state: { ...state, scroll: action.to } };
    case 'reset':
      return reset(state);
  }
}

/** The investment calculator. */
export const invest: Model<Calculator, InvestAction, SavedForm> = {
  id: 'invest',
  schema: savedSchema,
  start: (_random, { setAside, ...form } = EXAMPLE) => ({
    form,
    setAside,
    focus: 'amount',
    page: 'main',
    scroll: 0,
  }),
  reduce,
};
