import { at } from '#lib/list.ts';
import { type Card, FULL_DECK, JOKER, JOKER_RANK, rankOf } from '../playing-cards/card.ts';
import type { WildCategory } from './categories.ts';
import { type RankSet, rankSet } from './rank-sets.ts';

/** The number of cards in a hand of draw poker. */
export const HAND_SIZE = 5;

/** One line of a pay table. A hand lands on the first line whose conditions it meets. */
export interface Line {
  readonly name: string;
  readonly category?: WildCategory;
  /** The ranks that the matching cards may have, such as jacks to aces for a pair that pays. */
  readonly ranks?: RankSet;
  /** The ranks that the odd card beside four of a kind, or beside four wild cards, may have. */
  readonly kickers?: RankSet;
  /** The exact number of wild cards. */
  readonly wilds?: number;
}

/** A pay table that is common in casinos. */
export interface CommonTable {
  /** What players call it: `9/6`, `Not So Ugly`. */
  readonly name: string;
  readonly pays: readonly number[];
  /** A short name that `--game` takes for it. */
  readonly alias?: string;
}

/** The rules of a game of video poker. */
interface Rules {
  readonly title: string;
  /** The short name that players use. */
  readonly alias: string;
  /** The cards that each hand is dealt from. */
  readonly deck: readonly Card[];
  /** The rank whose cards are wild, as a set of one, or the empty set. */
  readonly wildRanks: RankSet;
  /** The paying lines, best first. The first is the royal flush with no wild card. */
  readonly lines: readonly Line[];
  /** The lines whose pays name a table, as the full house and the flush do in `9/6`. */
  readonly namedBy: readonly WildCategory[];
  /** The game's common tables, its default first. */
  readonly tables: readonly CommonTable[];
}

/** A game with one pay table. */
export interface Game extends Rules {
  readonly id: GameId;
  /** What each line returns for one coin. Only the royal's may have a fraction, which is a fifth of its meter. */
  readonly pays: readonly number[];
  /** While fewer than five coins are played, what the royal would pay for each of five. */
  readonly fullBetRoyal?: number | undefined;
}

/** What the games of one family have in common. */
type Family = Pick<Rules, 'deck' | 'wildRanks' | 'lines' | 'namedBy'>;

const plain = (category: WildCategory): Line => ({ name: category, category });
const fours = (name: string, ranks: string, kickers?: string): Line => ({
  name,
  category: 'four of a kind',
  ranks: rankSet(ranks),
  kickers: kickers === undefined ? undefined : rankSet(kickers),
});
const fives = (name: string, ranks: string): Line => ({ ...fours(name, ranks), category: 'five of a kind' });

const FULL_HOUSE_TO_THREE = (['full house', 'flush', 'straight', 'three of a kind'] as const).map(plain);
const BONUS_FOURS = [fours('four aces', 'A'), fours('four 2s-4s', '234'), fours('four 5s-Ks', '56789TJQK')];
const KICKER_FOURS = [fours('four aces with 2-4', 'A', '234'), fours('four 2s-4s with A-4', '234', 'A234')];

const JACKS_OR_BETTER: Line = { name: 'jacks or better', category: 'pair', ranks: rankSet('JQKA') };
const NATURAL_ROYAL: Line = { name: 'natural royal flush', category: 'royal flush', wilds: 0 };
const WILD_ROYAL: Line = { name: 'wild royal flush', category: 'royal flush' };

const jacksRules = (fourOfAKind: readonly Line[], highPair: Line = JACKS_OR_BETTER): Family => ({
  deck: FULL_DECK,
  wildRanks: 0,
  namedBy: ['full house', 'flush'],
  lines: [
    plain('royal flush'),
    plain('straight flush'),
    ...fourOfAKind,
    ...FULL_HOUSE_TO_THREE,
    plain('two pair'),
    highPair,
  ],
});

const deucesRules = (aboveFourDeuces: Line[], fiveOfAKind: Line[]): Family => ({
  deck: FULL_DECK,
  wildRanks: rankSet('2'),
  namedBy: ['full house', 'flush'],
  lines: [
    NATURAL_ROYAL,
    ...aboveFourDeuces,
    { name: 'four deuces', wilds: 4 },
    WILD_ROYAL,
    ...fiveOfAKind,
    plain('straight flush'),
    plain('four of a kind'),
    ...FULL_HOUSE_TO_THREE,
  ],
});

// Most tables of a game differ only in a few neighbouring pays, which are also their name. `above` and `below`
// are the pays that they share.
const tablesOf = (above: number[], names: string, below: number[]): CommonTable[] =>
  names.split(' ').map((name) => ({ name, pays: [...above, ...name.split('/').map(Number), ...below] }));

