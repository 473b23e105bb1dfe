import { at, range, sum } from '#lib/list.ts';
import type { Variant } from '#tools/rpsls/model/rules.ts';
import { noisy } from './adaptive-bots.ts';
import { type Bot, seededRandom } from './bot.ts';
import { BOTS } from './bots.ts';
import { clone } from './clone.ts';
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
const OPENING_ROUNDS = 30;
/** The rounds that the Learner is given to find a habit, before its claims are counted. */
const GRACE_ROUNDS = 20;
/** Chance moves a match against the clone by 0.03, which is much beside its limit, so it plays more. */
const CLONE_MATCHES_EACH = 4;
const REPLAYS = 5;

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

/** How often the Learner names a gesture that it expects, in its worst match against each kind of play. */
export function reportReads({ matches }: Settings): void {
  const print = (label: string, bot: Bot, from: number, worst: typeof Math.max): void => {
    const shareOf = (variant: Variant, seed: number): number =>
      mean(playMatch({ variant, bot, rounds: MATCH_ROUNDS, seed }).claims.slice(from).map(Number));
    printRow(
      label,
      VARIANTS.map((variant) => worst(...range(matches).map((seed) => shareOf(variant, seed)))),
    );
  };
  printHeading('Share of rounds with a read');
  print('  random (at most 0.10)', BOTS.random.random, 0, Math.max);
  print('  cycle (at least 0.85)', BOTS.simple.rotate, GRACE_ROUNDS, Math.min);
  print('  noisy cycle', noisy(BOTS.simple.rotate, 0.2), GRACE_ROUNDS, Math.min);
  print(
    '  noisy win-stay (at least 0.85)',
    noisy(BOTS.simple['win-stay, lose-shift'], 0.2),
    GRACE_ROUNDS,
    Math.min,
  );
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

/** Wins less losses against the recorded people whom the prior was not fitted to. */
export function reportPeople({ games }: Settings): void {
  if (games === undefined) {
    console.log('Give the path of the recorded games to score the Learner against people.');
    return;
  }
  const { heldOut } = readGames(games);
  printRow(`${heldOut.length} recorded games, not fitted`, ['net', 'std. error']);
  for (const history of ['recorded', 'own'] as const) {
    const payoffs = heldOut.map((game, index) =>
      range(REPLAYS).map((seed) => replay(game, history, seededRandom(seed + REPLAYS * index))),
    );
    const print = (label: string, rounds?: number): void => {
      const nets = payoffs.map((runs) => mean(runs.flatMap((run) => run.slice(0, rounds))));
      printRow(label, [mean(nets), standardError(nets)]);
    };
    print(history === 'recorded' ? '  both sides replayed' : '  its own moves as history');
    print(`    the first ${OPENING_ROUNDS} rounds`, OPENING_ROUNDS);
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
  print('  ratio of those two', ({ early, late }) => late / early);
  print('  with a read', ({ reading }) => reading);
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
