// Prints source/models/rpsls/learner/prior.ts, fitted to every other recorded game.
import { at } from '../../source/lib/list.ts';
import type { Leans } from '../../source/models/rpsls/learner/leans.ts';
import { errorsOf, softmax } from '../../source/models/rpsls/learner/odds.ts';
import { consult, emptyPanel } from '../../source/models/rpsls/learner/panel.ts';
import { PREDICTORS } from '../../source/models/rpsls/learner/predictors.ts';
import { ringOf } from '../../source/models/rpsls/learner/ring.ts';
import { blend, gradientOf, type Weights } from '../../source/models/rpsls/learner/weights.ts';
import { seededRandom } from './bot.ts';
import { type Game, readGames } from './people.ts';

interface Example {
  readonly leans: Leans;
  readonly actual: number;
  readonly importance: number;
}

const RING = ringOf('classic');
const SIZE = RING.length;
const PASSES = 16;
const RATE = 0.01;
const SHRINKAGE = 0.004;
/** The round that counts half as much as the first: the prior matters most before anything is learned. */
const HALF_IMPORTANCE = 60;

/** Whether a row is fitted. People hardly count the computer's moves, so the mirrors start from nothing. */
function isFitted(row: number): boolean {
  return row < PREDICTORS.length && at(PREDICTORS, row).basis.kind !== 'mirror';
}

function examplesOf(game: Game): Example[] {
  let panel = emptyPanel(SIZE);
  return game.map(({ player, computer }, round) => {
    const leans = panel.leans.map((lean, cell) => (isFitted(Math.floor(cell / SIZE)) ? lean : 0));
    const actual = RING.indexOf(player);
    panel = consult(panel, actual, RING.indexOf(computer));
    return { leans, actual, importance: 1 / (1 + round / HALF_IMPORTANCE) };
  });
}

/** Ridge logistic regression by stochastic gradient descent, with a rate that falls to nothing. */
function fit(examples: readonly Example[]): Weights {
  const random = seededRandom(1);
  const weights = at(examples, 0).leans.map(() => 0);
  const steps = PASSES * examples.length;
  for (let step = 0; step < steps; step++) {
    const { leans, actual, importance } = at(examples, Math.floor(random() * examples.length));
    const rate = RATE * importance * (1 - step / steps);
    gradientOf(leans, errorsOf(softmax(blend(weights, leans, SIZE)), actual)).forEach((slope, cell) => {
      const weight = weights[cell] ?? 0;
      weights[cell] = weight + rate * (slope - SHRINKAGE * weight);
    });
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
    "/** By predictor, how people's moves relate to the one that it points at: the same, beating it, losing to it. */",
    'export const PRIOR: Readonly<Record<string, readonly number[]>> = {',
    ...lines,
    '};',
  ].join('\n');
}

const [path] = process.argv.slice(2);
if (path === undefined) throw new Error('Give the path of the recorded games.');
console.log(sourceOf(fit(readGames(path).fitted.flatMap(examplesOf))));
