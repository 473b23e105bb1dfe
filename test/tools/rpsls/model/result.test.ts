import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { signTest } from '#lib/sign-test.ts';
import { describeLuck, leadTrend } from '#tools/rpsls/model/luck.ts';
import { resultOf } from '#tools/rpsls/model/result.ts';
import { matchWith, withResults } from './support.ts';

const againstRandom = (results, firstTo) => matchWith(withResults(results), { opponent: 'random', firstTo });

test.each([
  ['WLTWW', 'player', 'You win the match'],
  ['WLLL', 'computer', 'Random wins the match'],
])('the result of %s', (results, winner, headline) => {
  const why = 'Against Random, chance alone decides.';
  expect(resultOf(againstRandom(results, 3))).toEqual({ winner, headline, why, luck: undefined });
  expect(resultOf(againstRandom(results, 4))).toBeUndefined();
});

test.each([
  [
    `${withResults('WLLLLTLLLLL')}sr`,
    'It read you. You favour Rock: 11 of 12. You lost 9 of those and won 1.',
  ],
  [withResults('WLLL'), 'It had a hunch that you favour Rock: 4 of 4. You lost 3 of those and won 1.'],
  ['rplr', 'No habit of yours stood out at the end.'],
])('against the Learner, %s is explained', (rounds, why) => {
  const match = matchWith(rounds);
  expect(resultOf({ ...match, firstTo: match.score.computer })).toMatchObject({
    headline: 'The Learner wins the match',
    why,
  });
});

test('luck is tested from 20 rounds won or lost', () => {
  const luckOf = (results, firstTo) => resultOf(againstRandom(results, firstTo)).luck;
  expect(luckOf(`${'WL'.repeat(9)}TTW`, 10)).toBeUndefined();
  expect(luckOf(`${'WL'.repeat(9)}WW`, 11)).toMatch(/^11–9 looks like luck/);
});

test.each([
  [4, 4, 'learner', '4–4 is level, so there is no lead to explain.'],
  [4, 5, 'learner', '4–5 looks like luck: no lead could be smaller.'],
  [
    53,
    63,
    'learner',
    '53–63 looks like luck: by chance, one side or the other leads by 10 or more 40.3% of the time.',
  ],
  [
    10,
    3,
    'learner',
    '10–3 looks like luck: by chance, one side or the other leads by 7 or more 9.2% of the time.',
  ],
  [
    10,
    2,
    'learner',
    '10–2 is more than luck: by chance, one side or the other leads by 8 or more 3.9% of the time.',
  ],
  [
    10,
    0,
    'learner',
    '10–0 is more than luck: by chance, one side or the other leads by 10 or more 0.2% of the time.',
  ],
  [
    11,
    0,
    'mystery',
    '11–0 is more than luck: by chance, one side or the other leads by 11 or more under 0.1% of the time.',
  ],
  [
    10,
    2,
    'random',
    '10–2 is rare luck: by chance, one side or the other leads by 8 or more 3.9% of the time.',
  ],
  [
    0,
    9000,
    'learner',
    '0–9,000 is more than luck: by chance, one side or the other leads by 9,000 or more under 0.1% of the time.',
  ],
])('%i to %i against %s', (player, computer, opponent, sentence) => {
  expect(describeLuck({ player, computer, ties: 7 }, opponent)).toBe(sentence);
});

test('a lead lies outside the band exactly when the sign test says that it is more than luck', () => {
  const scores = range(60).flatMap((player) => range(60).map((computer) => ({ player, computer, ties: 3 })));
  const { positions, values, band } = leadTrend({ checkpoints: scores, score: scores.at(-1) });
  const isOutside = values.map((lead, index) => lead > band.high[index] || lead < band.low[index]);
  expect(isOutside).toEqual(scores.map(({ player, computer }) => signTest(player, computer) < 0.05));
  expect([positions[62], values[62]]).toEqual([6, -1]);
});
