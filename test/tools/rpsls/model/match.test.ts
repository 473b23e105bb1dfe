import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { randomStream } from '#lib/random.ts';
import { after, started } from '#test/support/models.ts';
import { matchWinnerOf } from '#tools/rpsls/model/match.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { commitmentOf } from '#tools/rpsls/model/opponent.ts';
import { GESTURES, verdictOf, winnerOf } from '#tools/rpsls/model/rules.ts';
import { roundsOf } from '#tools/rpsls/model/score.ts';
import { play, playOut, under, withResults } from './support.ts';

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
    const winnerUnlessTied = BEATEN_BY[computer].includes(player) ? 'player' : 'computer';
    const winner = player === computer ? 'tie' : winnerUnlessTied;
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
  range(5000).reduce((match) => {
    counts[match.sealed.gesture] += 1;
    return after(rpsls, match, play('rock'));
  }, started(rpsls));
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

describe.each(['random', 'learner', 'mystery'])('against %s', (opponent) => {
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

test('a seed deals the picks and nonces that it always has, whatever the length of the match', () => {
  for (const terms of [{}, { firstTo: 1 }]) {
    const { sealed } = after(rpsls, under(terms, '1'), play('rock'), play('paper'));
    expect(sealed).toEqual({ gesture: 'lizard', nonce: 'a2367396258ddd8c36d96d743f303ce3' });
  }
});

test('a round reveals the forecast that was made before it', () => {
  const before = after(rpsls, under({ opponent: 'learner' }), ...range(8).map(() => play('lizard')));
  const state = after(rpsls, before, play('rock'));
  expect(state.reveal.forecast).toBe(before.sealed.decision.forecast);
  expect(after(rpsls, started(rpsls), play('rock')).reveal.forecast).toBeUndefined();
});

describe('first to 3', () => {
  const matchOf = (results) => playOut(under({ firstTo: 3 }), withResults(results)).state;

  test.each([
    ['WWLLTTT', undefined],
    ['WWLLW', 'player'],
    ['LTLL', 'computer'],
  ])('after %s the winner is %s', (results, winner) => {
    expect(matchWinnerOf(matchOf(results))).toBe(winner);
  });

  test('the next gesture starts a rematch, against the pick that was sealed', () => {
    const over = matchOf('WWW');
    const { state, record } = rpsls.reduce(over, play('paper'));
    expect([roundsOf(state.score), state.firstTo, record.played]).toEqual([
      1,
      3,
      ['paper', over.sealed.gesture],
    ]);
    expect(after(rpsls, state, { type: 'undo' }).score).toEqual(over.score);
  });

  test('asking for the same terms changes nothing, and other terms keep the length', () => {
    const state = matchOf('WL');
    expect(rpsls.reduce(state, { type: 'configure', firstTo: 3, opponent: 'random' })).toEqual({ state });
    expect(after(rpsls, state, { type: 'configure', variant: 'classic' }).firstTo).toBe(3);
    expect(after(rpsls, state, { type: 'configure', firstTo: 'endless' }).firstTo).toBeUndefined();
  });
});

describe('undo', () => {
  const UNDO = { type: 'undo' };
  const REDO = { type: 'redo' };
  const match = playOut(under({ firstTo: 9 }), withResults('WWLT')).state;
  const wipes = [
    { type: 'new' },
    { type: 'configure', opponent: 'learner' },
    { type: 'configure', variant: 'classic' },
  ];

  test.each(wipes)('brings back the match that %j ended, and saves it', (wipe) => {
    const { state, record } = rpsls.reduce(after(rpsls, match, wipe, { type: 'new' }), UNDO);
    const { score, rounds, checkpoints, reveal } = match;
    expect(state).toMatchObject({
      opponent: 'random',
      variant: 'five',
      firstTo: 9,
      score,
      rounds,
      checkpoints,
      reveal,
    });
    expect(record.score).toEqual([2, 1, 1]);
    expect(record.played).toBeUndefined();
  });

  test.each(wipes)('after %j and a round, never brings back a pick that was revealed', (wipe) => {
    const later = after(rpsls, match, wipe, play('rock'));
    const back = after(rpsls, later, UNDO);
    expect(back.score).toEqual(match.score);
    expect([match.sealed.nonce, later.reveal.opened.nonce]).not.toContain(back.sealed.nonce);
    expect(after(rpsls, back, REDO).score).toEqual(later.score);
  });

  test('reaches ten matches back, the latest first', () => {
    let state = started(rpsls);
    for (const length of range(12))
      state = after(rpsls, state, ...range(length + 1).map(() => play('rock')), { type: 'new' });
    const lengths = range(11).map(() => {
      state = after(rpsls, state, UNDO);
      return roundsOf(state.score);
    });
    expect(lengths).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 3]);
  });

  test('loses no match, whatever follows it', () => {
    const undone = after(rpsls, match, { type: 'new' }, play('paper'), UNDO);
    const lengthsBack = (state) => state.setAside.undo.map(({ score }) => roundsOf(score));
    expect(roundsOf(after(rpsls, undone, play('rock'), REDO).score)).toBe(1);
    expect(lengthsBack(after(rpsls, undone, play('rock'), REDO))).toEqual([5]);
    expect(lengthsBack(after(rpsls, undone, { type: 'new' }))).toEqual([4, 1]);
  });

  test.each([
    [UNDO, 'There is no earlier match to bring back.'],
    [REDO, 'There is no later match to bring back.'],
  ])('%j says when there is nothing to bring back', (action, text) => {
    const { notice } = rpsls.reduce(after(rpsls, started(rpsls), { type: 'new' }), action);
    expect(notice).toEqual({ tone: 'refusal', text });
  });
});
