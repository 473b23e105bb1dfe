import { type CsvLine, csvLine, decimalCommaLine } from '#lib/csv.ts';
import { capitalize } from '#lib/text.ts';
import { type Choice, keysLabelOf } from '#ui/binding.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { answerOf } from '../model/form/calculate.ts';
import { commandOf } from '../model/form/command-line.ts';
import { isPicked } from '../model/form/edits.ts';
import { has, isUnknown } from '../model/form/form.ts';
import { showsTodaysMoney } from '../model/saved/state.ts';
import { UNKNOWNS } from '../model/solve/goal.ts';
import { csvNameOf, csvOf } from '../model/words/table.ts';
import { editFlow } from './flow-dialog.tsx';
import { focusOn, refusal, stepChoice, withAnswer } from './intents.ts';
import { additionsFor, flowChoices, STOP_SOLVING, solveFor, stageChoices } from './lists.ts';
import { type ActionName, foldedInto, type RowName, rowAfter, rowOnEnter } from './rows.ts';
import { listPlans, savePlan } from './saved-plans.tsx';
import { FIRST_SCREEN, type InvestBinding, type InvestIntent, type InvestState } from './screen.ts';
import { redo, undo } from './undo.ts';

const isComparing = ({ game }: InvestState): boolean => game.planA !== undefined;

function csvBinding(help: string, line: CsvLine): InvestBinding {
  return {
    keys: [],
    label: 'CSV',
    help,
    synonyms: 'export spreadsheet excel',
    intent: withAnswer(({ game }, answer) => {
      const planA = game.planA && answerOf(game.planA);
      const plans = planA ? [planA, answer] : [answer];
      const inTodaysMoney = showsTodaysMoney(game);
      return {
        writes: {
          name: csvNameOf(game.planName, plans, inTodaysMoney),
          text: csvOf(plans, inTodaysMoney, line),
        },
      };
    }),
  };
}

/** What can be done with the plan as a whole. The row "More" lists them all, so that none needs its key. */
const tools = {
  view: {
    keys: ['ctrl+t'],
    label: 'Table',
    help: 'show the table, or the chart',
    synonyms: 'schedule graph year',
    isHinted: true,
    intent: ({ screen }) => ({ screen: { page: screen.page === 'table' ? 'chart' : 'table' } }),
  },
  details: {
    keys: ['ctrl+y'],
    label: 'Details',
    help: 'show the details, or the chart',
    synonyms: 'every figure formula maths why assumptions',
    isHinted: true,
    intent: ({ screen }) => ({ screen: { page: screen.page === 'details' ? 'chart' : 'details' } }),
  },
  money: {
    keys: ['ctrl+g'],
    label: 'Switch',
    help: "switch between today's and future money",
    synonyms: 'chart table real prices',
    blocked: ({ game: { form, planA = form } }) =>
      has(form, 'inflation') || has(planA, 'inflation') ? undefined : 'Add inflation first.',
    intent: () => ({ action: { type: 'switch-money' } }),
  },
  undo,
  redo,
  save: savePlan,
  swap: {
    keys: [],
    label: 'Swap',
    help: 'swap plans A and B',
    when: isComparing,
    intent: () => ({ action: { type: 'swap-plans' } }),
  },
  command: {
    keys: [],
    label: 'Command',
    help: 'show the plan as a command',
    synonyms: 'share copy paste export flags',
    intent: withAnswer(({ game }) => ({
      prints: { title: 'The plan as a command', text: commandOf(game.form) },
    })),
  },
  csv: csvBinding('write the table to a CSV file', csvLine),
  commaCsv: csvBinding('write a CSV file with decimal commas', decimalCommaLine),
  reset: {
    keys: ['ctrl+r'],
    label: 'Reset',
    help: 'reset to the example',
    synonyms: 'new clear start again',
    intent: () => ({ action: { type: 'reset' }, ...focusOn(FIRST_SCREEN.focus) }),
  },
} satisfies Record<string, InvestBinding>;

function toolChoices(state: InvestState): Choice<InvestIntent>[] {
  const available = Object.values<InvestBinding>(tools).filter((tool) => tool.when?.(state) ?? true);
  return available.map((tool) => {
    const problem = tool.blocked?.(state);
    return {
      label: capitalize(tool.help),
      note: keysLabelOf(tool),
      synonyms: `${tool.label} ${tool.synonyms ?? ''}`,
      intent: problem ? refusal(problem) : (tool.intent?.(state, '') ?? {}),
    };
  });
}

const isOn = (name: RowName, { screen }: InvestState): boolean => screen.focus.name === name;

/** For a row that has no key and no line in the menu. This takes its clicks, until the focus is on it and `onItsRow` does. */
function onlyARow(name: ActionName): Pick<InvestBinding, 'keys' | 'keysLabel' | 'isNavigation' | 'when'> {
  return { keys: [], keysLabel: 'its row', isNavigation: true, when: (state) => !isOn(name, state) };
}

