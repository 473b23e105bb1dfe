import { range } from '#lib/list.ts';
import { SUITS } from '../../playing-cards/card.ts';
import { type Game, HAND_SIZE } from '../games.ts';
import { matchedCategory, meetsRanks } from '../pay-lines.ts';
import { countRanks } from '../rank-sets.ts';
import { isOneRank, isOneSuit, isRoyal, isRun, isSuitedRun, only, type Test } from './conditions.ts';
import { addHighCardRules } from './high-card-rules.ts';
import type { Rule } from './rule.ts';
import { RuleList } from './rule-list.ts';
import { addWildRules } from './wild-rules.ts';

function addMadeHands(list: RuleList, { lines }: Game): void {
  const royal = lines.find(
    ({ category, wilds = list.wilds }) => category === 'royal flush' && wilds === list.wilds,
  );
  if (royal) list.staple(royal.name, HAND_SIZE, isRoyal);
  if (list.wilds > 0) list.staple('five of a kind', HAND_SIZE, isOneRank, [['10s or higher', only('TJQKA')]]);
  list.staple('straight flush', HAND_SIZE, isSuitedRun);
  for (const line of lines) {
    const fits: Test = ({ wilds, matches, ranks, paired }) =>
      matchedCategory(wilds, matches) === line.category && meetsRanks(line, paired, ranks & ~paired);
    if (line.kickers) list.staple(line.name, HAND_SIZE, fits);
  }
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
  const mostWilds = countRanks(game.wildRanks) * SUITS.length;
  return range(mostWilds + 1).flatMap((wilds) => {
    const list = new RuleList(wilds);
    addMadeHands(list, game);
    if (mostWilds > 0) addWildRules(list);
    else addHighCardRules(list, game);
    list.addFallback();
    return list.rules;
  });
}
