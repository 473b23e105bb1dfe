import { at } from '#lib/list.ts';
import { memoize } from '#lib/memo.ts';
import type { Deal } from './deal.ts';
import type { Card } from './playing-cards/card.ts';
import { without } from './playing-cards/deck.ts';
import type { Game } from './poker/games.ts';
import { compareHolds, type Hold, rankHolds } from './poker/rank-holds.ts';

/** A mistake that gives up less than this, for one coin, is slight, and a decision that narrow is close. */
export const SLIGHT_COST = 0.05;

/** A hand of practice that has been drawn, with the game that it was played in. */
export interface Played {
  readonly game: Game;
  readonly deal: Deal;
}

/** How good a hold was. Any hold that ties with the best is best. */
export type Grade = 'best' | 'slight' | 'costly';

/** How a hold compares with the other 31. */
export interface Verdict extends Played {
  /** All 32, the best first. */
  readonly holds: readonly Hold[];
  readonly chosen: Hold;
  /** The chosen hold itself, if none is better. */
  readonly best: Hold;
  readonly grade: Grade;
  /** The average return given up, for one coin. */
  readonly cost: number;
}

/** The hold that keeps exactly these cards. */
export function findHold(holds: readonly Hold[], kept: readonly Card[]): Hold {
  const isMatch = ({ cards }: Hold): boolean =>
    cards.length === kept.length && without(cards, kept).length === 0;
  return at(holds, holds.findIndex(isMatch));
}

/** The best of the holds that are worth less than the first, unless all 32 tie. */
export function runnerUp(holds: readonly Hold[]): Hold | undefined {
  return holds.find((hold) => compareHolds(at(holds, 0), hold) > 0);
}

/** The grade of a hold that gives up so much. */
export function gradeOf(cost: number): Grade {
  if (cost === 0) return 'best';
  return cost < SLIGHT_COST ? 'slight' : 'costly';
}

/** Judges a hold by its average return, whatever the draw brought. */
export const judge: (played: Played) => Verdict = memoize(({ game, deal }: Played) => {
  const holds = rankHolds(game, deal.hand);
  const chosen = findHold(holds, deal.held);
  const cost = at(holds, 0).ev - chosen.ev;
  return { game, deal, holds, chosen, best: cost === 0 ? chosen : at(holds, 0), grade: gradeOf(cost), cost };
});
