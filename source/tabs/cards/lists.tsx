import type { ReactNode } from 'react';
import type { Size } from '../../lib/size.ts';
import type { DealerAction } from '../../models/dealer/model.ts';
import { type Dealer, holdsOf } from '../../models/dealer/state.ts';
import { cardName, cardsText, suitSymbol } from '../../models/playing-cards/card.ts';
import { type Hold, holdLabel } from '../../models/poker/holds.ts';
import { pageStart } from '../../ui/layout.ts';
import { apart, type Line, paragraph, toned } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import { List } from '../../ui/list.tsx';
import { suitTone } from './face.ts';

interface ListProps {
  readonly state: Dealer;
  readonly size: Size;
  dispatch(action: DealerAction): void;
}

/** The hand as a numbered list with a selection. */
export function HandList({ state: { table, selected }, size, dispatch }: ListProps): ReactNode {
  if (table.hand.length === 0)
    return <Lines lines={[[toned('muted', 'Empty. Press d to draw.')]]} height={size.height} />;
  const items = table.hand.map((card, index) => [
    `${String(index + 1).padStart(2)}  `,
    toned(suitTone(card), suitSymbol(card)),
    `  ${cardName(card)} `,
  ]);
  return (
    <List
      items={items}
      selected={selected}
      height={size.height}
      onSelect={(index) => dispatch({ type: 'select', index })}
    />
  );
}

/** A hold with its expected return. */
export function holdLine(hold: Hold, width: number): Line {
  return apart([holdLabel(hold)], [hold.ev.toFixed(4)], width);
}

/** The 32 holds, the best first, with a selection. */
export function HoldList({ state: { table, coached }, size, dispatch }: ListProps): ReactNode {
  const items = holdsOf(table).map((hold) => holdLine(hold, Math.min(36, size.width - 2)));
  return (
    <List
      items={items}
      selected={coached}
      height={size.height}
      onSelect={(index) => dispatch({ type: 'inspect', index })}
    />
  );
}

/** The hand in words. Where it runs to more rows than there are, the part with the selected card. */
export function handTextLines({ table, selected }: Dealer, { width, height }: Size): Line[] {
  const whole = paragraph(cardsText(table.hand), width);
  if (whole.length <= height) return whole;
  const rows = paragraph(cardsText(table.hand), width - 4);
  const selectedRow = paragraph(cardsText(table.hand.slice(0, selected + 1)), width - 4).length - 1;
  const start = pageStart(rows.length, selectedRow, height);
  return rows
    .slice(start, start + height)
    .map((line, row) => [
      toned('muted', row === 0 && start > 0 ? '… ' : ''),
      ...line,
      toned('muted', row === height - 1 && start + height < rows.length ? ' …' : ''),
    ]);
}
