// The one table of habits. The read, the Learner's blend, a match's result, Stats, Mystery and `simulate` all use it.
import { cycle } from '#lib/list.ts';
import { ringOf } from './learner/ring.ts';
import { beats, type Gesture, gestureName, gesturesOf, type Round, type Variant, winnerOf } from './rules.ts';

/** The rounds before a pick, the newest first. `player` is whoever has the habit. */
export type Past = readonly Round[];

/** One of the imaginary gamblers who bet on a habit, as `gamblers.ts` explains. */
export interface Gambler {
  /** The part of their purse that they bet in every round. A high stake suits a habit that is seldom broken. */
  readonly stake: number;
  /** The size of their first purse, relative to those of all other gamblers. */
  readonly weight: number;
}

/** A way of playing that has a name. */
export interface Habit {
  /** It is saved with a match against Mystery, so it must never change. */
  readonly id: string;
  /** As it is said to the player: `you favour Rock`. */
  readonly words: string;
  readonly gamblers: readonly Gambler[];
  /** The gestures that would follow the habit. There are none where it does not apply. */
  next(past: Past): readonly Gesture[];
}

/** The most rounds that a habit looks back. */
export const HABIT_MEMORY = 20;

/** A gambler of one weight for each of some stakes. */
function staking(stakes: readonly number[], weight: number): Gambler[] {
  return stakes.map((stake) => ({ stake, weight }));
}

const STAKES = [0.15, 0.5, 0.8, 0.95];
const USUAL = staking(STAKES, 1);
/** For a habit that is one of many alike, so that together they do not crowd out the plain ones. */
const NARROW = staking(STAKES, 0.2);

/** The gamblers on three kinds of habit that are common, but show little in any one round. */
type CommonHabits = Readonly<Record<'favourite' | 'winStay' | 'avoidance', readonly Gambler[]>>;

/**
 * With five gestures, each kind has one rich gambler more, at the stake that suits it: 0.4 for a favourite that is
 * picked half the time. The weights are tuned to the limits in bench/reads.ts, and raising one delays every other read.
 */
const COMMON: Record<Variant, CommonHabits> = {
  five: {
    favourite: [...USUAL, { stake: 0.4, weight: 28 }],
    winStay: [...USUAL, { stake: 0.8, weight: 55 }],
    avoidance: [...USUAL, { stake: 0.95, weight: 8 }],
  },
  classic: { favourite: USUAL, winStay: staking(STAKES, 6), avoidance: USUAL },
};

const RESULT_NOUNS = { player: 'win', computer: 'loss', tie: 'tie' };

type Rule = (last: Round) => readonly Gesture[];

function habit(id: string, words: string, next: Habit['next'], gamblers: readonly Gambler[] = USUAL): Habit {
  return { id, words, gamblers, next };
}

/** A habit that depends on the last round alone. */
function reaction(id: string, words: string, rule: Rule, gamblers: readonly Gambler[] = USUAL): Habit {
  return habit(id, words, ([last]) => (last ? rule(last) : []), gamblers);
}

const stay: Rule = ({ player }) => [player];

function stayOnWin(otherwise: Rule): Rule {
  return (last) => (winnerOf(last) === 'player' ? stay(last) : otherwise(last));
}

/** Liking a gesture, always or after another. */
function likings(variant: Variant): Habit[] {
  const gestures = gesturesOf(variant);
  return gestures.flatMap((gesture) => {
    const name = gestureName(gesture);
    const favourite = habit(
      `favour-${gesture}`,
      `you favour ${name}`,
      () => [gesture],
      COMMON[variant].favourite,
    );
    const after = (first: Gesture): Habit => {
      const rule: Rule = ({ player }) => (player === first ? [gesture] : []);
      return reaction(`${first}-${gesture}`, `you follow ${gestureName(first)} with ${name}`, rule, NARROW);
    };
    return [favourite, ...gestures.filter((other) => other !== gesture).map(after)];
  });
}

/** Staying or switching, always or after one result. */
function stays(variant: Variant): Habit[] {
  const gestures = gesturesOf(variant);
  const change: Rule = ({ player }) => gestures.filter((gesture) => gesture !== player);
  const afterResults = Object.entries(RESULT_NOUNS).flatMap(([winner, result]) => {
    const onlyThen =
      (rule: Rule): Rule =>
      (last) =>
        winnerOf(last) === winner ? rule(last) : [];
    return [
      reaction(`stay-after-${result}`, `you stay after a ${result}`, onlyThen(stay)),
      reaction(`switch-after-${result}`, `you switch after a ${result}`, onlyThen(change)),
    ];
  });
  return [
    reaction('repeat', 'you repeat your pick', stay),
    reaction('change', 'you avoid repeating a pick', change, COMMON[variant].avoidance),
    reaction('win-stay-change', 'you stay only after a win', stayOnWin(change), COMMON[variant].winStay),
    ...afterResults,
  ];
}

