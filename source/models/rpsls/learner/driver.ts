import { at } from '../../../lib/list.ts';
import type { Jury } from './jury.ts';
import type { Panel } from './panel.ts';
import { type Basis, PREDICTORS } from './predictors.ts';
import { supportOf } from './weights.ts';

/** The predictor that did most for a forecast. */
export interface Driver {
  /** What it goes by, or undefined for a rival. */
  readonly basis: Basis | undefined;
  /** Whether it pointed at the expected move itself, and was not rotated onto it. */
  readonly isDirect: boolean;
  /** Whether most of its part came from the prior, and not from this player. */
  readonly isFromPrior: boolean;
}

/** Finds the largest part of the log-odds of a move, which are exactly a sum with a term for each predictor. */
export function driverOf({ leans, memory: { size } }: Panel, { jurors, prior }: Jury, move: number): Driver {
  let best = 0;
  let most = Number.NEGATIVE_INFINITY;
  for (let start = 0; start < leans.length; start += size) {
    let part = 0;
    for (const { say, weights } of jurors) part += say * supportOf(weights, leans, start, move, size);
    if (part > most) {
      most = part;
      best = start;
    }
  }
  return {
    basis: PREDICTORS[best / size]?.basis,
    isDirect: (leans[best + move] ?? 0) > 0,
    isFromPrior: at(jurors, 0).say * supportOf(prior, leans, best, move, size) > most / 2,
  };
}
