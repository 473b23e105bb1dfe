import { at } from '#lib/list.ts';
import { type Card, suitOf } from '../../model/playing-cards/card.ts';
import type { Sprite } from './picture.ts';

// Each list has clubs, diamonds, hearts and spades, with `p` for a pixel of the suit's colour.
const SMALL_SUITS: readonly Sprite[] = [
  ['.ppp.', '.ppp.', 'pp.pp', 'ppppp', '..p..'],
  ['..p..', '.ppp.', 'ppppp', '.ppp.', '..p..'],
  ['pp.pp', 'ppppp', 'ppppp', '.ppp.', '..p..'],
  ['..p..', '.ppp.', 'ppppp', 'ppppp', '..p..'],
];

const MEDIUM_SUITS: readonly Sprite[] = [
  ['..ppp..', '..ppp..', 'pp.p.pp', 'ppppppp', 'pp.p.pp', '...p...', '..ppp..'],
  ['...p...', '..ppp..', '.ppppp.', 'ppppppp', '.ppppp.', '..ppp..', '...p...'],
  ['.pp.pp.', 'ppppppp', 'ppppppp', 'ppppppp', '.ppppp.', '..ppp..', '...p...'],
  ['...p...', '..ppp..', '.ppppp.', 'ppppppp', 'ppppppp', '...p...', '..ppp..'],
];

// Only the left halves, up to the middle column, since a suit is the same on both sides.
const LARGE_HALVES: readonly string[] = [
  '.....pp ....ppp ....ppp ....ppp .ppp.pp ppppppp ppppppp ppppppp .ppp..p ......p .....pp ....ppp',
  '......p .....pp ....ppp ...pppp ..ppppp .pppppp .pppppp ..ppppp ...pppp ....ppp .....pp ......p',
  '..ppp.. .ppppp. ppppppp ppppppp ppppppp ppppppp .pppppp ..ppppp ...pppp ....ppp .....pp ......p',
  '......p .....pp ....ppp ..ppppp .pppppp ppppppp ppppppp ppppppp .ppp..p ......p .....pp ....ppp',
];

/** A card's suit as a picture of five pixels by five. */
export function smallSuit(card: Card): Sprite {
  return at(SMALL_SUITS, suitOf(card));
}

/** The largest picture of a card's suit that fits a width, for an ace. */
export function aceSuit(card: Card, width: number): Sprite {
  const large = at(LARGE_HALVES, suitOf(card))
    .split(' ')
    .map((half) => half + [...half].reverse().slice(1).join(''));
  return (
    [large, at(MEDIUM_SUITS, suitOf(card))].find((suit) => at(suit, 0).length <= width) ?? smallSuit(card)
  );
}

/** The pips in each row of a card from the top, by its rank, where there is room for five rows or for seven. */
const PIP_ROWS: Readonly<Record<string, readonly [five: string, seven: string]>> = {
  A: ['00100', '0001000'],
  2: ['10001', '1000001'],
  3: ['10101', '1001001'],
  4: ['20002', '2000002'],
  5: ['20102', '2001002'],
  6: ['20202', '2002002'],
  7: ['21202', '2102002'],
  8: ['21212', '2102012'],
  9: ['22122', '2021202'],
  T: ['22222', '2120212'],
};

/**
 * The places of a card's pips, from -1 to 1 about its middle, given the rows that it has for them.
 * With under five rows there is one pip.
 */
export function pipPlaces(card: Card, rows: number): { across: number; down: number }[] {
  const layout = PIP_ROWS[card.charAt(0)]?.[rows < 7 ? 0 : 1];
  if (!layout || rows < 5) return [{ across: 0, down: 0 }];
  return [...layout].flatMap((count, row) =>
    at([[], [0], [-1, 1]], Number(count)).map((across) => ({
      across,
      down: (2 * row) / (layout.length - 1) - 1,
    })),
  );
}
