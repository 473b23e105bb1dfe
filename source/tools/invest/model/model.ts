import { inform, type Model, refuse } from '#core/model.ts';
import { isDatedBy, MAX_FLOWS, MAX_STAGES, TOO_MANY_STAGES } from './engine/plan.ts';
import { answerOf } from './form/calculate.ts';
import {
  edited,
  PICKERS,
  type PickerName,
  replacedRiskText,
  withNewStage,
  withoutStage,
} from './form/edits.ts';
import { stageNameIn } from './form/entries.ts';
import { flowNameIn, readFlow, TOO_MANY_FLOWS } from './form/flows.ts';
import { type FlowForm, type Form, hasTypedYield, isUnknown, type Place, withText } from './form/form.ts';
import {
  ask,
  keptAnswerText,
  type QuestionName,
  solving,
  unsolved,
  whyNotAsked,
  withoutHidden,
} from './form/questions.ts';
import { whyUndated } from './form/read.ts';
import { type AdoptPlans, actOnPlan, library, NO_ANSWER, type PlanAction } from './saved/named-plans.ts';
import { fold, type InvestRecord, recordSchema } from './saved/records.ts';
import { type Calculator, EXAMPLE, FRESH, isSameWork, showsTodaysMoney, workOf } from './saved/state.ts';
import { type InvestStep, keystroke, redoStep, step, undoStep } from './saved/undo.ts';
import type { Unknown } from './solve/goal.ts';

/** Everything that can happen to the calculator. */
export type InvestAction =
  /** `type` is a keystroke in a field's figure, and `enter` is its whole text at once. */
  | { readonly type: 'type' | 'enter'; readonly place: Place; readonly text: string }
  | { readonly type: 'choose'; readonly name: PickerName; readonly stage: number; readonly choice: string }
  | { readonly type: 'solve'; readonly unknown: Unknown; readonly stage: number }
  | { readonly type: 'ask'; readonly question: QuestionName; readonly stage: number }
  | { readonly type: 'add-stage'; readonly after: number; readonly isSpending: boolean }
  | { readonly type: 'remove-stage'; readonly stage: number }
  /** It takes the place of the one at `index`. With no index, it is added. */
  | { readonly type: 'put-flow'; readonly flow: FlowForm; readonly index?: number | undefined }
  | { readonly type: 'remove-flow'; readonly index: number }
  | { readonly type: 'stop-solving' | 'switch-money' | 'reset' | 'undo' | 'redo' }
  | { readonly type: 'keep-as-a' | 'swap-plans' | 'stop-comparing' }
  | PlanAction
  | AdoptPlans
  /** Another copy of Parlor has saved something. */
  | { readonly type: 'adopt'; readonly saved: Calculator };

/** How entries are read, and how money grows. */
export const RULES: string = [
  'Write numbers as you would anywhere: 10,000 or 10k, 18m, 3,25 or 4.5% APY. After = comes arithmetic, as in =90k*8%/12.',
  "A plan is one or more stages that save or spend in turn. Incomes and expenses, such as a pension or a new roof, have dates of their own. Once inflation is given, they and your spending are in today's money and rise with prices, unless you say otherwise.",
  "With m compoundings a year, the balance grows by (1 + rate/m) each time, and payments at other intervals earn the equivalent rate. Tax takes its share of each year's interest, and then the fee takes its share of the balance. Sums are exact, and are rounded half up at the end.",
].join('\n\n');

/** Edits the form, as one step that Undo takes back. */
function edit(state: Calculator, change: (form: Form) => Form, note?: string): InvestStep {
  return step(state, { form: edited(state.form, change) }, note);
}

/** Puts another question to the form, and says what became of the answer to the last. */
function reask(state: Calculator, change: (form: Form) => Form): InvestStep {
  const form = edited(state.form, change);
  const notes = [keptAnswerText(state.form, form), replacedRiskText(state.form, form)];
  return step(state, { form }, notes.filter(Boolean).join(' ') || undefined);
}

function enter(form: Form, place: Place, text: string): Form {
  const endsSolving = isUnknown(form, place) || (place.name === 'target' && text === '');
  return withText(endsSolving ? withoutHidden(unsolved(form)) : form, place, text);
}

function choose(state: Calculator, name: PickerName, stage: number, choice: string): InvestStep {
  if (name === 'compounding' && choice !== 'yearly' && hasTypedYield(state.form, stage))
    return refuse(
      state,
      'A rate typed with APY or AER is not compounded again. Take those letters out first.',
    );
  return edit(state, (form) => PICKERS[name].pick(form, stage, choice));
}

