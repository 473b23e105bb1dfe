import { range } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import { type Card, isRed, rankLabel, suitSymbol } from '../../models/playing-cards/card.ts';
import { centred, type Line, textOf, toned } from '../../ui/line.ts';
import type { Tone } from '../../ui/theme.ts';

/** The sizes that a card is drawn at, the largest first. */
export const FACES = {
  giant: { width: 21, height: 15 },
  huge: { width: 15, height: 11 },
  large: { width: 11, height: 7 },
  medium: { width: 7, height: 5 },
  small: { width: 5, height: 4 },
} as const satisfies Record<string, Size>;

/** The pips in each row of a printed card, from the top to the bottom. */
const PIP_ROWS: Record<string, readonly number[]> = {
  2: [1, 0, 0, 0, 0, 0, 1],
  3: [1, 0, 0, 1, 0, 0, 1],
  4: [2, 0, 0, 0, 0, 0, 2],
  5: [2, 0, 0, 1, 0, 0, 2],
  6: [2, 0, 0, 2, 0, 0, 2],
  7: [2, 1, 0, 2, 0, 0, 2],
  8: [2, 1, 0, 2, 0, 1, 2],
  9: [2, 0, 2, 1, 2, 0, 2],
  10: [2, 1, 2, 0, 2, 1, 2],
  A: [0, 0, 0, 1, 0, 0, 0],
};

const PICTURE_ROWS = 7;

/** Red for hearts and diamonds. */
export function suitTone(card: Card): Tone {
  return isRed(card) ? 'bad' : 'plain';
}

function courtPicture(card: Card, { width, height }: Size): string[] {
  const inner = width - 6;
  const middle = textOf(centred([`${suitSymbol(card)} ${rankLabel(card)} ${suitSymbol(card)}`], inner));
  const rows = range(height - 2).map((row) => (row === (height - 3) / 2 ? middle : '░'.repeat(inner)));
  return [`╭${'─'.repeat(inner)}╮`, ...rows.map((row) => `│${row}│`), `╰${'─'.repeat(inner)}╯`];
}

/** What is printed between the corners: the pips or a court card's frame, or just the suit on a small card. */
function picture(card: Card, size: Size): string[] {
  const { width, height } = size;
  const suit = suitSymbol(card);
  if (height < PICTURE_ROWS) return range(height).map((row) => (row === Math.floor(height / 2) ? suit : ''));
  const pips = PIP_ROWS[rankLabel(card)];
  if (!pips) return courtPicture(card, size);
  const drawn = ['', suit, suit + ' '.repeat(2 * Math.floor(width / 4) - 1) + suit];
  const rows = Array<string>(height).fill('');
  const middle = (height - 1) / 2;
  pips.forEach((count, row) => {
    // Rounding away from the middle keeps the top and the bottom alike.
    const offset = ((row - (PICTURE_ROWS - 1) / 2) * (height - 1)) / (PICTURE_ROWS - 1);
    rows[middle + Math.sign(offset) * Math.round(Math.abs(offset))] = drawn[count] ?? '';
  });
  return rows;
}

function edged(rows: readonly Line[], inner: number, edge: Tone, isSelected: boolean): Line[] {
  const half = '─'.repeat((inner - 1) / 2);
  return [
    [toned(edge, `╭${'─'.repeat(inner)}╮`)],
    ...rows.map((row) => [toned(edge, '│'), ...row, toned(edge, '│')]),
    [toned(edge, `╰${half}`), isSelected ? toned('key', '^') : toned(edge, '─'), toned(edge, `${half}╯`)],
  ];
}

/** A card's face. The selected one has an arrow in its bottom edge. */
export function faceLines(
  card: Card,
  { width, height }: Size,
  isSelected: boolean,
  edge: Tone = 'muted',
): Line[] {
  const inner = width - 2;
  const corner = inner > 5 ? rankLabel(card) + suitSymbol(card) : rankLabel(card);
  const middle = picture(card, { width: inner, height: Math.max(1, height - 4) });
  const print = [
    corner.padEnd(inner),
    ...middle.map((row) => textOf(centred([row], inner))),
    corner.padStart(inner),
  ];
  const rows = print.slice(0, height - 2).map((row) => [toned(isRed(card) ? 'loss' : 'strong', row)]);
  return edged(rows, inner, edge, isSelected);
}

/** The back of a card. */
export function backLines({ width, height }: Size): Line[] {
  const pattern = [' ', toned('accent', '▒'.repeat(width - 4)), ' '];
  return edged(Array<Line>(height - 2).fill(pattern), width - 2, 'muted', false);
}
