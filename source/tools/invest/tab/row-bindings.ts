import type { Calculator, InvestAction } from '../model/model.ts';
import { additionsFor } from './additions.ts';
import type { ActionName } from './rows.ts';
import type { InvestBinding, InvestIntent, InvestState } from './screen.ts';

/** The intent of a binding that only sends an action. */
export function doing(action: InvestAction): () => InvestIntent {
  return () => ({ action });
}

/** Whether the plan has more than one stage. */
export function hasStages({ game }: InvestState): boolean {
  return game.form.stages.length > 1;
}

/** Whether a plan is kept to compare with. */
export function isComparing({ game }: InvestState): boolean {
  return game.planA !== undefined;
}

/** Opens a stage, on its term. */
export function openStage(stage: number): InvestIntent {
  return { screen: { focus: { name: 'years', stage } } };
}

/** The bindings that rows of the form stand for. */
export const rowBindings = {
  addStage: {
    keys: ['ctrl+n'],
    label: 'Then',
    help: 'add a stage after this one',
    intent: ({ screen: { focus } }) => ({
      action: { type: 'add-stage', after: focus.stage },
      ...openStage(focus.stage + 1),
    }),
  },
  more: {
    keys: ['ctrl+o'],
    label: 'Add',
    help: 'add a goal, a fee or risk',
    choices: additionsFor,
  },
  compare: {
    keys: ['ctrl+p'],
    label: 'Compare',
    help: 'keep as plan A, to compare',
    intent: doing({ type: 'keep-as-a' }),
  },
  stopComparing: {
    keys: [],
    label: 'Stop comparing',
    help: 'stop comparing',
    when: isComparing,
    intent: doing({ type: 'stop-comparing' }),
  },
  removeStage: {
    keys: ['ctrl+x'],
    label: 'Remove',
    help: 'remove this stage',
    when: hasStages,
    intent: ({ screen: { focus } }) => ({
      action: { type: 'remove-stage', stage: focus.stage },
      ...openStage(Math.max(0, focus.stage - 1)),
    }),
  },
  restoreStage: {
    keys: [],
    label: 'Undo',
    help: 'bring the stage back',
    when: ({ game }) => game.beforeRemoval !== undefined,
    intent: doing({ type: 'restore-stage' }),
  },
} satisfies Record<ActionName, InvestBinding>;

/** The row that adds a stage stands under the last one, whichever is open. */
export function addLastStage({ form }: Calculator): InvestIntent {
  return { action: { type: 'add-stage', after: form.stages.length - 1 }, ...openStage(form.stages.length) };
}
