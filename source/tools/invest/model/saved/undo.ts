import { inform, refuse, type Step } from '#core/model.ts';
import { edited, replacedRiskText, withFigure } from '../form/edits.ts';
import { fingerprintOf, type Place, partsOf } from '../form/form.ts';
import { changed, opposite } from './changes.ts';
import { findPlan } from './names.ts';
import { type InvestRecord, recordOf } from './records.ts';
import {
  type Calculator,
  type Change,
  isSameWork,
  type Naming,
  type UndoRole,
  type Work,
  workOf,
} from './state.ts';

/** What an action does to the calculator. */
export type InvestStep = Step<Calculator, InvestRecord>;

/** A change to the saved plans, with this run's claim on each name that it takes to be free. */
function claiming({ plans, runId }: Calculator, { named }: Naming): Naming {
  return {
    named: named.map(({ name, form }) => ({
      name,
      form,
      claim: form && !findPlan(plans, name) ? runId : undefined,
    })),
  };
}

/** Makes a change and saves it, with some words about it if any are given. */
export function commit(
  state: Calculator,
  wanted: Change,
  role: UndoRole | undefined,
  note?: string,
): InvestStep {
  const change = 'named' in wanted ? claiming(state, wanted) : wanted;
  const notice = note === undefined ? undefined : inform(note);
  return { state: changed(state, change, role), record: recordOf(change, role), notice };
}

/** Changes the work, as a step that Undo takes back. A change that comes to nothing is no step. */
export function step(state: Calculator, change: Partial<Work>, note?: string): InvestStep {
  const work = { ...workOf(state), ...change };
  return commit(state, work, isSameWork(state, work) ? undefined : 'step', note);
}

/** A key typed in a field. One step is a run of deleting and then of typing, so a cleared figure can be had back. */
export function keystroke(state: Calculator, place: Place, text: string): InvestStep {
  const { form, typing } = state;
  const growth = text.length - partsOf(form, place).figure.length;
  const isSameField = typing?.place.name === place.name && typing.place.stage === place.stage;
  const goesOn = isSameField && (growth === 1 || (growth === -1 && typing.isDeleting));
  const work = { ...workOf(state), form: edited(form, (before) => withFigure(before, place, text)) };
  const result = commit(state, work, goesOn ? undefined : 'step', replacedRiskText(form, work.form));
  return { ...result, state: { ...result.state, typing: { place, isDeleting: growth < 0 } } };
}

/** The name that a step of Undo or Redo would overwrite, though it no longer holds what that step expects. */
function changedName({ plans }: Calculator, change: Change): string | undefined {
  if (!('named' in change)) return undefined;
  return change.expected?.find(({ name, form }) => {
    const present = findPlan(plans, name)?.form;
    return (present && fingerprintOf(present)) !== (form && fingerprintOf(form));
  })?.name;
}

/** What Undo or Redo says that it has done. A saved plan is out of sight, so it is named. */
function noteOn(verb: 'Undone' | 'Redone', change: Change): string {
  const plan = 'named' in change && (change.named.find(({ form }) => form) ?? change.named[0]);
  if (!plan) return `${verb}.`;
  return `${verb}: "${plan.name}" is ${plan.form ? 'as it was' : 'no longer saved'}.`;
}

/** Passes over a step that would overwrite what has been saved since. */
function skip(state: Calculator, name: string): InvestStep {
  return { state, notice: inform(`"${name}" was changed in another window, so it is left as it is.`) };
}

/** Takes back the last step. */
export function undoStep(state: Calculator): InvestStep {
  const change = state.past.at(-1);
  if (!change) return refuse(state, 'There is nothing to undo.');
  const name = changedName(state, change);
  if (name) return skip({ ...state, past: state.past.slice(0, -1) }, name);
  const result = commit(state, change, 'back', noteOn('Undone', change));
  return { ...result, state: { ...result.state, undone: [...state.undone, opposite(state, change)] } };
}

/** Brings back the last step that was undone. */
export function redoStep(state: Calculator): InvestStep {
  const change = state.undone.at(-1);
  if (!change) return refuse(state, 'There is nothing to redo.');
  const undone = state.undone.slice(0, -1);
  const name = changedName(state, change);
  if (name) return skip({ ...state, undone }, name);
  const result = commit(state, change, 'step', noteOn('Redone', change));
  return { ...result, state: { ...result.state, undone } };
}
