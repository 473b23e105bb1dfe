import type { ReactNode } from 'react';
import { clamp } from '#lib/list.ts';
import { capitalize, normalizeWords } from '#lib/text.ts';
import { type Control, keysLabelOf } from '#ui/binding.ts';
import { Dialog } from '#ui/dialog.tsx';
import { FieldRow, Form } from '#ui/form.tsx';
import { Gap } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import { stepsOf } from '#ui/scrolling.ts';
import type { ViewProps } from '#ui/tab.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import type { OverlayState, ShellIntent, ShellLayer } from './state.ts';

/** One row of the menu. */
interface MenuEntry {
  readonly label: string;
  /** Its key, or for a choice a few words about it. */
  readonly aside: string;
  /** Other words that the filter finds it by. */
  readonly synonyms?: string | undefined;
  readonly isChoice?: boolean;
  readonly isCurrent?: boolean | undefined;
  readonly problem?: string | undefined;
  readonly intent: ShellIntent;
}

function choiceEntries({ binding, choices, problem }: Control, prefix = ''): MenuEntry[] {
  if (!binding.choices || problem) return [];
  return choices().map(({ label, note = '', synonyms, isCurrent, run }) => ({
    label: prefix + label,
    aside: prefix ? '' : note,
    synonyms,
    isChoice: true,
    isCurrent,
    intent: { type: 'close-and-run', run },
  }));
}

function controlEntry({ binding, problem, click }: Control): MenuEntry {
  return {
    label: capitalize(binding.help) + (binding.choices ? '…' : ''),
    aside: keysLabelOf(binding),
    synonyms: `${binding.label} ${binding.synonyms ?? ''}`,
    problem,
    intent: problem
      ? { type: 'notify', notice: { tone: 'refusal', text: problem } }
      : { type: 'close-and-run', run: click },
  };
}

function allEntries({ shell, localControls, globalControls }: OverlayState): MenuEntry[] {
  const { choosing, filter } = shell.menu;
  if (choosing)
    return localControls
      .filter(({ binding }) => binding === choosing)
      .flatMap((control) => choiceEntries(control));
  const isListed = ({ binding }: Control): boolean => !binding.isNavigation;
  const local = localControls.filter(isListed);
  const tabs = shell.tools.filter((tool) => tool !== shell.active);
  return [
    ...local.map(controlEntry),
    // Typing finds a choice without opening its list first.
    ...(filter.trim()
      ? local.flatMap((control) => choiceEntries(control, `${control.binding.label}: `))
      : []),
    ...tabs.map(
      (tool): MenuEntry => ({
        label: `Go to ${tool.title}`,
        aside: '',
        synonyms: tool.synonyms,
        intent: { type: 'show', tool },
      }),
    ),
    ...globalControls.filter(isListed).map(controlEntry),
  ];
}

function searchable(text: string): string {
  return normalizeWords(text).replace(/(?<=\d),(?=\d)/g, '');
}

/** The rows that hold every word of the filter: first as whole words, then as their starts, then anywhere. */
function menuEntries(state: OverlayState): MenuEntry[] {
  const words = searchable(state.shell.menu.filter).split(' ').filter(Boolean);
  const rankOf = ({ label, aside, synonyms = '' }: MenuEntry): number => {
    const shown = ` ${searchable(`${label} ${aside}`)} `;
    const all = `${shown}${searchable(synonyms)} `;
    return [
      (word: string) => ` ${searchable(label)} `.includes(` ${word} `),
      (word: string) => shown.includes(` ${word} `),
      (word: string) => all.includes(` ${word} `),
      (word: string) => shown.includes(` ${word}`),
      (word: string) => all.includes(` ${word}`),
      (word: string) => shown.includes(word),
    ].findIndex((holds) => words.every(holds));
  };
  return allEntries(state)
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

const FILTER_ID = 'menu-filter';
const ACTION_COLUMNS: TableColumn[] = [{ fill: 12 }, { align: 'right' }];
const CHOICE_COLUMNS: TableColumn[] = [{}, { fill: 0 }];

const select = (selected: number): ShellIntent => ({ type: 'menu', change: { selected } });

function rowOf({ label, aside, problem, isChoice, isCurrent }: MenuEntry, isSelected: boolean): string[] {
  const muted = isSelected ? paint.plain : paint.muted;
  const key = isSelected ? paint.plain : paint.key;
  if (problem) return [muted(label), muted(aside)];
  return isChoice ? [label + (isCurrent ? ' ✓' : ''), muted(aside)] : [label, key(aside)];
}

function MenuView({ send, ...state }: ViewProps<OverlayState, ShellIntent>): ReactNode {
  const { filter, selected, choosing } = state.shell.menu;
  const entries = menuEntries(state);
  const { problem } = entries[selected] ?? {};
  const { full, tall } = useRoom();
  const listHeight = tall ? 28 : 19;
  return (
    <Dialog
      title={choosing ? capitalize(choosing.help) : 'Menu'}
      note="type to filter"
      width={tall ? 80 : 72}
      height={choosing ? undefined : listHeight}
      footer={problem && !state.shell.notice && <Paragraph tone="caution">{problem}</Paragraph>}
    >
      <Form labelWidth={5} fieldWidth={30}>
        <FieldRow id={FILTER_ID} label="Find" text={filter} isFocused={false} onFocus={() => {}} />
      </Form>
      <Gap />
      {entries.length === 0 && <Paragraph tone="muted">Nothing matches that.</Paragraph>}
      <Table
        columns={choosing ? CHOICE_COLUMNS : ACTION_COLUMNS}
        rows={entries.map((entry, index) => rowOf(entry, index === selected))}
        minRows={choosing && full ? 12 : 3}
        selected={selected}
        onSelect={(index) => send(select(index))}
        onPick={(index) => entries[index] && send(entries[index].intent)}
      />
    </Dialog>
  );
}

/** Everything that can be done just now, or the choices of one binding, as a list that typing filters. */
export const MENU: ShellLayer = {
  bindings: {
    run: {
      keys: ['enter'],
      label: 'Run',
      help: 'run the selected row',
      isHinted: true,
      intent: (state) => menuEntries(state)[state.shell.menu.selected]?.intent ?? select(0),
    },
    select: {
      keys: ['down', 'up'],
      keysLabel: '↑↓',
      label: 'Select',
      help: 'select a row',
      isNavigation: true,
      isHinted: true,
      intent: (state, key) =>
        select(clamp(state.shell.menu.selected + stepsOf(key), 0, menuEntries(state).length - 1)),
    },
  },
  field: ({ shell }) => ({
    id: FILTER_ID,
    text: shell.menu.filter,
    takesEveryCharacter: true,
    edit: (filter) => ({ type: 'menu', change: { filter, selected: 0 } }),
  }),
  View: MenuView,
};
