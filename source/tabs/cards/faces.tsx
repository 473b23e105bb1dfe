import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import { type Card, isRed, rankLabel, suitSymbol } from '../../models/playing-cards/card.ts';
import { Clickable } from '../../ui/clickable.tsx';
import { pageStart } from '../../ui/layout.ts';
import { centred, type Line, type Span, toned } from '../../ui/line.ts';
import type { Tone } from '../../ui/theme.ts';

/** The sizes that a card is drawn at, the largest first. */
export const FACES = {
  huge: { width: 15, height: 11 },
  large: { width: 11, height: 7 },
  medium: { width: 7, height: 5 },
  small: { width: 5, height: 4 },
} as const satisfies Record<string, Size>;

/** Red for hearts and diamonds. */
export function suitTone(card: Card): Tone {
  return isRed(card) ? 'bad' : 'plain';
}

/** A card's face. The selected one has an arrow in its bottom edge. */
export function faceLines(
  card: Card,
  { width, height }: Size,
  isSelected: boolean,
  edge: Tone = 'muted',
): Line[] {
  const [inner, rows] = [width - 2, height - 2];
  const [rank, suit] = [rankLabel(card), suitSymbol(card)];
  const corner = inner > 5 ? rank + suit : rank;
  const printOn = (row: number): Line => {
    const ink = (text: string): Span => toned(isRed(card) ? 'loss' : 'strong', text);
    if (row === 0) return [ink(corner.padEnd(inner))];
    if (row === Math.floor(rows / 2)) return centred([ink(suit)], inner);
    return [row === rows - 1 ? ink(corner.padStart(inner)) : ' '.repeat(inner)];
  };
  const half = '─'.repeat((inner - 1) / 2);
  return [
    [toned(edge, `╭${'─'.repeat(inner)}╮`)],
    ...range(rows).map((row) => [toned(edge, '│'), ...printOn(row), toned(edge, '│')]),
    [toned(edge, `╰${half}`), isSelected ? toned('key', '^') : toned(edge, '─'), toned(edge, `${half}╯`)],
  ];
}

interface FacesProps {
  readonly cards: readonly Card[];
  readonly selected: number;
  readonly size: Size;
  onSelect(index: number): void;
}

function arrange(count: number, { width, height }: Size): { face: Size; columns: number; rows: number } {
  const fit = (face: Size): { face: Size; columns: number; rows: number } => ({
    face,
    columns: Math.floor((width + 1) / (face.width + 1)),
    rows: Math.floor(height / face.height),
  });
  return (
    Object.values(FACES)
      .map(fit)
      .find(({ columns, rows }) => columns * rows >= Math.max(1, count)) ?? fit(FACES.small)
  );
}

/** The rows that `Faces` takes for some cards, out of those it may use. */
export function facesHeight(count: number, size: Size): number {
  const { face, columns, rows } = arrange(count, size);
  return face.height * Math.min(rows, Math.max(1, Math.ceil(count / columns)));
}

/** A hand as clickable cards, as large as will fit. If even small ones do not, it turns by pages. */
export function Faces({ cards, selected, size, onSelect }: FacesProps): ReactNode {
  const { face, columns, rows } = arrange(cards.length, size);
  const start = pageStart(cards.length, selected, columns * rows);
  return (
    <Box
      flexWrap="wrap"
      flexShrink={0}
      columnGap={1}
      width={size.width}
      height={facesHeight(cards.length, size)}
    >
      {cards.slice(start, start + columns * rows).map((card, place) => (
        <Clickable
          key={place}
          onClick={() => onSelect(start + place)}
          lines={faceLines(card, face, start + place === selected)}
        />
      ))}
    </Box>
  );
}
