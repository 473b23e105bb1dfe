import { at } from '../../source/lib/list.ts';
import { createLearner, decide, type Learner, observe } from '../../source/models/rpsls/learner/learner.ts';
import { payoff, ringOf } from '../../source/models/rpsls/learner/ring.ts';
import type { Variant } from '../../source/models/rpsls/rules.ts';
import { type Bot, seededRandom, wrap } from './bot.ts';

/** How a match is set up. The learner is new unless one is given. */
export interface Match {
  readonly variant: Variant;
  readonly bot: Bot;
  readonly rounds: number;
  readonly seed: number;
  readonly learner?: Learner;
}

/** Plays a match. `net` is the learner's wins less losses, a round. */
export function playMatch(match: Match): { net: number; learner: Learner } {
  const { variant, bot, rounds, seed } = match;
  const ring = ringOf(variant);
  const roll = seededRandom(2 * seed);
  const own: number[] = [];
  const other: number[] = [];
  const table = { size: ring.length, own, other, lead: 0, random: seededRandom(2 * seed + 1) };
  const play = bot(table);
  let learner = match.learner ?? createLearner(variant);
  while (own.length < rounds) {
    const computer = decide(learner, roll()).gesture;
    const move = wrap(play(), ring.length);
    learner = observe(learner, { player: at(ring, move), computer });
    own.push(move);
    other.push(ring.indexOf(computer));
    table.lead += payoff(move, ring.indexOf(computer), ring.length);
  }
  return { net: -table.lead / rounds, learner };
}
