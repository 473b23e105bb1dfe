import { at } from '#lib/list.ts';
import { COUNT_RULES, type CountRule } from '../patterns/count-rules.ts';
import type { CountTree, Fade } from '../patterns/count-tree.ts';
import { latest, MOVE_TRACKS, type RoundLog, type Side } from '../patterns/round-log.ts';
import { FIRM, predictLowest, predictMove, predictShares, type Slot } from './predictions.ts';
import type { Basis, Predictor } from './predictor.ts';

/** A way to turn a node's counts into a prediction. The counts are of steps above the move `origin`. */
export type CountReader = (slot: Slot, node: CountTree, origin: number) => void;

/** Both sets of a node's counts. */
export const FADES: readonly Fade[] = ['slow', 'fast'];

/** Predicts each move by its share of the slow or the fast counts. */
export const READ_SHARES: Record<Fade, CountReader> = {
  slow: (slot, { slow }, origin) => predictShares(slot, slow, origin, 2),
  fast: (slot, { fast }, origin) => predictShares(slot, fast, origin, 1),
};

/** Predicts the move that has been counted least. */
export const READ_RAREST: CountReader = (slot, { slow }, origin) => predictLowest(slot, slow, origin);

/** A predictor that reads the counts of one rule at one order. */
export function countPredictor(
  rule: CountRule,
  order: number,
  label: string,
  basis: Basis,
  read: CountReader,
): Predictor {
  const index = COUNT_RULES.indexOf(rule);
  return {
    name: `${rule.target} by ${rule.context} ${order}, ${label}`,
    basis,
    predict: (slot, { paths, log }) => {
      const node = paths[index]?.[order];
      if (node !== undefined) read(slot, node, originOf(rule, log));
    },
  };
}

/** Predicts what one side played after the longest repeat in a track. */
export function repeatPredictor(side: Side, trackIndex: number, basis: Basis): Predictor {
  return {
    name: `${side} by ${at(MOVE_TRACKS, trackIndex)} repeat`,
    basis,
    predict: (slot, { repeats, log }) => {
      const { lag, length } = at(repeats, trackIndex);
      // A long repeat says more about a habit. A player who searches for repeats acts on one of any length.
      const strength = side === 'player' ? length / (length + 4) : FIRM;
      if (length > 0) predictMove(slot, log[side].charCodeAt(lag - 1), strength);
    },
  };
}

/** A rule that counts steps measures them from the last move. Moves themselves are steps from move 0. */
function originOf({ target }: CountRule, log: RoundLog): number {
  if (target === 'step') return latest(log.player);
  return target === 'computerStep' ? latest(log.computer) : 0;
}
