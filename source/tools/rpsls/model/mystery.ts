import { counted, grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { nextBelow, type Random } from '#lib/random.ts';
import { type Habit, habitById, type Past } from './habits.ts';
import { type Gesture, gesturesOf, type Round, type Variant, winnerOf } from './rules.ts';
import { SECRETS, secretById } from './secrets.ts';

/** Mystery's secret in one match, and how it has fared. */
export interface Mystery {
  /** The id of its habit. */
  readonly habit: string;
  /** The rounds in which its pick followed the habit, and those of them that the player won. */
  readonly followed: number;
  readonly countered: number;
}

/** It picks at random in one round of this many. */
const LAPSE = 4;

/** Mystery's part of the rules. */
export const MYSTERY_RULE = 'It follows one secret habit in three rounds out of four.';

/** The secret for a new match. */
export function drawMystery(variant: Variant, random: Random): [Mystery, Random] {
  const habits = SECRETS[variant];
  const [index, next] = nextBelow(random, habits.length);
  return [{ habit: at(habits, index).id, followed: 0, countered: 0 }, next];
}

/** The picks of Mystery's that would follow a habit. The table of habits is written from the player's side. */
export function habitualPicks(habit: Habit, past: Past): readonly Gesture[] {
  const fromItsSide = past.map(({ player, computer }) => ({ player: computer, computer: player }));
  return habit.next(fromItsSide);
}

/** The gestures that its next pick is drawn from. */
export function mysteryOptions(
  mystery: Mystery,
  variant: Variant,
  past: Past,
  random: Random,
): [readonly Gesture[], Random] {
  const habitual = habitualPicks(habitById(variant, mystery.habit), past);
  const [roll, next] = nextBelow(random, LAPSE);
  const followsHabit = roll > 0 && habitual.length > 0;
  return [followsHabit ? habitual : gesturesOf(variant), next];
}

/** The secret with one more round counted. */
export function countMystery(mystery: Mystery, variant: Variant, past: Past, round: Round): Mystery {
  const habitual = habitualPicks(habitById(variant, mystery.habit), past);
  if (!habitual.includes(round.computer)) return mystery;
  const countered = mystery.countered + Number(winnerOf(round) === 'player');
  return { ...mystery, followed: mystery.followed + 1, countered };
}

/** The habit, how to beat it, and how often the player did. */
export function revealMystery({ habit, followed, countered }: Mystery, variant: Variant): string {
  const { label, advice } = secretById(habit, variant);
  const record = `It followed the habit in ${counted(followed, 'round')}, and you won ${grouped(countered)} of those.`;
  return `Its habit: it ${label}. To beat it, ${advice}. ${record}`;
}
