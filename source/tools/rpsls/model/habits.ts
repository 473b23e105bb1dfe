import { percent } from '#lib/format.ts';
import { at, range, sum } from '#lib/list.ts';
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

/** A pick of the player's, with the round before it. */
interface NextPick {
  readonly previous: Round;
  readonly pick: Gesture;
}

/** A way of playing that can be looked for. */
export interface Habit {
  readonly words: string;
  /** Whether a round gives the habit a chance to show in the next. */
  readonly applies: (previous: Round) => boolean;
  readonly holds: (choice: NextPick) => boolean;
  /** Set if the habit is just a liking for one gesture, which even a first round can show. */
  readonly favourite?: Gesture;
}

const RESULTS: readonly (readonly [Winner, string])[] = [
  ['player', 'a win'],
  ['computer', 'a loss'],
  ['tie', 'a tie'],
];

/** Every habit looked for, the plainest first, because the first wins a tie. */
function candidatesOf(variant: Variant): Habit[] {
  const gestures = gesturesOf(variant);
  const always = (): boolean => true;
  const repeats = ({ previous, pick }: NextPick): boolean => pick === previous.player;
  const switches = (choice: NextPick): boolean => !repeats(choice);
  const picks = (gesture: Gesture) => (choice: NextPick) => choice.pick === gesture;
  const habit = (words: string, applies: Habit['applies'], holds: Habit['holds']): Habit => ({
    words,
    applies,
    holds,
  });
  return [
    ...gestures.map((gesture) => ({
      ...habit(`You pick ${gestureName(gesture)}`, always, picks(gesture)),
      favourite: gesture,
    })),
    habit('You repeat your last pick', always, repeats),
    habit('You change your pick', always, switches),
    habit("You copy the computer's last pick", always, ({ previous, pick }) => pick === previous.computer),
    habit("You counter the computer's last pick", always, (choice) =>
      beats(choice.pick, choice.previous.computer),
    ),
    habit('You pick what beats your last pick', always, (choice) =>
      beats(choice.pick, choice.previous.player),
    ),
    habit('You pick what your last pick beats', always, (choice) =>
      beats(choice.previous.player, choice.pick),
    ),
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

/** What the player picked after each kind of round, over a lifetime. Plain JSON of a fixed size. */
export interface Habits {
  readonly variant: Variant;
  /** One cell for each previous round and next pick, in the order of `cellsOf`. */
  readonly counts: number[];
  /** The first cell of the row that the next pick falls in, or null before the first round. */
  row: number | null;
}

/** A habit that the player has. */
export interface Finding {
  readonly habit: Habit;
  /** The share of its rounds that bore it out, and the share that chance would give. */
  readonly rate: number;
  readonly chance: number;
}

/** A habit's record: the rounds that gave it a chance, those that bore it out, and the cells of each. */
interface HabitCount {
  readonly habit: Habit;
  readonly cells: readonly number[];
  readonly hitCells: readonly number[];
  readonly trials: number;
  readonly hits: number;
}

const MOST_HABITS = 3;
const LIFETIME_FALSE_ALARMS = 0.001;
/** Over a long life even a trivial bias is beyond chance, yet it is not worth a sentence. */
const SMALLEST_BIAS = 0.03;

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
 * before it are allowed for, so that one habit is not told in three ways. `falseAlarms` is how often
 * random play may be found to have a habit, given the number of rounds that could show it.
 */
export function findHabits({ variant, counts }: Habits, falseAlarms: (trials: number) => number): Finding[] {
  const cells = cellsOf(variant);
  const size = gesturesOf(variant).length;
  const candidates = candidatesOf(variant).map((habit) => countOf(habit, cells, counts));
  const byChance = scaleRows(
    counts.map(() => 1),
    counts,
    size,
  );
  // Chance reaches a surprise of s with probability at most e^-s (Chernoff), and the false alarms are
  // shared among the candidates (Bonferroni).
  const standsOut = (count: HabitCount, expected: readonly number[]): boolean =>
    surprise(count, expected) > Math.log(candidates.length / falseAlarms(count.trials));

  const findings: Finding[] = [];
  let expected = byChance;
  let open = candidates.filter((count) => standsOut(count, byChance));
  while (open.length > 0 && findings.length < MOST_HABITS) {
    const best = open.reduce((a, b) => (surprise(b, expected) > surprise(a, expected) ? b : a));
    findings.push({ habit: best.habit, rate: best.hits / best.trials, chance: shareOf(best, byChance) });
    expected = scaleRows(allowFor(best, expected), counts, size);
    open = open.filter((count) => count !== best && standsOut(count, expected));
  }
  return findings;
}

/** The habits of a lifetime, a sentence each. */
export function strongestHabits(habits: Habits): string[] {
  // A lifetime is searched again and again, so the test grows stricter with its length.
  return findHabits(habits, (trials) => LIFETIME_FALSE_ALARMS / Math.sqrt(trials + 1)).map(
    ({ habit, rate, chance }) =>
      `${habit.words} ${percent(rate, 1)} of the time (chance ${percent(chance, 1)}).`,
  );
}

function cellsOf(variant: Variant): NextPick[] {
  const gestures = gesturesOf(variant);
  return gestures.flatMap((player) =>
    gestures.flatMap((computer) => gestures.map((pick) => ({ previous: { player, computer }, pick }))),
  );
}

function countOf(habit: Habit, all: readonly NextPick[], counts: readonly number[]): HabitCount {
  const cells = range(all.length).filter((index) => habit.applies(at(all, index).previous));
  const hitCells = cells.filter((index) => habit.holds(at(all, index)));
  return { habit, cells, hitCells, trials: totalOf(cells, counts), hits: totalOf(hitCells, counts) };
}

function totalOf(cells: readonly number[], counts: readonly number[]): number {
  return sum(cells.map((cell) => at(counts, cell)));
}

function shareOf({ hitCells, trials }: HabitCount, expected: readonly number[]): number {
  return totalOf(hitCells, expected) / trials;
}

/** The log-likelihood ratio of a habit's own rate against the expected rate; 0 unless it is well above. */
function surprise(record: HabitCount, expected: readonly number[]): number {
  const { hits, trials } = record;
  if (trials === 0) return 0;
  const share = shareOf(record, expected);
  if (hits / trials < share + SMALLEST_BIAS) return 0;
  const term = (count: number, rate: number): number =>
    count === 0 ? 0 : count * Math.log(count / (trials * rate));
  return term(hits, share) + term(trials - hits, 1 - share);
}

/** The expected counts, moved so that they bear out a habit as often as the player did. */
function allowFor(record: HabitCount, expected: readonly number[]): number[] {
  const share = shareOf(record, expected);
  // Half a round on each side keeps a habit without exceptions from emptying a row.
  const rate = (record.hits + 0.5) / (record.trials + 1);
  const odds = (rate * (1 - share)) / (share * (1 - rate));
  return expected.map((count, cell) => (record.hitCells.includes(cell) ? count * odds : count));
}

/** Shares out the rounds of each row of `counts` in proportion to `weights`. */
function scaleRows(weights: readonly number[], counts: readonly number[], size: number): number[] {
  return weights.map((weight, cell) => {
    const row = range(size).map((pick) => cell - (cell % size) + pick);
    return weight === 0 ? 0 : (weight * totalOf(row, counts)) / totalOf(row, weights);
  });
}
