// The clues to Mystery's habit: every habit that it could have, set against the picks that it has made.
import { at } from '#lib/list.ts';
import { habitById, pastOf } from './habits.ts';
import type { Match } from './match.ts';
import { habitualPicks } from './mystery.ts';
import { decodeRounds } from './notation.ts';
import { gesturesOf } from './rules.ts';
import { SECRETS, type Secret } from './secrets.ts';

/** One habit that Mystery could have, and how well it explains the match so far. */
export interface Clue {
  /** The id of the habit. */
  readonly habit: string;
  /** The habit in a few words that follow "it": `copies your previous pick`. */
  readonly label: string;
  /** For each round, whether Mystery's pick fitted the habit. A habit that looks back says nothing of the first. */
  readonly fits: readonly (boolean | undefined)[];
  /** How many of its picks fitted. */
  readonly count: number;
}

/** How to use the clues. */
export const CLUES_ADVICE =
  'If two habits fit equally well, vary your picks, and watch what it plays after a pick that fitted neither.';

/** A clue for each habit that Mystery could have, always in the same order. The favourites share the first. */
export function cluesOf({ variant, rounds: written }: Pick<Match, 'variant' | 'rounds'>): Clue[] {
  const rounds = decodeRounds(written);
  const clueOf = ({ id, label }: Secret): Clue => {
    const habit = habitById(variant, id);
    const fits = rounds.map(({ computer }, index) => {
      const habitual = habitualPicks(habit, pastOf(rounds, index));
      return habitual.length > 0 ? habitual.includes(computer) : undefined;
    });
    return { habit: id, label, fits, count: fits.filter(Boolean).length };
  };
  const clues = SECRETS[variant].map(clueOf);
  // The table of secrets begins with a favourite for each gesture.
  const favourites = clues.splice(0, gesturesOf(variant).length);
  const favourite = at(bestClues(favourites, 1), 0);
  return [rounds.length > 0 ? favourite : { ...favourite, label: 'favours one gesture' }, ...clues];
}

/** The clues that fit best, in the order in which they were given. Of two that fit equally, the earlier is kept. */
export function bestClues(clues: readonly Clue[], most: number): Clue[] {
  const best = clues.toSorted((a, b) => b.count - a.count).slice(0, most);
  return clues.filter((clue) => best.includes(clue));
}
