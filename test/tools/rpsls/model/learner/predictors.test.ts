import { describe, expect, test } from 'vitest';
import { at, range, sum } from '#lib/list.ts';
import { emptyMemory, type Memory, remember } from '#tools/rpsls/model/learner/memory.ts';
import { predictAsMirrors } from '#tools/rpsls/model/learner/mirrors.ts';
import { predictHighest } from '#tools/rpsls/model/learner/predictions.ts';
import { PREDICTORS } from '#tools/rpsls/model/learner/predictors.ts';
import { payoffsAgainst } from '#tools/rpsls/model/learner/ring.ts';
import {
  combine,
  lagged,
  markov,
  type OpponentModel,
  recent,
  summed,
  topVote,
} from '../../../../../bench/learner/adaptive-bots.ts';
import { seededRandom } from '../../../../../bench/learner/bot.ts';

type Moves = readonly [player: number, computer: number];

const memoryOf = (rounds: readonly Moves[], size: number): Memory =>
  rounds.reduce((memory, round) => remember(memory, ...round), emptyMemory(size));

/** Amounts for each move, as a prediction: less their mean, and divided. */
const centred = (amounts: readonly number[], divisor: number) =>
  amounts.map((amount) => expect.closeTo((amount - sum(amounts) / amounts.length) / divisor, 12));

describe('after Rock lost, Paper won, Rock won and Paper tied', () => {
  const memory = memoryOf(
    [
      [0, 1],
      [1, 0],
      [0, 2],
      [1, 1],
    ],
    3,
  );

  test.each([
    ['player by player 0, slow', centred([2, 2, 0], 4 + 2)],
    ['player by player 0, fast', centred([0.8 + 0.512, 1 + 0.64, 0], 2.952 + 1)],
    ['player by player 0, rarest', centred([0, 0, 0.7], 1)],
    ['player by player 1, rarest', centred([0, 0.7, 0.7], 2)],
    ['player by player 2, slow', centred([1, 0, 0], 1 + 2)],
    ['player by player 3, slow', undefined],
    ['step by step 1, slow', centred([1, 0, 0], 1 + 2)],
    ['step by step 0, staying', centred([0, 0.512 - 2.952 / 3, 0], 2.952 + 1)],
    ['player by player repeat', centred([1, 0, 0], (2 + 4) / 2)],
    ['player by both repeat', undefined],
    ['player 2 back', centred([0.5, 0, 0], 1)],
    ['computer 2 back', centred([0, 0, 0.5], 1)],
    ['player that lately won', centred([0.5, 0.25, 0], 0.75 + 1)],
    ['player that lately lost', centred([0.125, 0, 0], 0.125 + 1)],
    ['step that lately won', centred([0.5, 0, 0.25], 0.75 + 1)],
    ['step that lately lost', centred([0, 0, 0], 1)],
    ['answer that lately tied', centred([1, 0, 0], 1 + 1)],
    ['last move if it tied', centred([0, 0.5, 0], 1)],
    ['last move if it won', undefined],
    ['last move if it would have won against the one before', centred([0, 0.5, 0], 1)],
    ['last move if it would have won against Rock', centred([0, 0.5, 0], 1)],
    ['last move if it would have tied against Rock', undefined],
    ['sum of the last moves', centred([0, 0, 0.5], 1)],
    ['favourite gesture', centred([0.5, 0, 0], 1)],
  ])('the predictor "%s" has its opinion', (name, expected) => {
    const predictions = PREDICTORS.filter((predictor) => predictor.name === name).map(({ predict }) =>
      predict(memory),
    );
    expect(predictions).toEqual([expected]);
  });
});

describe.each([3, 5])('with %i gestures', (size) => {
  const random = seededRandom(size);
  const rounds = range(130).map((): Moves => [Math.floor(random() * size), Math.floor(random() * size)]);
  let memory = memoryOf(rounds.slice(0, 100), size);
  const mirrors = rounds.slice(100).map((round) => {
    memory = remember(memory, ...round);
    return predictAsMirrors(memory);
  });
  const lags = (context: 'own' | 'other' | 'both') => range(10).map((index) => lagged(context, index + 1));
  const runs = (context: 'own' | 'other' | 'both', orders: number[]) =>
    orders.map((order) => recent(context, order, 1000));
  const mostLopsided =
    (decay: number, rounds: number): OpponentModel =>
    (view) => {
      const tables = range(3).map((order) =>
        recent('both', order, rounds, (age) => decay ** (age - 1))(view),
      );
      const topShare = (counts: readonly number[]) => Math.max(...counts) / (sum(counts) + 1);
      return () =>
        at(
          tables.map((count) => count()).sort((a, b) => topShare(b) - topShare(a)),
          0,
        );
    };

  // The benchmark's bots share no counting code with the Learner.
  test.each<[string, OpponentModel]>([
    ['what follows each move', recent('other', 1, 1000)],
    ['what follows each round, fading', markov('both', 1, 0.9)],
    ['runs of moves, summed', summed(runs('other', range(5)))],
    ['runs of rounds, the long ones most', summed(runs('both', range(4)), 4)],
    [
      'a vote of every table',
      combine('vote', [...runs('other', range(5)), ...runs('both', [1, 2, 3]), ...runs('own', [1, 2])]),
    ],
    ['single earlier moves', summed(lags('other'))],
    ['votes of single rounds', summed(lags('both').map(topVote))],
    ['votes of both sides', summed([...lags('own'), ...lags('other')].map(topVote))],
    ['the most lopsided table', mostLopsided(0.96, 86)],
    ['the same with a short memory', mostLopsided(0.9, 34)],
    ['the last 5 moves', recent('other', 0, 5)],
    ['the last 100 moves', recent('other', 0, 100)],
  ])('one mirror keeps step with a player who counts %s, and the next with their reply', (_, model) => {
    const view = { size, own: [] as number[], other: [] as number[], lead: 0, random };
    const count = model(view);
    count();
    const estimates = rounds
      .map(([player, computer]) => {
        view.own.push(player);
        view.other.push(computer);
        return [...count()];
      })
      .slice(100);
    const isInStep = (row: number) =>
      estimates.every((estimate, round) => {
        const [likeliest, reply] = at(mirrors, round).slice(row);
        // A mirror has no opinion in a context that is new.
        if (likeliest === undefined) return sum(estimate) === 0;
        return (
          `${[likeliest, reply]}` ===
          `${[predictHighest(estimate), predictHighest(payoffsAgainst(estimate))]}`
        );
      });
    expect(range(at(mirrors, 0).length).some(isInStep)).toBe(true);
  });

  test('every prediction adds up to zero, as the scoring of moves assumes', () => {
    for (const prediction of [...PREDICTORS.map(({ predict }) => predict(memory)), ...at(mirrors, 0)])
      expect(sum(prediction ?? [])).toBeCloseTo(0, 12);
  });
});
