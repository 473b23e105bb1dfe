import { grouped } from '#lib/format.ts';
import type { Verdict } from './verdict.ts';

/** The hands of practice since Parlor was started, summed up. */
export interface Sitting {
  readonly hands: number;
  readonly best: number;
  /** The average returns of the best holds, added up, and how much of that the chosen holds gave up. */
  readonly possible: number;
  readonly cost: number;
}

/** A sitting before its first hand. */
export const NEW_SITTING: Sitting = { hands: 0, best: 0, possible: 0, cost: 0 };

/** The sitting after one more hand. */
export function addVerdict(sitting: Sitting, { grade, best, cost }: Verdict): Sitting {
  return {
    hands: sitting.hands + 1,
    best: sitting.best + Number(grade === 'best'),
    possible: sitting.possible + best.ev,
    cost: sitting.cost + cost,
  };
}

/** A sitting's accuracy: `14 of 16 best`. */
export function accuracyText({ best, hands }: Sitting): string {
  return `${grouped(best)} of ${grouped(hands)} best`;
}

/** The share of the best return that a sitting kept: `99.1%`. Only a faultless one reads as 100%. */
export function keptText({ possible, cost }: Sitting): string {
  return cost === 0 ? '100%' : `${Math.min(99.9, 100 * (1 - cost / possible)).toFixed(1)}%`;
}
