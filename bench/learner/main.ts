// Usage: npm run bench:learner -- [--matches N] [--only field|change|people|speed] [RECORDED_GAMES]
import { parseArgs } from 'node:util';
import { range, sum } from '../../source/lib/list.ts';
import type { Variant } from '../../source/models/rpsls/rules.ts';
import { type Bot, seededRandom } from './bot.ts';
import { FIELD } from './field.ts';
import { playMatch } from './match.ts';
import { type Game, readGames, replay } from './people.ts';
import { measureSpeed, type Speed } from './speed.ts';

const VARIANTS: readonly Variant[] = ['classic', 'five'];
const MATCH_ROUNDS = 1000;
const OPENING_ROUNDS = 30;
const REPLAYS = 3;

const { values: options, positionals } = parseArgs({
  options: { matches: { type: 'string', default: '5' }, only: { type: 'string' } },
  allowPositionals: true,
});
const matches = Number(options.matches);
if (!Number.isInteger(matches) || matches < 1) throw new Error('--matches takes a whole number from 1.');

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function printRow(label: string, cells: readonly (number | string)[], digits = 3): void {
  const texts = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(digits) : cell).padStart(12));
  console.log(label.padEnd(36) + texts.join(''));
}

function reportField(): void {
  const noise = Math.sqrt(0.8 / (MATCH_ROUNDS * matches)).toFixed(3);
  console.log(
    `Net wins a round over ${matches} matches of ${MATCH_ROUNDS}; chance moves one by about ${noise}.`,
  );
  let seed = 1000;
  const netAgainst = (bot: Bot, variant: Variant): number =>
    mean(range(matches).map(() => playMatch({ variant, bot, rounds: MATCH_ROUNDS, seed: seed++ }).net));
  const means = (rows: readonly number[][]): number[] =>
    VARIANTS.map((_, column) => mean(rows.map((row) => row[column] ?? 0)));
  const everyRow = Object.entries(FIELD).flatMap(([group, bots]) => {
    printRow(group, VARIANTS);
    const rows = Object.entries(bots).map(([name, bot]) => {
      const row = VARIANTS.map((variant) => netAgainst(bot, variant));
      printRow(`  ${name}`, row);
      return row;
    });
    printRow('  mean', means(rows));
    return rows;
  });
  printRow(`mean of ${everyRow.length} bots`, means(everyRow));
}

function reportChange(): void {
  const styles = Object.values(FIELD.simple).slice(0, 7);
  const netsOf = (variant: Variant, training: number): number[] =>
    styles.flatMap((first, seed) => {
      const { learner } = playMatch({ variant, bot: first, rounds: training, seed });
      const others = styles.filter((bot) => bot !== first);
      return others.map((bot) => playMatch({ variant, bot, rounds: OPENING_ROUNDS, seed, learner }).net);
    });
  printRow(`First ${OPENING_ROUNDS} rounds of a simple style`, VARIANTS);
  for (const training of [0, 500, 5000]) {
    printRow(
      `  after ${training} of another`,
      VARIANTS.map((variant) => mean(netsOf(variant, training))),
    );
  }
}

function reportPeople(): void {
  const [path] = positionals;
  if (path === undefined) {
    console.log('Give the path of the recorded games to score the learner against people.');
    return;
  }
  const { heldOut } = readGames(path);
  const roll = seededRandom(1);
  const replays = (game: Game, history: 'recorded' | 'own'): number[][] =>
    range(REPLAYS).map(() => replay(game, history, roll));
  const recorded = heldOut.map((game) => replays(game, 'recorded'));
  const own = heldOut.map((game) => replays(game, 'own'));
  const printNets = (label: string, games: number[][][], rounds?: number): void => {
    const nets = games.map((runs) => mean(runs.flatMap((payoffs) => payoffs.slice(0, rounds))));
    const average = mean(nets);
    const variance = sum(nets.map((net) => (net - average) ** 2)) / (nets.length - 1);
    printRow(label, [average, Math.sqrt(variance / nets.length)]);
  };
  printRow(`${heldOut.length} recorded games, not fitted`, ['net', 'std. error']);
  printNets('  both sides replayed', recorded);
  printNets(`  their first ${OPENING_ROUNDS} rounds`, recorded, OPENING_ROUNDS);
  printNets('  its own moves as history', own);
}

function reportSpeed(): void {
  const speeds = VARIANTS.map(measureSpeed);
  const print = (label: string, figureOf: (speed: Speed) => number): void =>
    printRow(label, speeds.map(figureOf), 2);
  printRow('Microseconds', VARIANTS);
  print('  decide and observe, on average', ({ average }) => average);
  print('  at round 1,000', ({ early }) => early);
  print('  at round 100,000', ({ late }) => late);
  print('  ratio of those two', ({ early, late }) => late / early);
  print('  explain', ({ explaining }) => explaining);
  print('  count a round for the habits', ({ counting }) => counting);
}

const REPORTS = { field: reportField, change: reportChange, people: reportPeople, speed: reportSpeed };
const chosen = Object.entries(REPORTS).filter(([name]) => name === (options.only ?? name));
if (chosen.length === 0) throw new Error(`--only takes one of: ${Object.keys(REPORTS).join(', ')}.`);
for (const [, report] of chosen) {
  report();
  console.log();
}
