import { type TaskStatus, useTask } from '#ui/use-task.ts';
import type { Game } from '../model/poker/games.ts';
import { tableKey } from '../model/poker/pays.ts';
import type { Chart } from '../model/poker/strategy/chart.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';

/** A pay table's strategy chart, worked out between keys if it is wanted. */
export function useChart(game: Game, isWanted = true): TaskStatus<Chart> {
  return useTask(isWanted ? `chart of ${tableKey(game)}` : undefined, () => deriveChart(game));
}
