import { serialize } from 'node:v8';
import { at, range } from '#lib/list.ts';
import { createLearner, decide, type Learner, observe } from '#tools/rpsls/model/learner/learner.ts';
import { gesturesOf, type Variant } from '#tools/rpsls/model/rules.ts';
import { median } from '../figures.ts';
import { seededRandom } from './bot.ts';

/** What the Learner costs. Times are microseconds for `decide` and `observe` together. */
export interface Cost {
  /** Against a random player, who fills the most memory, at round 1,000. */
  readonly early: number;
  /** The same at round 100,000. */
  readonly late: number;
  /** The serialized size of the Learner at round 100,000. */
  readonly kilobytes: number;
}

const EARLY_ROUND = 1000;
const LATE_ROUND = 100_000;
const BATCH = 200;
const BATCHES = 31;

/** Measures the Learner. The kinds of batch take turns, so that a busy machine slows all alike. */
export function measureCost(variant: Variant): Cost {
  const random = seededRandom(1);
  const gestures = gesturesOf(variant);
  const play = (start: Learner, rounds: number): Learner => {
    let learner = start;
    for (let round = 0; round < rounds; round++) {
      const player = at(gestures, Math.floor(random() * gestures.length));
      learner = observe(learner, { player, computer: decide(learner, random()).gesture });
    }
    return learner;
  };
  const young = play(createLearner(variant), EARLY_ROUND);
  const old = play(young, LATE_ROUND - EARLY_ROUND);
  const times = range(BATCHES).map(() => ({
    early: timeRounds(() => play(young, BATCH)),
    late: timeRounds(() => play(old, BATCH)),
  }));
  return {
    early: median(times.map(({ early }) => early)),
    late: median(times.map(({ late }) => late)),
    kilobytes: serialize(old).length / 1000,
  };
}

/** Microseconds of processor time for each round of a batch. */
function timeRounds(playBatch: () => void): number {
  const start = process.cpuUsage();
  playBatch();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / BATCH;
}
