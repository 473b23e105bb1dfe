import { RANKS } from '../../playing-cards/card.ts';
import {
  AT_MOST_ONE_GAP,
  gaps,
  isInside,
  isOneRank,
  isOneSuit,
  isOutside,
  isRoyal,
  isRun,
  isSuitedRun,
  NO_ACE,
  only,
  type Qualifier,
} from './conditions.ts';
import type { RuleList } from './rule-list.ts';

/** Adds the rules for a game with wild deuces, but for made hands. */
export function addWildRules(list: RuleList): void {
  // A low run is weaker, since the two that it could use would have filled any other gap as well.
  const floors = (['4', '5', '6', '7'] as const).map(
    (floor): Qualifier => [`no card below ${floor}`, ({ lowest }) => lowest >= RANKS.indexOf(floor)],
  );
  const spreads = [gaps(0), AT_MOST_ONE_GAP];
  list.add('pair', 2, isOneRank);
  list.staple('4 to a royal flush', 4, isRoyal);
  list.add('3 to a royal flush', 3, isRoyal, [NO_ACE]);
  list.add('2 to a royal flush', 2, isRoyal, [
    NO_ACE,
    ['no ace or king', only('TJQ')],
    ['no ace or 10', only('JQK')],
  ]);
  for (const size of [4, 3, 2])
    list.add(`${size} to a straight flush`, size, isSuitedRun, [...spreads, NO_ACE], floors);
  for (const size of [4, 3]) list.add(`${size} to a flush`, size, isOneSuit);
  if (list.wilds > 0) list.add('4 to a straight', 4, isRun, spreads, floors);
  else {
    list.add('4 to an outside straight', 4, isOutside, floors);
    list.add('4 to an inside straight', 4, isInside, [NO_ACE, ...floors]);
  }
  // A progressive jackpot can make the chance of a natural royal worth more than a deuce.
  for (const size of list.wilds === 1 ? [4, 3] : [])
    list.addWithoutWilds(`${size} to a natural royal flush, throwing away one deuce`, size, isRoyal);
}
