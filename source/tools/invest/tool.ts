import { defineTool } from '#tool.ts';
import { investCommand } from './cli/command.ts';
import { invest } from './model/model.ts';

/** The investment calculator. */
export const investTool = defineTool({
  id: 'invest',
  title: 'Invest',
  model: invest,
  command: investCommand,
  loadTab: () => import('./tab/tab.ts'),
});
