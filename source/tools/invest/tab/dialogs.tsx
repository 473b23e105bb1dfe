import { type ReactNode, useMemo } from 'react';
import { clamp } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { Buttons } from '#ui/buttons.tsx';
import { shortened } from '#ui/cells.ts';
import { confirmation } from '#ui/confirmation.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { FieldRow, Form } from '#ui/form.tsx';
import { Gap } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { useTask } from '#ui/use-task.ts';
import type { Answer } from '../model/answer.ts';
import { answerOf } from '../model/calculate.ts';
import { commandLines } from '../model/command-line.ts';
import { answerLine, headlineOf } from '../model/describe.ts';
import { has } from '../model/form.ts';
import { openingAt } from '../model/one-off.ts';
import { findPlan, inOrder, type NamedPlan } from '../model/state.ts';
import {
  FIRST_SCREEN,
  type Focus,
  type InvestBinding,
  type InvestIntent,
  type InvestLayer,
  type InvestProps,
  type InvestState,
} from './screen.ts';

/** Undo, on the tab and in the list of plans. */
export const undo = {
  keys: ['ctrl+_'],
  label: 'Undo',
  help: 'undo; Ctrl+/ does too',
  synonyms: 'back restore revert',
  intent: () => ({ action: { type: 'undo' } }),
} satisfies InvestBinding;

/** A dialog with one field, and the binding that takes its text. */
function textDialog(
  title: string,
  labelOf: (state: InvestState) => string,
  done: InvestBinding,
): InvestLayer {
  return {
    bindings: { done },
    field: ({ screen }) => ({
      id: 'typed',
      text: screen.typed,
      takesEveryCharacter: true,
      edit: (typed) => ({ screen: { typed } }),
    }),
    View: (state) => (
      <Dialog title={title} width={60}>
        <Form labelWidth={labelOf(state).length + 1} fieldWidth={41}>
          <FieldRow
            id="typed"
            label={labelOf(state)}
            text={state.screen.typed}
            isFocused
            onFocus={() => {}}
          />
        </Form>
        <Gap needs="medium" />
        <Buttons of={[done]} />
      </Dialog>
    ),
  };
}

/** A dialog that asks for a name: for the plan now named `own`, or else for the form. */
function nameDialog(label: string, intentFor: (name: string) => InvestIntent, own?: string): InvestLayer {
  const title = `${label} the plan`;
  const done = {
    keys: ['enter'],
    label,
    help: label.toLowerCase(),
    intent({ game, screen }) {
      const intent = intentFor(screen.typed);
      const other = findPlan(game.plans, screen.typed, own);
      if (!other) return { ...intent, closes: true };
      const question = `A plan is already named "${other.name}". Replace it?`;
      const opens = confirmation({ title, question, yes: 'Yes, replace', no: 'No, keep', intent });
      return { closes: true, opens };
    },
  } satisfies InvestBinding;
  return textDialog(title, () => 'Name', done);
}

/** Asks when a one-off sum is due, and then goes to its field. */
export const ONE_OFF_DIALOG: InvestLayer = textDialog(
  'When is the sum due?',
  ({ game }) => (has(game.form, 'age') ? 'At age' : 'In years'),
  {
    keys: ['enter'],
    label: 'Next',
    help: 'go on to the sum',
    intent({ game, screen }) {
      const opening = openingAt(game.form, screen.typed);
      const focus: Focus = opening.ok ? { name: 'amount', stage: opening.value.stage } : screen.focus;
      return { action: { type: 'open-at', time: screen.typed }, screen: { focus }, closes: true };
    },
  },
);

/** Asks for the name to save the plan under. */
export const SAVE_DIALOG: InvestLayer = nameDialog('Save', (name) => ({
  action: { type: 'save-plan', name },
  screen: { planName: name },
}));

const selectedIn = ({ game, screen }: InvestState): number =>
  clamp(screen.selected, 0, game.plans.length - 1);

