import type { Track } from './round-log.ts';

/** What one tree counts: the symbols of `target` that followed runs of `context`. */
export interface CountRule {
  readonly context: Track;
  readonly target: 'player' | 'step' | 'computer' | 'computerStep';
  /** The context lengths that get the usual predictors. */
  readonly orders: readonly number[];
  /** The longest context that is counted, if that is not the last of `orders`. */
  readonly depth?: number;
}

/** The player's moves by their own earlier moves. The novelty predictors read its deepest orders. */
export const OWN_MOVES: CountRule = { context: 'player', target: 'player', orders: [0, 1, 2, 3], depth: 5 };

/** A rule for each tree. Those that count the computer's moves show what a player who counts would know. */
export const COUNT_RULES: readonly CountRule[] = [
  OWN_MOVES,
  { context: 'both', target: 'player', orders: [1, 2] },
  { context: 'computer', target: 'player', orders: [1, 2] },
  { context: 'step', target: 'step', orders: [0, 1, 2, 3] },
  { context: 'result', target: 'step', orders: [1, 2] },
  { context: 'relative', target: 'step', orders: [1, 2] },
  { context: 'phase', target: 'step', orders: [1] },
  { context: 'computer', target: 'computer', orders: [0, 1, 2, 3, 4] },
  { context: 'both', target: 'computer', orders: [1, 2, 3] },
  { context: 'player', target: 'computer', orders: [1, 2] },
  { context: 'computerStep', target: 'computerStep', orders: [0] },
];

/** Whether a rule counts the computer's moves and not the player's. */
export function countsComputer({ target }: CountRule): boolean {
  return target === 'computer' || target === 'computerStep';
}
