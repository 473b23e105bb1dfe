import { describe, expect, test } from 'vitest';
import { range, sum } from '#lib/list.ts';
import { finish } from '#lib/task.ts';
import { cardsExperiment } from '#tools/simulate/model/cards.ts';
import { chiSquareTail, chiSquareTest } from '#tools/simulate/model/chi-square.ts';
import { Run, STRATEGIES } from '#tools/simulate/model/experiment.ts';
import { guessExperiment } from '#tools/simulate/model/guess.ts';
import { randomSearchChances } from '#tools/simulate/model/random-search.ts';
import { rpslsExperiment } from '#tools/simulate/model/rpsls.ts';

function played(experiment, trials) {
  const run = new Run(experiment);
  const rows = [];
  finish(run.playTo(trials, (slice) => rows.push(...slice.map((trial) => trial.cells()))));
  return { run, rows, pValue: experiment.test(run.counts)?.pValue };
}

describe('guessing at random', () => {
  // The numbers found at each depth, straight from the game: every first guess, then what is left on each side.
  function byRecurrence(size) {
    const soFar = range(60).fill(0);
    let found = [];
    for (let n = 1; n <= size; n++) {
      found = soFar.map((_, depth) => (depth === 0 ? 1 : (2 * soFar[depth - 1]) / n));
      for (const [depth, count] of found.entries()) soFar[depth] += count;
    }
    return found.map((count) => count / size);
  }

  test.each([1, 2, 3, 10, 1000, 1001, 1002, 1003, 20_000])('among %i has the chances of the game', (size) => {
    const chances = randomSearchChances(size);
    for (const [depth, chance] of byRecurrence(size).entries())
      expect(chances[depth] ?? 0).toBeCloseTo(chance, 12);
  });

  test('among a billion has the average of the closed form', () => {
    const harmonic = Math.log(1e9) + 0.5772156649015329 + 0.5e-9;
    expect(guessExperiment('random', 1e9, '1').expectedMean).toBeCloseTo(2 * (1 + 1e-9) * harmonic - 3, 9);
  });
});

describe.each(STRATEGIES.guess)('Guess by %s', (strategy) => {
  test.each([1, 2, 30, 31, 1000, 1001, 1e9])('up to %i puts each game in the bin that spans it', (max) => {
    const experiment = guessExperiment(strategy, max, '1');
    const { bins } = experiment;
    const { run, rows } = played(experiment, 1000);
    expect(bins.length).toBeLessThanOrEqual(30);
    expect(sum(bins.map(({ chance }) => chance))).toBeCloseTo(1, 10);
    expect(bins.map(({ span }) => span.low)).toEqual([
      1,
      ...bins.slice(0, -1).map(({ span }) => span.high + 1),
    ]);
    expect(run.counts).toEqual(
      bins.map(({ span }) => rows.filter(([, n]) => n >= span.low && n <= span.high).length),
    );
    expect(run.mean).toBe(sum(rows.map(([, guesses]) => guesses)) / 1000);
  });

  test('agrees with its expectation', () => {
    const experiment = guessExperiment(strategy, 1000, '1');
    expect(experiment.expectedMean).toBeCloseTo(
      { halving: 8.987, random: 11.986, counting: 500.5 }[strategy],
      3,
    );
    expect(played(experiment, 30_000).pValue).toBeGreaterThan(0.01);
  });
});

test('one seed gives every strategy the same secrets', () => {
  const [first, ...others] = STRATEGIES.guess.map((strategy) =>
    played(guessExperiment(strategy, 1000, '1'), 20).rows.map(([secret]) => secret),
  );
  expect(others).toEqual([first, first]);
});

test('dealt hands are five different cards, as often of each kind as expected', () => {
  const experiment = cardsExperiment('1');
  const { rows, pValue } = played(experiment, 10_000);
  expect(new Set(rows.map(([cards]) => new Set(cards.split(' ')).size))).toEqual(new Set([5]));
  expect(experiment.bins[1]).toEqual({ outcome: 'pair', chance: 1_098_240 / 2_598_960 });
  expect(pValue).toBeGreaterThan(0.01);
});

describe('RPSLS', () => {
  const NEXT = { rock: 'paper', paper: 'scissors', scissors: 'rock' };

  test.each([
    ['rock', () => 'rock'],
    ['cycle', ([player]) => NEXT[player]],
    ['copy', ([, computer]) => computer],
    ['win-stay', ([player, , winner]) => (winner === 'player' ? player : NEXT[player])],
  ])('%s keeps its habit', (strategy, habit) => {
    const { rows } = played(rpslsExperiment(strategy, 'random', 'classic', '1'), 50);
    expect(rows.map(([player]) => player)).toEqual(['rock', ...rows.slice(0, -1).map(habit)]);
  });

  test.each(STRATEGIES.rpsls)('%s does no better or worse than chance against Random', (strategy) => {
    const experiment = rpslsExperiment(strategy, 'random', 'five', '1');
    expect(experiment.bins.map(({ chance }) => chance)).toEqual([0.4, 0.4, 0.2]);
    expect(played(experiment, 1500).pValue).toBeGreaterThan(0.01);
  });

  test('against the Learner, only random play has a formula', () => {
    for (const { chance } of rpslsExperiment('random', 'learner', 'classic', '1').bins)
      expect(chance).toBeCloseTo(1 / 3, 12);
    const experiment = rpslsExperiment('cycle', 'learner', 'five', '1');
    expect(experiment.bins.map(({ chance }) => chance)).toEqual([undefined, undefined, undefined]);
    expect(experiment.test([1, 9, 50])).toEqual({ test: 'sign', pValue: expect.closeTo(22 / 1024, 10) });
  });
});

describe('the chi-square test', () => {
  const binsOf = (...chances) => chances.map((chance) => ({ chance }));

  test.each([
    [0, 1, 1],
    [0, 4, 1],
    [3.841459, 1, 0.05],
    [5.991465, 2, 0.05],
    [21.665994, 9, 0.01],
    [28.336127, 29, 0.5],
    [1399, 3, 0],
    [1e9, 2, 0],
  ])('gives %d with %i degrees the tail %d', (statistic, degrees, tail) => {
    expect(chiSquareTail(statistic, degrees)).toBeCloseTo(tail, 6);
  });

  test('joins rare outcomes, so that one royal flush proves nothing', () => {
    expect(chiSquareTest([60, 39, 1], binsOf(0.5, 0.4999, 0.0001)).pValue).toBeCloseTo(0.0455, 4);
  });

  test('needs five expected on each side', () => {
    expect(chiSquareTest([5, 4], binsOf(0.5, 0.5))).toBeUndefined();
    expect(chiSquareTest([5, 5], binsOf(0.5, 0.5)).pValue).toBe(1);
  });

  test('raises a false alarm about one time in twenty', () => {
    const alarms = range(1000).filter(
      (seed) => played(guessExperiment('halving', 1000, `${seed}`), 200).pValue < 0.05,
    );
    expect(Math.abs(alarms.length - 50)).toBeLessThan(20);
  });
});
