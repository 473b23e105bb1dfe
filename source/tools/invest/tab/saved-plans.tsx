import { type ReactNode, useMemo } from 'react';
import { clamp } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import type { Task } from '#lib/task.ts';
import { Buttons } from '#ui/buttons.tsx';
import { withoutMiddle } from '#ui/cells.ts';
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
import { answerOf, calculating, isCalculated, takesLong } from '../model/form/calculate.ts';
import { findPlan, inOrder, isSameName } from '../model/saved/names.ts';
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
import { redo, undo } from './undo.ts';

/** What a dialog that asks for a name is for. */
interface NamePurpose {
  readonly label: 'Save' | 'Rename';
  /** What the plan comes to, so that the user can tell which one is meant. */
  readonly about?: string;
  /** The present name of a plan that is being renamed. */
  readonly own?: string;
  intentFor(name: string): InvestIntent;
}

/** A dialog that asks for a name, and then whether to replace any other plan that has it. */
function nameDialog({ label, about, own, intentFor }: NamePurpose): InvestLayer {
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
  return {
    bindings: { done },
    field: ({ screen }) => ({
      id: 'typed',
      text: screen.typed,
      takesEveryCharacter: true,
      edit: (typed) => ({ screen: { typed } }),
    }),
    View: ({ screen }) => (
      <Dialog title={title} width={60}>
        {about && <Paragraph tone="muted">{about}</Paragraph>}
        <Form labelWidth={5} fieldWidth={41}>
          <FieldRow id="typed" label="Name" text={screen.typed} isFocused onFocus={() => {}} />
        </Form>
        <Gap needs="medium" />
        <Buttons of={[done]} />
      </Dialog>
    ),
  };
}

/** The selected plan's row, or -1 if that plan is no longer saved. */
function selectedRow({ game, screen }: InvestState): number {
  return inOrder(game.plans).findIndex(({ name }) => isSameName(name, screen.selectedPlan));
}

/** Selects the plan in a row, or in the nearest row that there is. */
function select(plans: readonly NamedPlan[], row: number): InvestIntent {
  const plan = inOrder(plans)[clamp(row, 0, plans.length - 1)];
  return plan ? { screen: { selectedPlan: plan.name } } : {};
}

/** A binding that acts on the selected plan. */
function onPlan(
  keys: string[],
  label: string,
  intentFor: (name: string, state: InvestState) => InvestIntent,
): InvestBinding {
  return {
    keys,
    label,
    help: `${label.toLowerCase()} the selected plan`,
    when: ({ game }) => game.plans.length > 0,
    blocked: (state) =>
      selectedRow(state) < 0
        ? `"${state.screen.selectedPlan}" is no longer saved. Select another plan.`
        : undefined,
    intent: (state) => intentFor(state.screen.selectedPlan, state),
  };
}

function renameDialog(name: string): InvestLayer {
  return nameDialog({
    label: 'Rename',
    own: name,
    intentFor: (to) => ({ action: { type: 'rename-plan', name, to }, screen: { selectedPlan: to } }),
  });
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
  rename: onPlan(['r'], 'Rename', (name) => ({ screen: { typed: name }, opens: renameDialog(name) })),
  remove: onPlan(['x', 'delete'], 'Remove', (name, state) => {
    const others = state.game.plans.filter((plan) => !isSameName(plan.name, name));
    return { action: { type: 'remove-plan', name }, ...select(others, selectedRow(state)) };
  }),
  select: {
    keys: ['down', 'up'],
    keysLabel: '↑↓',
    label: 'Select',
    help: 'select a plan',
    isHinted: true,
    isNavigation: true,
    intent: (state, key) => select(state.game.plans, selectedRow(state) + stepsOf(key)),
  },
  undo: { ...undo, isHinted: true },
  redo,
} satisfies Record<string, InvestBinding>;

// Each plan may have a figure to solve for, so the list is worked out between keys, with the slow plans last.
function* calculatingAll(plans: readonly NamedPlan[]): Task<void> {
  const forms = plans.map(({ form }) => form).sort((a, b) => Number(takesLong(a)) - Number(takesLong(b)));
  for (const [done, form] of forms.entries()) {
    yield* calculating(form);
    yield (done + 1) / forms.length;
  }
}

// Every key renders the list, and it may hold 200 plans.
const wordsOf = memoize((answer: Answer) => ({
  sentence: answerLine(answer),
  figure: steadyHeadlineOf(answer).value,
}));

/** A plan's answer, in a sentence or as a figure alone. It is blank until it has been worked out. */
function answerText({ form }: NamedPlan, length: 'sentence' | 'figure'): string {
  const answer = isCalculated(form) ? answerOf(form) : undefined;
  return answer ? wordsOf(answer)[length] : '';
}

/** The names get their width first, and the answers take what is left, if that is enough to be of use. */
const PLAN_COLUMNS: readonly TableColumn[] = [{}, { fill: 10, drop: 1 }];

/** The widest name that fits the dialog, in a terminal with room for two columns and in the narrowest. */
const NAME_WIDTHS = { roomy: 66, narrow: 36 };

function PlanList(props: InvestProps): ReactNode {
  const { game, send } = props;
  const plans = useMemo(() => inOrder(game.plans), [game.plans]);
  useTask(plans, () => calculatingAll(plans));
  const { open, compare, rename, remove } = planBindings;
  const { columns, full } = useRoom();
  const nameWidth = columns ? NAME_WIDTHS.roomy : NAME_WIDTHS.narrow;
  const rows = plans.map((plan) => [
    withoutMiddle(plan.name, nameWidth),
    answerText(plan, columns ? 'sentence' : 'figure'),
  ]);
  return (
    <Dialog title="Saved plans" width={100} footer={<Buttons of={[open, compare, rename, remove]} />}>
      {plans.length === 0 && <Paragraph tone="muted">No plan is saved.</Paragraph>}
      <Table
        columns={PLAN_COLUMNS}
        rows={rows}
        minRows={full ? clamp(plans.length, 1, 13) : 3}
        selected={selectedRow(props)}
        onSelect={(row) => send(select(plans, row))}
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
  intent: withAnswer(({ game }, answer) => ({
    screen: { typed: game.planName ?? '' },
    opens: nameDialog({
      label: 'Save',
      about: `${answerLine(answer)}.`,
      intentFor: (name) => ({ action: { type: 'save-plan', name } }),
    }),
  })),
};

/** Lists the saved plans. */
export const listPlans: InvestBinding = {
  keys: [],
  label: 'Plans',
  help: 'list the saved plans',
  synonyms: 'open load rename remove delete',
  blocked: ({ game }) => (game.plans.length > 0 ? undefined : 'No plan is saved yet.'),
  intent({ game: { plans, planName = '' } }) {
    const openRow = inOrder(plans).findIndex(({ name }) => isSameName(name, planName));
    return { ...select(plans, openRow), opens: PLANS_DIALOG };
  },
};
