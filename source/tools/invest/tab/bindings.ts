import { type CsvLine, csvLine, decimalCommaLine } from '#lib/csv.ts';
import { cycle } from '#lib/list.ts';
import type { Choice } from '#ui/binding.ts';
import { stepsOf } from '#ui/scrolling.ts';
import type { Answer } from '../model/answer.ts';
import { ask, QUESTION_NAMES, QUESTIONS } from '../model/ask.ts';
import { answerOf, asWithdrawal, NO_ANSWER_YET, readForm } from '../model/calculate.ts';
import { whyNotSwitched } from '../model/entries.ts';
import {
  type ChoiceName,
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  fieldOf,
  isChoice,
  isField,
} from '../model/fields.ts';
import { choiceOf, type Form, has, isUnknown, textOf } from '../model/form.ts';
import { UNKNOWNS } from '../model/goal.ts';
import { flatWithdrawalsIn } from '../model/remarks.ts';
import { csvOf } from '../model/table.ts';
import { COMMAND_DIALOG, ONE_OFF_DIALOG, PLANS_DIALOG, SAVE_DIALOG, undo } from './dialogs.tsx';
import {
  type ActionName,
  FIRST_SCREEN,
  type InvestBinding,
  type InvestIntent,
  type InvestState,
  type RowName,
  rowAfter,
  rowOnEnter,
  typedPlaceOf,
} from './screen.ts';

const STOP_SOLVING: InvestIntent = { action: { type: 'stop-solving' } };

const hasStages = ({ game }: InvestState): boolean => game.form.stages.length > 1;
const isOnMore = ({ screen }: InvestState): boolean => screen.focus.name === 'more';
const isComparing = ({ game }: InvestState): boolean => game.planA !== undefined;
const refusal = (text: string): InvestIntent => ({ notice: { tone: 'refusal', text } });

// This is no `blocked`, since conditions are tested at every key, and must not wait for a figure to be solved.
function withAnswer(
  intent: (state: InvestState, answer: Answer) => InvestIntent,
): (state: InvestState) => InvestIntent {
  return (state) => {
    const answer = answerOf(state.game.form);
    return answer ? intent(state, answer) : refusal(NO_ANSWER_YET);
  };
}

/** Moves the focus to a row, which opens its stage. */
export function focusOn(name: RowName, stage: number): InvestIntent {
  return { screen: { focus: { name, stage } } };
}

/** Picks the choice some steps on from the one that holds. */
export function stepChoice(form: Form, name: ChoiceName, stage: number, steps: number): InvestIntent {
  const choice = cycle<string>(FIELDS[name].choices, choiceOf(form, name, stage), steps);
  return { action: { type: 'choose', stage, choice: { [name]: choice } } };
}

function addStage(after: number): InvestIntent {
  return { action: { type: 'add-stage', after }, ...focusOn('years', after + 1) };
}

const ONE_OFF_SUM: Choice<InvestIntent> = {
  label: 'One-off sum',
  note: 'paid in or taken out later',
  synonyms: 'inheritance windfall lump pension bonus expense',
  intent: { screen: { typed: '' }, opens: ONE_OFF_DIALOG },
};

/** What can be asked of the plan, or added to it. Picking a field gives it the focus, which shows it. */
function additionsFor({ game: { form }, screen }: InvestState): Choice<InvestIntent>[] {
  const { stage } = screen.focus;
  const questions = QUESTION_NAMES.map((question): Choice<InvestIntent> => {
    const { label, note, synonyms } = QUESTIONS[question];
    const focus = ask(form, question, stage).next;
    return { label, note, synonyms, intent: { action: { type: 'ask', question, stage }, screen: { focus } } };
  });
  const field = (name: FieldName, offer = fieldOf(name).offer): Choice<InvestIntent>[] =>
    offer ? [{ label: fieldOf(name).label, ...offer, intent: focusOn(name, stage) }] : [];
  return [
    ...(form.solve === 'nothing' ? [] : [{ label: 'What will it grow to?', intent: STOP_SOLVING }]),
    ...questions,
    ...FIELD_NAMES.flatMap((name) => field(name)),
    ONE_OFF_SUM,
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
    intent: withAnswer(({ game, screen }, answer) => ({
      writes: { name: `${screen.planName || 'invest'}.csv`, text: csvOf(answer, game.inTodaysMoney, line) },
    })),
  };
}

