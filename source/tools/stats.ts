import { statsCommand } from '../commands/stats.ts';
import { stats } from '../models/stats/model.ts';
import { defineTool } from '../tool.ts';

/** Lifetime statistics. */
export const statsTool = defineTool({
  id: 'stats',
  title: 'Stats',
  model: stats,
  command: statsCommand,
  loadTab: () => import('../tabs/stats/tab.ts'),
});
