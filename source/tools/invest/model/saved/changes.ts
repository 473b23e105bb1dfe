import { findPlan, isSameName } from './names.ts';
import { type Calculator, type Change, type UndoRole, workOf } from './state.ts';

const MAX_STEPS = 100;

function opposite(state: Calculator, change: Change): Change {
  if (!('named' in change)) return workOf(state);
  const named = change.named.map(({ name }) => findPlan(state.plans, name) ?? { name });
  return change.planName === undefined ? { named } : { named, planName: state.planName ?? '' };
}

/** The calculator after a change. Actions and the journal's records both go through this, so Undo outlasts a restart. */
export function changed(state: Calculator, change: Change, role: UndoRole | undefined): Calculator {
  const kept = role === 'back' ? state.past.slice(0, -1) : state.past;
  const past = role === 'step' ? [...kept, opposite(state, change)].slice(-MAX_STEPS) : kept;
  if (!('named' in change)) return { ...workOf(change), plans: state.plans, past };
  const others = state.plans.filter((plan) => !change.named.some(({ name }) => isSameName(plan.name, name)));
  const added = change.named.flatMap(({ name, form }) => (form ? [{ name, form }] : []));
  const planName = (change.planName ?? state.planName) || undefined;
  return { ...workOf(state), planName, plans: [...others, ...added], past };
}
