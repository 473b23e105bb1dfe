import { Box } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { chance, counted, grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { barCell } from '#ui/bars.ts';
import { Buttons } from '#ui/buttons.tsx';
import { padded } from '#ui/cells.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import { naturalWidths, type TableCell, type TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint, type Tone } from '#ui/theme.ts';
import type { Game } from '../model/poker/games.ts';
import { holdName, shortHoldName } from '../model/poker/hold-names.ts';
import { compareHolds, type Hold, outcomesOf } from '../model/poker/rank-holds.ts';
import { type CardsBinding, type CardsDialog, rankingOf } from './screen.ts';
import { colouredCards, onSelectedRow } from './suits.ts';

interface HoldListProps {
  readonly game: Game;
  /** Ranked, the best first. */
  readonly holds: readonly Hold[];
  readonly selected: number;
  /** The hold that was played, with the tone of its grade. It stays in sight above the list. */
  readonly yours?: Hold;
  readonly tone?: Tone;
  onSelect(index: number): void;
}

const YOURS = 'Yours';
const RIGHT: TableColumn = { align: 'right' };
const NAME: TableColumn = { fill: 14, drop: 1 };

/** The place or a word for it, the cards, the name, the return and a bar. The first that can fill takes the spare width. */
const COLUMNS = {
  small: [RIGHT, {}, NAME, RIGHT],
  full: [RIGHT, {}, NAME, RIGHT, { fill: 8, drop: 2 }],
  huge: [RIGHT, {}, {}, RIGHT, { fill: 8, drop: 2 }],
} satisfies Record<string, readonly TableColumn[]>;

/** All 32 holds with their names and returns, as a list that scrolls. */
export function HoldList({
  game,
  holds,
  selected,
  yours,
  tone = 'plain',
  onSelect,
}: HoldListProps): ReactNode {
  const { full, huge } = useRoom();
  const columns: readonly TableColumn[] = COLUMNS[huge ? 'huge' : full ? 'full' : 'small'];
  const { rows, pinned } = useMemo(() => {
    const best = at(holds, 0);
    const rowOf = (hold: Hold, place: string): TableCell[] => [
      paint[hold === yours ? tone : 'plain'](place.padStart(yours ? YOURS.length : 0)),
      colouredCards(hold.cards) || 'nothing',
      capitalize(full ? holdName(game, hold.cards) : shortHoldName(holdName(game, hold.cards))),
      grouped(hold.ev.toFixed(4)),
      barCell(best.ev > 0 ? hold.ev / best.ev : 0, hold === yours ? tone : 'accent'),
    ];
    const rows = holds.map((hold, index) =>
      rowOf(hold, compareHolds(best, hold) === 0 ? 'Best' : `${index + 1}`),
    );
    if (!yours) return { rows };
    // Padding the pinned row to the list's widths makes the two tables line up.
    const widths = naturalWidths(columns, rows);
    const pad = (cell: TableCell, column: number): TableCell =>
      typeof cell === 'string' ? padded(cell, at(widths, column), columns[column]?.align) : cell;
    return { rows, pinned: [rowOf(yours, YOURS).map(pad)] };
  }, [game, holds, yours, tone, columns, full]);
  const selectedRow = at(rows, selected).with(
    1,
    colouredCards(at(holds, selected).cards, onSelectedRow) || 'nothing',
  );
  return (
    <>
      {pinned && (
        <Box paddingLeft={2} flexDirection="column" flexShrink={0}>
          <Table columns={columns} rows={pinned} />
        </Box>
      )}
      <Table
        columns={columns}
        rows={rows.with(selected, selectedRow)}
        minRows={yours ? 1 : 3}
        selected={selected}
        onSelect={onSelect}
      />
    </>
  );
}

interface HoldProps {
  readonly game: Game;
  readonly hold: Hold;
}

const OUTCOME_COLUMNS: readonly TableColumn[] = [
  { title: 'Outcome' },
  { title: 'Pays', align: 'right', drop: 1 },
  { title: 'Draws', align: 'right', drop: 2 },
  { title: 'Chance', align: 'right' },
  { fill: 4, drop: 3 },
];

const titleOf = ({ cards }: Hold): string => `Hold ${colouredCards(cards) || 'nothing'}`;
const returnOf = ({ ev }: Hold): string => `${grouped(ev.toFixed(6))} a coin`;

function rowsOf({ game, hold }: HoldProps): TableCell[][] {
  return outcomesOf(game, hold).map(({ name, pays, ways }) => [
    capitalize(name),
    grouped(pays),
    grouped(ways),
    chance(ways, hold.draws),
    barCell(ways / hold.draws),
  ]);
}

/** What a hold can come to, as a panel beside the list. */
export const OutcomesPanel = memo(
  (props: HoldProps): ReactNode => (
    <Panel title={titleOf(props.hold)} note={returnOf(props.hold)} grow>
      <Table columns={OUTCOME_COLUMNS} rows={rowsOf(props)} minRows={3} isPassive />
    </Panel>
  ),
);

const close: CardsBinding = {
  keys: ['enter', 'o'],
  label: 'Close',
  help: 'close the outcomes',
  intent: () => ({ closes: true }),
};

/** What the selected hold can come to, in full. */
export const outcomesDialog: CardsDialog = {
  bindings: { close },
  View(props) {
    const { game, holds } = rankingOf(props);
    const hold = at(holds, props.screen.holdPlace);
    return (
      <Dialog title={titleOf(hold)} width={64} footer={<Buttons of={[close]} />}>
        <Paragraph>
          {`${capitalize(holdName(game, hold.cards))}: ${returnOf(hold)}, over ${counted(hold.draws, 'draw')}.`}
        </Paragraph>
        <Table columns={OUTCOME_COLUMNS} rows={rowsOf({ game, hold })} />
      </Dialog>
    );
  },
};
