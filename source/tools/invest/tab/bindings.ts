import { type CsvLine, csvLine, decimalCommaLine } from '#lib/csv.ts';
import { ONE } from '#lib/decimal.ts';
import { cycle } from '#lib/list.ts';
import type { Choice } from '#ui/binding.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { ask, QUESTION_NAMES, QUESTIONS } from '../model/ask.ts';
import { answerOf, problemsOf, readForm } from '../model/calculate.ts';
import { whyNotSwitched } from '../model/entries.ts';
import {
  type ChoiceName,
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  fieldOf,
  isChoice,
  isField,
  labelOf,
} from '../model/fields.ts';
import { choiceOf, type Form, has, isUnknown } from '../model/form.ts';
import { filledIn, UNKNOWNS } from '../model/goal.ts';
import type { InvestAction } from '../model/model.ts';
import { flatWithdrawalsIn } from '../model/remarks.ts';
import { csvOf } from '../model/table.ts';
import { COMMAND_DIALOG, PLANS_DIALOG, SAVE_DIALOG, undo } from './dialogs.tsx';
import { type ActionName, rowAfter, rowOnEnter, typedPlaceOf } from './rows.ts';
import { FIRST_SCREEN, type InvestBinding, type InvestIntent, type InvestState } from './screen.ts';

const STOP_SOLVING: InvestAction = { type: 'stop-solving' };

const doing = (action: InvestAction) => (): InvestIntent => ({ action });
const hasStages = ({ game }: InvestState): boolean => game.form.stages.length > 1;
const isComparing = ({ game }: InvestState): boolean => game.planA !== undefined;
const NO_ANSWER = 'The plan has no answer yet.';
const REFUSED: InvestIntent = { notice: { tone: 'refusal', text: NO_ANSWER } };
// Conditions are tested at every key, so they only read the form. Solving it waits for an intent.
const needsFigures = ({ game }: InvestState): string | undefined =>
  problemsOf(game.form).length > 0 ? NO_ANSWER : undefined;

/** Opens a stage, on its term. */
export function openStage(stage: number): InvestIntent {
  return { screen: { focus: { name: 'years', stage } } };
}

/** Picks the choice some steps on from the one that holds. */
export function stepChoice(form: Form, name: ChoiceName, stage: number, steps: number): InvestIntent {
  const choice = cycle<string>(FIELDS[name].choices, choiceOf(form, name, stage), steps);
  return { action: { type: 'choose', stage, choice: { [name]: choice } } };
}

function addStage(after: number): InvestIntent {
  return { action: { type: 'add-stage', after }, ...openStage(after + 1) };
}

/** What can be asked of the plan, or added to it. Picking a field gives it the focus, which shows it. */
function additionsFor({ game: { form }, screen }: InvestState): Choice<InvestIntent>[] {
  const { stage } = screen.focus;
  const questions = QUESTION_NAMES.map((question): Choice<InvestIntent> => {
    const { label, note, synonyms } = QUESTIONS[question];
    const focus = ask(form, question, stage).next;
    return { label, note, synonyms, intent: { action: { type: 'ask', question, stage }, screen: { focus } } };
  });
  const field = (name: FieldName, offer = fieldOf(name).offer): Choice<InvestIntent>[] =>
    offer ? [{ label: labelOf(name), ...offer, intent: { screen: { focus: { name, stage } } } }] : [];
  return [
    ...(form.solve === 'nothing'
      ? []
      : [{ label: 'What will it grow to?', intent: { action: STOP_SOLVING } }]),
    ...questions,
    ...FIELD_NAMES.flatMap((name) => field(name)),
    ...(has(form, 'volatility')
      ? field('target', { note: 'the chance of reaching it', synonyms: 'goal' })
      : []),
  ];
}

