// The clues to Mystery's habit: every habit that it could have, set against the picks that it has made.
import { at } from '#lib/list.ts';
import { type Habit, habitById, pastOf } from './habits.ts';
import type { Match } from './match.ts';
import { habitualPicks, secretHabits } from './mystery.ts';
import { decodeRounds } from './notation.ts';
import { gestureName, gesturesOf, type Round, type Variant } from './rules.ts';

/** One habit that Mystery could have, and how well it explains the match so far. */
export interface Clue {
  /** The id of the habit. */
  readonly habit: string;
  /** The habit in a few words that follow "it": `copies your previous pick`. */
  readonly label: string;
  /** For each round after the first, whether Mystery's pick fitted the habit. */
  readonly fits: readonly boolean[];
  /** How many of those picks fitted. */
  readonly count: number;
}

/** How to use the clues. */
export const CLUES_ADVICE = 'If two habits fit equally well, vary your picks to tell them apart.';

const FAVOURITE_LABEL = 'has a favourite';

/** The first round is no clue, since most habits need a round before them. */
function clueOf(habit: Habit, label: string, rounds: readonly Round[]): Clue {
  const fits = rounds
    .slice(1)
    .map(({ computer }, index) => habitualPicks(habit, pastOf(rounds, index + 1)).includes(computer));
  return { habit: habit.id, label, fits, count: fits.filter(Boolean).length };
}

/** The favourites share one clue, which is that of the gesture that Mystery has picked most. */
function favouriteClue(variant: Variant, rounds: readonly Round[]): Clue {
  const clues = gesturesOf(variant).map((gesture) => {
    const label = rounds.length > 1 ? `${FAVOURITE_LABEL}: ${gestureName(gesture)}` : FAVOURITE_LABEL;
    return clueOf(habitById(variant, `favour-${gesture}`), label, rounds);
  });
  return at(bestClues(clues, 1), 0);
}

/** A clue for each habit that Mystery could have, always in the same order. */
export function cluesOf({ variant, rounds: written }: Pick<Match, 'variant' | 'rounds'>): Clue[] {
  const rounds = decodeRounds(written);
  const others = secretHabits(variant).flatMap((habit) => {
    const label = habit.mystery?.clue;
    return label ? [clueOf(habit, label, rounds)] : [];
  });
  return [favouriteClue(variant, rounds), ...others];
}

/** The clues that fit best, in the order in which they were given. Of two that fit equally, the earlier is kept. */
export function bestClues(clues: readonly Clue[], most: number): Clue[] {
  const best = clues.toSorted((a, b) => b.count - a.count).slice(0, most);
  return clues.filter((clue) => best.includes(clue));
}
