import type { Task } from '#lib/task.ts';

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

/** Something to try many times over. */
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
  /** Gives a function that plays the next trial each time that it is called. */
  start(seed: string): () => Trial;
  /** The habit that a seed gives the mystery opponent, in words, if that is who plays. */
  secretHabit?(seed: string): string | undefined;
  /** Tests a run's counts. It gives nothing when there are too few to test. */
  test(counts: readonly number[]): Significance | undefined;
}

/** A run of an experiment. Its totals can be read at any point, and it keeps nothing else of a trial. */
export class Run {
  readonly experiment: Experiment;
  readonly counts: number[];
  readonly secretHabit: string | undefined;
  trials = 0;
  #total = 0;
  readonly #next: () => Trial;

  constructor(experiment: Experiment, seed: string) {
    this.experiment = experiment;
    this.counts = experiment.bins.map(() => 0);
    this.secretHabit = experiment.secretHabit?.(seed);
    this.#next = experiment.start(seed);
  }

  /** The average outcome so far, where outcomes are numbers. */
  get mean(): number | undefined {
    return this.experiment.expectedMean === undefined ? undefined : this.#total / this.trials;
  }

  /** Plays until there have been `trials`, and hands each slice of them to `onSlice`. */
  *playTo(trials: number, onSlice?: (slice: readonly Trial[]) => void): Task<void> {
    while (this.trials < trials) {
      const slice: Trial[] = [];
      const end = Math.min(trials, this.trials + this.experiment.trialsInSlice);
      for (; this.trials < end; this.trials++) {
        const trial = this.#next();
        this.counts[trial.bin] = (this.counts[trial.bin] ?? 0) + 1;
        this.#total += trial.value ?? 0;
        if (onSlice) slice.push(trial);
      }
      onSlice?.(slice);
      yield this.trials / trials;
    }
  }
}
