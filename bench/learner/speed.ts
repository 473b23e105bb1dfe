import { at } from '../../source/lib/list.ts';
import { countRound, emptyHabits } from '../../source/models/rpsls/habits.ts';
import { explain } from '../../source/models/rpsls/learner/explain.ts';
import { createLearner, decide, type Learner, observe } from '../../source/models/rpsls/learner/learner.ts';
import { gesturesOf, type Variant } from '../../source/models/rpsls/rules.ts';
import { seededRandom } from './bot.ts';

/** Microseconds of wall clock for each piece of work. */
export interface Speed {
  readonly average: number;
  readonly early: number;
  readonly late: number;
  readonly explaining: number;
  readonly counting: number;
}

const EARLY_ROUND = 1000;
const LATE_ROUND = 100_000;
const BATCH = 200;
const BATCHES = 31;

/** Times `decide` and `observe` against a random player, who fills the most memory. */
export function measureSpeed(variant: Variant): Speed {
  const random = seededRandom(1);
  const gestures = gesturesOf(variant);
  const anyGesture = () => at(gestures, Math.floor(random() * gestures.length));
  const play = (start: Learner, rounds: number): Learner => {
    let learner = start;
    for (let round = 0; round < rounds; round++) {
      learner = observe(learner, { player: anyGesture(), computer: decide(learner, random()).gesture });
    }
    return learner;
  };

  const young = play(createLearner(variant), EARLY_ROUND);
  let old = young;
  const average = timeEach(LATE_ROUND - EARLY_ROUND, (rounds) => {
    old = play(young, rounds);
  });
  // The two ages take turns, so that a busy machine slows both alike.
  const batches = Array.from({ length: BATCHES }, () => ({
    early: timeEach(BATCH, (rounds) => play(young, rounds)),
    late: timeEach(BATCH, (rounds) => play(old, rounds)),
  }));

  const decisions = Array.from({ length: BATCH }, (_, rounds) => decide(play(old, rounds % 20), random()));
  const rounds = decisions.map(({ gesture }) => ({ player: anyGesture(), computer: gesture }));
  const habits = emptyHabits(variant);
  return {
    average,
    early: median(batches.map(({ early }) => early)),
    late: median(batches.map(({ late }) => late)),
    explaining: timeEach(100_000, (count) => {
      for (let index = 0; index < count; index++) explain(at(decisions, index % BATCH));
    }),
    counting: timeEach(1_000_000, (count) => {
      for (let index = 0; index < count; index++) countRound(habits, at(rounds, index % BATCH));
    }),
  };
}

function timeEach(count: number, work: (count: number) => void): number {
  const start = performance.now();
  work(count);
  return ((performance.now() - start) * 1000) / count;
}

function median(values: readonly number[]): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.floor(values.length / 2),
  );
}
