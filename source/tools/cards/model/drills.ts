import { at } from '#lib/list.ts';
import type { Random } from '#lib/random.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { type Deal, dealHand } from './deal.ts';
import { disguise, dueMistake, type MistakeBook, nextMistake } from './mistakes.ts';
import type { Game } from './poker/games.ts';
import { rankHolds } from './poker/rank-holds.ts';
import { runnerUp, SLIGHT_COST } from './verdict.ts';

/** The ways that practice can choose its hands. The first is ordinary practice. */
export const DRILLS = ['fair', 'mixed', 'mistakes', 'close'] as const;

/** One of the ways. */
export type Drill = (typeof DRILLS)[number];

/** What each drill deals, in a few words. */
export const DRILL_NAMES: Readonly<Record<Drill, string>> = {
  fair: 'fair deals',
  mixed: 'fair deals and due mistakes',
  mistakes: 'only your mistakes',
  close: 'only close decisions',
};

/** Practice's random streams. Drills have their own, so that they never change which fair hands come. */
export interface Streams {
  readonly fair: Random;
  readonly drill: Random;
}

/** A hand, and the streams after dealing it. */
export interface Dealt {
  readonly deal: Deal;
  readonly streams: Streams;
}

/** Why the drill of mistakes has nothing to deal. */
const NO_MISTAKES = 'No mistakes are waiting in this game.';

// The common tables have a close decision every few hands, but an edited one may have none at all.
const CLOSE_TRIES = 100;

/** Deals the next fair hand. */
export function dealFair(streams: Streams): Dealt {
  const [deal, fair] = dealHand(streams.fair, 'fair');
  return { deal, streams: { ...streams, fair } };
}

function dealClose(game: Game, streams: Streams): Result<Dealt> {
  let random = streams.drill;
  for (let tries = 0; tries < CLOSE_TRIES; tries++) {
    const [deal, drill] = dealHand(random, 'close');
    const holds = rankHolds(game, deal.hand);
    const second = runnerUp(holds);
    if (second && at(holds, 0).ev - second.ev < SLIGHT_COST)
      return ok({ deal, streams: { ...streams, drill } });
    random = drill;
  }
  return fail(`These pays gave no close decision in ${CLOSE_TRIES} deals.`);
}

/** Deals the next hand of a drill, or says why it has none. */
export function dealDrill(drill: Drill, game: Game, book: MistakeBook, streams: Streams): Result<Dealt> {
  if (drill === 'fair') return ok(dealFair(streams));
  if (drill === 'close') return dealClose(game, streams);
  const mistake = drill === 'mixed' ? dueMistake(book) : nextMistake(book);
  if (!mistake) return drill === 'mixed' ? ok(dealFair(streams)) : fail(NO_MISTAKES);
  const [hand, random] = disguise(mistake.hand, streams.drill);
  const [deal, next] = dealHand(random, 'mistake', hand);
  return ok({ deal, streams: { ...streams, drill: next } });
}
