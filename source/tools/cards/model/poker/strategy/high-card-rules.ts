import { listChoices } from '#lib/text.ts';
import { type Game, highRanks } from '../games.ts';
import { inWords, ranksText } from '../hold-words.ts';
import { rankSet } from '../rank-sets.ts';
import {
  AN_ACE,
  AT_MOST_ONE_GAP,
  gaps,
  highCardCounts,
  isInside,
  isOneRank,
  isOneSuit,
  isOutside,
  isRoyal,
  isRun,
  isSuitedRun,
  NO_ACE,
  only,
  type Test,
} from './conditions.ts';
import type { RuleList } from './rule-list.ts';

// The high cards that charts single out, in families. A rule names a family's first member, its first two, and so on.
const FAMILIES = [
  'QJ KJ KQ',
  'KJ KQ',
  'KQ',
  'AJ AQ AK',
  'JT QT KT AT',
  'QT KT',
  'KT',
  'QJT KQJ',
  'KQJ',
  'QJ9',
  'KQJT',
  'AKQJ',
];

function addMatches(list: RuleList, game: Game): void {
  const high = highRanks(game);
  const allOf = (letters: string): Test => {
    const isAmong = only(letters);
    return (shape) => isOneRank(shape) && isAmong(shape);
  };
  list.add('three aces', 3, allOf('A'));
  list.add('three 2s, 3s or 4s', 3, allOf('234'));
  list.staple('high pair', 2, ({ paired }) => (paired & high) !== 0);
  list.staple('low pair', 2, ({ paired }) => (paired & ~high) !== 0);
  list.add('pair of aces', 2, allOf('A'));
  list.add('pair of kings', 2, allOf('K'));
  list.add('pair of 2s, 3s or 4s', 2, allOf('234'));
}

function addDraws(list: RuleList): void {
  list.staple('4 to a royal flush', 4, isRoyal);
  list.add('3 to a royal flush', 3, isRoyal, [NO_ACE, AN_ACE, ['no 10', only('JQKA')]]);
  list.staple('4 to a straight flush', 4, isSuitedRun, [gaps(0)]);
  list.add(
    '3 to a straight flush',
    3,
    isSuitedRun,
    [gaps(0), gaps(1), gaps(2), AT_MOST_ONE_GAP],
    highCardCounts(3),
  );
  list.add('4 to a flush', 4, isOneSuit, highCardCounts(4));
  list.add('3 to a flush', 3, isOneSuit, highCardCounts(3));
  list.add('4 to an outside straight', 4, isOutside, highCardCounts(4));
  list.add('4 to an inside straight', 4, isInside, highCardCounts(4));
  list.rare('3 to a straight', 3, isRun, [gaps(0), AT_MOST_ONE_GAP], highCardCounts(3));
  list.rare('2 to a straight flush', 2, isSuitedRun, [gaps(0), AT_MOST_ONE_GAP]);
  list.rare('2 to a flush', 2, isOneSuit, highCardCounts(2));
}

function addLooseCards(list: RuleList): void {
  list.add('one high card', 1, ({ highCards }) => highCards === 1);
  list.add('one ace', 1, only('A'));
  list.add('one 10', 1, only('T'));
  list.add('one jack', 1, only('J'));
  list.add('one jack or queen', 1, only('JQ'));
  list.add('one jack, queen or king', 1, only('JQK'));
  list.add('two suited high cards', 2, ({ isSuited, highCards }) => isSuited && highCards === 2, [NO_ACE]);
  for (const size of [2, 3]) {
    const fits: Test = ({ isSuited, highCards }) => !isSuited && highCards === size;
    list.add(inWords(size, 'unsuited high card'), size, fits, [NO_ACE]);
  }
}

function addFamily(list: RuleList, members: readonly string[]): void {
  members.forEach((member, index) => {
    const named = members.slice(0, index + 1).map(rankSet);
    const names = listChoices(named.map(ranksText));
    list.add(`suited ${names}`, member.length, ({ isSuited, ranks }) => isSuited && named.includes(ranks));
    list.add(`unsuited ${names}`, member.length, ({ isSuited, ranks }) => !isSuited && named.includes(ranks));
  });
}

/** Adds the rules for the games in which a high pair pays, but for made hands. */
export function addHighCardRules(list: RuleList, game: Game): void {
  addMatches(list, game);
  addDraws(list);
  addLooseCards(list);
  for (const family of FAMILIES) addFamily(list, family.split(' '));
}
