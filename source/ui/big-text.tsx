import { type ReactNode, useCallback, useContext } from 'react';
import { range } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { Canvas, type Surface } from './canvas.tsx';
import { shortened } from './cells.ts';
import { DisplayContext } from './room.ts';
import { paint, styled, type Tone } from './theme.ts';

/** How many pixels high the large letters are. */
const FONT_HEIGHT = 5;

/** The large letters, each as its rows of pixels from the top. */
export const FONT: Readonly<Record<string, string>> = {
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '#### #... ###. #... ####',
  F: '#### #... ###. #... #...',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '...# ...# ...# #..# .##.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '### .#. .#. .#. .#.',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#.# #.# .#. #.# #.#',
  Y: '#.# #.# .#. .#. .#.',
  Z: '### ..# .#. #.. ###',
  ' ': '. . . . .',
  '.': '. . . . #',
  ',': '.. .. .. .# #.',
  ':': '. # . # .',
  '!': '# # # . #',
  '?': '##. ..# .#. ... .#.',
  '%': '#.# ..# .#. #.. #.#',
  '-': '.. .. ## .. ..',
  '–': '... ... ### ... ...',
  '↑': '..#.. .###. #.#.# ..#.. ..#..',
  '↓': '..#.. ..#.. #.#.# .###. ..#..',
};

const LARGEST_SCALE = 4;

/** Text in large letters, as unstyled rows, at the largest scale that fits. Nothing if none does, or a letter is missing. */
export function bigRows(text: string, { width, height }: Size, hasBlocks = true): string[] | undefined {
  const glyphs = [...text.toUpperCase()].map((letter) => FONT[letter]?.split(' '));
  if (glyphs.includes(undefined)) return undefined;
  const pixels = range(FONT_HEIGHT).map((y) => glyphs.map((glyph) => glyph?.[y]).join('.'));
  const columns = pixels[0]?.length ?? 0;
  const largest = Math.floor(Math.min(LARGEST_SCALE, width / columns, (2 * height) / FONT_HEIGHT));
  // An odd scale ends its pixels in the middle of a cell.
  const scale = hasBlocks ? largest : largest - (largest % 2);
  if (scale < 1) return undefined;
  const isSet = (x: number, y: number): number => Number(pixels[Math.floor(y / scale)]?.[x] === '#');
  return range(Math.ceil((FONT_HEIGHT * scale) / 2)).map((row) =>
    range(columns)
      .map((x) => ' ▀▄█'.charAt(isSet(x, 2 * row) + 2 * isSet(x, 2 * row + 1)).repeat(scale))
      .join(''),
  );
}

/** What stands for the smallest large letters where there are no half blocks: spaced capitals on a solid band. */
function bannerRows(text: string, width: number): string[] {
  const letters = shortened(` ${[...text.toUpperCase()].join(' ')} `, width);
  const margin = ' '.repeat(letters.length);
  return [margin, letters, margin].map((row) => styled({ isInverse: true }, row));
}

interface BigTextProps {
  readonly text: string;
  readonly tone?: Tone;
  /** 3 rows hold the smallest large letters, and 5 and 8 the next sizes. */
  readonly minHeight?: number;
  readonly grow?: boolean;
  readonly isCentred?: boolean;
  /** What to print where large letters do not fit; the text itself unless given. */
  readonly otherwise?: string;
}

/** Text as large as its room allows. */
export function BigText({
  text,
  tone = 'strong',
  minHeight = 3,
  grow = false,
  isCentred = true,
  otherwise = text,
}: BigTextProps): ReactNode {
  const { hasBlocks } = useContext(DisplayContext);
  const draw = useCallback(
    (surface: Surface) => {
      const rows =
        bigRows(text, surface, hasBlocks) ?? (bigRows(text, surface) && bannerRows(text, surface.width));
      return (rows ?? [shortened(otherwise, surface.width)]).map(paint[tone]);
    },
    [text, tone, otherwise, hasBlocks],
  );
  return <Canvas draw={draw} minHeight={minHeight} grow={grow} isCentred={isCentred} />;
}
