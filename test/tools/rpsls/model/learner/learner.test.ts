import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '#lib/list.ts';
import { createLearner, decide, observe } from '#tools/rpsls/model/learner/learner.ts';
import { payoff, ringOf } from '#tools/rpsls/model/learner/ring.ts';
import { beats, gesturesOf, type Variant } from '#tools/rpsls/model/rules.ts';
import type { Bot } from '../../../../../bench/learner/bot.ts';
import { BOTS } from '../../../../../bench/learner/bots.ts';
import { playMatch } from '../../../../../bench/learner/match.ts';

describe.each<Variant>(['classic', 'five'])('the %s learner', (variant) => {
  const gestures = gesturesOf(variant);
  const netOf = (bot: Bot, rounds: number) => playMatch({ variant, bot, rounds, seed: 1 }).net;

  test('has a ring that agrees with the rules', () => {
    const ring = ringOf(variant);
    expect(ring.toSorted()).toEqual(gestures.toSorted());
    ring.forEach((gesture, place) => {
      const byRules = ring.map((other) => Number(beats(gesture, other)) - Number(beats(other, gesture)));
      expect(ring.map((_, other) => payoff(place, other, ring.length))).toEqual(byRules);
    });
  });

  test('opens with an even guess', () => {
    const decisions = gestures.map((_, index) =>
      decide(createLearner(variant), (index + 0.5) / gestures.length),
    );
    expect(decisions.map(({ gesture }) => gesture).toSorted()).toEqual(gestures.toSorted());
    expect(decisions.every(({ randomCause }) => randomCause === 'firstRound')).toBe(true);
  });

  test.each(Object.entries(BOTS.simple))('soon beats %s', (_, bot) => {
    expect(netOf(bot, 80)).toBeGreaterThan(0.6);
  });

  test('gives a forecast for each gesture, in the order of the buttons', () => {
    const { learner } = playMatch({
      variant,
      bot: () => () => ringOf(variant).indexOf('scissors'),
      rounds: 30,
      seed: 1,
    });
    const { forecast, gesture } = decide(learner, 0.5);
    expect(Object.keys(forecast)).toEqual(gestures);
    expect(sum(Object.values(forecast))).toBeCloseTo(1, 12);
    expect(forecast.scissors).toBeGreaterThan(0.9);
    expect(beats(gesture, 'scissors')).toBe(true);
  });

  test('follows a change of style within a few rounds', () => {
    const { learner } = playMatch({ variant, bot: BOTS.simple.rotate, rounds: 150, seed: 1 });
    const { net } = playMatch({ variant, bot: BOTS.simple['beat last'], rounds: 30, seed: 2, learner });
    expect(net).toBeGreaterThan(0.5);
  });

  test('is unchanged by use, and picks a legal gesture after any rounds', () => {
    const gesture = fc.constantFrom(...gestures);
    const rounds = fc.array(fc.record({ player: gesture, computer: gesture }), { maxLength: 30 });
    const roll = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
    fc.assert(
      fc.property(rounds, roll, (played, unit) => {
        const learner = played.reduce(observe, createLearner(variant));
        const before = structuredClone(learner);
        const decision = decide(learner, unit);
        observe(learner, { player: 'rock', computer: decision.gesture });
        expect(JSON.stringify(learner)).toBe(JSON.stringify(before));
        expect(gestures).toContain(decision.gesture);
        expect(decide(before, unit)).toEqual(decision);
      }),
      { seed: 1, numRuns: 5 },
    );
  });
});

test.each([
  ['a biased player', BOTS.patterned.biased, 0.15],
  ['a noisy player', BOTS.patterned['noisy beat last'], 0.3],
  ['a Markov counter', BOTS.counting['Markov 2'], 0.5],
  ['a history matcher', BOTS.counting.history, 0.6],
  ['a vote of single rounds', BOTS['votes of single rounds']['pairs, 10 back'], 0.7],
  ['a player who avoids their own sequences', BOTS.avoiding['own runs of 3'], 0.3],
])('it beats %s', (_, bot, least) => {
  expect(playMatch({ variant: 'five', bot, rounds: 300, seed: 1 }).net).toBeGreaterThan(least);
});

test('the prior shapes the forecast from the first round on', () => {
  const rockChanceWith = (weights: number[]) => {
    const learner = createLearner('classic', { 'player 1 back': weights });
    return decide(observe(learner, { player: 'rock', computer: 'paper' }), 0).forecast.rock;
  };
  expect(rockChanceWith([4, 0, 0])).toBeGreaterThan(0.7);
  expect(rockChanceWith([-4, 0, 0])).toBeLessThan(0.1);
});

test('an even forecast after the first round is put down to having no edge', () => {
  const start = createLearner('classic');
  const { memory } = observe(start, { player: 'rock', computer: 'paper' });
  expect(decide({ ...start, memory }, 0).randomCause).toBe('noEdge');
});

test('the classic learner refuses a gesture of the other game', () => {
  expect(() => observe(createLearner('classic'), { player: 'spock', computer: 'rock' })).toThrow(/spock/);
});