const DEFINITIONS = {
  jacks: {
    title: 'Jacks or Better',
    alias: 'job',
    ...jacksRules([plain('four of a kind')]),
    tables: tablesOf([800, 50, 25], '9/6 9/5 8/6 8/5 7/5 6/5', [4, 3, 2, 1]),
  },
  bonus: {
    title: 'Bonus Poker',
    alias: 'bp',
    ...jacksRules(BONUS_FOURS),
    tables: tablesOf([800, 50, 80, 40, 25], '8/5 7/5 6/5', [4, 3, 2, 1]),
  },
  'bonus-deluxe': {
    title: 'Bonus Deluxe',
    alias: 'bpd',
    ...jacksRules([plain('four of a kind')]),
    tables: tablesOf([800, 50, 80], '9/6 9/5 8/6 8/5 7/5 6/5', [4, 3, 1, 1]),
  },
  'double-bonus': {
    title: 'Double Bonus',
    alias: 'db',
    ...jacksRules(BONUS_FOURS),
    tables: tablesOf([800, 50, 160, 80, 50], '10/7/5 9/7/5 10/6/5 9/6/5 9/6/4', [3, 1, 1]),
  },
  'double-double-bonus': {
    title: 'Double Double Bonus',
    alias: 'ddb',
    ...jacksRules([...KICKER_FOURS, ...BONUS_FOURS]),
    tables: tablesOf([800, 50, 400, 160, 160, 80, 50], '9/6 10/6 9/5 8/5 7/5', [4, 3, 1, 1]),
  },
  'triple-double-bonus': {
    title: 'Triple Double Bonus',
    alias: 'tdb',
    ...jacksRules([...KICKER_FOURS, ...BONUS_FOURS]),
    tables: tablesOf([800, 50, 800, 400, 160, 80, 50], '9/7 9/6 9/5 8/5 7/5', [4, 2, 1, 1]),
  },
  deuces: {
    title: 'Deuces Wild',
    alias: 'dw',
    ...deucesRules([], [plain('five of a kind')]),
    tables: [
      { name: 'Full Pay', alias: 'fpdw', pays: [800, 200, 25, 15, 9, 5, 3, 2, 2, 1] },
      { name: 'Not So Ugly', alias: 'nsud', pays: [800, 200, 25, 16, 10, 4, 4, 3, 2, 1] },
      { name: 'Illinois', pays: [800, 200, 25, 15, 9, 4, 4, 3, 2, 1] },
      { name: '20/12/10', pays: [800, 200, 20, 12, 10, 4, 4, 3, 2, 1] },
      { name: 'Colorado', pays: [800, 200, 25, 16, 13, 4, 3, 2, 2, 1] },
    ],
  },
  'deuces-bonus': {
    title: 'Deuces Wild Bonus',
    alias: 'dwb',
    ...deucesRules(
      [{ name: 'four deuces with an ace', wilds: 4, kickers: rankSet('A') }],
      [fives('five aces', 'A'), fives('five 3s-5s', '345'), fives('five 6s-Ks', '6789TJQK')],
    ),
    tables: tablesOf([800, 400, 200, 25, 80, 40, 20], '9/4/4/3 13/4/3/3 10/4/3/3 12/4/3/2 10/4/3/2', [1, 1]),
  },
  joker: {
    title: 'Joker Poker',
    alias: 'jw',
    deck: [...FULL_DECK, JOKER],
    wildRanks: 1 << JOKER_RANK,
    namedBy: ['four of a kind', 'full house', 'flush'],
    lines: [
      NATURAL_ROYAL,
      plain('five of a kind'),
      WILD_ROYAL,
      plain('straight flush'),
      plain('four of a kind'),
      ...FULL_HOUSE_TO_THREE,
      plain('two pair'),
      { name: 'kings or better', category: 'pair', ranks: rankSet('KA') },
    ],
    tables: tablesOf([800, 200, 100, 50], '20/7/5 20/6/5 18/7/5 17/7/5 15/7/5 20/5/4', [3, 2, 1, 1]),
  },
  tens: {
    title: 'Tens or Better',
    alias: 'tob',
    ...jacksRules([plain('four of a kind')], {
      name: 'tens or better',
      category: 'pair',
      ranks: rankSet('TJQKA'),
    }),
    tables: tablesOf([800, 50, 25], '6/5', [4, 3, 2, 1]),
  },
} satisfies Record<string, Rules>;

/** A game, by the name that `--game` takes. */
export type GameId = keyof typeof DEFINITIONS;

/** All the games, in the order in which they are offered. */
export const GAME_IDS = Object.keys(DEFINITIONS) as readonly GameId[];

/** A game with some pays, one for each of its lines, or with its default table. */
export function gameOf(id: GameId, pays?: readonly number[]): Game {
  const definition: Rules = DEFINITIONS[id];
  return { ...definition, id, pays: pays ?? at(definition.tables, 0).pays };
}

/** 9/6 Jacks or Better. */
export const DEFAULT_GAME: Game = gameOf('jacks');

/** The ranks whose pair pays, which players call high cards. Deuces Wild has none. */
export function highRanks({ lines }: Game): RankSet {
  return lines.find(({ category }) => category === 'pair')?.ranks ?? 0;
}

/** The cards that are wild in a game. */
export function wildCards({ deck, wildRanks }: Game): Card[] {
  return deck.filter((card) => wildRanks & (1 << rankOf(card)));
}
