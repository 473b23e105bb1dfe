import { inform, type Model, refuse, type Step } from '#core/model.ts';
import { at } from '#lib/list.ts';
import { answerOf } from './calculate.ts';
import { type Drawdown, drawdownStage } from './drawdown.ts';
import { FIELD_NAMES, isChoice } from './fields.ts';
import {
  BLANK_FORM,
  BLANK_STAGE,
  type Choices,
  choiceOf,
  type Form,
  hasTypedYield,
  type Place,
  placesOf,
  type StageForm,
  textOf,
  withStage,
  withText,
} from './form.ts';
import { MAX_STAGES } from './plan.ts';
import { flatWithdrawalsIn } from './remarks.ts';
import { restoredForm, type SavedCalculator, savedForm, savedSchema } from './saved.ts';

/** The plan being worked on, and the one kept to compare it with. */
interface Plans {
  readonly form: Form;
  readonly planA?: Form | undefined;
}

/** The investment calculator. */
export interface Calculator extends Plans {
  /** Whether charts and tables are in today's money, where inflation is set. */
  readonly inTodaysMoney: boolean;
  /** The figures that a reset put away, which another brings back. */
  readonly setAside?: Plans | undefined;
  /** The form before a stage was removed, until the next change. */
  readonly beforeRemoval?: Form | undefined;
}

/** Everything that can happen to the calculator. */
export type InvestAction =
  | { readonly type: 'edit'; readonly place: Place; readonly text: string }
  | {
      readonly type: 'choose';
      readonly stage: number;
      readonly choice: Choices;
    }
  | { readonly type: 'solve'; readonly unknown: Form['solve']; readonly stage: number }
  | { readonly type: 'spend-all'; readonly unknown: Drawdown; readonly stage: number }
  | { readonly type: 'add-stage'; readonly after: number }
  | { readonly type: 'remove-stage'; readonly stage: number }
  | { readonly type: 'restore-stage' }
  | { readonly type: 'index-withdrawals' }
  | { readonly type: 'keep-as-a' }
  | { readonly type: 'swap-plans' }
  | { readonly type: 'stop-comparing' }
  | { readonly type: 'switch-money' }
  | { readonly type: 'reset' };

type InvestStep = Step<Calculator, SavedCalculator>;

/** How entries are read, and how money grows, a paragraph each. */
export const RULES = [
  'Write numbers as you would anywhere: 10,000 or 10k, 18m, 3,25 or 4.5% APY. A negative deposit is a withdrawal.',
  "With m compoundings a year, the balance grows by (1 + rate/m) each time, and payments at other intervals earn the equivalent rate. Tax takes its share of each year's interest, and then the fee its share of the balance. Sums are exact, and rounded half up at the end.",
] as const;

const EXAMPLE: Form = withStage(BLANK_FORM, 0, { amount: '10000', years: '4', rate: '3.25' });
const NEW_STAGE: StageForm = { ...BLANK_STAGE, years: '10' };
const NOT_COMPARING = 'There is no plan A to compare with.';

function saved(state: Calculator, note?: string): InvestStep {
  const { form, planA, setAside, inTodaysMoney } = state;
  const record = {
    ...savedForm(form),
    ...(planA && { planA: savedForm(planA) }),
    ...(setAside && { setAside: savedForm(setAside.form) }),
    ...(setAside?.planA && { setAsideA: savedForm(setAside.planA) }),
    ...(inTodaysMoney && { inTodaysMoney }),
  };
  return { state, record, notice: note === undefined ? undefined : inform(note) };
}

function filled(state: Calculator, form: Form, note?: string): InvestStep {
  return saved({ ...state, form, beforeRemoval: undefined }, note);
}

function isExample(form: Form): boolean {
  const isSame = (place: Place): boolean => textOf(form, place) === textOf(EXAMPLE, place);
  const hasDefaults = FIELD_NAMES.filter(isChoice).every(
    (name) => choiceOf(form, name, 0) === choiceOf(EXAMPLE, name, 0),
  );
  return (
    form.stages.length === 1 && form.solve === 'nothing' && hasDefaults && placesOf(EXAMPLE).every(isSame)
  );
}

function reset({ form, planA, setAside }: Calculator): InvestStep {
  if (isExample(form) && !planA) return saved({ form, ...setAside, inTodaysMoney: false });
  const example = { form: EXAMPLE, setAside: { form, planA }, inTodaysMoney: false };
  return saved(example, 'Back to the example. Reset again to get your figures back.');
}

function addStage(state: Calculator, after: number): InvestStep {
  const { stages, solveStage } = state.form;
  if (stages.length >= MAX_STAGES) return refuse(state, `A plan has at most ${MAX_STAGES} stages.`);
  return filled(state, {
    ...state.form,
    stages: stages.toSpliced(after + 1, 0, NEW_STAGE),
    solveStage: solveStage > after ? solveStage + 1 : solveStage,
  });
}

