import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { signTest } from '#lib/sign-test.ts';
import { describeLuck, leadTrend } from '#tools/rpsls/model/luck.ts';
import { resultOf } from '#tools/rpsls/model/result.ts';
import { logEndingIn } from '#tools/rpsls/model/score.ts';
import { matchWith, withResults } from './support.ts';

const againstRandom = (results) => matchWith(withResults(results), { opponent: 'random' });

test.each([
  ['WLTWW', 'player', 'You win the match', 'You led from round 4 on.'],
  ['LLWTWW', 'player', 'You win the match', 'You came back from 2 behind, and led from round 6 on.'],
  ['WLLL', 'computer', 'Random wins the match', 'Random came back from 1 behind, and led from round 3 on.'],
])('the story of %s', (results, winner, headline, story) => {
  expect(resultOf(againstRandom(results), winner)).toEqual({
    headline,
    why: `${story} Against Random, chance alone decides.`,
    luck: undefined,
  });
});

test('the story claims nothing about rounds that are not known', () => {
  const known = { ...againstRandom(''), ...logEndingIn({ player: 10, computer: 7, ties: 0 }, 'rsrs') };
  expect(resultOf(known, 'player').why).toMatch(/^You led through the last 2 rounds\./);
});

test.each([
  [
    `${withResults('WLLLLTLLLLL')}sr`,
    'It read you. You favour Rock: 11 of 12. You lost 9 of those and won 1.',
  ],
  [withResults('WLLL'), 'It had a hunch that you favour Rock: 4 of 4. You lost 3 of those and won 1.'],
  ['rplr', 'The Learner led from round 1 on. No habit of yours stood out at the end.'],
])('against the Learner, %s is explained', (rounds, why) => {
  expect(resultOf(matchWith(rounds), 'computer')).toMatchObject({
    headline: 'The Learner wins the match',
    why,
  });
});

test('luck is tested from 20 rounds won or lost', () => {
  const luckOf = (results) => resultOf(againstRandom(results), 'player').luck;
  expect(luckOf(`${'WL'.repeat(9)}TTW`)).toBeUndefined();
  expect(luckOf(`${'WL'.repeat(9)}WW`)).toMatch(/^11–9 looks like luck/);
});

test.each([
  [4, 4, 'learner', '4–4 is level, so there is no lead to explain.'],
  [4, 5, 'learner', '4–5 looks like luck: no lead could be smaller.'],
  [53, 63, 'learner', '53–63 looks like luck: chance gives a lead of 10 or more 40.3% of the time.'],
  [10, 3, 'learner', '10–3 looks like luck: chance gives a lead of 7 or more 9.2% of the time.'],
  [10, 2, 'learner', '10–2 is more than luck: chance gives a lead of 8 or more 3.9% of the time.'],
  [10, 0, 'learner', '10–0 is more than luck: chance gives a lead of 10 or more 0.2% of the time.'],
  [11, 0, 'mystery', '11–0 is more than luck: chance gives a lead of 11 or more under 0.1% of the time.'],
  [10, 2, 'random', '10–2 is rare luck: chance gives a lead of 8 or more 3.9% of the time.'],
  [
    0,
    9000,
    'learner',
    '0–9,000 is more than luck: chance gives a lead of 9,000 or more under 0.1% of the time.',
  ],
])('%i to %i against %s', (player, computer, opponent, sentence) => {
  expect(describeLuck({ player, computer, ties: 7 }, opponent)).toBe(sentence);
});

test('a lead lies outside the band exactly when the sign test says that it is more than luck', () => {
  const scores = range(60).flatMap((player) => range(60).map((computer) => ({ player, computer, ties: 3 })));
  const { positions, values, band } = leadTrend(scores, '');
  const isOutside = values.map((lead, index) => lead > band.high[index] || lead < band.low[index]);
  expect(isOutside).toEqual(scores.map(({ player, computer }) => signTest(player, computer) < 0.05));
  expect([positions[62], values[62]]).toEqual([6, -1]);
});
