import { describe, expect, test } from 'vitest';
import { at, range } from '#lib/list.ts';
import { addToLagTable, emptyLagTable } from '#tools/rpsls/model/learner/counts.ts';
import {
  agedCounts,
  emptyPatterns,
  POOL_NAMES,
  updatePatterns,
} from '#tools/rpsls/model/learner/patterns.ts';
import { PREDICTORS, startPredictors, updatePredictors } from '#tools/rpsls/model/learner/predictors.ts';
import { payoff } from '#tools/rpsls/model/learner/ring.ts';
import {
  lagged,
  type OpponentModel,
  recent,
  summed,
  topVote,
} from '../../../../../bench/learner/adaptive-bots.ts';
import { type Bot, last, seededRandom } from '../../../../../bench/learner/bot.ts';
import { playMatch } from '../../../../../bench/learner/match.ts';

const lags = (context: 'own' | 'other' | 'both') => range(10).map((index) => lagged(context, index + 1));

/** Follows whichever rotation of whichever predictor has scored best: the player that a rival models. */
function secondGuesser(decay: number): Bot {
  return ({ own, other, size }) => {
    let state = startPredictors(size);
    let strategies = PREDICTORS.flatMap(() => range(size).map(() => ({ score: 0, move: -1 })));
    return () => {
      if (own.length === 0) return 0;
      state = updatePredictors(state, last(own), last(other));
      strategies = strategies.map(({ score, move }, index) => {
        const rotation = index % size;
        const row = state.predictions.slice(index - rotation, index - rotation + size);
        const top = Math.max(...row);
        return {
          score: score * decay + (move < 0 ? 0 : payoff(move, last(other), size)),
          move: top > 0 ? (row.indexOf(top) + rotation) % size : -1,
        };
      });
      return strategies.reduce((best, next) => (next.move >= 0 && next.score > best.score ? next : best), {
        score: 0,
        move: 0,
      }).move;
    };
  };
}

test.each([0.9999, 0.97])('the rivals beat a player who second-guesses with a decay of %f', (decay) => {
  expect(
    playMatch({ variant: 'classic', bot: secondGuesser(decay), rounds: 300, seed: 1 }).net,
  ).toBeGreaterThan(0.8);
});

describe.each([3, 5])('with %i gestures', (size) => {
  const random = seededRandom(size);
  const rounds = range(160).map(() => [Math.floor(random() * size), Math.floor(random() * size)] as const);
  const patterns = rounds.reduce((before, round) => updatePatterns(before, ...round), emptyPatterns(size));
  const poolOf = (name: string) => at(patterns.pools, POOL_NAMES.indexOf(name));

  /** What one of the benchmark's bots, which share no counting code with the Learner, makes of the rounds. */
  const countsOf = (model: OpponentModel) => {
    const view = { size, own: [] as number[], other: [] as number[], lead: 0, random };
    const predict = model(view);
    let counts = predict();
    for (const [player, computer] of rounds) {
      view.own.push(player);
      view.other.push(computer);
      counts = predict();
    }
    return counts;
  };

  test.each<[string, OpponentModel]>([
    ['summed orders of computer, growth 1', summed(range(5).map((order) => recent('other', order, 1000)))],
    [
      'summed orders of both, growth 4',
      summed(
        range(4).map((order) => recent('both', order, 1000)),
        4,
      ),
    ],
    ['counts of single rounds of computer', summed(lags('other'))],
    ['votes of single rounds of both', summed(lags('both').map(topVote))],
    [
      'votes of single rounds of player and computer',
      summed([...lags('own'), ...lags('other')].map(topVote)),
    ],
    ['last 5 moves', recent('other', 0, 5)],
    ['last 100 moves', recent('other', 0, 100)],
  ])('the pool "%s" holds what a player would count', (name, model) => {
    expect(poolOf(name).join()).toBe(countsOf(model).join());
  });

  test('aged counts fade with every round, and the most lopsided of them is pooled', () => {
    const aged = (context: 'own' | 'other' | 'both') =>
      range(3).map((order) => countsOf(recent(context, order, 86, (age) => 0.96 ** (age - 1))));
    const near = (counts: readonly number[]) => counts.map((count) => expect.closeTo(count, 9));
    const shareOf = (counts: readonly number[]) =>
      Math.max(...counts) / counts.reduce((total, count) => total + count, 1);
    const mostLopsided = (tables: (readonly number[])[]) =>
      near(
        at(
          tables.toSorted((a, b) => shareOf(b) - shareOf(a)),
          0,
        ),
      );
    expect(agedCounts(patterns.tracks, 'player', 2, 0.96, size)).toEqual(aged('own').map(near));
    expect(poolOf('most lopsided of both, decay 0.96')).toEqual(mostLopsided(aged('both')));
    expect(poolOf('most lopsided of any track, decay 0.96')).toEqual(
      mostLopsided([...aged('own'), ...aged('other'), ...aged('both')]),
    );
  });

  test('every row of predictions adds up to zero, as the scoring of moves assumes', () => {
    const { predictions } = rounds.reduce(
      (state, round) => updatePredictors(state, ...round),
      startPredictors(size),
    );
    for (let start = 0; start < predictions.length; start += size) {
      expect(predictions.slice(start, start + size).reduce((total, cell) => total + cell)).toBeCloseTo(0, 12);
    }
  });
});

test('a row of a lag table is halved when it passes 1,000', () => {
  const after = (rounds: number) =>
    range(rounds).reduce((table) => addToLagTable(table, '\0', 2), emptyLagTable(3, 3)).counts[2];
  expect([after(1000), after(1001)]).toEqual([1000, 501]);
});
