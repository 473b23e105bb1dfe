import { defineTool, type Tool } from '#tool.ts';
import { statsCommandFor } from './cli/command.ts';

/** Lifetime statistics of these tools. */
export function statsToolFor(tools: readonly Tool[]): Tool {
  return defineTool({
    id: 'stats',
    title: 'Stats',
    synonyms: 'statistics history results record progress lifetime',
    command: statsCommandFor(tools.flatMap(({ model }) => model ?? [])),
    loadTab: () => import('./tab/tab.tsx'),
  });
}
