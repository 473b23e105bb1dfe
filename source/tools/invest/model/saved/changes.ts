import { fingerprintOf } from '../form/form.ts';
import { findPlan, isSameName } from './names.ts';
import { type Calculator, type Change, type Naming, type UndoRole, workOf } from './state.ts';

const MAX_STEPS = 100;

/** The change that would take back another, which is about to be made. */
export function opposite(state: Calculator, change: Change): Change {
  if (!('named' in change)) return workOf(state);
  const named = change.named.map(({ name }) => findPlan(state.plans, name) ?? { name });
  return { named, expected: change.named };
}

/** The open plan's name after a change to the saved plans. Saving gives it one, and renaming or removing follows it. */
function planNameAfter({ form, planName }: Calculator, { named }: Naming): string | undefined {
  const added = named.find((entry) => entry.form);
  if (named.some(({ name }) => isSameName(name, planName ?? ''))) return added?.name;
  const isOnScreen = added?.form && fingerprintOf(added.form) === fingerprintOf(form);
  return isOnScreen ? added.name : planName;
}

/** The calculator after a change. Actions and the journal's records both go through this, so Undo outlasts a restart. */
export function changed(state: Calculator, change: Change, role: UndoRole | undefined): Calculator {
  const kept = role === 'back' ? state.past.slice(0, -1) : state.past;
  const past = role === 'step' ? [...kept, opposite(state, change)].slice(-MAX_STEPS) : kept;
  const undone = role === 'step' ? [] : state.undone;
  const next = { ...state, past, undone, typing: undefined };
  if (!('named' in change)) return { ...next, ...workOf(change) };
  const others = state.plans.filter((plan) => !change.named.some(({ name }) => isSameName(plan.name, name)));
  const added = change.named.flatMap(({ form, ...rest }) => (form ? [{ ...rest, form }] : []));
  return { ...next, plans: [...others, ...added], planName: planNameAfter(state, change) };
}