function spendAll(state: Calculator, unknown: Drawdown, openStage: number): InvestStep {
  const { form } = state;
  const { stage, isNew, hasWithdrawal } = drawdownStage(form, openStage);
  const stages = isNew ? [...form.stages, NEW_STAGE] : form.stages;
  const needsWithdrawal = unknown === 'years' && !hasWithdrawal;
  const added = isNew ? `Stage ${stage + 1} draws on what you saved.` : undefined;
  const note = needsWithdrawal ? 'Type what you draw as a negative deposit, such as -2000.' : added;
  return filled(state, { ...form, stages, solve: unknown, solveStage: stage, target: '0' }, note);
}

// The next stage takes on whatever it carried over from this one, so that its rate and choices stay as they were.
function removeStage(state: Calculator, index: number): InvestStep {
  const { form } = state;
  if (form.stages.length === 1) return refuse(state, 'A plan needs at least one stage.');
  const [removed, next] = [at(form.stages, index), form.stages[index + 1]];
  const heir = next && {
    ...next,
    rate: next.rate.trim() || removed.rate,
    compounding: next.compounding ?? removed.compounding,
    depositEvery: next.depositEvery ?? removed.depositEvery,
    timing: next.timing ?? removed.timing,
  };
  const shorter: Form = {
    ...form,
    stages: form.stages.toSpliced(index, 2, ...(heir ? [heir] : [])),
    solve: form.solveStage === index ? 'nothing' : form.solve,
    solveStage: form.solveStage === index ? 0 : form.solveStage - Number(form.solveStage > index),
  };
  return saved({ ...state, form: shorter, beforeRemoval: form }, `Stage ${index + 1} is removed.`);
}

function indexWithdrawals(state: Calculator): InvestStep {
  const plan = answerOf(state.form)?.projection.plan;
  const stages = plan ? flatWithdrawalsIn(plan) : [];
  if (stages.length === 0) return refuse(state, 'No withdrawals stay flat while prices rise.');
  const form = stages.reduce((each, stage) => withStage(each, stage, { rise: 'inflation' }), state.form);
  return filled(state, form, "Withdrawals are in today's money, and rise with inflation.");
}

function reduce(state: Calculator, action: InvestAction): InvestStep {
  const { form, planA, beforeRemoval } = state;
  switch (action.type) {
    case 'edit':
      return filled(state, withText(form, action.place, action.text));
    case 'choose':
      return action.choice.compounding && hasTypedYield(form, action.stage)
        ? refuse(state, 'A rate typed with APY or AER is not compounded again. Take those letters out first.')
        : filled(state, withStage(form, action.stage, action.choice));
    case 'solve':
      return filled(state, { ...form, solve: action.unknown, solveStage: action.stage });
    case 'spend-all':
      return spendAll(state, action.unknown, action.stage);
    case 'add-stage':
      return addStage(state, action.after);
    case 'remove-stage':
      return removeStage(state, action.stage);
    case 'restore-stage':
      return beforeRemoval ? filled(state, beforeRemoval) : refuse(state, 'No stage has just been removed.');
    case 'index-withdrawals':
      return indexWithdrawals(state);
    case 'keep-as-a':
      return answerOf(form)
        ? saved({ ...state, planA: form }, 'Kept as plan A. Change anything to compare.')
        : refuse(state, 'Only a plan with an answer can be kept.');
    case 'swap-plans':
      if (!planA) return refuse(state, NOT_COMPARING);
      return answerOf(form)
        ? filled({ ...state, planA: form }, planA)
        : refuse(state, 'Only a plan with an answer can be kept.');
    case 'stop-comparing':
      return planA ? saved({ ...state, planA: undefined }) : refuse(state, NOT_COMPARING);
    case 'switch-money':
      return saved({ ...state, inTodaysMoney: !state.inTodaysMoney });
    case 'reset':
      return reset(state);
  }
}

function resumed(record: SavedCalculator): Calculator {
  const { planA, setAside, setAsideA, inTodaysMoney = false } = record;
  return {
    form: restoredForm(record),
    planA: planA && restoredForm(planA),
    setAside: setAside && { form: restoredForm(setAside), planA: setAsideA && restoredForm(setAsideA) },
    inTodaysMoney,
  };
}

/** The investment calculator's rules. */
export const invest: Model<Calculator, InvestAction, SavedCalculator> = {
  id: 'invest',
  schema: savedSchema,
  start: (_random, record) => (record ? resumed(record) : { form: EXAMPLE, inTodaysMoney: false }),
  reduce,
};
