import { at, range, sum } from '#lib/list.ts';
import type { Variant } from '#tools/rpsls/model/rules.ts';
import { noisy } from './adaptive-bots.ts';
import { type Bot, seededRandom } from './bot.ts';
import { BOTS } from './bots.ts';
import { clone } from './clone.ts';
import type { Engine } from './engine.ts';
import { playMatch } from './match.ts';
import { type Game, readGames, replay } from './people.ts';
import { type Cost, measureCosts } from './speed.ts';

/** What to measure. Every engine meets the same bots with the same seeds. */
export interface Settings {
  /** This checkout's Learner, and perhaps another to compare it with. */
  readonly engines: readonly Engine[];
  readonly matches: number;
  /** The path of the recorded games. */
  readonly games: string | undefined;
}

interface Column {
  readonly engine: Engine;
  readonly variant: Variant;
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
export function reportBots({ engines, matches }: Settings): void {
  const columns = columnsOf(engines);
  console.log(`Net wins a round over ${matches} matches of ${MATCH_ROUNDS}; ${noiseOf(matches)}.`);
  let seed = 1000;
  const netsAgainst = (bot: Bot): number[] => {
    const seeds = range(matches).map(() => seed++);
    return columns.map((column) =>
      mean(seeds.map((seed) => playMatch({ ...column, bot, rounds: MATCH_ROUNDS, seed }).net)),
    );
  };
  const means = (rows: readonly number[][]): number[] =>
    columns.map((_, index) => mean(rows.map((row) => at(row, index))));
  const everyRow = Object.entries(BOTS).flatMap(([group, bots]) => {
    printHeading(group, engines);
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
export function reportClone({ engines, matches }: Settings): void {
  const seeds = range(matches * CLONE_MATCHES_EACH);
  console.log(`Over ${seeds.length} matches of ${MATCH_ROUNDS}; ${noiseOf(seeds.length)}.`);
  printHeading('Its clone', engines);
  const cloneNet = (column: Column): number =>
    -mean(
      seeds.map(
        (seed) => playMatch({ ...column, bot: clone(column.engine), rounds: MATCH_ROUNDS, seed }).net,
      ),
    );
  printRow('  net wins a round (limit 0.06)', columnsOf(engines).map(cloneNet));
}

/** How often the Learner names a gesture that it expects, in its worst match against each kind of play. */
export function reportReads({ engines, matches }: Settings): void {
  const print = (label: string, bot: Bot, from: number, worst: typeof Math.max): void => {
    const shareOf = (column: Column, seed: number): number =>
      mean(
        playMatch({ ...column, bot, rounds: MATCH_ROUNDS, seed })
          .claims.slice(from)
          .map(Number),
      );
    printRow(
      label,
      columnsOf(engines).map((column) => worst(...range(matches).map((seed) => shareOf(column, seed)))),
    );
  };
  printHeading('Share of rounds with a read', engines);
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
export function reportChange({ engines }: Settings): void {
  const styles = Object.values(BOTS.simple).slice(0, 7);
  const netsOf = (column: Column, training: number): number[] =>
    styles.flatMap((first, seed) => {
      const { learner } = playMatch({ ...column, bot: first, rounds: training, seed });
      const others = styles.filter((bot) => bot !== first);
      return others.map((bot) => playMatch({ ...column, bot, rounds: OPENING_ROUNDS, seed, learner }).net);
    });
  printHeading(`First ${OPENING_ROUNDS} rounds of a simple style`, engines);
  for (const training of [0, 500, 5000]) {
    printRow(
      `  after ${training} of another`,
      columnsOf(engines).map((column) => mean(netsOf(column, training))),
    );
  }
}

/** Wins less losses against the recorded people whom the prior was not fitted to. */
export function reportPeople({ engines, games }: Settings): void {
  if (games === undefined) {
    console.log('Give the path of the recorded games to score the Learner against people.');
    return;
  }
  const { heldOut } = readGames(games);
  const headings = [
    'net',
    'std. error',
    ...(engines.length > 1 ? ['other net', 'std. error', 'gain', 'std. error'] : []),
  ];
  printRow(`${heldOut.length} recorded games, not fitted`, headings);
  for (const history of ['recorded', 'own'] as const) {
    const replays = (engine: Engine, game: Game): number[][] =>
      range(REPLAYS).map((seed) =>
        replay(engine, game, history, seededRandom(seed + REPLAYS * heldOut.indexOf(game))),
      );
    const payoffs = engines.map((engine) => heldOut.map((game) => replays(engine, game)));
    const print = (label: string, rounds?: number): void => {
      const [nets = [], otherNets] = payoffs.map((byGame) =>
        byGame.map((runs) => mean(runs.flatMap((run) => run.slice(0, rounds)))),
      );
      const samples = otherNets
        ? [nets, otherNets, nets.map((net, game) => net - at(otherNets, game))]
        : [nets];
      printRow(
        label,
        samples.flatMap((sample) => [mean(sample), standardError(sample)]),
      );
    };
    print(history === 'recorded' ? '  both sides replayed' : '  its own moves as history');
    print(`    the first ${OPENING_ROUNDS} rounds`, OPENING_ROUNDS);
  }
}

/** The time of a move, and the Learner's size. */
export function reportSpeed({ engines }: Settings): void {
  const byVariant = VARIANTS.map((variant) => measureCosts(engines, variant));
  const print = (label: string, figureOf: (cost: Cost) => number): void => {
    const figures = engines.flatMap((_, index) => byVariant.map((costs) => figureOf(at(costs, index))));
    printRow(label, figures, 2);
  };
  printHeading('Microseconds to decide and observe', engines);
  print('  at round 1,000', ({ early }) => early);
  print('  at round 100,000', ({ late }) => late);
  print('  ratio of those two', ({ early, late }) => late / early);
  print('  with a read', ({ reading }) => reading);
  if (engines.length > 1) {
    for (const figure of ['early', 'late', 'reading'] as const) {
      printRow(
        `  this over the other, ${figure}`,
        byVariant.map((costs) => at(costs, 0)[figure] / at(costs, 1)[figure]),
        2,
      );
    }
  }
  print('Kilobytes at round 100,000', ({ kilobytes }) => kilobytes);
}

function columnsOf(engines: readonly Engine[]): Column[] {
  return engines.flatMap((engine) => VARIANTS.map((variant) => ({ engine, variant })));
}

function printHeading(label: string, engines: readonly Engine[]): void {
  printRow(
    label,
    engines.flatMap((_, index) => VARIANTS.map((variant) => (index === 0 ? variant : `other ${variant}`))),
  );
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
