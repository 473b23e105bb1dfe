import type { Gesture, Variant } from '../rules.ts';

/**
 * A variant's gestures in a circle, each beating the half of the others that comes just before it. A
 * "move" is a gesture's index on the ring, so that "one step up" means the same from every gesture.
 */
export type Ring = readonly Gesture[];

const RINGS: Record<Variant, Ring> = {
  classic: ['rock', 'paper', 'scissors'],
  five: ['rock', 'spock', 'paper', 'lizard', 'scissors'],
};

/** The ring of a variant. */
export function ringOf(variant: Variant): Ring {
  return RINGS[variant];
}

/** The steps up the ring from one move to another, from 0 to `size - 1`. */
export function stepsBetween(from: number, to: number, size: number): number {
  return to >= from ? to - from : to - from + size;
}

/** The move that is `steps` up the ring from another. `steps` is from 0 to `size - 1`. */
export function stepUp(from: number, steps: number, size: number): number {
  return from + steps < size ? from + steps : from + steps - size;
}

/** What a move earns against another: 1, 0 or -1. */
export function payoff(move: number, other: number, size: number): number {
  if (move === other) return 0;
  return stepsBetween(other, move, size) * 2 < size ? 1 : -1;
}

/** What each move earns against an opponent whose moves have these chances, or these counts. */
export function payoffsAgainst(chances: readonly number[]): number[] {
  const size = chances.length;
  const payoffs = chances.slice();
  for (let move = 0; move < size; move++) {
    let total = 0;
    for (let steps = 1; steps * 2 < size; steps++) {
      total += (chances[stepsBetween(steps, move, size)] ?? 0) - (chances[stepUp(move, steps, size)] ?? 0);
    }
    payoffs[move] = total;
  }
  return payoffs;
}
