import type { ReactNode } from 'react';
import { at, cycle } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { Dialog } from '#ui/dialog.tsx';
import { ActionRow, ChoiceRow, FieldRow, Form as Grid } from '#ui/form.tsx';
import { Gap } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { Paragraph } from '#ui/text.tsx';
import type { Flow } from '../model/engine/plan.ts';
import { PICKERS, RISINGS } from '../model/form/edits.ts';
import {
  draftOf,
  FLOW_FREQUENCIES,
  type FlowDraft,
  firstPaymentText,
  newDraft,
  wordsOfDraft,
} from '../model/form/flow-draft.ts';
import { joinFlowWords } from '../model/form/flow-words.ts';
import { readFlowWords } from '../model/form/flows.ts';
import { type Form, has } from '../model/form/form.ts';
import { whyUndated } from '../model/form/read.ts';
import { refusal } from './intents.ts';
import type { Row } from './rows.ts';
import type {
  FlowEditor,
  InvestBinding,
  InvestIntent,
  InvestLayer,
  InvestProps,
  InvestState,
} from './screen.ts';

type EditorRow = FlowEditor['row'];
type TextRow = Exclude<EditorRow, PickedRow | 'done' | 'remove'>;
type PickedRow = 'every' | 'rising';

const isPickedRow = (row: EditorRow): row is PickedRow => row === 'every' || row === 'rising';
const isTextRow = (row: EditorRow): row is TextRow => !isPickedRow(row) && row !== 'done' && row !== 'remove';

function editorRowsOf({ draft, original }: FlowEditor): EditorRow[] {
  const isRepeated = draft.every !== 'once';
  const rows: (EditorRow | false)[] = [
    'name',
    'sum',
    'every',
    'start',
    isRepeated && 'end',
    'rising',
    isRepeated && draft.rising === 'by a rate' && 'rise',
    'done',
    original !== undefined && 'remove',
  ];
  return rows.filter((row) => row !== false);
}

/** What a row of the dialog says. */
interface RowWords {
  readonly label: string;
  readonly advice: string;
  readonly placeholder?: string;
  readonly unit?: string;
}

function dateWordsFor(row: 'start' | 'end', { every }: FlowDraft, hasAge: boolean): RowWords {
  if (row === 'end' && hasAge)
    return {
      label: 'Until age',
      placeholder: 'the end',
      advice: 'Type an age, "retirement" or "for 4 years". Left blank, it never ends.',
    };
  if (row === 'end')
    return {
      label: 'For',
      unit: 'years',
      placeholder: 'the whole plan',
      advice: 'Type a number of years, or "age 70". Left blank, it never ends.',
    };
  if (hasAge)
    return {
      label: every === 'once' ? 'At age' : 'From age',
      placeholder: 'now',
      advice: 'Type an age, "retirement" or "in 10 years". Left blank, it is now.',
    };
  return {
    label: every === 'once' ? 'In' : 'Starts in',
    unit: 'years',
    placeholder: 'now',
    advice: 'Type the years from now, or "age 67". Left blank, it is now.',
  };
}

function wordsFor(row: EditorRow, { draft, original }: FlowEditor, form: Form): RowWords {
  if (row === 'start' || row === 'end') return dateWordsFor(row, draft, has(form, 'age'));
  const example = draft.kind === 'income' ? 'Pension' : 'Roof';
  const words: Record<typeof row, RowWords> = {
    name: { label: 'Name', advice: `Give it a name, such as ${example}, if you like.` },
    sum: { label: 'Sum', advice: 'Type the size of one payment.' },
    every: { label: 'How often', advice: 'Choose with the left and right arrows.' },
    rising: { label: 'Rises', advice: PICKERS.rising.advice },
    rise: {
      label: 'Yearly rise',
      unit: '%',
      advice: 'It rises by this much each year after its first payment.',
    },
    done: {
      label: original ? '  Keep the changes' : '+ Add it to the plan',
      advice: 'Press Enter to finish, or Esc to leave the plan as it was.',
    },
    remove: { label: '- Remove it', advice: 'Press Enter to take it out of the plan.' },
  };
  return words[row];
}

function withDraft(editor: FlowEditor, change: Partial<FlowDraft>, row = editor.row): InvestIntent {
  return { screen: { editor: { ...editor, row, draft: { ...editor.draft, ...change } } } };
}

function stepped(editor: FlowEditor, row: PickedRow, steps: number): InvestIntent {
  const { every, rising } = editor.draft;
  if (row === 'every') return withDraft(editor, { every: cycle(FLOW_FREQUENCIES, every, steps) }, row);
  // A single sum has no years to rise in.
  const risings = RISINGS.filter((each) => every !== 'once' || each !== 'by a rate');
  return withDraft(editor, { rising: cycle(risings, rising, steps) }, row);
}

function moved(editor: FlowEditor, steps: number): InvestIntent {
  return withDraft(editor, {}, cycle(editorRowsOf(editor), editor.row, steps));
}

// Another window may have changed the list since the dialog opened.
function indexOf({ original }: FlowEditor, { flows }: Form): number | undefined {
  const same = original ? flows.indexOf(original) : -1;
  const alike = flows.findIndex(({ kind, text }) => kind === original?.kind && text === original.text);
  return [same, alike].find((index) => index >= 0);
}

