import { memo, type ReactNode } from 'react';
import { chance, counted, grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { barCell } from '#ui/bars.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Panel } from '#ui/panel.tsx';
import type { TabLayer } from '#ui/tab.ts';
import { Table } from '#ui/table.tsx';
import type { TableCell, TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import type { DealerAction } from '../model/model.ts';
import type { Game } from '../model/poker/games.ts';
import { holdName } from '../model/poker/hold-names.ts';
import { type Hold, outcomesOf } from '../model/poker/rank-holds.ts';
import type { Dealer } from '../model/state.ts';
import { type CardsBinding, type CardsScreen, rankingOf } from './screen.ts';
import { colouredCards } from './suits.ts';

interface HoldProps {
  readonly game: Game;
  readonly hold: Hold;
}

const COLUMNS: readonly TableColumn[] = [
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
      <Table columns={COLUMNS} rows={rowsOf(props)} minRows={3} isPassive />
    </Panel>
  ),
);

/** A hold's name and its paying outcomes, in a sentence. */
export function outcomesSentence(game: Game, hold: Hold): string {
  const paying = outcomesOf(game, hold).filter(({ pays }) => pays > 0);
  const parts = paying.map(({ name, ways }) => `${name} ${chance(ways, hold.draws)}`);
  return `${capitalize(holdName(game, hold.cards))}: ${parts.join(', ') || 'it cannot pay'}.`;
}

const close: CardsBinding = {
  keys: ['enter', 'o'],
  label: 'Close',
  help: 'close the outcomes',
  intent: () => ({ closes: true }),
};

/** What the selected hold can come to, in full. */
export const outcomesDialog: TabLayer<Dealer, DealerAction, CardsScreen> = {
  bindings: { close },
  View({ game: dealer, screen }) {
    const { game, holds } = rankingOf(dealer);
    const hold = at(holds, screen.holdPlace);
    return (
      <Dialog title={titleOf(hold)} width={64} footer={<Buttons of={[close]} />}>
        <Paragraph>
          {`${capitalize(holdName(game, hold.cards))}: ${returnOf(hold)}, over ${counted(hold.draws, 'draw')}.`}
        </Paragraph>
        <Table columns={COLUMNS} rows={rowsOf({ game, hold })} />
      </Dialog>
    );
  },
};
