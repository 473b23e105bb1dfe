import { memo, type ReactNode } from 'react';
import stringWidth from 'string-width';
import { chance } from '#lib/format.ts';
import { at, clamp } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { barCell } from '#ui/bars.ts';
import { Canvas } from '#ui/canvas.tsx';
import { padded } from '#ui/cells.ts';
import { Panel } from '#ui/panel.tsx';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { type Card, RANKS, rankLabel, SUITS, suitSymbol } from '../model/playing-cards/card.ts';
import { CATEGORIES, type Category } from '../model/poker/categories.ts';
import { evaluate, handName } from '../model/poker/hand-value.ts';
import { type DealerTable, noOutsText, oddsOf, rarityOf } from '../model/table.ts';
import { inSuitColour } from './suits.ts';

interface TableProps {
  readonly table: DealerTable;
}

const ODDS_COLUMNS: readonly TableColumn[] = [
  {},
  { align: 'right', drop: 1 },
  { align: 'right' },
  { fill: 4, drop: 2 },
];
const RARITY_COLUMNS: readonly TableColumn[] = [{}, { align: 'right' }];

/** The hand's name and the chance that the next card improves it, in one line. */
export function OddsLine({ table }: TableProps): ReactNode {
  if (table.hand.length === 0) return <Paragraph tone="muted">The hand is empty.</Paragraph>;
  const { outs, pool } = oddsOf(table);
  const odds = outs > 0 ? paint.muted(` · ${chance(outs, pool)} to improve`) : '';
  return <Paragraph>{paint.strong(handName(evaluate(table.hand))) + odds}</Paragraph>;
}

/** The hand's name, and the chance that the next card improves it: in all, and then by category. */
export const Odds = memo(({ table }: TableProps): ReactNode => {
  if (table.hand.length === 0)
    return (
      <Panel title="Odds" grow>
        <Paragraph tone="muted">
          Your cards are named as a poker hand, with the odds of improving it.
        </Paragraph>
      </Panel>
    );
  const odds = oddsOf(table);
  const rows = odds.improvements.map(({ category, cards }) => [
    capitalize(category),
    `${cards.length} of ${odds.pool}`,
    chance(cards.length, odds.pool),
    barCell(cards.length / odds.pool),
  ]);
  return (
    <Panel title={handName(evaluate(table.hand))} grow>
      <Paragraph>
        {noOutsText(odds) ?? `The next card improves it: ${paint.strong(chance(odds.outs, odds.pool))}`}
      </Paragraph>
      {/* As a list it keeps the panel's height, so that a change in its rows needs no second layout. */}
      <Table columns={ODDS_COLUMNS} rows={rows} minRows={rows.length} isPassive />
    </Panel>
  );
});

/** Poker's categories from the top, with how rarely five cards make each. The hand's own is marked. */
export const Rarities = memo(({ own }: { readonly own: Category | undefined }): ReactNode => {
  const rows = CATEGORIES.toReversed().map((category) =>
    [`${category === own ? '>' : ' '} ${capitalize(category)}`, rarityOf(category)].map(
      paint[category === own ? 'key' : 'muted'],
    ),
  );
  return (
    <Panel title="Dealt in five cards" grow>
      <Table columns={RARITY_COLUMNS} rows={rows} widestGap={8} />
    </Panel>
  );
});

function deckMapRows(table: DealerTable, width: number): string[] {
  const outs = table.hand.length > 0 ? oddsOf(table).improvements.flatMap(({ cards }) => cards) : [];
  const mark = (card: Card): string => {
    const rank = rankLabel(card);
    if (outs.includes(card)) return paint.win(` ${rank}+`);
    return table.deck.includes(card)
      ? inSuitColour(card, ` ${rank} `)
      : paint.muted(` ${'-'.repeat(rank.length)} `);
  };
  const cells = SUITS.map((suit) => [
    inSuitColour(`A${suit}`, `${suitSymbol(`A${suit}`)} `),
    ...RANKS.map((rank) => mark(`${rank}${suit}`)),
  ]);
  const spare = width - stringWidth(at(cells, 0).join(''));
  const rows = cells.map((row) => row.join(' '.repeat(clamp(Math.floor(spare / RANKS.length), 0, 3))));
  const legend = `${paint.win('+')} ${paint.muted('improves the hand  - already drawn')}`;
  return [...rows, legend].map((row) => padded(row, width, 'centre'));
}

/** The cards that are left in the deck, in a grid of all 52. */
export const DeckMap = memo(
  ({ table }: TableProps): ReactNode => (
    <Panel title="Left in the deck">
      <Canvas draw={({ width }) => deckMapRows(table, width)} minHeight={SUITS.length + 1} />
    </Panel>
  ),
);
