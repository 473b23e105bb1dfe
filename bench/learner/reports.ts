import { at, range, sum } from '#lib/list.ts';
import { createLearner } from '#tools/rpsls/model/learner/learner.ts';
import type { Variant } from '#tools/rpsls/model/rules.ts';
import { type Bot, seededRandom } from './bot.ts';
import { BOTS } from './bots.ts';
import { clone } from './clone.ts';
import { fitPrior } from './fit-prior.ts';
import { playMatch } from './match.ts';
import { readGames, replay } from './people.ts';
import { type Cost, measureCost } from './speed.ts';

/** What to measure. */
export interface Settings {
  readonly matches: number;
  /** The path of the recorded games. */
  readonly games: string | undefined;
}

const VARIANTS: readonly Variant[] = ['classic', 'five'];
const MATCH_ROUNDS = 1000;
const OPENING_ROUNDS = 25;
/** Chance moves a match against the clone by 0.03, which is much beside its limit, so it plays more. */
const CLONE_MATCHES_EACH = 4;
const FOLDS = 8;
/** Replays of each whole game. Its opening is short, so that is replayed more often. */
const REPLAYS = 2;
const OPENING_REPLAYS = 20;

/** Wins less losses against every bot. */
export function reportBots({ matches }: Settings): void {
  console.log(`Net wins a round over ${matches} matches of ${MATCH_ROUNDS}; ${noiseOf(matches)}.`);
  let seed = 1000;
  const netsAgainst = (bot: Bot): number[] => {
    const seeds = range(matches).map(() => seed++);
    return VARIANTS.map((variant) =>
      mean(seeds.map((seed) => playMatch({ variant, bot, rounds: MATCH_ROUNDS, seed }).net)),
    );
  };
  const means = (rows: readonly number[][]): number[] =>
    VARIANTS.map((_, index) => mean(rows.map((row) => at(row, index))));
  const everyRow = Object.entries(BOTS).flatMap(([group, bots]) => {
    printHeading(group);
    const rows = Object.entries(bots).map(([name, bot]) => {
      const row = netsAgainst(bot);
      printRow(`  ${name}`, row);
      return row;
    });
    printRow('  mean', means(rows));
    return rows;
  });
  printRow(`mean of ${everyRow.length} bots`, means(everyRow));
}

/** What a player who runs a copy of the Learner wins from it. */
export function reportClone({ matches }: Settings): void {
  const seeds = range(matches * CLONE_MATCHES_EACH);
  console.log(`Over ${seeds.length} matches of ${MATCH_ROUNDS}; ${noiseOf(seeds.length)}.`);
  printHeading('Its clone');
  const cloneNet = (variant: Variant): number =>
    -mean(seeds.map((seed) => playMatch({ variant, bot: clone, rounds: MATCH_ROUNDS, seed }).net));
  printRow('  net wins a round (limit 0.06)', VARIANTS.map(cloneNet));
}

/** How quickly the Learner follows a change from one simple style to another. */
export function reportChange(): void {
  const styles = Object.values(BOTS.simple).slice(0, 7);
  const netsOf = (variant: Variant, training: number): number[] =>
    styles.flatMap((first, seed) => {
      const { learner } = playMatch({ variant, bot: first, rounds: training, seed });
      const others = styles.filter((bot) => bot !== first);
      return others.map((bot) => playMatch({ variant, bot, rounds: OPENING_ROUNDS, seed, learner }).net);
    });
  printHeading(`First ${OPENING_ROUNDS} rounds of a simple style`);
  for (const training of [0, 500, 5000]) {
    printRow(
      `  after ${training} of another`,
      VARIANTS.map((variant) => mean(netsOf(variant, training))),
    );
  }
}

/** Wins less losses against recorded people. Each game is played with a prior fitted to the other folds. */
export function reportPeople({ games: path }: Settings): void {
  if (path === undefined) {
    console.log('Give the path of the recorded games to score the Learner against people.');
    return;
  }
  const games = readGames(path);
  const learners = range(FOLDS).map((fold) =>
    createLearner('classic', fitPrior(games.filter((_, index) => index % FOLDS !== fold))),
  );
  printRow(`${games.length} recorded games in ${FOLDS} folds`, ['net', 'std. error']);
  for (const history of ['own', 'recorded'] as const) {
    const print = (label: string, replays: number, rounds?: number): void => {
      const nets = games.map((game, index) => {
        const learner = at(learners, index % FOLDS);
        const roll = seededRandom(index);
        return mean(range(replays).flatMap(() => replay(learner, game.slice(0, rounds), history, roll)));
      });
      printRow(`  ${history} moves, ${label}`, [mean(nets), standardError(nets)]);
    };
    print(`first ${OPENING_ROUNDS} rounds`, OPENING_REPLAYS, OPENING_ROUNDS);
    print('all rounds', REPLAYS);
  }
}

/** The time of a move, and the Learner's size. */
export function reportSpeed(): void {
  const costs = VARIANTS.map(measureCost);
  const print = (label: string, figureOf: (cost: Cost) => number): void =>
    printRow(label, costs.map(figureOf), 2);
  printHeading('Microseconds to decide and observe');
  print('  at round 1,000', ({ early }) => early);
  print('  at round 100,000', ({ late }) => late);
  print('Kilobytes at round 100,000', ({ kilobytes }) => kilobytes);
}

function printHeading(label: string): void {
  printRow(label, VARIANTS);
}

function printRow(label: string, cells: readonly (number | string)[], digits = 3): void {
  const texts = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(digits) : cell).padStart(14));
  console.log(label.padEnd(36) + texts.join(''));
}

/** A round's payoff has a variance of at most 0.8, that of random play with five gestures. */
function noiseOf(matches: number): string {
  return `chance moves a figure by about ${Math.sqrt(0.8 / (MATCH_ROUNDS * matches)).toFixed(3)}`;
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function standardError(values: readonly number[]): number {
  const average = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - average) ** 2)) / (values.length - 1) / values.length);
}
