import { percent } from '../../lib/format.ts';
import { at, range, sum } from '../../lib/list.ts';
import {
  beats,
  GESTURES,
  type Gesture,
  gestureName,
  gesturesOf,
  type Round,
  type Variant,
  type Winner,
  winnerOf,
} from './rules.ts';

/** What the player picked after each kind of round, over a lifetime. Plain JSON of a fixed size. */
export interface Habits {
  readonly variant: Variant;
  /** One cell for each previous round and next pick, in the order of `cellsOf`. */
  readonly counts: number[];
  /** The first cell of the row that the next pick falls in, or null before the first round. */
  row: number | null;
}

interface Cell {
  readonly previous: Round;
  readonly pick: Gesture;
}

interface Habit {
  readonly words: string;
  readonly applies: (previous: Round) => boolean;
  readonly holds: (cell: Cell) => boolean;
}

/** A habit's record: the rounds that gave it a chance, those that bore it out, and the cells of each. */
interface Tally {
  readonly words: string;
  readonly cells: readonly number[];
  readonly hitCells: readonly number[];
  readonly trials: number;
  readonly hits: number;
}

const MOST_HABITS = 3;
const FALSE_ALARM_RATE = 0.001;
/** Over a long life even a trivial lean is beyond chance, yet it is not worth a sentence. */
const SMALLEST_LEAN = 0.03;
const RESULTS: readonly (readonly [Winner, string])[] = [
  ['player', 'a win'],
  ['computer', 'a loss'],
  ['tie', 'a tie'],
];

/** The habits of someone who has not played yet. */
export function emptyHabits(variant: Variant): Habits {
  return { variant, counts: new Array<number>(gesturesOf(variant).length ** 3).fill(0), row: null };
}

/** Adds a round of the same variant. It changes `habits` in place, to fold a long journal quickly. */
export function countRound(habits: Habits, round: Round): void {
  const { counts, row } = habits;
  const size = gesturesOf(habits.variant).length;
  const pick = GESTURES.indexOf(round.player);
  if (row !== null) counts[row + pick] = (counts[row + pick] ?? 0) + 1;
  habits.row = (pick * size + GESTURES.indexOf(round.computer)) * size;
}

/**
 * Up to three habits that are beyond chance, strongest first. Each must also stand out once the ones
 * before it are allowed for, so that one habit is not told in three ways.
 */
export function strongestHabits({ variant, counts }: Habits): string[] {
  const cells = cellsOf(variant);
  const size = gesturesOf(variant).length;
  const tallies = candidatesOf(variant).map((habit) => tallyOf(habit, cells, counts));
  const byChance = scaleRows(
    counts.map(() => 1),
    counts,
    size,
  );
  const standsOut = (tally: Tally, expected: readonly number[]): boolean =>
    surprise(tally, expected) > threshold(tally.trials, tallies.length);

  const sentences: string[] = [];
  let expected = byChance;
  let open = tallies.filter((tally) => standsOut(tally, byChance));
  while (open.length > 0 && sentences.length < MOST_HABITS) {
    const best = open.reduce((a, b) => (surprise(b, expected) > surprise(a, expected) ? b : a));
    const chance = percent(shareOf(best, byChance), 1);
    sentences.push(`${best.words} ${percent(best.hits / best.trials, 1)} of the time (chance ${chance}).`);
    expected = scaleRows(allowFor(best, expected), counts, size);
    open = open.filter((tally) => tally !== best && standsOut(tally, expected));
  }
  return sentences;
}

function cellsOf(variant: Variant): Cell[] {
  const gestures = gesturesOf(variant);
  return gestures.flatMap((player) =>
    gestures.flatMap((computer) => gestures.map((pick) => ({ previous: { player, computer }, pick }))),
  );
}