function csvBinding(help: string, line: CsvLine): InvestBinding {
  return {
    keys: [],
    label: 'CSV',
    help,
    synonyms: 'export spreadsheet excel',
    blocked: needsFigures,
    intent({ game, screen }) {
      const answer = answerOf(game.form);
      const name = `${screen.planName || 'invest'}.csv`;
      return answer ? { writes: { name, text: csvOf(answer, game.inTodaysMoney, line) } } : REFUSED;
    },
  };
}

function switchSum({ screen }: InvestState): InvestIntent {
  const place = typedPlaceOf(screen.focus);
  return place ? { action: { type: 'switch-sum', place } } : {};
}

/** Whether Ctrl+G is for all the flat withdrawals, as it is unless the focus is on another sum. */
function isIndexing({ game: { form }, screen: { focus } }: InvestState): boolean {
  const { plan, goal } = readForm(form).question ?? {};
  // A payment that is solved for may turn out to be a withdrawal.
  const drawn = plan && goal?.unknown === 'deposit' ? filledIn({ plan, ...goal }, ONE.negated()) : plan;
  const flat = drawn ? flatWithdrawalsIn(drawn) : [];
  const isOnOne = focus.name === 'deposit' && flat.includes(focus.stage);
  return isOnOne || (flat.length > 0 && whyNotSwitched(form, typedPlaceOf(focus)) !== undefined);
}

/** The bindings that rows of the form stand for. */
export const rowBindings = {
  more: {
    keys: ['ctrl+o'],
    label: 'Ask or add',
    help: 'ask a question, or add a field',
    synonyms: 'goal solve',
    choices: additionsFor,
  },
  addLastStage: {
    keys: [],
    label: 'Then',
    help: 'add a last stage',
    isNavigation: true,
    intent: ({ game }) => addStage(game.form.stages.length - 1),
  },
  removeStage: {
    keys: ['ctrl+x'],
    label: 'Remove',
    help: 'remove this stage',
    synonyms: 'delete',
    when: hasStages,
    intent: ({ screen: { focus } }) => ({
      action: { type: 'remove-stage', stage: focus.stage },
      ...openStage(Math.max(0, focus.stage - 1)),
    }),
  },
  compare: {
    keys: ['ctrl+p'],
    label: 'Compare',
    help: 'keep as plan A, to compare',
    synonyms: 'versus vs better difference',
    intent: ({ screen: { focus } }) => ({
      action: { type: 'keep-as-a' },
      // Its row turns into the one that stops comparing, and what comes next is to change a figure.
      ...(focus.name === 'compare' && { screen: { focus: FIRST_SCREEN.focus } }),
    }),
  },
  stopComparing: {
    keys: [],
    label: 'Stop comparing',
    help: 'stop comparing',
    when: isComparing,
    intent: doing({ type: 'stop-comparing' }),
  },
  plans: {
    keys: [],
    label: 'Plans',
    help: 'list the saved plans',
    synonyms: 'open load rename remove delete',
    blocked: ({ game }) => (game.plans.length > 0 ? undefined : 'No plan is saved. Ctrl+S saves this one.'),
    intent: () => ({ opens: PLANS_DIALOG }),
  },
} satisfies Record<ActionName, InvestBinding>;

