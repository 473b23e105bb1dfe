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
import { answerOf } from '../model/form/calculate.ts';
import { findPlan, inOrder } from '../model/saved/names.ts';
import type { NamedPlan } from '../model/saved/state.ts';
import type { Answer } from '../model/solve/answer.ts';
import { answerLine, steadyHeadlineOf } from '../model/words/headline.ts';
import { withAnswer } from './intents.ts';
import {
  FIRST_SCREEN,
  type InvestBinding,
  type InvestIntent,
  type InvestLayer,
  type InvestProps,
  type InvestState,
} from './screen.ts';
import { undo } from './undo.ts';

/** A dialog with one field, and the binding that takes its text. */
function textDialog(title: string, done: InvestBinding): InvestLayer {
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
        <Form labelWidth={5} fieldWidth={41}>
          <FieldRow id="typed" label="Name" text={state.screen.typed} isFocused onFocus={() => {}} />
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
  return textDialog(title, done);
}

/** Asks for the name to save the plan under. */
const SAVE_DIALOG: InvestLayer = nameDialog('Save', (name) => ({
  action: { type: 'save-plan', name },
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
    screen: { focus: FIRST_SCREEN.focus },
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
        const said = answer && (columns ? answerLine(answer) : steadyHeadlineOf(answer).value);
        const narrowWidth = columns ? 24 : 16;
        return [shortened(name, wide ? 40 : narrowWidth), said ?? ''];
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
const PLANS_DIALOG: InvestLayer = { bindings: planBindings, View: PlanList };

/** Saves the plan under a name. */
export const savePlan: InvestBinding = {
  keys: ['ctrl+s'],
  label: 'Save',
  help: 'save the plan under a name',
  synonyms: 'keep',
  isHinted: true,
  intent: withAnswer(({ game }) => ({ screen: { typed: game.planName ?? '' }, opens: SAVE_DIALOG })),
};

/** Lists the saved plans. */
export const listPlans: InvestBinding = {
  keys: [],
  label: 'Plans',
  help: 'list the saved plans',
  synonyms: 'open load rename remove delete',
  blocked: ({ game }) => (game.plans.length > 0 ? undefined : 'No plan is saved yet.'),
  intent: () => ({ opens: PLANS_DIALOG }),
};
