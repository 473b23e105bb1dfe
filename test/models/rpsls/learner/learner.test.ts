import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Bot, seededRandom } from '../../../../bench/learner/bot.ts';
import { FIELD } from '../../../../bench/learner/field.ts';
import { playMatch } from '../../../../bench/learner/match.ts';
import { range } from '../../../../source/lib/list.ts';
import { createLearner, decide, observe } from '../../../../source/models/rpsls/learner/learner.ts';
import { payoff, ringOf } from '../../../../source/models/rpsls/learner/ring.ts';
import { beats, gesturesOf, type Variant } from '../../../../source/models/rpsls/rules.ts';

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
    expect(decisions.every(({ expected }) => expected === undefined)).toBe(true);
  });

  test.each(Object.entries(FIELD.simple))('soon beats %s', (_, bot) => {
    expect(netOf(bot, 120)).toBeGreaterThan(0.7);
  });

  test.each([
    ['a biased player', FIELD.patterned.biased, 0.15],
    ['a noisy player', FIELD.patterned['noisy beat last'], 0.3],
    ['a Markov counter', FIELD.counting['Markov 2'], 0.6],
    ['a history matcher', FIELD.counting.history, 0.6],
  ])('beats %s', (_, bot, least) => {
    expect(netOf(bot, 300)).toBeGreaterThan(least);
  });

  test('breaks even with a random player', () => {
    expect(Math.abs(netOf(FIELD.random.random, 500))).toBeLessThan(0.12);
  });

  test('follows a change of style within a few rounds', () => {
    const { learner } = playMatch({ variant, bot: FIELD.simple.rotate, rounds: 300, seed: 1 });
    const { net } = playMatch({ variant, bot: FIELD.simple['beat last'], rounds: 30, seed: 2, learner });
    expect(net).toBeGreaterThan(0.5);
  });

  test('falls back on guessing when the player foresees every pick', () => {
    let learner = createLearner(variant);
    const wasGuess = range(60).map(() => {
      const { gesture, expected } = decide(learner, 0.5);
      const player = gestures.find((other) => beats(other, gesture)) ?? gesture;
      learner = observe(learner, { player, computer: gesture });
      return expected === undefined;
    });
    expect(wasGuess.slice(1)).toContain(true);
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
      { seed: 1, numRuns: 15 },
    );
  });
});

test('the learner stops growing, and its forecast stays a probability', () => {
  const roll = seededRandom(1);
  let learner = createLearner('classic');
  const sizes = range(2).map(() => {
    for (const _ of range(1100))
      learner = observe(learner, { player: 'rock', computer: decide(learner, roll()).gesture });
    return JSON.stringify(learner, (_, value) => (typeof value === 'number' ? 0 : value)).length;
  });
  expect(sizes[1]).toBe(sizes[0]);
  expect(learner.jury.odds.reduce((total, chance) => total + chance)).toBeCloseTo(1);
});

test('the classic learner refuses a gesture of the other game', () => {
  expect(() => observe(createLearner('classic'), { player: 'spock', computer: 'rock' })).toThrow(/spock/);
});
