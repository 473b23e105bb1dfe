import { at } from '../../../lib/list.ts';
import type { Jury } from './jury.ts';
import { largest } from './odds.ts';
import type { Panel } from './panel.ts';
import { type Basis, PREDICTORS } from './predictors.ts';
import { partsOf } from './weights.ts';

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
  const totals = leans.slice(0, leans.length / size).fill(0);
  for (const { say, weights } of jurors) {
    const parts = partsOf(weights, leans, move, size);
    for (let row = 0; row < totals.length; row++) totals[row] = (totals[row] ?? 0) + say * (parts[row] ?? 0);
  }
  const best = largest(totals);
  const rowOf = (cells: readonly number[]): number[] => cells.slice(best * size, (best + 1) * size);
  const fromPrior = at(jurors, 0).say * at(partsOf(rowOf(prior), rowOf(leans), move, size), 0);
  return {
    basis: PREDICTORS[best]?.basis,
    isDirect: (leans[best * size + move] ?? 0) > 0,
    isFromPrior: fromPrior > (totals[best] ?? 0) / 2,
  };
}
