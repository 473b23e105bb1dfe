import { inform, refuse, type Step } from '#core/model.ts';
import { edited, withFigure } from '../form/edits.ts';
import { fingerprintOf, type Place, partsOf } from '../form/form.ts';
import { changed } from './changes.ts';
import { type InvestRecord, recordOf } from './records.ts';
import { type Calculator, type Change, type UndoRole, type Work, workOf } from './state.ts';

/** What an action does to the calculator. */
export type InvestStep = Step<Calculator, InvestRecord>;

/** Makes a change and saves it, with some words about it if any are given. */
export function commit(
  state: Calculator,
  change: Change,
  role: UndoRole | undefined,
  note?: string,
): InvestStep {
  const notice = note === undefined ? undefined : inform(note);
  return { state: changed(state, change, role), record: recordOf(change, role), notice };
}

/** Changes the work, as a step that Undo takes back. A change that comes to nothing is no step. */
export function step(state: Calculator, change: Partial<Work>, note?: string): InvestStep {
  const work = { ...workOf(state), ...change };
  const said = ({ form, planA }: Work): string => fingerprintOf(form) + (planA ? fingerprintOf(planA) : '');
  return commit(state, work, said(state) === said(work) ? undefined : 'step', note);
}

/** A key typed in a field. One step is a run of deleting and then of typing, so a cleared figure can be had back. */
export function keystroke(state: Calculator, place: Place, text: string): InvestStep {
  const { form, typing } = state;
  const growth = text.length - partsOf(form, place).figure.length;
  const isSameField = typing?.place.name === place.name && typing.place.stage === place.stage;
  const goesOn = isSameField && (growth === 1 || (growth === -1 && typing.isDeleting));
  const work = { ...workOf(state), form: edited(form, (before) => withFigure(before, place, text)) };
  const result = commit(state, work, goesOn ? undefined : 'step');
  return { ...result, state: { ...result.state, typing: { place, isDeleting: growth < 0 } } };
}

/** Takes back the last step. */
export function undoStep(state: Calculator): InvestStep {
  const change = state.past.at(-1);
  if (!change) return refuse(state, 'There is nothing to undo.');
  const plan = 'named' in change && (change.named.find(({ form }) => form) ?? change.named[0]);
  if (!plan) return commit(state, change, 'back', 'Undone.');
  return commit(
    state,
    change,
    'back',
    `Undone: "${plan.name}" is ${plan.form ? 'as it was' : 'no longer saved'}.`,
  );
}