/** The bindings that rows of the form stand for. */
export const rowBindings: Readonly<Record<ActionName, InvestBinding>> = {
  ask: {
    keys: ['ctrl+o'],
    label: 'Ask or add',
    help: 'ask a question, or add a field',
    synonyms: 'goal solve',
    choices: additionsFor,
  },
  addFlow: {
    ...onlyARow('addFlow'),
    label: 'Income or expense',
    help: 'add an income or an expense',
    choices: flowChoices,
  },
  addLastStage: {
    ...onlyARow('addLastStage'),
    label: 'Then',
    help: 'add a stage at the end',
    choices: ({ game: { form } }) => stageChoices(form, form.stages.length - 1),
  },
  expandStage: {
    ...onlyARow('expandStage'),
    label: 'More',
    help: "show the rest of this stage's rows",
    intent: ({ screen: { focus } }) => ({
      screen: { expandedStage: focus.stage, focus: { name: 'deposit', stage: focus.stage } },
    }),
  },
  removeStage: {
    keys: ['ctrl+x'],
    label: 'Remove',
    help: 'remove this stage',
    synonyms: 'delete',
    when: ({ game }) => game.form.stages.length > 1,
    blocked: ({ game, screen }) =>
      foldedInto(game.form, screen.focus) === undefined ? 'Go to a stage first.' : undefined,
    intent: ({ screen: { focus } }) => ({
      action: { type: 'remove-stage', stage: focus.stage },
      ...focusOn({ name: 'deposit', stage: Math.max(0, focus.stage - 1) }),
    }),
  },
  compare: {
    keys: ['ctrl+p'],
    label: 'Compare',
    help: 'keep this as plan A, to compare with',
    synonyms: 'versus vs better difference',
    intent: withAnswer(({ screen: { focus } }) => ({
      action: { type: 'keep-as-a' },
      // Its row turns into the one that stops comparing, and what comes next is to change a figure.
      ...(focus.name === 'compare' && focusOn(FIRST_SCREEN.focus)),
    })),
  },
  stopComparing: {
    keys: [],
    label: 'Stop comparing',
    help: 'stop comparing',
    when: isComparing,
    intent: () => ({ action: { type: 'stop-comparing' } }),
  },
  plans: listPlans,
  more: {
    ...onlyARow('more'),
    label: 'More',
    help: 'see, keep or export the plan',
    choices: toolChoices,
  },
};

/** The rows that have a binding of their own for Enter, since a list can be opened in no other way. */
const ENTER_ROWS = ['ask', 'addFlow', 'addLastStage', 'expandStage', 'more'] as const;

function onItsRow(name: ActionName): InvestBinding {
  const help = name === 'ask' ? 'ask or add' : rowBindings[name].help;
  const when = (state: InvestState): boolean => isOn(name, state);
  return { ...rowBindings[name], keys: ['enter'], keysLabel: 'Enter', help, isNavigation: true, when };
}

/** Whether a row is one that does something. */
export function isAction(name: RowName): name is ActionName {
  return Object.hasOwn(rowBindings, name);
}

function onEnter(state: InvestState): InvestIntent {
  const { game, screen } = state;
  const { name, index = 0 } = screen.focus;
  if (name === 'flow') return editFlow(game.form, index);
  if (isAction(name)) return rowBindings[name].intent?.(state, 'enter') ?? {};
  return isUnknown(game.form, screen.focus) ? STOP_SOLVING : focusOn(rowOnEnter(game, screen));
}

/** What is said of a field that is solved for. */
export const SOLVED_ADVICE = 'This is the answer. Press Enter to type your own figure.';

/** The keys of the calculator. Letters are text in its fields, so its tools take Ctrl. */
export const bindings = {
  back: {
    keys: ['escape'],
    label: 'Chart',
    help: 'go back to the chart',
    isHinted: true,
    isNavigation: true,
    when: ({ screen }) => screen.page !== 'chart',
    intent: () => ({ screen: { page: 'chart' } }),
  },
  ...tools,
  enter: {
    keys: ['enter'],
    label: 'Next',
    help: 'next field, or do what the row says',
    isNavigation: true,
    when: (state) => !ENTER_ROWS.some((name) => isOn(name, state)),
    intent: onEnter,
  },
  move: {
    keys: ['down', 'up'],
    keysLabel: '↑↓',
    label: 'Field',
    help: 'go from row to row',
    isHinted: true,
    isNavigation: true,
    intent: ({ game, screen }, key) => focusOn(rowAfter(game, screen, stepsOf(key))),
  },
  choose: {
    keys: ['right', 'left', ' '],
    keysLabel: '←→',
    label: 'Change',
    help: 'change a choice',
    isNavigation: true,
    when: ({ screen }) => isPicked(screen.focus.name),
    intent: ({ game, screen: { focus } }, key) =>
      isPicked(focus.name) ? stepChoice(game.form, focus.name, focus.stage, stepsOf(key)) : {},
  },
  found: {
    keys: [...'0123456789'],
    keysLabel: '0-9',
    label: 'Solved',
    help: 'say how to type a solved figure',
    isNavigation: true,
    when: ({ game, screen }) => isUnknown(game.form, screen.focus),
    intent: () => refusal(SOLVED_ADVICE),
  },
  find: {
    keys: ['ctrl+f'],
    label: 'Find',
    help: 'solve for this field, or stop',
    intent({ game: { form }, screen: { focus } }) {
      const unknown = UNKNOWNS.find((each) => each === (focus.name === 'until' ? 'years' : focus.name));
      if (unknown && !isUnknown(form, focus)) return solveFor(unknown, focus.stage);
      return form.solve === 'nothing'
        ? refusal('Go to an amount, a term, a rate or a payment first.')
        : STOP_SOLVING;
    },
  },
  addStage: {
    keys: ['ctrl+n'],
    label: 'Then',
    help: 'add a stage after this one',
    synonyms: 'later next pause',
    choices: ({ game: { form }, screen }) =>
      stageChoices(form, foldedInto(form, screen.focus) ?? form.stages.length - 1),
  },
  ...rowBindings,
  ...Object.fromEntries(ENTER_ROWS.map((name) => [`${name}OnEnter`, onItsRow(name)])),
} satisfies Record<string, InvestBinding>;
