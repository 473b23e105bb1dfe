import { memo, type ReactNode, useMemo } from 'react';
import { chance, counted, grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { barCell } from '#ui/bars.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableCell, TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import type { Game } from '../model/poker/games.ts';
import { holdName, shortHoldName } from '../model/poker/hold-names.ts';
import { type Hold, outcomesOf } from '../model/poker/rank-holds.ts';
import { type CardsBinding, type CardsDialog, rankingOf } from './screen.ts';
import { colouredCards, onSelectedRow } from './suits.ts';

interface HoldListProps {
  readonly game: Game;
  /** Ranked, the best first. */
  readonly holds: readonly Hold[];
  readonly selected: number;
  readonly minRows: number;
  onSelect(index: number): void;
}

/** The place or a word for it, the cards, the name, the return and a bar. */
const HOLD_COLUMNS: readonly TableColumn[] = [
  { align: 'right' },
  {},
  { fill: 14, drop: 1 },
  { align: 'right' },
  { fill: 8, drop: 2 },
];

/** All 32 holds with their names and returns, as a list that scrolls. */
export function HoldList({ game, holds, ...list }: HoldListProps): ReactNode {
  const { full, large, huge } = useRoom();
  // In a large terminal the outcomes stand beside the list, and leave it narrow.
  const isWide = huge || (full && !large);
  const rows = useMemo(() => {
    const best = at(holds, 0);
    return holds.map((hold, place): TableCell[] => [
      hold.ev === best.ev ? 'Best' : `${place + 1}`,
      colouredCards(hold.cards) || 'nothing',
      capitalize(isWide ? holdName(game, hold.cards) : shortHoldName(game, hold.cards)),
      grouped(hold.ev.toFixed(4)),
      barCell(best.ev > 0 ? hold.ev / best.ev : 0),
    ]);
  }, [game, holds, isWide]);
  const selectedCards = colouredCards(at(holds, list.selected).cards, onSelectedRow) || 'nothing';
  return (
    <Table
      {...list}
      columns={isWide ? HOLD_COLUMNS : HOLD_COLUMNS.slice(0, -1)}
      rows={rows.with(list.selected, at(rows, list.selected).with(1, selectedCards))}
    />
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
