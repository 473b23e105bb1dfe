import { at } from '#lib/list.ts';
import type { Round } from '../../rules.ts';
import type { Fade } from '../patterns/count-tree.ts';
import type { Patterns } from '../patterns/patterns.ts';
import { MOVE_TRACKS, type Side } from '../patterns/round-log.ts';
import type { Basis } from '../predictors/predictor.ts';
import { payoff, type Ring } from '../ring.ts';
import type { MainPredictor } from './main-predictor.ts';
import { type Act, type Count, chanceOf, recount, type Situation } from './recount.ts';

/** A kind of pattern that can be named, but that no simple count would show. */
export type Tendency =
  'prior' | 'switching' | 'rhythm' | 'longRun' | 'change' | 'rarest' | 'novelty' | 'sum' | 'mirror' | 'rival';

/** A habit, with an exact count of how often the player kept to it. */
export interface CountedReason extends Count {
  readonly kind: 'count';
  readonly situation: Situation;
  /** The rounds that make up the situation, oldest first. */
  readonly rounds: readonly Round[];
  readonly act: Act;
}

/** Why the Learner expected a gesture. */
export type Reason =
  | { readonly kind: 'tendency'; readonly tendency: Tendency }
  | { readonly kind: 'repeat'; readonly track: Side | 'both'; readonly length: number }
  | CountedReason;

/** The move that was expected, and the rounds in which to look for the reason. */
interface Expectation {
  readonly ring: Ring;
  readonly patterns: Patterns;
  readonly expected: number;
  /** The chance that the forecast gave to that move. */
  readonly chance: number;
}

const ALWAYS: Situation = { track: 'player', order: 0 };
const AFTER_RESULT: Situation = { track: 'result', order: 1 };
/** How many of the latest cases a count covers, at most. It is about as far back as the predictor looks. */
const QUOTED_CASES: Record<Fade | 'earlierMove', number> = { slow: 50, fast: 8, earlierMove: 12 };

/** The situations in which a player would most easily recognize a habit, the simplest first. */
const PLAIN_SITUATIONS: readonly Situation[] = [
  ALWAYS,
  { track: 'player', order: 1 },
  { track: 'computer', order: 1 },
];
/** How many standard deviations above chance a plain habit must be. */
const PLAIN_DEVIATIONS = 3;
/** How much of the forecast chance a plain habit must account for by itself. */
const PLAIN_SHARE = 0.8;

/**
 * Turns the main predictor of a forecast into facts that a sentence can state. Many predictors agree on a
 * simple habit, and an elaborate one may lead by a hair, so a plain count is preferred if it says as much.
 */
export function reasonOf(main: MainPredictor, expectation: Expectation): Reason {
  const reason = reasonFromPredictor(main, expectation);
  return reason.kind === 'tendency' ? (plainHabit(expectation) ?? reason) : reason;
}

function plainHabit(expectation: Expectation): Reason | undefined {
  const luck = 1 / expectation.ring.length;
  for (const situation of PLAIN_SITUATIONS) {
    const reason = countedReason(expectation, situation, asPick(expectation), QUOTED_CASES.slow);
    if (reason.kind !== 'count') continue;
    const { hits, trials } = reason;
    const deviations = (hits - trials * luck) / Math.sqrt(trials * luck * (1 - luck));
    if (deviations >= PLAIN_DEVIATIONS && hits / trials >= PLAIN_SHARE * expectation.chance) return reason;
  }
  return undefined;
}

function reasonFromPredictor(
  { basis, isDirect, isFromPrior }: MainPredictor,
  expectation: Expectation,
): Reason {
  if (basis === undefined) return tendency('rival');
  if (basis.kind === 'mirror') return tendency('mirror');
  if (basis.kind === 'counts' && isDirect) return habitReason(basis, expectation);
  if (basis.kind === 'repeat' && isDirect) return repeatReason(basis.index, expectation);
  if (isFromPrior) return tendency('prior');
  switch (basis.kind) {
    case 'counts':
    case 'repeat':
      return tendency('change');
    case 'rarest':
    case 'novelty':
      return tendency(isDirect ? basis.kind : 'longRun');
    case 'sum':
      return tendency('sum');
    case 'favourite':
      return countedReason(expectation, ALWAYS, asPick(expectation), QUOTED_CASES.slow);
    case 'earlierMove': {
      const situation = basis.result === undefined ? ALWAYS : AFTER_RESULT;
      const act = asResponse(expectation, basis.side, basis.lag);
      return countedReason(expectation, situation, act, QUOTED_CASES.earlierMove);
    }
  }
}

function habitReason(
  { rule, order, fade }: Extract<Basis, { kind: 'counts' }>,
  expectation: Expectation,
): Reason {
  const { context } = rule;
  const limit = QUOTED_CASES[fade];
  if (context === 'player' || context === 'computer' || context === 'both') {
    return countedReason(expectation, { track: context, order }, asPick(expectation), limit);
  }
  if (order === 0 || context === 'result') {
    return countedReason(
      expectation,
      { track: 'result', order },
      asResponse(expectation, 'player', 1),
      limit,
    );
  }
  return tendency(context === 'phase' ? 'rhythm' : 'switching');
}

function repeatReason(index: number, { patterns }: Expectation): Reason {
  return { kind: 'repeat', track: at(MOVE_TRACKS, index), length: at(patterns.repeats, index).length };
}

/** Counts the latest cases. If they show the habit no more than chance would, it comes from older rounds. */
function countedReason(
  { ring, patterns }: Expectation,
  situation: Situation,
  act: Act,
  limit: number,
): Reason {
  const { log, size } = patterns;
  const { hits, trials } = recount(log, situation, act, limit, size);
  if (hits <= trials * chanceOf(act, size)) return tendency('longRun');
  const rounds: Round[] = [];
  for (let age = situation.order - 1; age >= 0; age--) {
    rounds.push({
      player: at(ring, log.player.charCodeAt(age)),
      computer: at(ring, log.computer.charCodeAt(age)),
    });
  }
  return { kind: 'count', situation, rounds, act, hits, trials };
}

/** The expected move, described as itself. */
function asPick({ expected }: Expectation): Act {
  return { kind: 'pick', move: expected };
}

/** The expected move, described by how it fares against the move that one side made `lag` rounds ago. */
function asResponse({ patterns, expected }: Expectation, side: Side, lag: number): Act {
  const earlier = patterns.log[side].charCodeAt(lag - 1);
  return { kind: 'response', side, lag, payoff: payoff(expected, earlier, patterns.size) };
}

function tendency(name: Tendency): Reason {
  return { kind: 'tendency', tendency: name };
}