/** Going through the gestures: in the order of the buttons, or by equal steps round the ring. */
function orders(variant: Variant): Habit[] {
  const gestures = gesturesOf(variant);
  const ring = ringOf(variant);
  const forward: Rule = ({ player }) => [cycle(gestures, player)];
  const backward: Rule = ({ player }) => [cycle(gestures, player, -1)];
  // With three gestures, the ring is the order of the buttons.
  const steps = variant === 'classic' ? [] : [1, 2, 3, 4];
  const winStay = 'you stay after a win, or else move on';
  return [
    reaction('cycle', 'you pick the gestures in order', forward),
    reaction('reverse', 'you pick the gestures backwards', backward),
    reaction('win-stay', winStay, stayOnWin(forward)),
    reaction('win-stay-reverse', winStay, stayOnWin(backward), NARROW),
    ...steps.flatMap((step) => {
      const rule: Rule = ({ player }) => [cycle(ring, player, step)];
      const order = ring.map((_, place) => gestureName(cycle(ring, 'rock', place * step))).join(', ');
      return [
        reaction(`ring-${step}`, `you cycle ${order}`, rule, NARROW),
        reaction(`win-stay-ring-${step}`, winStay, stayOnWin(rule), NARROW),
      ];
    }),
  ];
}

/** Answering a pick of the last round. */
function answers(variant: Variant): Habit[] {
  const gestures = gesturesOf(variant);
  const above = (pick: Gesture): Gesture[] => gestures.filter((gesture) => beats(gesture, pick));
  const below = (pick: Gesture): Gesture[] => gestures.filter((gesture) => beats(pick, gesture));
  const toTheOpponent = [
    reaction('copy', 'you copy its last pick', ({ computer }) => [computer]),
    reaction('counter', 'you pick what beats its last pick', ({ computer }) => above(computer)),
    reaction('concede', 'you pick what its last pick beats', ({ computer }) => below(computer)),
  ];
  const toOneself = [
    reaction('climb', 'you pick what beats your last pick', ({ player }) => above(player)),
    reaction('descend', 'you pick what your last pick beats', ({ player }) => below(player)),
  ];
  // With three gestures, answering your own pick is the same as picking in order or backwards.
  return variant === 'classic' ? toTheOpponent : [...toTheOpponent, ...toOneself];
}

/** Doing again what was done some rounds ago. */
function echoes(): Habit[] {
  const pickAt = (past: Past, age: number): Gesture[] => past.slice(age, age + 1).map(({ player }) => player);
  return [
    ...[2, 3, 4, 5].map((length) =>
      habit(`every-${length}`, `you repeat yourself every ${length} rounds`, (past) =>
        pickAt(past, length - 1),
      ),
    ),
    habit('as-before', 'you follow each pick as you did last time', (past) => {
      const before = past.findIndex(({ player }, age) => age > 0 && player === past[0]?.player);
      return before < 0 ? [] : pickAt(past, before - 1);
    }),
  ];
}

/** The newcomer's habit of leaving Lizard and Spock alone. */
function keepingToThree(): Habit {
  const words = 'you keep to Rock, Paper and Scissors';
  return habit('classic-three', words, () => gesturesOf('classic'), COMMON.five.avoidance);
}

function tableOf(variant: Variant): Habit[] {
  const shared = [
    ...likings(variant),
    ...stays(variant),
    ...orders(variant),
    ...answers(variant),
    ...echoes(),
  ];
  return variant === 'five' ? [...shared, keepingToThree()] : shared;
}

/** Every habit of each game. */
export const HABITS: Record<Variant, readonly Habit[]> = {
  five: tableOf('five'),
  classic: tableOf('classic'),
};

/** The habit with an id that the caller knows to exist. */
export function habitById(variant: Variant, id: string): Habit {
  const found = HABITS[variant].find((each) => each.id === id);
  if (!found) throw new RangeError(`There is no habit ${id}.`);
  return found;
}

/** The past of the pick that follows the first `count` of some rounds. */
export function pastOf(rounds: readonly Round[], count = rounds.length): Past {
  return rounds.slice(Math.max(0, count - HABIT_MEMORY), count).reverse();
}
