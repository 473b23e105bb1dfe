import { inform, type Model, refuse, type Step } from '#core/model.ts';
import { at } from '#lib/list.ts';
import { ask, type QuestionName, unsolved } from './ask.ts';
import { answerOf, asWithdrawal, readForm } from './calculate.ts';
import { whyNotSwitched, withFigure, withOtherMoney } from './entries.ts';
import { CHOICE_NAMES } from './fields.ts';
import {
  type Choices,
  type Form,
  fingerprintOf,
  hasTypedYield,
  isUnknown,
  type Place,
  partsOf,
  withStage,
  withStageAfter,
  withText,
} from './form.ts';
import type { Unknown } from './goal.ts';
import { openingAt } from './one-off.ts';
import { MAX_STAGES, TOO_MANY_STAGES } from './plan.ts';
import { flatWithdrawalsIn } from './remarks.ts';
import { fold, type InvestRecord, recordOf, recordSchema } from './saved.ts';
import {
  type Calculator,
  type Change,
  changed,
  EXAMPLE,
  FRESH,
  isSameName,
  MAX_PLANS,
  planNamed,
  readName,
  type UndoRole,
  type Work,
  workOf,
} from './state.ts';

/** Everything that can happen to the calculator. */
export type InvestAction =
  /** `type` is a keystroke in a field's figure, and `enter` is its whole text at once. */
  | { readonly type: 'type' | 'enter'; readonly place: Place; readonly text: string }
  | { readonly type: 'choose'; readonly stage: number; readonly choice: Choices }
  | { readonly type: 'switch-sum'; readonly place: Place }
  | { readonly type: 'solve'; readonly unknown: Unknown; readonly stage: number }
  | { readonly type: 'ask'; readonly question: QuestionName; readonly stage: number }
  | { readonly type: 'add-stage'; readonly after: number }
  | { readonly type: 'open-at'; readonly time: string }
  | { readonly type: 'remove-stage'; readonly stage: number }
  | { readonly type: 'stop-solving' | 'index-withdrawals' | 'switch-money' | 'reset' | 'undo' }
  | { readonly type: 'keep-as-a' | 'swap-plans' | 'stop-comparing' }
  /** Saving and renaming replace any plan of that name, so ask first. */
  | { readonly type: 'save-plan' | 'open-plan' | 'compare-with-plan' | 'remove-plan'; readonly name: string }
  | { readonly type: 'rename-plan'; readonly name: string; readonly to: string }
  /** Another copy of Parlor has saved something. */
  | { readonly type: 'adopt'; readonly saved: Calculator };

type InvestStep = Step<Calculator, InvestRecord>;

/** How entries are read, and how money grows. */
export const RULES: string = [
  'Write numbers as you would anywhere: 10,000 or 10k, 18m, 3,25 or 4.5% APY. After = comes arithmetic, as in =90k*8%/12. A negative deposit is a withdrawal, and "20k today" is at today\'s prices.',
  "With m compoundings a year, the balance grows by (1 + rate/m) each time, and payments at other intervals earn the equivalent rate. Tax takes its share of each year's interest, and then the fee its share of the balance. Sums are exact, and rounded half up at the end.",
].join('\n\n');

const NO_ANSWER = 'Only a plan with an answer can be kept.';

function commit(state: Calculator, change: Change, role: UndoRole | undefined, note?: string): InvestStep {
  const notice = note === undefined ? undefined : inform(note);
  return { state: changed(state, change, role), record: recordOf(change, role), notice };
}

/** Changes the work, as a step that Undo takes back. A change that comes to nothing is no step. */
function step(state: Calculator, change: Partial<Work>, note?: string): InvestStep {
  const work = { ...workOf(state), ...change };
  const said = ({ form, planA }: Work): string => fingerprintOf(form) + (planA ? fingerprintOf(planA) : '');
  return commit(state, work, said(state) === said(work) ? undefined : 'step', note);
}

// One step is a run of deleting, and then of typing, in one field. So a figure that is cleared can be had back.
function keystroke(state: Calculator, place: Place, text: string): InvestStep {
  const { form, typing } = state;
  const growth = text.length - partsOf(form, place).figure.length;
  const isSameField = typing?.place.name === place.name && typing.place.stage === place.stage;
  const goesOn = isSameField && (growth === 1 || (growth === -1 && typing.isDeleting));
  const work = { ...workOf(state), form: withFigure(form, place, text) };
  const result = commit(state, work, goesOn ? undefined : 'step');
  return { ...result, state: { ...result.state, typing: { place, isDeleting: growth < 0 } } };
}

function undo(state: Calculator): InvestStep {
  const change = state.past.at(-1);
  if (!change) return refuse(state, 'There is nothing to undo.');
  const plan = 'named' in change && (change.named.find(({ form }) => form) ?? change.named[0]);
  const note = plan ? `Undone: "${plan.name}" is ${plan.form ? 'as it was' : 'no longer saved'}.` : 'Undone.';
  return commit(state, change, 'back', note);
}

// The next stage takes on whatever it carried over from this one, so that its rate and choices stay as they were.
function removeStage(state: Calculator, index: number): InvestStep {
  const { form } = state;
  if (form.stages.length === 1) return refuse(state, 'A plan needs at least one stage.');
  const [removed, next] = [at(form.stages, index), form.stages[index + 1]];
  const heir = next && {
    ...next,
    ...Object.fromEntries(CHOICE_NAMES.map((name) => [name, next[name] ?? removed[name]])),
    rate: next.rate.trim() || removed.rate,
  };
  const shorter: Form = {
    ...form,
    stages: form.stages.toSpliced(index, 2, ...(heir ? [heir] : [])),
    solve: form.solveStage === index ? 'nothing' : form.solve,
    solveStage: form.solveStage === index ? 0 : form.solveStage - Number(form.solveStage > index),
  };
  return step(state, { form: shorter }, `Stage ${index + 1} is removed.`);
}

