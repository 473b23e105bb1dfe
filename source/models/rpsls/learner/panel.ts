import type { Leans } from './leans.ts';
import { emptyMemory, type Memory, remember } from './memory.ts';
import { PREDICTORS } from './predictors.ts';
import { leanAsRival, RIVAL_DECAYS, type Rival, scoreRivals } from './rivals.ts';
import { zeros } from './zeros.ts';

/** What every predictor says of the next round, and what they say it from. */
export interface Panel {
  readonly memory: Memory;
  readonly rivals: readonly Rival[];
  /** A row for each of `PREDICTORS`, and then one for each rival. */
  readonly leans: Leans;
}

/** The panel before the first round, when nobody leans. */
export function emptyPanel(size: number): Panel {
  const leans = zeros((PREDICTORS.length + RIVAL_DECAYS.length) * size);
  return {
    memory: emptyMemory(size),
    rivals: RIVAL_DECAYS.map((decay) => ({ decay, scores: leans.slice(0, PREDICTORS.length * size) })),
    leans,
  };
}

/** The panel after one more round. */
export function consult(panel: Panel, player: number, computer: number): Panel {
  const memory = remember(panel.memory, player, computer);
  const { size } = memory;
  const rivals = scoreRivals(panel.rivals, panel.leans, computer, size);
  const leans = panel.leans.slice().fill(0);
  const row = { leans, start: 0, size };
  for (const predictor of PREDICTORS) {
    predictor.lean(row, memory);
    row.start += size;
  }
  for (const rival of rivals) {
    leanAsRival(row, rival);
    row.start += size;
  }
  return { memory, rivals, leans };
}
