// Evidence of a habit is gathered by betting on it. Each habit has several imaginary gamblers, and each of them
// stakes a fixed part of a purse on the habit at fair odds. No gambler can expect to gain from random play, so a
// rich one is evidence of a habit. docs/reference/learner.md proves how seldom chance makes one rich.
import { at, sum } from '#lib/list.ts';
import { HABITS, type Past } from './habits.ts';
import { type Gesture, gesturesOf, type Variant } from './rules.ts';

/** What the gamblers hold: a row for each habit in the table's order, with a purse for each of its gamblers. */
export type Purses = readonly (readonly number[])[];

/** How a bet on a habit turned out. */
export interface Bet {
  readonly isHit: boolean;
  /** How often a random pick would have followed the habit. */
  readonly chance: number;
}

/** Each round, this part of every purse is exchanged for the same part of its first value, so that a late habit is found. */
export const RENEWAL = 0.01;

/** Riches above this are thrown away, so that a few misses end a read, however long it has lasted. */
const MOST_RICHES = 1000;

function firstPursesOf(variant: Variant): Purses {
  const weights = HABITS[variant].map(({ gamblers }) => gamblers.map(({ weight }) => weight));
  const total = richesOf(weights);
  return weights.map((row) => row.map((weight) => weight / total));
}

/** The purses before the first round. They add up to 1. */
export const FIRST_PURSES: Record<Variant, Purses> = {
  five: firstPursesOf('five'),
  classic: firstPursesOf('classic'),
};

/** All the purses together. */
export function richesOf(purses: Purses): number {
  return sum(purses.map(sum));
}

/** What a purse is multiplied by when a bet is settled. Over a random pick, that is 1 on average. */
export function payout(stake: number, { isHit, chance }: Bet): number {
  return 1 - stake + (isHit ? stake / chance : 0);
}

/** The purses once the bets on the player's pick are settled. A habit that does not apply has no bet. */
export function settle(purses: Purses, variant: Variant, past: Past, pick: Gesture): Purses {
  const gestureCount = gesturesOf(variant).length;
  const settled = HABITS[variant].map((habit, row) => {
    const named = habit.next(past);
    const bet = { isHit: named.includes(pick), chance: named.length / gestureCount };
    const held = at(purses, row);
    const first = at(FIRST_PURSES[variant], row);
    return habit.gamblers.map(({ stake }, column) => {
      const factor = named.length > 0 ? payout(stake, bet) : 1;
      return (1 - RENEWAL) * factor * at(held, column) + RENEWAL * at(first, column);
    });
  });
  const excess = richesOf(settled) / MOST_RICHES;
  return excess > 1 ? settled.map((row) => row.map((purse) => purse / excess)) : settled;
}

/**
 * The gamblers' forecast of the next pick: for each of some gestures, the share of all their money that rides on it.
 * Money that is not staked is spread evenly.
 */
export function forecastByBets(
  purses: Purses,
  variant: Variant,
  past: Past,
  gestures: readonly Gesture[],
): number[] {
  const staked = gestures.map(() => 0);
  HABITS[variant].forEach((habit, row) => {
    const named = habit.next(past);
    const amount = sum(at(purses, row).map((purse, column) => purse * at(habit.gamblers, column).stake));
    for (const gesture of named) {
      const index = gestures.indexOf(gesture);
      staked[index] = at(staked, index) + amount / named.length;
    }
  });
  const riches = richesOf(purses);
  const spread = (riches - sum(staked)) / gestures.length;
  return staked.map((amount) => (amount + spread) / riches);
}
