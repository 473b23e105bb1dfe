import { refuse } from '#core/model.ts';
import { answerOf } from '../form/calculate.ts';
import { isSameName, planNamed, readName } from './names.ts';
import type { Calculator } from './state.ts';
import { commit, type InvestStep, step } from './undo.ts';

/** Everything that can be done with a named plan. Saving and renaming replace any plan of that name, so ask first. */
export type PlanAction =
  | { readonly type: 'save-plan' | 'open-plan' | 'compare-with-plan' | 'remove-plan'; readonly name: string }
  | { readonly type: 'rename-plan'; readonly name: string; readonly to: string };

/** The most named plans. */
export const MAX_PLANS = 200;

/** Why a plan cannot be saved, or kept to compare with. */
export const NO_ANSWER = 'Only a plan with an answer can be kept.';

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
  return commit(state, { named, planName: name.value }, isStep ? 'step' : undefined, note);
}

/** Does something with a named plan. */
export function actOnPlan(state: Calculator, action: PlanAction): InvestStep {
  if (action.type === 'save-plan') return savePlan(state, action.name);
  const plan = planNamed(state.plans, action.name);
  if (!plan.ok) return refuse(state, plan.problem);
  const { name, form } = plan.value;
  if (action.type === 'open-plan')
    return step(state, { form, planA: undefined, planName: name }, `Opened "${name}".`);
  if (action.type === 'compare-with-plan') return step(state, { planA: form }, `Plan A is "${name}".`);
  const isOpen = isSameName(name, state.planName ?? '');
  if (action.type !== 'rename-plan')
    return commit(
      state,
      { named: [{ name }], ...(isOpen && { planName: '' }) },
      'step',
      `"${name}" is removed.`,
    );
  const to = readName(action.to);
  if (!to.ok) return refuse(state, to.problem);
  const named = [...(isSameName(name, to.value) ? [] : [{ name }]), { name: to.value, form }];
  return commit(
    state,
    { named, ...(isOpen && { planName: to.value }) },
    'step',
    `"${name}" is now "${to.value}".`,
  );
}