/** Every habit looked for, the plainest first, because the first wins a tie. */
function candidatesOf(variant: Variant): Habit[] {
  const gestures = gesturesOf(variant);
  const always = (): boolean => true;
  const repeats = ({ previous, pick }: Cell): boolean => pick === previous.player;
  const switches = (cell: Cell): boolean => !repeats(cell);
  const picks = (gesture: Gesture) => (cell: Cell) => cell.pick === gesture;
  const habit = (words: string, applies: Habit['applies'], holds: Habit['holds']): Habit => ({
    words,
    applies,
    holds,
  });
  return [
    ...gestures.map((gesture) => habit(`You pick ${gestureName(gesture)}`, always, picks(gesture))),
    habit('You repeat your last pick', always, repeats),
    habit('You change your pick', always, switches),
    habit("You copy the computer's last pick", always, ({ previous, pick }) => pick === previous.computer),
    habit("You counter the computer's last pick", always, (cell) => beats(cell.pick, cell.previous.computer)),
    habit('You pick what beats your last pick', always, (cell) => beats(cell.pick, cell.previous.player)),
    habit('You pick what your last pick beats', always, (cell) => beats(cell.previous.player, cell.pick)),
    ...RESULTS.flatMap(([winner, result]) => {
      const ended = (previous: Round): boolean => winnerOf(previous) === winner;
      return [
        habit(`After ${result} you repeat your pick`, ended, repeats),
        habit(`After ${result} you change your pick`, ended, switches),
        ...gestures.map((gesture) =>
          habit(
            `After ${result} you switch to ${gestureName(gesture)}`,
            (previous) => ended(previous) && previous.player !== gesture,
            picks(gesture),
          ),
        ),
      ];
    }),
    ...gestures.flatMap((last) =>
      gestures.map((gesture) =>
        habit(
          `After ${gestureName(last)} you pick ${gestureName(gesture)}`,
          (previous) => previous.player === last,
          picks(gesture),
        ),
      ),
    ),
  ];
}

function tallyOf({ words, applies, holds }: Habit, all: readonly Cell[], counts: readonly number[]): Tally {
  const cells = range(all.length).filter((index) => applies(at(all, index).previous));
  const hitCells = cells.filter((index) => holds(at(all, index)));
  return { words, cells, hitCells, trials: totalOf(cells, counts), hits: totalOf(hitCells, counts) };
}

function totalOf(cells: readonly number[], counts: readonly number[]): number {
  return sum(cells.map((cell) => at(counts, cell)));
}

function shareOf({ hitCells, trials }: Tally, expected: readonly number[]): number {
  return totalOf(hitCells, expected) / trials;
}

/** The log-likelihood ratio of a habit's own rate against the expected rate; 0 unless it is well above. */
function surprise(tally: Tally, expected: readonly number[]): number {
  const { hits, trials } = tally;
  if (trials === 0) return 0;
  const share = shareOf(tally, expected);
  if (hits / trials < share + SMALLEST_LEAN) return 0;
  const term = (count: number, rate: number): number =>
    count === 0 ? 0 : count * Math.log(count / (trials * rate));
  return term(hits, share) + term(trials - hits, 1 - share);
}

/**
 * Chance reaches a surprise of s with probability at most e^-s at any sample size (Chernoff), and the
 * false alarms are shared among the candidates (Bonferroni). The root pays for looking again and again.
 */
function threshold(trials: number, candidates: number): number {
  return Math.log((candidates * Math.sqrt(trials + 1)) / FALSE_ALARM_RATE);
}

/** The expected counts, moved so that they bear out a habit as often as the player did. */
function allowFor(tally: Tally, expected: readonly number[]): number[] {
  const share = shareOf(tally, expected);
  // Half a round on each side keeps a habit without exceptions from emptying a row.
  const rate = (tally.hits + 0.5) / (tally.trials + 1);
  const odds = (rate * (1 - share)) / (share * (1 - rate));
  return expected.map((count, cell) => (tally.hitCells.includes(cell) ? count * odds : count));
}

/** Shares out the rounds of each row of `counts` in proportion to `weights`. */
function scaleRows(weights: readonly number[], counts: readonly number[], size: number): number[] {
  return weights.map((weight, cell) => {
    const row = range(size).map((pick) => cell - (cell % size) + pick);
    return weight === 0 ? 0 : (weight * totalOf(row, counts)) / totalOf(row, weights);
  });
}
