import { at } from '#lib/list.ts';
import { nextBelow, type Random } from '#lib/random.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { type Deal, dealHand, type Origin } from './deal.ts';
import { disguise, type MistakeBook, nextMistake } from './mistakes.ts';
import type { Card } from './playing-cards/card.ts';
import type { Game } from './poker/games.ts';
import { holdName } from './poker/hold-names.ts';
import { rankHolds } from './poker/rank-holds.ts';
import { runnerUp, SLIGHT_COST } from './verdict.ts';

/** The ways that practice can choose its hands. The first is ordinary practice. */
export const DRILLS = ['fair', 'mixed', 'mistakes', 'close'] as const;

/** One of the ways. */
export type Drill = (typeof DRILLS)[number];

/** What each drill deals, in a few words. */
export const DRILL_NAMES: Readonly<Record<Drill, string>> = {
  fair: 'fair deals',
  mixed: 'fair deals and past mistakes',
  mistakes: 'only your mistakes',
  close: 'only close decisions',
};

/** What practice deals from. Drills have their own stream, so that they never change which fair hands come. */
export interface Shoe {
  readonly fair: Random;
  readonly drill: Random;
  /** The rules that decided the last few close hands, the latest first. A rule is the name of the best hold. */
  readonly closeRules: readonly string[];
}

/** A hand, and the shoe after dealing it. */
export interface Dealt {
  readonly deal: Deal;
  readonly shoe: Shoe;
}

/** The close hands that a rule sits out. One that you miss is back sooner, but has at most one hand in six. */
const RESTS = { missed: 5, other: 7 };

/** The shuffles to look through. The common tables need far fewer, but an edited one may have no close hand at all. */
const TRIES = { missed: 60, other: 300 };

/** Deals the next fair hand. */
export function dealFair(shoe: Shoe): Dealt {
  const [deal, fair] = dealHand(shoe.fair, 'fair');
  return { deal, shoe: { ...shoe, fair } };
}

function dealDisguised(hand: readonly Card[], origin: Origin, shoe: Shoe): Dealt {
  const [disguised, random] = disguise(hand, shoe.drill);
  const [deal, drill] = dealHand(random, origin, disguised);
  return { deal, shoe: { ...shoe, drill } };
}

interface CloseHand {
  readonly hand: readonly Card[];
  readonly rule: string;
  readonly random: Random;
}

/** The close hands among some shuffles that all start with the `given` cards. */
function* closeHands(
  game: Game,
  given: readonly Card[],
  tries: number,
  source: Random,
): Generator<CloseHand> {
  let random = source;
  for (let tried = 0; tried < tries; tried++) {
    const [{ hand }, next] = dealHand(random, 'close', given);
    random = next;
    const holds = rankHolds(game, hand);
    const [best, second] = [at(holds, 0), runnerUp(holds)];
    if (second && best.ev - second.ev < SLIGHT_COST) yield { hand, rule: holdName(game, best.cards), random };
  }
}

/** A close hand under the rule of one of your mistakes, or else under a rule that has had its rest. */
function findClose(
  game: Game,
  { mistakes }: MistakeBook,
  { drill, closeRules }: Shoe,
): CloseHand | undefined {
  const restOf = (rule: string): number =>
    closeRules.includes(rule) ? closeRules.indexOf(rule) : RESTS.other;
  const [pick, random] = nextBelow(drill, Math.max(1, mistakes.length));
  const mistake = mistakes[pick];
  if (mistake) {
    // A rare rule would seldom come by chance, so the hand is dealt round the hold that was missed.
    const { cards } = at(rankHolds(game, mistake.hand), 0);
    const rule = holdName(game, cards);
    if (restOf(rule) >= RESTS.missed)
      for (const close of closeHands(game, cards, TRIES.missed, random))
        if (close.rule === rule) return close;
  }
  let longestRested: CloseHand | undefined;
  for (const close of closeHands(game, [], TRIES.other, random)) {
    if (restOf(close.rule) === RESTS.other) return close;
    if (!longestRested || restOf(close.rule) > restOf(longestRested.rule)) longestRested = close;
  }
  return longestRested;
}

/** Deals the next hand of a drill, or says why it has none. */
export function dealDrill(drill: Drill, game: Game, book: MistakeBook, shoe: Shoe): Result<Dealt> {
  if (drill === 'close') {
    const close = findClose(game, book, shoe);
    if (!close) return fail(`These pays gave no close decision in ${TRIES.other} deals.`);
    const closeRules = [close.rule, ...shoe.closeRules].slice(0, RESTS.other);
    return ok(dealDisguised(close.hand, 'close', { ...shoe, drill: close.random, closeRules }));
  }
  const mistake = nextMistake(book);
  if (mistake && (drill === 'mistakes' || (drill === 'mixed' && mistake.due <= book.hands)))
    return ok(dealDisguised(mistake.hand, 'mistake', shoe));
  return drill === 'mistakes' ? fail('No mistakes are waiting in this game.') : ok(dealFair(shoe));
}
