import { type Card, JOKER } from '../../model/playing-cards/card.ts';
import type { Sprite } from './picture.ts';

/*
 * The figures of the court cards and the joker, a letter a pixel: `y` gold, `s` skin, `k` black, `m` lips, `g` grey,
 * `h` hair, `e` green, `r` the robe, `b` its trim, and `.` the card itself.
 */

/** The ranks that have a figure, and the joker. */
export type Court = 'J' | 'Q' | 'K' | typeof JOKER;

type Figures = Readonly<Record<Court, Sprite>>;

/** For the smallest cards, which have no room for a face from `HALVES`. */
const HEADS: Figures = {
  K: ['y.y.y', 'yyyyy', 'sksks', 'gsssg', 'rgggr', 'rrgrr'],
  Q: ['.y.y.', 'hyyyh', 'hkskh', 'hsssh', 'hsmsh', 'rryrr'],
  J: ['.rrry', 'rrrrr', 'hksks', 'hssss', '.sss.', 'brrrb'],
  Jk: ['y.y.y', 'rrebb', 'sksks', 'smsms', '.sms.', 'rybyr'],
};

/** The upper halves of the figures. The lower half is the same, turned round, as on a printed card. */
const HALVES: Figures = {
  K: [
    '.....y..y..y...g.',
    '.....yy.y.yy...g.',
    '.....yyyyyyy...g.',
    '.....ybyryby...g.',
    '.....gsssssg...g.',
    '....ggsksksgg..g.',
    '....ggsssssgg..g.',
    '....gggsssggg.yyy',
    '.....gggmggg...s.',
    '..rrrbgggggbrrrs.',
    '.rryrrbgggbrryrr.',
    'rryryrrbgbrryryrr',
    'rrryrrrbybrrryrrr',
  ],
  Q: [
    '........y........',
    '......y.b.y......',
    '......yyyyy......',
    '.....hhhhhhh...m.',
    '....hhhssshhh.mym',
    '....hhskskshh..m.',
    '....hhssssshh..e.',
    '....hhssmsshh.ee.',
    '....hhhssshhh..e.',
    '..rhhrrsssrrhhrs.',
    '.rrhrrysssyrrhrr.',
    'rrbrrrryyyrrrrbrr',
    'rbybrrrrbrrrrbybr',
  ],
  J: [
    '...........ee..g.',
    '......rrrree..ggg',
    '.....rrrrrrr..gh.',
    '....bbbbbbbbb..h.',
    '.....ysssssy...h.',
    '.....ysksksy...h.',
    '....yysssssyy..h.',
    '....yyssmssyy..h.',
    '.......sss.....s.',
    '..rrrrbbsbbrrrrs.',
    '.rryrrrbbbrrryrr.',
    'rrrbrrrryrrrrbrrr',
    'rrryrrrrbrrrryrrr',
  ],
  Jk: [
    '........y........',
    '...rrr..e..bbb...',
    '..rrrrreeebbbbb..',
    '..y..rreeebb..y..',
    '.....yyyyyyy.....',
    '.....sskskss.....',
    '.....sssssss.....',
    '.....smsssms.....',
    '......smmms......',
    '...eeeessseeee...',
    '.eeereeeeeeebeee.',
    '.yrrryreeebybbby.',
    'rrrrrrrrybbbbbbbb',
  ],
};

/** The figure that a card shows, if it has one. */
export function courtOf(card: Card): Court | undefined {
  const figure = card === JOKER ? JOKER : card.charAt(0);
  return figure in HEADS ? (figure as Court) : undefined;
}

/** The rows of a figure from its crown to its collar. */
const FACE_ROWS = 10;

/** As much of a court card's figure as fits some pixels, from the top and round the middle. */
export function courtFigure(rank: Court, width: number, height: number): Sprite {
  if (height < FACE_ROWS) return HEADS[rank];
  const half = HALVES[rank];
  const whole = [...half, ...half.toReversed().map((row) => [...row].reverse().join(''))];
  return whole.slice(0, height).map((row) => {
    const margin = Math.max(0, row.length - width) / 2;
    return row.slice(margin, row.length - margin);
  });
}

/** The figures in plain characters, for a terminal without colour. The shorter cards take the top rows. */
export const COURT_SKETCHES: Readonly<Record<Court, readonly string[]>> = {
  K: ['\\^^^/', '(o o)', ' \\W/ ', '/|+|\\', '||+||'],
  Q: ['.vVv.', '(o o)', ') - (', '/\\o/\\', '|/ \\|'],
  J: [' ___/', '(o o)', ' \\-/ ', '/|:|\\', '||:||'],
  Jk: ['o\\o/o', '(^ ^)', ' \\U/ ', 'vVvVv', '|<o>|'],
};
