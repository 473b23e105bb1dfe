import { range } from '#lib/list.ts';
import { listChoices } from '#lib/text.ts';
import { RANK_NAMES, RANKS } from '../../playing-cards/card.ts';
import { type Game, HAND_SIZE, highRanks, type Line, wildCards } from '../games.ts';
import { DISCARD_EVERYTHING, inWords, ranksText, wildsText, withExtras } from '../hold-names.ts';
import { meetsRanks } from '../pay-lines.ts';
import { ACE, countRanks, rankSet } from '../rank-sets.ts';
import { type Qualifier, type Rule, RuleList, type Test } from './rule.ts';

const isOneRank: Test = ({ ranks }) => countRanks(ranks) === 1;
const isRun: Test = (shape) => shape.isRun;
const isOneSuit: Test = (shape) => shape.isSuited;
const isSuitedRun: Test = (shape) => shape.isSuited && shape.isRun;
const isRoyal: Test = (shape) => shape.isRoyal;
const isOutside: Test = (shape) => shape.isRun && shape.gaps === 0;
const isInside: Test = (shape) => shape.isRun && shape.gaps > 0;

/** The cards have only ranks among some letters: `JQK`. */
function only(letters: string): Test {
  const allowed = rankSet(letters);
  return ({ ranks }) => (ranks & ~allowed) === 0;
}

/** The cards are all of one rank, which is among some letters. */
function allOf(letters: string): Test {
  const isAmong = only(letters);
  return (shape) => isOneRank(shape) && isAmong(shape);
}

function gaps(count: number): Qualifier {
  return [inWords(count, 'gap'), (shape) => shape.gaps === count];
}

const AT_MOST_ONE_GAP: Qualifier = ['at most one gap', (shape) => shape.gaps <= 1];
const NO_ACE: Qualifier = ['no ace', ({ ranks }) => ranks < 1 << ACE];
const TENS_UP: Qualifier = ['10s or higher', only('TJQKA')];
const AN_ACE: Qualifier = ['including an ace', ({ ranks }) => ranks >= 1 << ACE];

/** Qualifiers for a draw of some size, by its number of high cards. */
function highCardCounts(size: number): Qualifier[] {
  return range(size + 1).flatMap((count): Qualifier[] => {
    const words = inWords(count, 'high card');
    const exactly: Qualifier = [words, ({ highCards }) => highCards === count];
    const atLeast: Qualifier = [`at least ${words}`, ({ highCards }) => highCards >= count];
    return count === 0 || count === size ? [exactly] : [atLeast, exactly];
  });
}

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

