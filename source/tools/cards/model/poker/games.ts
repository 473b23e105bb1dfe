import { at } from '#lib/list.ts';
import { type Card, rankOf } from '../playing-cards/card.ts';
import type { Category } from './hand-value.ts';
import { type RankSet, rankSet } from './rank-sets.ts';

/** The number of cards in a hand of draw poker. */
export const HAND_SIZE = 5;

/** The games, by the names that `--game` takes. */
export const GAME_IDS = ['jacks', 'bonus', 'double-bonus', 'double-double-bonus', 'deuces'] as const;

/** One of the games. */
export type GameId = (typeof GAME_IDS)[number];

/** Poker's categories, and the one that takes a wild card to make. */
export type WildCategory = Category | 'five of a kind';

/** One line of a pay table. A hand lands on the first line whose conditions it meets. */
export interface Line {
  readonly name: string;
  readonly category?: WildCategory;
  /** The ranks that the matching cards may have, in a category with one set of them. */
  readonly ranks?: RankSet;
  /** The ranks that the odd card beside four of a kind may have. */
  readonly kickers?: RankSet;
  /** The exact number of wild cards. */
  readonly wilds?: number;
}

/** A pay table that is common in casinos. */
export interface CommonTable {
  readonly pays: readonly number[];
  /** What players call it, where that is not its pays for the full house and the flush. */
  readonly nickname?: string;
}

/** A game of video poker with one pay table. */
export interface Game {
  readonly id: GameId;
  readonly title: string;
  readonly wildRanks: RankSet;
  /** The paying lines, best first. */
  readonly lines: readonly Line[];
  /** What each line returns for one coin. */
  readonly pays: readonly number[];
  /** The game's common tables, its default first. */
  readonly tables: readonly CommonTable[];
}

const plain = (category: WildCategory): Line => ({ name: category, category });
const fours = (name: string, ranks: string, kickers?: string): Line => ({
  name,
  category: 'four of a kind',
  ranks: rankSet(ranks),
  kickers: kickers === undefined ? undefined : rankSet(kickers),
});

const FULL_HOUSE_TO_THREE = (['full house', 'flush', 'straight', 'three of a kind'] as const).map(plain);

const jacksLines = (fourOfAKind: readonly Line[]): Line[] => [
  plain('royal flush'),
  plain('straight flush'),
  ...fourOfAKind,
  ...FULL_HOUSE_TO_THREE,
  plain('two pair'),
  { name: 'jacks or better', category: 'pair', ranks: rankSet('JQKA') },
];

const BONUS_FOURS = [fours('four aces', 'A'), fours('four 2s-4s', '234'), fours('four 5s-Ks', '56789TJQK')];

// Most tables of a game differ only in the pays of the full house and the flush.
const tablesOf = (above: number[], variants: number[][], below: number[]): CommonTable[] =>
  variants.map((middle) => ({ pays: [...above, ...middle, ...below] }));

const DEFINITIONS: Readonly<Record<GameId, Omit<Game, 'id' | 'pays'>>> = {
  jacks: {
    title: 'Jacks or Better',
    wildRanks: 0,
    lines: jacksLines([plain('four of a kind')]),
    tables: tablesOf(
      [800, 50, 25],
      [
        [9, 6],
        [9, 5],
        [8, 6],
        [8, 5],
        [7, 5],
        [6, 5],
      ],
      [4, 3, 2, 1],
    ),
  },
  bonus: {
    title: 'Bonus Poker',
    wildRanks: 0,
    lines: jacksLines(BONUS_FOURS),
    tables: tablesOf(
      [800, 50, 80, 40, 25],
      [
        [8, 5],
        [7, 5],
        [6, 5],
      ],
      [4, 3, 2, 1],
    ),
  },
  'double-bonus': {
    title: 'Double Bonus',
    wildRanks: 0,
    lines: jacksLines(BONUS_FOURS),
    tables: tablesOf(
      [800, 50, 160, 80, 50],
      [
        [10, 7],
        [9, 7],
        [10, 6],
        [9, 6],
      ],
      [5, 3, 1, 1],
    ),
  },
  'double-double-bonus': {
    title: 'Double Double Bonus',
    wildRanks: 0,
    lines: jacksLines([
      fours('four aces with 2-4', 'A', '234'),
      fours('four 2s-4s with A-4', '234', 'A234'),
      ...BONUS_FOURS,
    ]),
    tables: tablesOf(
      [800, 50, 400, 160, 160, 80, 50],
      [
        [9, 6],
        [10, 6],
        [9, 5],
        [8, 5],
        [7, 5],
      ],
      [4, 3, 1, 1],
    ),
  },
  deuces: {
    title: 'Deuces Wild',
    wildRanks: rankSet('2'),
    lines: [
      { name: 'natural royal flush', category: 'royal flush', wilds: 0 },
      { name: 'four deuces', wilds: 4 },
      { name: 'wild royal flush', category: 'royal flush' },
      plain('five of a kind'),
      plain('straight flush'),
      plain('four of a kind'),
      ...FULL_HOUSE_TO_THREE,
    ],
    tables: [
      { nickname: 'Full Pay', pays: [800, 200, 25, 15, 9, 5, 3, 2, 2, 1] },
      { nickname: 'Not So Ugly', pays: [800, 200, 25, 16, 10, 4, 4, 3, 2, 1] },
      { nickname: 'Illinois', pays: [800, 200, 25, 15, 9, 4, 4, 3, 2, 1] },
      { nickname: '20/12/10', pays: [800, 200, 20, 12, 10, 4, 4, 3, 2, 1] },
      { nickname: 'Colorado', pays: [800, 200, 25, 16, 13, 4, 3, 2, 2, 1] },
    ],
  },
};

/** A game with some pays, one for each of its lines, or with its default table. */
export function gameOf(id: GameId, pays?: readonly number[]): Game {
  const definition = DEFINITIONS[id];
  return { ...definition, id, pays: pays ?? at(definition.tables, 0).pays };
}

/** 9/6 Jacks or Better. */
export const DEFAULT_GAME: Game = gameOf('jacks');

/** The ranks whose pair pays. Deuces Wild has none. */
export function highRanks({ lines }: Game): RankSet {
  return lines.find(({ category }) => category === 'pair')?.ranks ?? 0;
}

/** Whether a card is wild in a game. */
export function isWild({ wildRanks }: Game, card: Card): boolean {
  return (wildRanks & (1 << rankOf(card))) !== 0;
}