/** The keys of the calculator. Letters are text in its fields, so its tools take Ctrl. */
export const bindings = {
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
    help: 'show every figure and formula',
    synonyms: 'maths why assumptions',
    isHinted: true,
    intent: ({ screen }) => ({ screen: { page: screen.page === 'details' ? 'chart' : 'details' } }),
  },
  list: {
    keys: ['enter', ' '],
    label: 'Ask or add',
    help: 'ask a question, or add a field',
    isNavigation: true,
    when: ({ screen }) => screen.focus.name === 'more',
    choices: additionsFor,
  },
  press: {
    keys: ['enter', ' '],
    label: 'Press',
    help: 'do what the row says',
    isNavigation: true,
    when: ({ screen: { focus } }) => !isField(focus.name) && focus.name !== 'more',
    intent(state) {
      const { name } = state.screen.focus;
      return isField(name) || name === 'more' ? {} : rowBindings[name].intent(state);
    },
  },
  move: {
    keys: ['down', 'up', 'enter'],
    keysLabel: '↑↓',
    label: 'Field',
    help: 'next field; Enter does too',
    isHinted: true,
    isNavigation: true,
    intent: ({ game, screen }, key) => ({
      screen: {
        focus: key === 'enter' ? rowOnEnter(game, screen.focus) : rowAfter(game, screen.focus, stepsOf(key)),
      },
    }),
  },
  choose: {
    keys: ['right', 'left', ' '],
    keysLabel: '←→',
    label: 'Change',
    help: 'change a choice',
    isNavigation: true,
    when: ({ screen }) => isChoice(screen.focus.name),
    intent: ({ game, screen: { focus } }, key) =>
      isChoice(focus.name) ? stepChoice(game.form, focus.name, focus.stage, stepsOf(key)) : {},
  },
  find: {
    keys: ['ctrl+f'],
    label: 'Find',
    help: 'solve for this field, or stop',
    intent({ game: { form }, screen: { focus } }) {
      const { stage } = focus;
      const name = UNKNOWNS.find((each) => each === (focus.name === 'until' ? 'years' : focus.name));
      if (name && !isUnknown(form, { name, stage }))
        return {
          action: { type: 'solve', unknown: name, stage },
          screen: { focus: { name: 'target', stage } },
        };
      return form.solve === 'nothing'
        ? { notice: { tone: 'refusal', text: 'Go to the amount, years, rate or deposit first.' } }
        : { action: STOP_SOLVING };
    },
  },
  addStage: {
    keys: ['ctrl+n'],
    label: 'Then',
    help: 'add a stage after this one',
    synonyms: 'later next windfall inheritance one-off pause',
    intent: ({ screen }) => addStage(screen.focus.stage),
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
  index: {
    keys: ['ctrl+g'],
    label: 'Raise them with prices',
    help: 'raise withdrawals with prices',
    when: isIndexing,
    intent: (state) =>
      state.screen.focus.name === 'deposit' ? switchSum(state) : { action: { type: 'index-withdrawals' } },
  },
  switchSum: {
    keys: ['ctrl+g'],
    label: 'Switch',
    help: "this sum in today's money, or not",
    synonyms: 'future real prices',
    when: (state) => !isIndexing(state),
    blocked: ({ game, screen }) => whyNotSwitched(game.form, typedPlaceOf(screen.focus)),
    intent: switchSum,
  },
  money: {
    keys: ['ctrl+b'],
    label: 'Switch',
    help: "the chart in today's money, or not",
    synonyms: 'table future real prices',
    blocked: ({ game: { form, planA = form } }) =>
      has(form, 'inflation') || has(planA, 'inflation') ? undefined : 'Add inflation first.',
    intent: doing({ type: 'switch-money' }),
  },
  save: {
    keys: ['ctrl+s'],
    label: 'Save',
    help: 'save the plan under a name',
    synonyms: 'keep',
    isHinted: true,
    blocked: needsFigures,
    intent: ({ game, screen }) =>
      answerOf(game.form) ? { screen: { typedName: screen.planName }, opens: SAVE_DIALOG } : REFUSED,
  },
  command: {
    keys: [],
    label: 'Command',
    help: 'show the plan as a command',
    synonyms: 'share copy paste export flags',
    blocked: needsFigures,
    intent: () => ({ opens: COMMAND_DIALOG }),
  },
  csv: csvBinding('write the table to a CSV file', csvLine),
  commaCsv: csvBinding('write a CSV with decimal commas', decimalCommaLine),
  undo,
  reset: {
    keys: ['ctrl+r'],
    label: 'Reset',
    help: 'reset to the example',
    synonyms: 'new clear start again',
    intent: () => ({ action: { type: 'reset' }, screen: { focus: FIRST_SCREEN.focus, planName: '' } }),
  },
} satisfies Record<string, InvestBinding>;