function switchSum({ screen }: InvestState): InvestIntent {
  const place = typedPlaceOf(screen.focus);
  return place ? { action: { type: 'switch-sum', place } } : {};
}

/** Whether Ctrl+G is for all the flat withdrawals, as it is unless the focus is on another sum. */
function isIndexing({ game: { form }, screen: { focus } }: InvestState): boolean {
  const { plan } = readForm(form);
  const flat = plan ? flatWithdrawalsIn(plan, form.solve === 'deposit' ? form.solveStage : undefined) : [];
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
    help: 'add a stage, to draw or for a windfall',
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
      ...focusOn('years', Math.max(0, focus.stage - 1)),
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
    intent: () => ({ action: { type: 'stop-comparing' } }),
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
  list: { ...rowBindings.more, keys: ['enter'], help: 'ask or add', isNavigation: true, when: isOnMore },
  enter: {
    keys: ['enter'],
    label: 'Next',
    help: 'next field, or do what the row says',
    isNavigation: true,
    when: (state) => !isOnMore(state),
    intent(state) {
      const { name } = state.screen.focus;
      if (!isField(name) && name !== 'more') return rowBindings[name].intent(state);
      const [{ form }, place] = [state.game, typedPlaceOf(state.screen.focus)];
      if (place && asWithdrawal(form, place) !== form)
        return { action: { type: 'enter', place, text: textOf(form, place) } };
      return { screen: { focus: rowOnEnter(state.game, state.screen.focus) } };
    },
  },
  move: {
    keys: ['down', 'up'],
    keysLabel: '↑↓',
    label: 'Field',
    help: 'go from row to row',
    isHinted: true,
    isNavigation: true,
    intent: ({ game, screen }, key) => ({ screen: { focus: rowAfter(game, screen.focus, stepsOf(key)) } }),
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
  found: {
    keys: [...'0123456789'],
    keysLabel: '0-9',
    label: 'Solved',
    help: 'say how to type a solved figure',
    isNavigation: true,
    when: ({ game, screen }) => isUnknown(game.form, screen.focus),
    intent: () => refusal('This is solved for. Ctrl+F lets you type it.'),
  },
  find: {
    keys: ['ctrl+f'],
    label: 'Find',
    help: 'solve for this field, or stop',
    intent({ game: { form }, screen: { focus } }) {
      const { stage } = focus;
      const name = UNKNOWNS.find((each) => each === (focus.name === 'until' ? 'years' : focus.name));
      if (name && !isUnknown(form, { name, stage }))
        return { action: { type: 'solve', unknown: name, stage }, ...focusOn('target', stage) };
      return form.solve === 'nothing'
        ? refusal('Go to the amount, years, rate or deposit first.')
        : STOP_SOLVING;
    },
  },
  addStage: {
    keys: ['ctrl+n'],
    label: 'Then',
    help: 'add a stage after this one',
    synonyms: 'later next pause',
    intent: ({ screen }) => addStage(screen.focus.stage),
  },
  ...rowBindings,
  swap: {
    keys: [],
    label: 'Swap',
    help: 'swap plans A and B',
    when: isComparing,
    intent: () => ({ action: { type: 'swap-plans' } }),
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
    intent: () => ({ action: { type: 'switch-money' } }),
  },
  save: {
    keys: ['ctrl+s'],
    label: 'Save',
    help: 'save the plan under a name',
    synonyms: 'keep',
    isHinted: true,
    intent: withAnswer(({ screen }) => ({ screen: { typed: screen.planName }, opens: SAVE_DIALOG })),
  },
  command: {
    keys: [],
    label: 'Command',
    help: 'show the plan as a command',
    synonyms: 'share copy paste export flags',
    intent: withAnswer(() => ({ opens: COMMAND_DIALOG })),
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
