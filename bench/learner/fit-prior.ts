// Prints source/tools/rpsls/model/learner/prior.ts, fitted to every other recorded game.
import { at } from '#lib/list.ts';
import { gradientOf, scoreMoves, type Weights } from '#tools/rpsls/model/learner/ensemble.ts';
import type { Predictions } from '#tools/rpsls/model/learner/predictions.ts';
import { PREDICTORS, startPredictors, updatePredictors } from '#tools/rpsls/model/learner/predictors.ts';
import { ringOf } from '#tools/rpsls/model/learner/ring.ts';
import { errorsOf, softmax } from '#tools/rpsls/model/learner/vectors.ts';
import { seededRandom } from './bot.ts';
import { type Game, readGames } from './people.ts';

interface Example {
  readonly predictions: Predictions;
  readonly actual: number;
  readonly importance: number;
}

const RING = ringOf('classic');
const SIZE = RING.length;
const PASSES = 16;
const RATE = 0.015;
const SHRINKAGE = 0.004;
/** The round that counts half as much as the first: the prior matters most before anything is learned. */
const HALF_IMPORTANCE = 15;

/** Whether a row is fitted. People hardly count the computer's moves, so the mirrors start from nothing. */
function isFitted(row: number): boolean {
  return row < PREDICTORS.length && at(PREDICTORS, row).basis.kind !== 'mirror';
}

function examplesOf(game: Game): Example[] {
  let state = startPredictors(SIZE);
  return game.map(({ player, computer }, round) => {
    const predictions = state.predictions.map((prediction, cell) =>
      isFitted(Math.floor(cell / SIZE)) ? prediction : 0,
    );
    const actual = RING.indexOf(player);
    state = updatePredictors(state, actual, RING.indexOf(computer));
    return { predictions, actual, importance: 1 / (1 + round / HALF_IMPORTANCE) };
  });
}

/** Ridge logistic regression by stochastic gradient descent, with a rate that falls to nothing. */
function fit(examples: readonly Example[]): Weights {
  const random = seededRandom(1);
  const weights = at(examples, 0).predictions.map(() => 0);
  const steps = PASSES * examples.length;
  for (let step = 0; step < steps; step++) {
    const { predictions, actual, importance } = at(examples, Math.floor(random() * examples.length));
    const rate = RATE * importance * (1 - step / steps);
    gradientOf(predictions, errorsOf(softmax(scoreMoves(weights, predictions, SIZE)), actual)).forEach(
      (slope, cell) => {
        const weight = weights[cell] ?? 0;
        weights[cell] = weight + rate * (slope - SHRINKAGE * weight);
      },
    );
  }
  return weights;
}

function sourceOf(weights: Weights): string {
  const lines = PREDICTORS.flatMap(({ name }, row) => {
    if (!isFitted(row)) return [];
    const numbers = weights.slice(row * SIZE, (row + 1) * SIZE).map((weight) => Number(weight.toFixed(2)));
    return [`  ${name.includes(' ') ? `'${name}'` : name}: [${numbers.join(', ')}],`];
  });
  return [
    '// Written by bench/learner/fit-prior.ts, from games collected by Erik Brockbank and Edward Vul (2024, CC0).',
    '',
    "/** By predictor, how people's moves relate to the one that it predicts: the same, beating it, losing to it. */",
    'export const PRIOR: Readonly<Record<string, readonly number[]>> = {',
    ...lines,
    '};',
  ].join('\n');
}

const [path] = process.argv.slice(2);
if (path === undefined) throw new Error('Give the path of the recorded games.');
console.log(sourceOf(fit(readGames(path).fitted.flatMap(examplesOf))));