function finished({ game: { form }, screen: { editor } }: InvestState): InvestIntent {
  const { kind } = editor.draft;
  const words = wordsOfDraft(editor.draft, form);
  const flow = readFlowWords(kind, words);
  if (!flow.ok) return { ...withDraft(editor, {}, flow.part), ...refusal(flow.problem) };
  const index = indexOf(editor, form);
  return { action: { type: 'put-flow', flow: { kind, text: joinFlowWords(words) }, index }, closes: true };
}

function removed({ game, screen }: InvestState): InvestIntent {
  const index = indexOf(screen.editor, game.form);
  return { ...(index !== undefined && { action: { type: 'remove-flow', index } }), closes: true };
}

function pressed(state: InvestState, row: EditorRow): InvestIntent {
  if (row === 'done') return finished(state);
  return row === 'remove' ? removed(state) : moved(state.screen.editor, 1);
}

const editorBindings = {
  enter: {
    keys: ['enter'],
    label: 'Next',
    help: 'next field, or do what the row says',
    isHinted: true,
    isNavigation: true,
    intent: (state) => pressed(state, state.screen.editor.row),
  },
  move: {
    keys: ['down', 'up'],
    keysLabel: '↑↓',
    label: 'Field',
    help: 'go from row to row',
    isHinted: true,
    isNavigation: true,
    intent: ({ screen }, key) => moved(screen.editor, stepsOf(key)),
  },
  choose: {
    keys: ['right', 'left', ' '],
    keysLabel: '←→',
    label: 'Change',
    help: 'change a choice',
    isHinted: true,
    isNavigation: true,
    when: ({ screen }) => isPickedRow(screen.editor.row),
    intent: ({ screen: { editor } }, key) =>
      isPickedRow(editor.row) ? stepped(editor, editor.row, stepsOf(key)) : {},
  },
} satisfies Record<string, InvestBinding>;

function EditorRowView({ row, ...props }: InvestProps & { readonly row: EditorRow }): ReactNode {
  const { game, screen, send } = props;
  const { editor } = screen;
  const { label, placeholder, unit } = wordsFor(row, editor, game.form);
  const shared = { label, isFocused: row === editor.row, onFocus: () => send(withDraft(editor, {}, row)) };
  if (isTextRow(row)) {
    const text = editor.draft[row];
    // A figure that names its own unit, as "age 67" does, needs no other.
    const shownUnit = /^[\d.,]+$/.test(text) || (text === '' && shared.isFocused) ? unit : undefined;
    return <FieldRow {...shared} id={`flow ${row}`} text={text} placeholder={placeholder} unit={shownUnit} />;
  }
  if (!isPickedRow(row)) return <ActionRow {...shared} onPress={() => send(pressed(props, row))} />;
  const { every, rising } = editor.draft;
  const often = every === 'once' ? every : `every ${every}`;
  return (
    <ChoiceRow
      {...shared}
      value={row === 'every' ? often : rising}
      onStep={(steps) => send(stepped(editor, row, steps))}
    />
  );
}

/** The first payment of what has been typed, or else what is wrong with it. */
function Preview({ game: { form }, screen: { editor } }: InvestProps): ReactNode {
  const { medium } = useRoom();
  const words = wordsOfDraft(editor.draft, form);
  const flow = readFlowWords(editor.draft.kind, words);
  const problem = flow.ok ? whyUndated(form, flow.value) : words.sum !== '' && flow.problem;
  const text = problem || (flow.ok ? firstPaymentText(flow.value, form) : '');
  return (
    <Paragraph tone={problem ? 'caution' : 'strong'} minHeight={medium ? 2 : 0}>
      {text}
    </Paragraph>
  );
}

function EditorView(props: InvestProps): ReactNode {
  const { game, screen } = props;
  const { editor } = screen;
  const { medium } = useRoom();
  const footer = (
    <>
      <Gap />
      <Preview {...props} />
      {medium && (
        <Paragraph tone="muted" minHeight={2}>
          {wordsFor(editor.row, editor, game.form).advice}
        </Paragraph>
      )}
    </>
  );
  return (
    <Dialog title={capitalize(editor.draft.kind)} width={56} footer={footer}>
      <Grid labelWidth={12} fieldWidth={20} unitWidth={6} isRightAligned>
        {editorRowsOf(editor).map((row) => (
          <EditorRowView key={row} {...props} row={row} />
        ))}
      </Grid>
    </Dialog>
  );
}

const FLOW_DIALOG: InvestLayer = {
  bindings: editorBindings,
  field({ screen: { editor } }) {
    const { row, draft } = editor;
    if (!isTextRow(row)) return undefined;
    const edit = (text: string): InvestIntent => withDraft(editor, { [row]: text });
    return { id: `flow ${row}`, text: draft[row], takesEveryCharacter: row === 'name', edit };
  },
  View: EditorView,
};

/** Opens the dialog on a new income or expense. */
export function addFlow(kind: Flow['kind'], every: FlowDraft['every']): InvestIntent {
  return { screen: { editor: { draft: newDraft(kind, every), row: 'name' } }, opens: FLOW_DIALOG };
}

/** Opens the dialog on one of a form's incomes or expenses. */
export function editFlow(form: Form, index: number): InvestIntent {
  const original = at(form.flows, index);
  const focus: Row = { name: 'flow', stage: 0, index };
  return {
    screen: { focus, editor: { draft: draftOf(original, form), original, row: 'sum' } },
    opens: FLOW_DIALOG,
  };
}
