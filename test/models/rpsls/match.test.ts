import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../source/lib/list.ts';
import { randomStream } from '../../../source/lib/random.ts';
import { roundsOf } from '../../../source/models/rpsls/match.ts';
import { rpsls } from '../../../source/models/rpsls/model.ts';
import { commitmentOf } from '../../../source/models/rpsls/opponent.ts';
import { GESTURES, verdictOf, winnerOf } from '../../../source/models/rpsls/rules.ts';
import { encode } from '../../../source/system/journal/records.ts';
import { after, started } from '../../support/models.ts';

const play = (gesture) => ({ type: 'play', gesture });
const BEATEN_BY = {
  scissors: ['rock', 'spock'],
  paper: ['scissors', 'lizard'],
  rock: ['paper', 'spock'],
  spock: ['paper', 'lizard'],
  lizard: ['rock', 'scissors'],
};

test.each(GESTURES.flatMap((player) => GESTURES.map((computer) => [player, computer])))(
  '%s against %s',
  (player, computer) => {
    const winner = player === computer ? 'tie' : BEATEN_BY[computer].includes(player) ? 'player' : 'computer';
    expect(winnerOf({ player, computer })).toBe(winner);
    const { score } = after(
      rpsls,
      { ...started(rpsls), sealed: { gesture: computer, nonce: '' } },
      play(player),
    );
    expect(score).toEqual({ player: 0, computer: 0, ties: 0, [winner === 'tie' ? 'ties' : winner]: 1 });
  },
);

test('the verdict names the winning gesture first', () => {
  expect(verdictOf({ player: 'rock', computer: 'spock' })).toBe('Spock vaporizes Rock');
  expect(verdictOf({ player: 'rock', computer: 'rock' })).toBe('Both picked Rock');
});

test('the scores add up to the rounds', () => {
  fc.assert(
    fc.property(fc.string(), fc.array(fc.constantFrom(...GESTURES), { maxLength: 60 }), (seed, gestures) => {
      expect(roundsOf(after(rpsls, started(rpsls, seed), ...gestures.map(play)).score)).toBe(gestures.length);
    }),
  );
});

test('Random picks uniformly', () => {
  const counts = Object.fromEntries(GESTURES.map((gesture) => [gesture, 0]));
  range(10_000).reduce((match) => {
    counts[match.sealed.gesture] += 1;
    return after(rpsls, match, play('rock'));
  }, started(rpsls));
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(140);
});

describe.each(['random', 'learner'])('against %s', (opponent) => {
  const match = after(rpsls, started(rpsls), { type: 'configure', opponent }, ...GESTURES.map(play));

  test('the pick is the one committed to, whatever the player does', () => {
    for (const gesture of GESTURES) {
      const { opened } = after(rpsls, match, play(gesture)).reveal;
      expect(createHash('sha256').update(`${opened.gesture}:${opened.nonce}`).digest('hex')).toBe(
        commitmentOf(match.sealed),
      );
    }
  });

  test('a commitment outlives a new match and a restart', () => {
    const { state, record } = rpsls.reduce(match, { type: 'new' });
    expect(roundsOf(state.score)).toBe(0);
    expect(commitmentOf(state.sealed)).toBe(commitmentOf(match.sealed));
    expect(commitmentOf(rpsls.start(randomStream('later', 'rpsls'), record).sealed)).toBe(
      commitmentOf(match.sealed),
    );
  });

  test('the classic game has three gestures on both sides', () => {
    let classic = after(rpsls, match, { type: 'configure', variant: 'classic' });
    expect(rpsls.reduce(classic, play('spock'))).toEqual({
      state: classic,
      notice: { tone: 'refusal', text: 'Spock is not part of the classic game.' },
    });
    for (const round of range(60)) {
      classic = after(rpsls, classic, play(GESTURES[round % 3]));
      expect(GESTURES.slice(0, 3)).toContain(classic.sealed.gesture);
    }
  });
});

test('the Learner uses what it is reminded of, without changing its sealed pick', () => {
  const match = after(rpsls, started(rpsls), { type: 'configure', opponent: 'learner' });
  const reminded = after(rpsls, match, { type: 'recall', memory: { five: 'lr'.repeat(100), classic: '' } });
  expect(reminded.sealed).toBe(match.sealed);
  expect(after(rpsls, reminded, play('lizard')).sealed.decision.expected).toBe('lizard');
});

test('the longest record of a round is under 300 bytes', () => {
  const most = 9_999_999;
  const match = {
    ...after(
      rpsls,
      started(rpsls),
      { type: 'configure', opponent: 'learner', variant: 'classic' },
      ...range(40).map(() => play('scissors')),
    ),
    score: { player: most, computer: most, ties: most },
    forecasts: { made: most, right: most },
    sealed: { gesture: 'scissors', nonce: 'f'.repeat(32) },
  };
  expect(encode({ tool: 'rpsls', record: rpsls.reduce(match, play('scissors')).record }).length).toBeLessThan(
    300,
  );
});
