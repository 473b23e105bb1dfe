import { ctrl, KEYS, paste } from '#test/support/keys.ts';
import { idOf, rowsOf } from '#tools/invest/tab/rows.ts';

/** The key that undoes. */
export const UNDO = '\x1f';

/** Pastes into one row after another, from the focus, which is quicker than typing. `null` passes a row by. */
export const fill = (...texts) =>
  texts.map((text) => (text === null ? '' : ctrl('u') + (text && paste(text)))).join(KEYS.down);

/** Picks a row of "Ask or add" by some words, and types on. */
export const add = (words, text = '') => `${ctrl('o')}${paste(words)}\r${text}`;

/** Adds a stage to a plan with no age, and leaves the focus on its years. */
export const nextStage = (doing, years, payment) =>
  `${ctrl('n')}${paste(doing)}\r${doing === 'wait' ? '' : payment + KEYS.down}${years}`;

/** Saves the plan under a name. */
export const saveAs = (name) => `${ctrl('s')}${name}\r`;

/** Goes to a row with the arrows alone. */
export function goTo(app, name, stage = undefined) {
  const wanted = idOf({ name, stage: stage ?? 0, index: stage });
  const ids = rowsOf(app.state, app.screenState).map(idOf);
  if (!ids.includes(wanted)) throw new Error(`The form has no row "${wanted}", only ${ids}.`);
  const steps = ids.indexOf(wanted) - ids.indexOf(idOf(app.screenState.focus));
  app.press((steps > 0 ? KEYS.down : KEYS.up).repeat(Math.abs(steps)));
  // A row that was there only while it had the focus has gone.
  return idOf(app.screenState.focus) === wanted ? app : goTo(app, name, stage);
}

/** The words of the answer's panel alone, so that a sentence can be found across its lines. */
export function answerIn({ screen }) {
  const lines = screen.split('\n').map((line) => line.split(/[│╮]╭|││/).at(1) ?? '');
  return lines.join(' ').replace(/[\s│┃]+/g, ' ');
}
