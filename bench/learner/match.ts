import { at } from '#lib/list.ts';
import type { Learner } from '#tools/rpsls/model/learner/learner.ts';
import { payoff, ringOf } from '#tools/rpsls/model/learner/ring.ts';
import type { Variant } from '#tools/rpsls/model/rules.ts';
import { type Bot, seededRandom, wrap } from './bot.ts';
import { type Engine, THIS_ENGINE } from './engine.ts';

/** How a match is set up. The Learner is a new one from this checkout unless others are given. */
export interface MatchSetup {
  readonly variant: Variant;
  readonly bot: Bot;
  readonly rounds: number;
  readonly seed: number;
  readonly engine?: Engine;
  readonly learner?: Learner;
}

/** How a match went. */
export interface MatchResult {
  /** The Learner's wins less losses, a round. */
  readonly net: number;
  /** For each round, whether the Learner named a gesture that it expected. */
  readonly claims: readonly boolean[];
  readonly learner: Learner;
}

/** Plays a match between the Learner and a bot. */
export function playMatch(setup: MatchSetup): MatchResult {
  const { variant, bot, rounds, seed, engine = THIS_ENGINE } = setup;
  const ring = ringOf(variant);
  const roll = seededRandom(2 * seed);
  const own: number[] = [];
  const other: number[] = [];
  const claims: boolean[] = [];
  const view = { size: ring.length, own, other, lead: 0, random: seededRandom(2 * seed + 1) };
  const play = bot(view);
  let learner = setup.learner ?? engine.createLearner(variant);
  while (own.length < rounds) {
    const { gesture: computer, expected } = engine.decide(learner, roll());
    const move = wrap(play(), ring.length);
    learner = engine.observe(learner, { player: at(ring, move), computer });
    own.push(move);
    other.push(ring.indexOf(computer));
    claims.push(expected !== undefined);
    view.lead += payoff(move, ring.indexOf(computer), ring.length);
  }
  return { net: -view.lead / rounds, claims, learner };
}
