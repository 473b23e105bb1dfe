import { memo, type ReactNode } from 'react';
import stringWidth from 'string-width';
import { at } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { Canvas } from '#ui/canvas.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { type Card, cardName, suitSymbol } from '../model/playing-cards/card.ts';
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

/** Packs entries into rows of a width, and gives the row that each one went to. */
function packed(entries: readonly string[], width: number): { rows: string[]; places: number[] } {
  const rows = [''];
  const places = entries.map((entry) => {
    const row = rows.pop() ?? '';
    return rows.push(...(stringWidth(row + entry) <= width ? [row + entry] : [row, entry])) - 1;
  });
  return { rows, places };
}

/** The hand in words, broken between cards. Where it has too many rows, those up to the selected card. */
function handTextRows({ hand, selected }: HandProps, { width, height }: Size): string[] {
  if (hand.length === 0) return ['[ ]'];
  const entries = hand.map(
    (card, index) =>
      `${index === 0 ? '[' : ' '}${inSuitColour(card, cardName(card))}${index === hand.length - 1 ? ']' : ';'}`,
  );
  const whole = packed(entries, width).rows;
  if (whole.length <= height) return whole;
  const { rows, places } = packed(entries, width - MORE.length);
  const first = Math.max(0, at(places, selected) - height + 1);
  return rows.slice(first, first + height).map((row, place) => {
    const text = place === 0 && first > 0 ? paint.muted('…') + row.slice(1) : row;
    return place === height - 1 && first + height < rows.length ? text + paint.muted(MORE) : text;
  });
}

/** The hand written out: `[4 of hearts; ace of clubs]`. */
export const HandText = memo((props: HandProps): ReactNode => {
  const { tall } = useRoom();
  return (
    <Canvas
      draw={(size) => handTextRows(props, size)}
      minHeight={tall && props.hand.length > 10 ? 4 : 2}
      grow={false}
    />
  );
});