function addMatches(list: RuleList): void {
  const high = highRanks(list.game);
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

/** Adds the rules for hands with no wild card in a game where a high pair pays, apart from made hands. */
function addHighCardRules(list: RuleList): void {
  addMatches(list);
  addDraws(list);
  addLooseCards(list);
  for (const family of FAMILIES) addFamily(list, family.split(' '));
}

/** Adds the rule that keeps the wild cards and one other, which `words` describe. */
function addOneCard(list: RuleList, words: string, letters: string): void {
  const { game, wilds } = list;
  const name = wilds === 0 ? words.replace(/^an?/, 'one') : `${wildsText(game, wilds)} with ${words}`;
  const isAmong = allOf(letters);
  list.addAsNamed(name, wilds + 1, (shape) => shape.wilds === wilds && isAmong(shape));
}

/** Adds the rules for a game with wild cards in which five aces, 3s, 4s or 5s pay more than other fives. */
function addBonusRanks(list: RuleList): void {
  for (const [one, many, letters] of [
    ['an ace', 'aces', 'A'],
    ['a 3, 4 or 5', '3s-5s', '345'],
  ] as const) {
    addOneCard(list, one, letters);
    list.add(`pair of ${many}`, 2, allOf(letters));
    list.add(`three ${many}`, 3, allOf(letters));
  }
}

// A low draw fits fewer straights. Where deuces are wild, a two also adds nothing that it would not add anywhere.
const FLOORS = (['4', '5', '6', '7'] as const).map(
  (floor): Qualifier => [`no card below ${floor}`, ({ lowest }) => lowest >= RANKS.indexOf(floor)],
);
const SPREADS = [gaps(0), AT_MOST_ONE_GAP];

/** A progressive jackpot can make the chance of a natural royal worth more than a wild card. */
function addNaturalRoyalDraws(list: RuleList): void {
  const isNaturalRoyal: Test = (shape) => shape.wilds === 0 && shape.isRoyal;
  const thrown = wildsText(list.game, 1);
  for (const size of [4, 3])
    list.addAsNamed(`${size} to a natural royal flush, throwing away ${thrown}`, size, isNaturalRoyal);
}

/** Adds the rules for a game with wild cards in which no pair pays, apart from made hands. */
function addWildRules(list: RuleList): void {
  list.add('pair', 2, isOneRank);
  if (list.game.lines.some(({ ranks }) => ranks)) addBonusRanks(list);
  list.staple('4 to a royal flush', 4, isRoyal);
  list.add('3 to a royal flush', 3, isRoyal, [NO_ACE]);
  list.add('2 to a royal flush', 2, isRoyal, [
    NO_ACE,
    ['no ace or king', only('TJQ')],
    ['no ace or 10', only('JQK')],
  ]);
  for (const size of [4, 3, 2])
    list.add(`${size} to a straight flush`, size, isSuitedRun, [...SPREADS, NO_ACE], FLOORS);
  for (const size of [4, 3]) list.add(`${size} to a flush`, size, isOneSuit);
  if (list.wilds > 0) list.add('4 to a straight', 4, isRun, SPREADS, FLOORS);
  else {
    list.add('4 to an outside straight', 4, isOutside, FLOORS);
    list.add('4 to an inside straight', 4, isInside, [NO_ACE, ...FLOORS]);
  }
}

/** Adds the rules for hands with a wild card in a game where a high pair pays, apart from made hands. */
function addWildHighCardRules(list: RuleList): void {
  const { game, wilds } = list;
  const hasHighCard: Test = ({ highCards }) => highCards > 0;
  const withHighCard: Qualifier = ['at least one high card', hasHighCard];
  list.staple('4 to a royal flush', 4, isRoyal);
  list.add('3 to a royal flush', 3, isRoyal, [withHighCard, NO_ACE]);
  for (const size of [4, 3]) {
    list.add(
      `${size} to a straight flush`,
      size,
      isSuitedRun,
      [...SPREADS, gaps(2), ['at most two gaps', (shape) => shape.gaps <= 2]],
      [withHighCard, ...FLOORS],
    );
    list.add(`${size} to a flush`, size, isOneSuit, [withHighCard]);
    list.add(`${size} to a straight`, size, isRun, SPREADS, [withHighCard, ...FLOORS]);
  }
  const isWithHighCard: Test = (shape) => shape.wilds === wilds && hasHighCard(shape);
  list.addAsNamed(withExtras(game, 'high pair', wilds), wilds + 1, isWithHighCard, 'staple');
  // A card in the middle can be part of the most straights.
  for (const letters of ['56789T', '6789T', '789T', '678', '5', 'T', 'J']) {
    const ranks = RANK_NAMES.filter((_, rank) => rankSet(letters) & (1 << rank));
    addOneCard(list, `a ${listChoices(ranks)}`, letters);
  }
}

/** Adds the rules that keep five of a kind, or four of a kind with a kicker that pays more. */
function addBonusLine(list: RuleList, line: Line): void {
  const hasItsRanks: Test = ({ ranks, paired }) => meetsRanks(line, paired, ranks & ~paired);
  if (line.category === 'five of a kind' && list.wilds > 0) {
    const fits: Test = (shape) => isOneRank(shape) && hasItsRanks(shape);
    list.staple(line.name, HAND_SIZE, fits, line.ranks ? [] : [TENS_UP]);
  }
  if (line.category === 'four of a kind' && line.kickers) {
    list.staple(line.name, HAND_SIZE, (shape) => shape.counts.includes(4) && hasItsRanks(shape));
    // A kicker that pays enough is worth keeping while the fourth card is still to come.
    list.add(
      line.name.replace('four', 'three'),
      4,
      (shape) => shape.counts.includes(3) && hasItsRanks(shape),
    );
  }
}

function addMadeHands(list: RuleList): void {
  const { lines } = list.game;
  const royal = lines.find(
    ({ category, wilds = list.wilds }) => category === 'royal flush' && wilds === list.wilds,
  );
  if (royal) list.staple(royal.name, HAND_SIZE, isRoyal);
  list.staple('straight flush', HAND_SIZE, isSuitedRun);
  for (const line of lines) addBonusLine(list, line);
  list.staple('four of a kind', 4, isOneRank);
  list.staple(
    'full house',
    HAND_SIZE,
    ({ ranks, counts }) => countRanks(ranks) === 2 && Math.max(...counts) <= 3,
  );
  list.staple('flush', HAND_SIZE, isOneSuit);
  list.staple('straight', HAND_SIZE, isRun);
  list.staple('three of a kind', 3, isOneRank);
  if (list.wilds === 0) list.add('two pair', 4, ({ paired }) => countRanks(paired) === 2);
}

/** Every rule that a chart for a game may be made of. */
export function vocabularyOf(game: Game): Rule[] {
  const mostWilds = wildCards(game).length;
  return range(mostWilds + 1).flatMap((wilds) => {
    const list = new RuleList(game, wilds);
    addMadeHands(list);
    if (highRanks(game) === 0) addWildRules(list);
    else if (wilds === 0) addHighCardRules(list);
    else addWildHighCardRules(list);
    if (wilds === 1) addNaturalRoyalDraws(list);
    const fallback = wilds === 0 ? DISCARD_EVERYTHING : wildsText(game, wilds);
    list.addAsNamed(fallback, wilds, (shape) => shape.wilds === wilds, 'fallback');
    return list.rules;
  });
}
