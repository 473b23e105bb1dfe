import { stepsOf } from '#ui/scrolling.ts';
import { answerOf } from '../model/calculate.ts';
import { FIELDS } from '../model/fields.ts';
import { choiceOf, isUnknown } from '../model/form.ts';
import { UNKNOWNS } from '../model/goal.ts';
import type { Calculator, InvestAction } from '../model/model.ts';
import { flatWithdrawalsIn } from '../model/remarks.ts';
import { additionsFor, solveFor } from './additions.ts';
import { type ActionName, choiceText, isAction, isPicker, pickerOf, rowAfter } from './rows.ts';
import { type InvestBinding, type InvestIntent, type InvestState, TOP } from './screen.ts';

function doing(action: InvestAction): () => InvestIntent {
  return () => ({ action });
}

function hasStages({ game }: InvestState): boolean {
  return game.form.stages.length > 1;
}

function isComparing({ game }: InvestState): boolean {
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

const hasInflation = ({ form }: Calculator): boolean =>
  answerOf(form)?.projection.plan.inflation.isZero() === false;

/** The keys of the calculator. Letters are text in its fields, so its tools take Ctrl. */
export const bindings = {
  view: {
    keys: ['ctrl+t'],
    label: 'View',
    help: 'show the table, or the chart',
    isHinted: true,
    intent: ({ screen }) => ({ screen: { page: screen.page === 'table' ? 'chart' : 'table' } }),
  },
  scroll: {
    keys: ['pagedown', 'pageup'],
    keysLabel: 'PgUp PgDn',
    label: 'Table',
    help: 'scroll the table',
    isNavigation: true,
    when: ({ screen }) => screen.page === 'chart',
    intent: () => ({ screen: { page: 'table' } }),
  },
  details: {
    keys: ['ctrl+y'],
    label: 'Details',
    help: 'show every figure and formula',
    isHinted: true,
    intent: ({ screen }) => ({ screen: { page: screen.page === 'details' ? 'chart' : 'details' } }),
  },
  list: {
    keys: ['enter', ' '],
    label: 'Add',
    help: 'list what can be added',
    isNavigation: true,
    when: ({ screen }) => screen.focus.name === 'more',
    choices: additionsFor,
  },
  press: {
    keys: ['enter', ' '],
    label: 'Press',
    help: 'do what the row says',
    isNavigation: true,
    when: ({ screen: { focus } }) => isAction(focus.name) && focus.name !== 'more',
    intent(state) {
      const { name } = state.screen.focus;
      if (name === 'addStage') return addLastStage(state.game);
      return isAction(name) && name !== 'more' ? rowBindings[name].intent(state) : {};
    },
  },
  move: {
    keys: ['down', 'up', 'enter'],
    keysLabel: '↑↓',
    label: 'Field',
    help: 'next field; Enter does too',
    isHinted: true,
    isNavigation: true,
    intent({ game, screen }, key) {
      const next = rowAfter(game, screen.focus, stepsOf(key));
      // One Enter too many must not remove a stage.
      const isPassed = key === 'enter' && next.name === 'removeStage';
      return { screen: { focus: isPassed ? rowAfter(game, next, 1) : next } };
    },
  },
  choose: {
    keys: ['right', 'left', ' '],
    keysLabel: '←→',
    label: 'Change',
    help: 'change a choice',
    isNavigation: true,
    when: ({ screen }) => isPicker(screen.focus.name),
    intent({ game, screen: { focus } }, key) {
      return isPicker(focus.name)
        ? { action: pickerOf(game.form, focus.name, focus.stage).step(stepsOf(key)) }
        : {};
    },
  },
  ...rowBindings,
  swap: {
    keys: [],
    label: 'Swap',
    help: 'swap plans A and B',
    when: isComparing,
    intent: doing({ type: 'swap-plans' }),
  },
  stage: {
    keys: [],
    label: 'Stage',
    help: 'go to another stage',
    when: hasStages,
    choices: ({ game, screen }) =>
      game.form.stages.map((_, stage) => ({
        label: `Stage ${stage + 1}`,
        isCurrent: stage === screen.focus.stage,
        intent: openStage(stage),
      })),
  },
  find: {
    keys: ['ctrl+f'],
    label: 'Find',
    help: 'solve for this field, or stop',
    blocked: ({ game, screen }) =>
      game.form.solve !== 'nothing' || UNKNOWNS.some((name) => name === screen.focus.name)
        ? undefined
        : 'Go to the amount, years, rate or deposit first.',
    intent({ game: { form }, screen: { focus } }) {
      const name = UNKNOWNS.find((each) => each === focus.name);
      return name && !isUnknown(form, { name, stage: focus.stage })
        ? solveFor(name, focus.stage)
        : { action: { type: 'solve', unknown: 'nothing', stage: 0 } };
    },
  },
  compounding: {
    keys: [],
    label: 'Compounding',
    help: 'choose the compounding',
    choices: ({ game, screen: { focus } }) =>
      FIELDS.compounding.choices.map((compounding) => ({
        label: choiceText(compounding),
        isCurrent: compounding === choiceOf(game.form, 'compounding', focus.stage),
        intent: { action: { type: 'choose', stage: focus.stage, choice: { compounding } } },
      })),
  },
  index: {
    keys: ['ctrl+g'],
    label: 'Raise them with prices',
    help: 'raise withdrawals with prices',
    when({ game }) {
      const plan = answerOf(game.form)?.projection.plan;
      return plan !== undefined && flatWithdrawalsIn(plan).length > 0;
    },
    intent: doing({ type: 'index-withdrawals' }),
  },
  money: {
    keys: ['ctrl+s'],
    label: 'Switch',
    help: "switch today's money on or off",
    blocked: ({ game }) => (hasInflation(game) ? undefined : 'Add inflation first.'),
    intent: doing({ type: 'switch-money' }),
  },
  reset: {
    keys: ['ctrl+r'],
    label: 'Reset',
    help: 'reset to the example, or back',
    isHinted: true,
    intent: () => ({ action: { type: 'reset' }, screen: { focus: TOP } }),
  },
} satisfies Record<string, InvestBinding>;