function putFlow(state: Calculator, flow: FlowForm, index = state.form.flows.length): InvestStep {
  const reading = readFlow(flow);
  if (!reading.ok) return refuse(state, reading.problem);
  if (Math.min(index, state.form.flows.length) >= MAX_FLOWS) return refuse(state, TOO_MANY_FLOWS);
  const problem = whyUndated(state.form, reading.value);
  // A stage that spends may yet be added, but an age that is past stays so.
  if (problem && !isDatedBy(reading.value, 'retirement')) return refuse(state, problem);
  return edit(state, (form) => ({ ...form, flows: form.flows.toSpliced(index, 1, flow) }));
}

function removeFlow(state: Calculator, index: number): InvestStep {
  const flow = state.form.flows[index];
  if (!flow) return refuse(state, 'That income or expense is no longer in the plan.');
  return edit(
    state,
    (form) => ({ ...form, flows: form.flows.toSpliced(index, 1) }),
    `${flowNameIn(flow)} is removed.`,
  );
}

/** Takes up another copy's work. If the figures are the same, this run keeps its own steps for Undo and Redo. */
function adopt(state: Calculator, saved: Calculator): InvestStep {
  if (isSameWork(state, saved)) return { state: { ...state, ...workOf(saved) } };
  const notice = inform('The plan was changed in another window.');
  return { state: { ...saved, runId: state.runId }, notice };
}

function reduce(state: Calculator, action: InvestAction): InvestStep {
  const { form, planA } = state;
  switch (action.type) {
    case 'type':
      return keystroke(state, action.place, action.text);
    case 'enter':
      return edit(state, (before) => enter(before, action.place, action.text));
    case 'choose':
      return choose(state, action.name, action.stage, action.choice);
    case 'solve':
      return reask(state, (before) => withoutHidden(solving(unsolved(withoutHidden(before)), action)));
    case 'stop-solving':
      return edit(state, (before) => withoutHidden(unsolved(before)));
    case 'ask': {
      const problem = whyNotAsked(form, action.question);
      return problem
        ? refuse(state, problem)
        : reask(state, (before) => ask(before, action.question, action.stage));
    }
    case 'add-stage':
      if (form.stages.length >= MAX_STAGES) return refuse(state, TOO_MANY_STAGES);
      return edit(state, (before) => withNewStage(before, action.after, action.isSpending));
    case 'remove-stage': {
      if (form.stages.length === 1) return refuse(state, 'A plan needs at least one stage.');
      const note = `The stage ${stageNameIn(form, action.stage)} is removed.`;
      return edit(state, (before) => withoutStage(before, action.stage), note);
    }
    case 'put-flow':
      return putFlow(state, action.flow, action.index);
    case 'remove-flow':
      return removeFlow(state, action.index);
    case 'switch-money':
      return step(state, { inTodaysMoney: !showsTodaysMoney(state) });
    case 'reset':
      return step(state, workOf(EXAMPLE), 'Reset. Undo brings your figures back.');
    case 'undo':
      return undoStep(state);
    case 'redo':
      return redoStep(state);
    case 'keep-as-a':
      if (!answerOf(form)) return refuse(state, NO_ANSWER);
      return step(state, { planA: form }, 'Kept as plan A. Change anything to compare.');
    case 'swap-plans':
      if (!planA) return refuse(state, 'There is no plan A to swap with.');
      return answerOf(form) ? step(state, { form: planA, planA: form }) : refuse(state, NO_ANSWER);
    case 'stop-comparing':
      return step(state, { planA: undefined });
    case 'save-plan':
    case 'open-plan':
    case 'compare-with-plan':
    case 'rename-plan':
    case 'remove-plan':
      return actOnPlan(state, action);
    case 'adopt':
      return adopt(state, action.saved);
    case 'adopt-plans':
      return { state: action.plans === state.plans ? state : { ...state, plans: action.plans } };
  }
}

/** The investment calculator's rules. */
export const invest: Model<Calculator, InvestAction, InvestRecord, unknown, Calculator> = {
  id: 'invest',
  schema: recordSchema,
  fold,
  library,
  start: (_random, saved, runId) => ({ ...(saved ?? FRESH), runId }),
  adopt: (saved) => saved && { type: 'adopt', saved },
  reduce,
};