/** A binding that acts on the selected plan. */
function onPlan(keys: string[], label: string, intentFor: (name: string) => InvestIntent): InvestBinding {
  return {
    keys,
    label,
    help: `${label.toLowerCase()} the selected plan`,
    when: ({ game }) => game.plans.length > 0,
    intent: (state) => intentFor(inOrder(state.game.plans)[selectedIn(state)]?.name ?? ''),
  };
}

const planBindings = {
  open: onPlan(['enter'], 'Open', (name) => ({
    action: { type: 'open-plan', name },
    screen: { planName: name, focus: FIRST_SCREEN.focus },
    closes: true,
  })),
  compare: onPlan(['c'], 'Compare', (name) => ({
    action: { type: 'compare-with-plan', name },
    closes: true,
  })),
  rename: onPlan(['r'], 'Rename', (name) => ({
    screen: { typed: name },
    opens: nameDialog('Rename', (to) => ({ action: { type: 'rename-plan', name, to } }), name),
  })),
  remove: onPlan(['x', 'delete'], 'Remove', (name) => ({
    action: { type: 'remove-plan', name },
  })),
  select: {
    keys: ['down', 'up'],
    keysLabel: '↑↓',
    label: 'Select',
    help: 'select a plan',
    isHinted: true,
    isNavigation: true,
    intent: (state, key) => ({ screen: { selected: selectedIn(state) + stepsOf(key) } }),
  },
  undo: { ...undo, isHinted: true },
} satisfies Record<string, InvestBinding>;

// Each plan may have a figure to solve for, so a long list is worked out between keys.
function* answersOf(plans: readonly NamedPlan[]): Task<(Answer | undefined)[]> {
  const answers = [];
  for (const { form } of plans) {
    answers.push(answerOf(form));
    yield answers.length / plans.length;
  }
  return answers;
}

const PLAN_COLUMNS: readonly TableColumn[] = [{}, { fill: 12 }];

function PlanList(props: InvestProps): ReactNode {
  const { game, send } = props;
  const plans = useMemo(() => inOrder(game.plans), [game.plans]);
  const { result: answers } = useTask(plans, () => answersOf(plans));
  const { open, compare, rename, remove } = planBindings;
  const { columns, full, wide } = useRoom();
  const rows = useMemo(
    () =>
      plans.map(({ name }, index) => {
        const answer = answers?.[index];
        const said = answer && (columns ? answerLine(answer) : headlineOf(answer).value);
        return [shortened(name, wide ? 40 : columns ? 24 : 16), said ?? ''];
      }),
    [plans, answers, columns, wide],
  );
  return (
    <Dialog title="Saved plans" width={100} footer={<Buttons of={[open, compare, rename, remove]} />}>
      {plans.length === 0 && <Paragraph tone="muted">No plan is saved.</Paragraph>}
      <Table
        columns={PLAN_COLUMNS}
        rows={rows}
        minRows={full ? clamp(plans.length, 1, 13) : 3}
        selected={selectedIn(props)}
        onSelect={(selected) => send({ screen: { selected } })}
      />
      <Gap />
    </Dialog>
  );
}

/** The saved plans, each with its answer. */
export const PLANS_DIALOG: InvestLayer = { bindings: planBindings, View: PlanList };

function CommandView({ game }: InvestProps): ReactNode {
  const { columns, medium } = useRoom();
  return (
    <Dialog title="The plan as a command" isBare>
      <Gap needs="medium" />
      <Paragraph>{commandLines(game.form, columns ? 74 : medium ? 54 : 38).join('\n')}</Paragraph>
      <Gap needs="medium" />
      <Paragraph tone="muted">To copy it, hold Shift as you select.</Paragraph>
    </Dialog>
  );
}

/** The plan as a command to paste. */
export const COMMAND_DIALOG: InvestLayer = { bindings: {}, View: CommandView };