function indexWithdrawals(state: Calculator): InvestStep {
  const plan = answerOf(state.form)?.plan ?? readForm(state.form).plan;
  const stages = plan ? flatWithdrawalsIn(plan) : [];
  if (stages.length === 0) return refuse(state, 'No withdrawals stay flat while prices rise.');
  const form = stages.reduce((each, stage) => withStage(each, stage, { rise: 'inflation' }), state.form);
  return step(state, { form }, "Withdrawals are in today's money, and rise with inflation.");
}

function savePlan(state: Calculator, typed: string): InvestStep {
  const name = readName(typed);
  if (!name.ok) return refuse(state, name.problem);
  if (!answerOf(state.form)) return refuse(state, NO_ANSWER);
  const isThis = (plan: { readonly name: string }): boolean => isSameName(plan.name, name.value);
  const isTaken = state.plans.some(isThis);
  if (!isTaken && state.plans.length >= MAX_PLANS)
    return refuse(state, `${MAX_PLANS} plans are saved, which is the most. Remove one first.`);
  // A new name replaces nothing, so Undo passes it by, unless an earlier step would bring that name back over it.
  const isStep = isTaken || state.past.some((change) => 'named' in change && change.named.some(isThis));
  const named = [{ name: name.value, form: state.form }];
  const note = `Saved ${state.planA ? 'plan B ' : ''}as "${name.value}".`;
  return commit(state, { named }, isStep ? 'step' : undefined, note);
}

function actOnPlan(state: Calculator, action: Extract<InvestAction, { name: string }>): InvestStep {
  const plan = planNamed(state.plans, action.name);
  if (!plan.ok) return refuse(state, plan.problem);
  const { name, form } = plan.value;
  if (action.type === 'open-plan') return step(state, { form, planA: undefined }, `Opened "${name}".`);
  if (action.type === 'compare-with-plan') return step(state, { planA: form }, `Plan A is "${name}".`);
  if (action.type !== 'rename-plan')
    return commit(state, { named: [{ name }] }, 'step', `"${name}" is removed.`);
  const to = readName(action.to);
  if (!to.ok) return refuse(state, to.problem);
  const named = [...(isSameName(name, to.value) ? [] : [{ name }]), { name: to.value, form }];
  return commit(state, { named }, 'step', `"${name}" is now "${to.value}".`);
}

function reduce(state: Calculator, action: InvestAction): InvestStep {
  const { form, planA } = state;
  switch (action.type) {
    case 'type':
      return keystroke(state, action.place, action.text);
    case 'enter': {
      const { place, text } = action;
      const endsSolving = isUnknown(form, place) || (place.name === 'target' && text === '');
      return step(state, {
        form: asWithdrawal(withText(endsSolving ? unsolved(form) : form, place, text), place),
      });
    }
    case 'choose':
      return (action.choice.compounding ?? 'yearly') !== 'yearly' && hasTypedYield(form, action.stage)
        ? refuse(state, 'A rate typed with APY or AER is not compounded again. Take those letters out first.')
        : step(state, { form: withStage(form, action.stage, action.choice) });
    case 'switch-sum': {
      const problem = whyNotSwitched(form, action.place);
      return problem ? refuse(state, problem) : step(state, { form: withOtherMoney(form, action.place) });
    }
    case 'solve':
      return step(state, { form: { ...unsolved(form), solve: action.unknown, solveStage: action.stage } });
    case 'stop-solving':
      return step(state, { form: unsolved(form) });
    case 'ask':
      return step(state, { form: ask(form, action.question, action.stage).form });
    case 'add-stage':
      return form.stages.length < MAX_STAGES
        ? step(state, { form: withStageAfter(form, action.after, { years: '10' }) })
        : refuse(state, TOO_MANY_STAGES);
    case 'open-at': {
      const opening = openingAt(form, action.time);
      return opening.ok ? step(state, { form: opening.value.form }) : refuse(state, opening.problem);
    }
    case 'remove-stage':
      return removeStage(state, action.stage);
    case 'index-withdrawals':
      return indexWithdrawals(state);
    case 'switch-money':
      return step(state, { inTodaysMoney: !state.inTodaysMoney });
    case 'reset':
      return step(state, { ...EXAMPLE, planA: undefined }, 'Reset. Undo brings your figures back.');
    case 'undo':
      return undo(state);
    case 'keep-as-a':
      return answerOf(form)
        ? step(state, { planA: form }, 'Kept as plan A. Change anything to compare.')
        : refuse(state, NO_ANSWER);
    case 'swap-plans':
      if (!planA) return refuse(state, 'There is no plan A to swap with.');
      return answerOf(form) ? step(state, { form: planA, planA: form }) : refuse(state, NO_ANSWER);
    case 'stop-comparing':
      return step(state, { planA: undefined });
    case 'save-plan':
      return savePlan(state, action.name);
    case 'open-plan':
    case 'compare-with-plan':
    case 'rename-plan':
    case 'remove-plan':
      return actOnPlan(state, action);
    case 'adopt':
      return fingerprintOf(action.saved.form) === fingerprintOf(form)
        ? { state: action.saved }
        : { state: action.saved, notice: inform('The plan was changed in another window.') };
  }
}

/** The investment calculator's rules. */
export const invest: Model<Calculator, InvestAction, InvestRecord, unknown, Calculator> = {
  id: 'invest',
  schema: recordSchema,
  fold,
  start: (_random, saved) => saved ?? FRESH,
  adopt: (saved) => saved && { type: 'adopt', saved },
  reduce,
};
