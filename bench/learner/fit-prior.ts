import { at } from '#lib/list.ts';
import { emptyMemory, remember } from '#tools/rpsls/model/learner/memory.ts';
import { PREDICTORS } from '#tools/rpsls/model/learner/predictors.ts';
import type { Prior } from '#tools/rpsls/model/learner/prior.ts';
import { ringOf } from '#tools/rpsls/model/learner/ring.ts';
import { errorsOf, softmax, zeros } from '#tools/rpsls/model/learner/vectors.ts';
import { gradientOf, type PredictionTable, scoreMoves } from '#tools/rpsls/model/learner/weights.ts';
import { seededRandom } from './bot.ts';
import type { RecordedGame } from './people.ts';

/** What the predictors said before a recorded round, and what the person then played. */
interface Example {
  readonly predictions: PredictionTable;
  readonly actual: number;
  /** The chance that it is used when it is drawn. */
  readonly importance: number;
}

const RING = ringOf('classic');
const SIZE = RING.length;
const DRAWS = 500_000;
const FIRST_RATE = 0.02;
const SHRINKAGE = 0.005;
/** The round that counts half as much as the first: the prior matters most before anything is learned. */
const HALF_IMPORTANCE = 60;

/**
 * Fits a prior to recorded games, by ridge logistic regression with stochastic gradient descent. People
 * hardly count the computer's moves, so the mirrors are left out and start from nothing.
 */
export function fitPrior(games: readonly RecordedGame[]): Prior {
  const examples = games.flatMap(examplesOf);
  const random = seededRandom(1);
  const weights = zeros(PREDICTORS.length * SIZE);
  for (let draw = 0; draw < DRAWS; draw++) {
    const { predictions, actual, importance } = at(examples, Math.floor(random() * examples.length));
    if (random() >= importance) continue;
    const rate = FIRST_RATE * (1 - draw / DRAWS);
    const gradient = gradientOf(
      predictions,
      errorsOf(softmax(scoreMoves(weights, predictions, SIZE)), actual),
    );
    for (let cell = 0; cell < weights.length; cell++)
      weights[cell] = (weights[cell] ?? 0) * (1 - rate * SHRINKAGE) + rate * (gradient[cell] ?? 0);
  }
  const rounded = weights.map((weight) => Number(weight.toFixed(2)));
  return Object.fromEntries(
    PREDICTORS.map(({ name }, row) => [name, rounded.slice(row * SIZE, (row + 1) * SIZE)]),
  );
}

/** The text of the Learner's `prior.ts`. */
export function sourceOf(prior: Prior): string {
  return [
    '// Written by `npm run bench:learner -- --print-prior`, from games collected by Erik Brockbank and Edward',
    '// Vul (2024, CC0).',
    '',
    "/** By predictor, how people's moves relate to the one that it predicts: the same, beating it, losing to it. */",
    'export type Prior = Readonly<Record<string, readonly number[]>>;',
    '',
    '/** The weights that a new Learner starts from. */',
    'export const PRIOR: Prior = {',
    ...Object.entries(prior).map(([name, weights]) => `  '${name}': [${weights.join(', ')}],`),
    '};',
  ].join('\n');
}

/** The first round gives no example, since the Learner opens at random. */
function examplesOf(game: RecordedGame): Example[] {
  let memory = emptyMemory(SIZE);
  return game.slice(1).map(({ player }, index) => {
    const before = at(game, index);
    memory = remember(memory, RING.indexOf(before.player), RING.indexOf(before.computer));
    return {
      predictions: PREDICTORS.flatMap(({ predict }) => predict(memory) ?? zeros(SIZE)),
      actual: RING.indexOf(player),
      importance: 1 / (1 + (index + 1) / HALF_IMPORTANCE),
    };
  });
}
