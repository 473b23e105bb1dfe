import { describe, expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { signTest } from '#lib/sign-test.ts';
import { describeLuck, leadTrend } from '#tools/rpsls/model/luck.ts';
import { matchWinnerOf, newMatch } from '#tools/rpsls/model/match.ts';
import { decodeRounds } from '#tools/rpsls/model/notation.ts';
import { resultOf, shareLineOf } from '#tools/rpsls/model/result.ts';
import { logEndingIn, logRound } from '#tools/rpsls/model/score.ts';
import { seededRandom } from '../../../../bench/learner/bot.ts';
import { withResults } from './support.ts';

function matchOf(rounds, terms = {}) {
  const start = newMatch({ variant: 'five', opponent: 'learner', firstTo: undefined });
  const log = decodeRounds(rounds).reduce(logRound, start);
  return { ...start, ...log, firstTo: Math.max(log.score.player, log.score.computer), ...terms };
}

const told = (match) => resultOf(match, matchWinnerOf(match));

test.each([
  ['WWW', 'You win the match', 'You never trailed, and led from round 1 on.'],
  ['WLTWW', 'You win the match', 'You never trailed, and led from round 4 on.'],
  ['LLWTWW', 'You win the match', 'You came back from 2 behind, and led from round 6 on.'],
  ['WLLL', 'The Learner wins the match', 'The Learner came back from 1 behind, and led from round 3 on.'],
])('the story of %s', (results, headline, story) => {
  expect(told(matchOf(withResults(results)))).toMatchObject({ headline, story });
});

test('the story claims nothing about rounds that are not known', () => {
  const known = (score) => ({ ...matchOf(''), ...logEndingIn(score, withResults('WW')), firstTo: 10 });
  expect(told(known({ player: 10, computer: 8, ties: 0 })).story).toBe('You led from round 17 on.');
  expect(told(known({ player: 10, computer: 7, ties: 0 })).story).toBe('You led through the last 2 rounds.');
});

describe('the costliest habit', () => {
  test('is quoted with its true record', () => {
    expect(told(matchOf(`${withResults('WLLLLTLLLLL')}sr`)).habit).toBe(
      'You pick Rock: 11 of 12 times (chance 20%). You lost 9 of those and won 1.',
    );
    expect(told(matchOf('rppssrrppssrrppssrrppssr', { variant: 'classic' })).habit).toMatch(
      /: 11 of 11 times \(chance 33%\). You lost 11 of those and won 0.$/,
    );
  });

  test('is the one that lost most, though another was stronger', () => {
    // Paper after Rock never fails and seldom loses. Spock after Lizard is less sure, and always loses.
    const random = seededRandom(3);
    let round = 'rr';
    const rounds = range(300).map(() => {
      const tie = 'rpslk'[Math.floor(5 * random())].repeat(2);
      if (round[0] === 'r') round = random() < 0.2 ? 'ps' : 'pp';
      else round = round[0] === 'l' && random() < 0.6 ? 'kp' : tie;
      return round;
    });
    expect(told(matchOf(rounds.join(''))).habit).toMatch(/^After Lizard you pick Spock: /);
  });

  test('is not one that won, nor any against Random', () => {
    expect(told(matchOf(withResults('WWWWWWWWWLW'))).habit).toBeUndefined();
    expect(told(matchOf(withResults('LLLLLLLLLL'), { opponent: 'random' })).habit).toBeUndefined();
  });

  test('is almost never found in random play', () => {
    const random = seededRandom(1);
    const letters = () =>
      range(50)
        .map(() => 'rpslk'[Math.floor(5 * random())])
        .join('');
    expect(range(200).filter(() => told(matchOf(letters())).habit).length).toBeLessThanOrEqual(4);
  });
});

test('the line to pass on is plain text, with the seed if there was one', () => {
  expect(shareLineOf(matchOf(withResults('WLTW')), undefined)).toBe(
    'Parlor RPSLS: I beat the Learner 2-1 in 4 rounds',
  );
  expect(shareLineOf(matchOf('rp', { opponent: 'random', variant: 'classic' }), 'a\x1bb')).toBe(
    'Parlor RPS: I lost to Random 0-1 in 1 round, seed a?b',
  );
});

test.each([
  [4, 4, 'learner', '4–4 is level, so there is no lead to explain.'],
  [4, 5, 'learner', '4–5 looks like luck: no lead could be smaller.'],
  [53, 63, 'learner', '53–63 looks like luck: chance gives a lead of 10 or more 40.3% of the time.'],
  [10, 3, 'learner', '10–3 looks like luck: chance gives a lead of 7 or more 9.2% of the time.'],
  [10, 2, 'learner', '10–2 is more than luck: chance gives a lead of 8 or more 3.9% of the time.'],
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
