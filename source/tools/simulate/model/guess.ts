import { grouped } from '#lib/format.ts';
import { range, sum } from '#lib/list.ts';
import {
  expectedGuesses,
  middleOf,
  narrow,
  perfectShare,
  type Range,
  sizeOf,
  worstCase,
} from '#tools/guess/model/search.ts';
import { chiSquareTest } from './chi-square.ts';
import { type Bin, drawsFrom, type Experiment, type Strategy } from './experiment.ts';
import { randomSearchChances } from './random-search.ts';

/** How the length of a strategy's games is distributed. */
interface Lengths {
  readonly mean: number;
  /** The longest game that can happen, and the longest that is common enough for a bin of its own. */
  readonly longest: number;
  readonly longestCommon: number;
  chanceOf(span: Range): number;
}

const MOST_BINS = 30;
const RARE = 0.0005;

const SETTINGS: Record<Strategy<'guess'>, string> = {
  halving: 'halving what is left',
  random: 'guessing at random among what is left',
  counting: 'counting up from 1',
};

function tabulated(chances: readonly number[]): Pick<Lengths, 'chanceOf'> {
  return { chanceOf: ({ low, high }) => sum(chances.slice(low - 1, high)) };
}

const LENGTHS: Record<Strategy<'guess'>, (max: number) => Lengths> = {
  halving(max) {
    const longest = worstCase(max);
    const chances = range(longest).map((index) => perfectShare(max, index + 1));
    return { ...tabulated(chances), mean: expectedGuesses(max), longest, longestCommon: longest };
  },
  random(max) {
    const chances = randomSearchChances(max);
    const mean = sum(chances.map((chance, index) => chance * (index + 1)));
    const longestCommon = chances.findLastIndex((chance) => chance >= RARE) + 1;
    return { ...tabulated(chances), mean, longest: max, longestCommon };
  },
  counting: (max) => ({
    mean: (max + 1) / 2,
    longest: max,
    longestCommon: max,
    chanceOf: (span) => sizeOf(span) / max,
  }),
};

// The narrowest of 1, 2, 5, 10, 20, 50... that needs no more than MOST_BINS.
function binWidth(outcomes: number): number {
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find((width) => outcomes <= width * MOST_BINS);
    if (width) return width;
  }
}

function binsOf({ longest, longestCommon, chanceOf }: Lengths, width: number): Bin[] {
  const count = Math.ceil(longestCommon / width);
  return range(count).map((index) => {
    const span = { low: index * width + 1, high: index === count - 1 ? longest : (index + 1) * width };
    return {
      outcome: sizeOf(span) === 1 ? span.low : `${span.low}-${span.high}`,
      span,
      chance: chanceOf(span),
    };
  });
}

function guessesNeeded(secret: number, max: number, choose: (left: Range) => number): number {
  let left: Range = { low: 1, high: max };
  for (let guesses = 1; ; guesses++) {
    const guess = choose(left);
    if (guess === secret) return guesses;
    left = narrow(left, guess, guess < secret ? 'low' : 'high');
  }
}

/** How many guesses a strategy needs from 1 to `max`. One seed gives every strategy the same secrets. */
export function guessExperiment(strategy: Strategy<'guess'>, max: number, seed: string): Experiment {
  const lengths = LENGTHS[strategy](max);
  const width = binWidth(lengths.longestCommon);
  const bins = binsOf(lengths, width);
  const drawSecret = drawsFrom(seed, 'guess');
  const drawGuess = drawsFrom(seed, 'player');
  const choose = strategy === 'halving' ? middleOf : (left: Range) => left.low + drawGuess(sizeOf(left));
  return {
    noun: 'game',
    setting: `of Guess from 1 to ${grouped(max)}, ${SETTINGS[strategy]}`,
    heading: 'Guesses',
    columns: ['Secret', 'Guesses'],
    bins,
    expectedMean: lengths.mean,
    trialsInSlice: 1000,
    test: (counts) => chiSquareTest(counts, bins),
    play() {
      const secret = 1 + drawSecret(max);
      // Counting reaches the secret on the guess of that number, so a billion guesses need not be made to find out.
      const value = strategy === 'counting' ? secret : guessesNeeded(secret, max, choose);
      const bin = Math.min(Math.floor((value - 1) / width), bins.length - 1);
      return { bin, value, cells: () => [secret, value] };
    },
  };
}
