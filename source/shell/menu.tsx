import type { ReactNode } from 'react';
import { clamp } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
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
import { type MenuEntry, menuEntries } from './menu-entries.ts';
import type { OverlayState, ShellIntent, ShellLayer } from './state.ts';

const FILTER_ID = 'menu-filter';
const ACTION_COLUMNS: TableColumn[] = [{ fill: 12 }, { align: 'right' }];
const CHOICE_COLUMNS: TableColumn[] = [{}, { fill: 0 }];

const select = (selected: number): ShellIntent => ({ type: 'menu', change: { selected } });

function rowOf({ label, aside, problem, isChoice, isCurrent }: MenuEntry, isSelected: boolean): string[] {
  const [muted, key] = isSelected ? [paint.plain, paint.plain] : [paint.muted, paint.key];
  if (problem) return [muted(`${label} · ${problem}`), muted(aside)];
  return isChoice ? [label + (isCurrent ? ' ✓' : ''), muted(aside)] : [label, key(aside)];
}

function MenuView({ send, ...state }: ViewProps<OverlayState, ShellIntent>): ReactNode {
  const { filter, selected, choosing } = state.shell.menu;
  const entries = menuEntries(state);
  const { problem } = entries[selected] ?? {};
  const { full, tall } = useRoom();
  return (
    <Dialog
      title={choosing ? capitalize(choosing.help) : 'Menu'}
      note="type to filter"
      width={tall ? 80 : 72}
      height={choosing ? undefined : tall ? 28 : 19}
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
