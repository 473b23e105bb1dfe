import { memo, type ReactNode } from 'react';
import stringWidth from 'string-width';
import { type Card, cardName, suitSymbol } from '../../models/playing-cards/card.ts';
import { Canvas } from '../../ui/canvas.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useRoom } from '../../ui/room.ts';
import { Table } from '../../ui/table.tsx';
import type { TableColumn } from '../../ui/table-layout.ts';
import { Paragraph } from '../../ui/text.tsx';
import { paint } from '../../ui/theme.ts';
import { inSuitColour, onSelectedRow } from './suits.ts';

interface HandProps {
  readonly hand: readonly Card[];
  readonly selected: number;
}

const COLUMNS: readonly TableColumn[] = [{ align: 'right' }, {}];
const MORE = ' …';

/** The hand as a numbered list with a selection. */
export function HandList({
  hand,
  selected,
  onSelect,
}: HandProps & { onSelect(index: number): void }): ReactNode {
  const rows = hand.map((card, index) => [
    `${index + 1}`,
    index === selected
      ? `${onSelectedRow(card, suitSymbol(card))} ${cardName(card)}`
      : inSuitColour(card, `${suitSymbol(card)} ${cardName(card)}`),
  ]);
  return (
    <Panel title="Hand" grow>
      {hand.length === 0 ? (
        <Paragraph tone="muted">Empty. Press d to draw.</Paragraph>
      ) : (
        <Table columns={COLUMNS} rows={rows} minRows={2} selected={selected} onSelect={onSelect} />
      )}
    </Panel>
  );
}

/** The hand in words, broken between cards. Where it has too many rows, the page with the selected card. */
function handTextRows({ hand, selected }: HandProps, width: number, height: number): string[] {
  const rows = [hand.length === 0 ? '[ ]' : ''];
  let selectedRow = 0;
  hand.forEach((card, index) => {
    const entry = `${index === 0 ? '[' : ' '}${inSuitColour(card, cardName(card))}${index === hand.length - 1 ? ']' : ';'}`;
    const row = rows.pop() ?? '';
    rows.push(...(stringWidth(row + entry + MORE) <= width ? [row + entry] : [row, entry]));
    if (index === selected) selectedRow = rows.length - 1;
  });
  const first = selectedRow - (selectedRow % height);
  const page = rows.slice(first, first + height);
  return page.map((row, place) => {
    const start = place === 0 && first > 0 ? paint.muted('…') + row.slice(1) : row;
    return place === height - 1 && first + height < rows.length ? start + paint.muted(MORE) : start;
  });
}

/** The hand written out: `[4 of hearts; ace of clubs]`. */
export const HandText = memo((props: HandProps): ReactNode => {
  const { tall } = useRoom();
  return (
    <Canvas
      draw={({ width, height }) => handTextRows(props, width, height)}
      minHeight={tall && props.hand.length > 10 ? 4 : 2}
      grow={false}
    />
  );
});
