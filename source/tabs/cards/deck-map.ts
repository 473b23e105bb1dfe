import type { Size } from '../../lib/size.ts';
import { improvementsOf } from '../../models/dealer/state.ts';
import type { Table } from '../../models/dealer/table.ts';
import { type Card, cardLabel, RANKS, SUITS } from '../../models/playing-cards/card.ts';
import { centred, type Line, type Span, toned } from '../../ui/line.ts';
import { suitTone } from './face.ts';

const LEAST_CELL = 5;

const LEGEND: Line = [
  toned('focus', '[ ]'),
  toned('muted', ' in hand   '),
  toned('win', '+'),
  toned('muted', ' would improve it   -- discarded'),
];

/** All 52 cards in a grid, marked by where they are; nothing where that does not fit. */
export function deckMapLines(table: Table, { width, height }: Size): Line[] {
  const cell = Math.floor(width / RANKS.length);
  if (cell < LEAST_CELL || height < SUITS.length + 1) return [];
  const outs = improvementsOf(table).flatMap(({ cards }) => cards);
  const mark = (card: Card): Span => {
    if (table.hand.includes(card)) return toned('focus', `[${cardLabel(card)}]`);
    if (outs.includes(card)) return toned('win', ` ${cardLabel(card)}+`);
    return table.discards.includes(card) ? toned('muted', '--') : toned(suitTone(card), cardLabel(card));
  };
  const gap: Line[] = height >= 2 * SUITS.length + 2 ? [[]] : [];
  const rows = SUITS.map((suit) => RANKS.flatMap((rank) => centred([mark(`${rank}${suit}`)], cell)));
  return [...gap, ...rows.flatMap((row) => [row, ...gap]), centred(LEGEND, width)];
}
