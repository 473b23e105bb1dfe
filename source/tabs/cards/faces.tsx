import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../lib/size.ts';
import type { Card } from '../../models/playing-cards/card.ts';
import { Clickable } from '../../ui/clickable.tsx';
import { pageStart } from '../../ui/layout.ts';
import { FACES, faceLines } from './face.ts';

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
