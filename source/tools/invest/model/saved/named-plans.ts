import { type Library, refuse } from '#core/model.ts';
import { answerOf } from '../form/calculate.ts';
import type { Form } from '../form/form.ts';
import { findPlan, isSameName, planNamed, readName } from './names.ts';
import type { InvestRecord } from './records.ts';
import type { Calculator, NamedPlan } from './state.ts';
import { commit, type InvestStep, step } from './undo.ts';

/** Everything that can be done with a named plan. Saving and renaming replace any plan of that name, so ask first. */
export type PlanAction =
  /** It saves `form`, or else the plan that is being worked on. */
  | { readonly type: 'save-plan'; readonly name: string; readonly form?: Form }
  | { readonly type: 'open-plan' | 'compare-with-plan' | 'remove-plan'; readonly name: string }
  | { readonly type: 'rename-plan'; readonly name: string; readonly to: string };

/** Hands the calculator the plans that the journal holds. */
export interface AdoptPlans {
  readonly type: 'adopt-plans';
  readonly plans: readonly NamedPlan[];
}

/** The most named plans. */
export const MAX_PLANS = 200;

/** Why a plan cannot be saved, or kept to compare with. */
export const NO_ANSWER = 'Only a plan with an answer can be kept.';

function savePlan(state: Calculator, typed: string, form = state.form): InvestStep {
  const name = readName(typed);
  if (!name.ok) return refuse(state, name.problem);
  if (!answerOf(form)) return refuse(state, NO_ANSWER);
  const isThis = (plan: { readonly name: string }): boolean => isSameName(plan.name, name.value);
  const isTaken = state.plans.some(isThis);
  if (!isTaken && state.plans.length >= MAX_PLANS)
    return refuse(state, `${MAX_PLANS} plans are saved, which is the most. Remove one first.`);
  // A new name replaces nothing, so Undo passes it by, unless an earlier step would bring that name back over it.
  const isStep = isTaken || state.past.some((change) => 'named' in change && change.named.some(isThis));
  const named = [{ name: name.value, form }];
  const note = `Saved ${state.planA ? 'plan B ' : ''}as "${name.value}".`;
  return commit(state, { named }, isStep ? 'step' : undefined, note);
}

/** Does something with a named plan. */
export function actOnPlan(state: Calculator, action: PlanAction): InvestStep {
  if (action.type === 'save-plan') return savePlan(state, action.name, action.form);
  const plan = planNamed(state.plans, action.name);
  if (!plan.ok) return refuse(state, plan.problem);
  const { name, form } = plan.value;
  if (action.type === 'open-plan')
    return step(state, { form, planA: undefined, planName: name }, `Opened "${name}".`);
  if (action.type === 'compare-with-plan') return step(state, { planA: form }, `Plan A is "${name}".`);
  if (action.type !== 'rename-plan')
    return commit(state, { named: [{ name }] }, 'step', `"${name}" is removed.`);
  const to = readName(action.to);
  if (!to.ok) return refuse(state, to.problem);
  const named = [...(isSameName(name, to.value) ? [] : [{ name }]), { name: to.value, form }];
  return commit(state, { named }, 'step', `"${name}" is now "${to.value}".`);
}

/** The named plans, which every run shares whatever its seed. */
export const library: Library<AdoptPlans, InvestRecord, Calculator> = {
  isChangedBy: (record) => 'named' in record,
  adopt: (saved) => ({ type: 'adopt-plans', plans: saved?.plans ?? [] }),
  conflict(saved, record) {
    const entries = 'named' in record ? record.named : [];
    const lost = entries.find(
      ({ name, claim }) => claim && findPlan(saved?.plans ?? [], name)?.claim !== claim,
    );
    return lost && `Nothing was saved: another window has just taken the name "${lost.name}".`;
  },
};
