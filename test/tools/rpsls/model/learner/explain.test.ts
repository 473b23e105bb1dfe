import { expect, test } from 'vitest';
import { explainPick, repliesTo } from '#tools/rpsls/model/learner/explain.ts';
import { createLearner, decide } from '#tools/rpsls/model/learner/learner.ts';

const forecast = { rock: 0.02, paper: 0.3, scissors: 0.36, lizard: 0.28, spock: 0.04 };

test('a reply is explained by what it beats and loses to, and is called best only if it is', () => {
  expect(explainPick({ gesture: 'scissors', forecast, randomCause: undefined })).toBe(
    'Scissors was its best reply: it beats Paper or Lizard (58%) and loses to Rock or Spock (6%).',
  );
  expect(explainPick({ gesture: 'rock', forecast, randomCause: undefined })).toBe(
    'Rock was a near-best reply: it beats Scissors or Lizard (64%) and loses to Paper or Spock (34%).',
  );
});

test('replies are ranked by wins less losses, among the gestures of the variant', () => {
  const classic = { rock: 0.5, paper: 0.375, scissors: 0.125 };
  expect(repliesTo(classic)).toEqual([
    { gesture: 'paper', wins: 0.5, losses: 0.125 },
    { gesture: 'scissors', wins: 0.375, losses: 0.5 },
    { gesture: 'rock', wins: 0.125, losses: 0.375 },
  ]);
  expect(explainPick({ gesture: 'paper', forecast: classic, randomCause: undefined })).toBe(
    'Paper was its best reply: it beats Rock (50%) and loses to Scissors (13%).',
  );
});

test('a random pick says why it was random', () => {
  const first = decide(createLearner('five'), 0);
  expect(
    [first, { ...first, randomCause: 'noEdge' as const }, { ...first, randomCause: 'guarded' as const }].map(
      explainPick,
    ),
  ).toEqual([
    'It picked at random: no reply was better than another.',
    'It picked at random: no reply was clearly better than another.',
    'It picked at random: a random pick cannot be outguessed.',
  ]);
});
