import type { Sprite } from './picture.ts';

/*
 * The figures of the court cards, a letter a pixel: `y` gold, `s` skin, `k` black, `m` lips, `g` grey,
 * `h` hair, `e` green, `r` the robe, `b` its trim, and `.` the card itself.
 */

/** The ranks that have a figure. */
export type Court = 'J' | 'Q' | 'K';

type Figures = Readonly<Record<Court, Sprite>>;

const HEADS: Figures = {
  K: ['y.y.y', 'yyyyy', 'sksks', 'gsssg', 'rgggr', 'rrgrr'],
  Q: ['.y.y.', 'hyyyh', 'hkskh', 'hsssh', 'hsmsh', 'rryrr'],
  J: ['.rrry', 'rrrrr', 'hksks', 'hssss', '.sss.', 'brrrb'],
};

const SMALL: Figures = {
  K: [
    '.y.y.y.',
    '.yyyyy.',
    '.ybyby.',
    'gsssssg',
    'gsksksg',
    'gsssssg',
    '.ggmgg.',
    'rrgggrr',
    'rbrgrbr',
    'rbryrbr',
  ],
  Q: [
    '...y...',
    '.yybyy.',
    '.hhhhh.',
    'hhssshh',
    'hsksksh',
    'hsssssh',
    'hssmssh',
    'hhssshh',
    'hrysyrh',
    'rrryrrr',
  ],
  J: [
    '.....ee',
    '.rrrre.',
    'rrrrrrr',
    'ysssssy',
    'ysksksy',
    'ysssssy',
    '.ssmss.',
    '..sss..',
    'rrbbbrr',
    'rrryrrr',
  ],
};

const MEDIUM: Figures = {
  K: [
    '..y..y..y..',
    '..yy.y.yy..',
    '..yyyyyyy..',
    '..ybyryby..',
    '..gsssssg..',
    '.ggsksksgg.',
    '.ggsssssgg.',
    '.gggsssggg.',
    '..gggmggg..',
    '.rrgggggrr.',
    'rrbrgggrbrr',
    'rrbrrgrrbrr',
    'ryrbryrbryr',
    'rrrbyyybrrr',
  ],
  Q: [
    '.....y.....',
    '...y.b.y...',
    '...yyyyy...',
    '..hhhhhhh..',
    '.hhhssshhh.',
    '.hhskskshh.',
    '.hhssssshh.',
    '.hhssmsshh.',
    '.hhhssshhh.',
    'hhrrsssrrhh',
    'hrrysssyrrh',
    'rrrryyyrrrr',
    'rbrrrbrrrbr',
    'rbbrbybrbbr',
  ],
  J: [
    '........ee.',
    '...rrrree..',
    '..rrrrrrr..',
    '.bbbbbbbbb.',
    '..ysssssy..',
    '..ysksksy..',
    '.yysssssyy.',
    '.yyssmssyy.',
    '....sss....',
    '.rrbbsbbrr.',
    'rrrrbbbrrrr',
    'ryrrryrrryr',
    'rbrrrbrrrbr',
    'ryrrryrrryr',
  ],
};

/** The upper halves of the largest figures. The lower half is the same, turned round, as on a printed card. */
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
};

/** Whether a rank has a figure. */
export function isCourt(rank: string): rank is Court {
  return rank in HEADS;
}

/** The largest figure of a court card that fits some pixels, or else the smallest. */
export function courtFigure(rank: Court, width: number, height: number): Sprite {
  const half = HALVES[rank];
  const doubled = [...half, ...half.toReversed().map((row) => [...row].reverse().join(''))];
  const fits = (figure: Sprite): boolean => figure.length <= height && (figure[0]?.length ?? 0) <= width;
  return [doubled, MEDIUM[rank], SMALL[rank]].find(fits) ?? HEADS[rank];
}

/** The figures in plain characters, for a terminal without colour. The shorter cards take the top rows. */
export const COURT_SKETCHES: Readonly<Record<Court, readonly string[]>> = {
  K: ['\\^^^/', '(o o)', ' \\W/ ', '/|+|\\', '||+||'],
  Q: ['.vVv.', '(o o)', ') - (', '/\\o/\\', '|/ \\|'],
  J: [' ___/', '(o o)', ' \\-/ ', '/|:|\\', '||:||'],
};
