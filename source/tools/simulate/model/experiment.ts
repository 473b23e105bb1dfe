import { at, range } from '#lib/list.ts';
import { nextBelow, quickStream } from '#lib/random.ts';
import type { Task } from '#lib/task.ts';

/** The ways to play each game that has a choice, the default first. */
export const STRATEGIES = {
  guess: ['halving', 'random', 'counting'],
  rpsls: ['random', 'rock', 'cycle', 'copy', 'win-stay'],
} as const;

/** A way to play a game. */
export type Strategy<Game extends keyof typeof STRATEGIES> = (typeof STRATEGIES)[Game][number];

/** One bar of a histogram. */
export interface Bin {
  /** A name, a number, or a run of numbers such as `1-50`. */
  readonly outcome: string | number;
  /** The numbers that it gathers, where outcomes are numbers. */
  readonly span?: { readonly low: number; readonly high: number };
  /** The exact chance that a trial falls in it, where there is a formula. */
  readonly chance: number | undefined;
}

/** What came of one trial. */
export interface Trial {
  /** Its place in the experiment's `bins`. */
  readonly bin: number;
  /** The figure to average, where outcomes are numbers. */
  readonly value?: number;
  /** Its row of the table, in the order of the experiment's `columns`. */
  cells(): (string | number)[];
}

/** How often chance alone does what a run did. */
export interface Significance {
  readonly test: 'chi-square' | 'sign';
  readonly pValue: number;
}

/** Something to try many times over, from one seed. */
export interface Experiment {
  /** What one trial is, such as `game`, and the words that follow a count of them. */
  readonly noun: string;
  readonly setting: string;
  /** What the outcomes are, as the heading of their column. */
  readonly heading: string;
  readonly columns: readonly string[];
  readonly bins: readonly Bin[];
  readonly expectedMean?: number;
  /** About how many trials take a millisecond or two. */
  readonly trialsInSlice: number;
  /** The habit of Mystery in words, if that is who plays. */
  readonly secretHabit?: string | undefined;
  /** Plays the next trial. */
  play(): Trial;
  /** Tests a run's counts. It gives nothing when there are too few to test. */
  test(counts: readonly number[]): Significance | undefined;
}

/** Gives a function that draws the next whole number below a count, from one named stream of a seed. */
export function drawsFrom(seed: string, name: string): (count: number) => number {
  let random = quickStream(seed, name);
  return (count) => {
    const [index, next] = nextBelow(random, count);
    random = next;
    return index;
  };
}

/** A run of an experiment. Its totals can be read at any point, and it keeps nothing else of a trial. */
export class Run {
  readonly experiment: Experiment;
  readonly counts: number[];
  trials = 0;
  #total = 0;

  constructor(experiment: Experiment) {
    this.experiment = experiment;
    this.counts = experiment.bins.map(() => 0);
  }

  /** The average outcome so far, where outcomes are numbers. */
  get mean(): number | undefined {
    return this.experiment.expectedMean === undefined ? undefined : this.#total / this.trials;
  }

  /** Plays until there have been `trials`, and hands each slice of them to `onSlice`. */
  *playTo(trials: number, onSlice?: (slice: readonly Trial[]) => void): Task<void> {
    const { play, trialsInSlice } = this.experiment;
    while (this.trials < trials) {
      const slice = range(Math.min(trialsInSlice, trials - this.trials)).map(play);
      for (const { bin, value = 0 } of slice) {
        this.counts[bin] = at(this.counts, bin) + 1;
        this.#total += value;
      }
      this.trials += slice.length;
      onSlice?.(slice);
      yield this.trials / trials;
    }
  }
}
