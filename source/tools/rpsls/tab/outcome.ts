import { COLOURS, type Colour, paint, type Tone } from '#ui/theme.ts';
import type { Winner } from '../model/rules.ts';

/** The tone of each result. */
export const WINNER_TONES: Record<Winner, Tone> = { player: 'win', computer: 'loss', tie: 'caution' };

/** The colour of the frame around each result. */
export const WINNER_COLOURS: Record<Winner, Colour> = {
  player: COLOURS.green,
  computer: COLOURS.red,
  tie: COLOURS.amber,
};

const LETTERS: Record<Winner, string> = { player: 'W', computer: 'L', tie: 'T' };

/** A result as a coloured W, L or T. */
export function resultLetter(winner: Winner): string {
  return paint[WINNER_TONES[winner]](LETTERS[winner]);
}
