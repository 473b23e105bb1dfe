import { statsCommandFor } from '../commands/stats.ts';
import { stats } from '../models/stats/model.ts';
import { defineTool, type Tool } from '../tool.ts';

/** Lifetime statistics of these tools. */
export function statsToolFor(tools: readonly Tool[]): Tool {
  return defineTool({
    id: 'stats',
    title: 'Stats',
    model: stats,
    command: statsCommandFor(tools.flatMap(({ model }) => model ?? [])) as never,
    loadTab: () => import('../tabs/stats/tab.ts'),
  });
}
