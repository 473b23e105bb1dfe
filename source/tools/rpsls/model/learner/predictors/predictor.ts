import type { CountRule } from '../patterns/count-rules.ts';
import type { Fade } from '../patterns/count-tree.ts';
import type { Patterns } from '../patterns/patterns.ts';
import type { Side } from '../patterns/round-log.ts';
import type { Slot } from './predictions.ts';

/** What a predictor goes by. The explanation of a forecast is made from it. */
export type Basis =
  | { readonly kind: 'counts'; readonly rule: CountRule; readonly order: number; readonly fade: Fade }
  /** The longest repeat in the track at this index of `MOVE_TRACKS`. */
  | { readonly kind: 'repeat'; readonly index: number }
  /** The move that one side made `lag` rounds ago, perhaps only when the last round had this result. */
  | { readonly kind: 'earlierMove'; readonly side: Side; readonly lag: number; readonly result?: number }
  | { readonly kind: 'favourite' | 'rarest' | 'sum' | 'novelty' | 'mirror' };

/**
 * One simple rule for what comes next. It is useful as long as the player's move is a steady number of
 * steps from the one that it predicts, because each rotation of it round the ring has its own weight.
 */
export interface Predictor {
  /** Unique. The prior is stored by name. */
  readonly name: string;
  readonly basis: Basis;
  /** Writes the prediction into the slot, or leaves it at zero to give no opinion. */
  readonly predict: (slot: Slot, patterns: Patterns) => void;
}
