import { at } from '#lib/list.ts';
import {
  createLearner,
  type Decision,
  decide,
  type Learner,
  observe,
} from '#tools/rpsls/model/learner/learner.ts';
import { payoff, ringOf } from '#tools/rpsls/model/learner/ring.ts';
import type { Variant } from '#tools/rpsls/model/rules.ts';
import { type Bot, seededRandom, wrap } from './bot.ts';

/** How a match is set up. The Learner is a new one unless another is given. */
export interface MatchSetup {
  readonly variant: Variant;
  readonly bot: Bot;
  readonly rounds: number;
  readonly seed: number;
  readonly learner?: Learner;
}

/** How a match went. */
export interface MatchResult {
  /** The Learner's wins less losses, a round. */
  readonly net: number;
  readonly decisions: readonly Decision[];
  readonly learner: Learner;
}

/** Plays a match between the Learner and a bot. */
export function playMatch(setup: MatchSetup): MatchResult {
  const { variant, bot, rounds, seed } = setup;
  const ring = ringOf(variant);
  const roll = seededRandom(2 * seed);
  const own: number[] = [];
  const other: number[] = [];
  const decisions: Decision[] = [];
  const view = { size: ring.length, own, other, lead: 0, random: seededRandom(2 * seed + 1) };
  const play = bot(view);
  let learner = setup.learner ?? createLearner(variant);
  while (own.length < rounds) {
    const decision = decide(learner, roll());
    const computer = decision.gesture;
    const move = wrap(play(), ring.length);
    learner = observe(learner, { player: at(ring, move), computer });
    own.push(move);
    other.push(ring.indexOf(computer));
    decisions.push(decision);
    view.lead += payoff(move, ring.indexOf(computer), ring.length);
  }
  return { net: -view.lead / rounds, decisions, learner };
}
