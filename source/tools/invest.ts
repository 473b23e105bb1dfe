import { investCommand } from '../commands/invest.ts';
import { invest } from '../models/invest/model.ts';
import { defineTool } from '../tool.ts';

/** The investment calculator. */
export const investTool = defineTool({
  id: 'invest',
  title: 'Invest',
  model: invest,
  command: investCommand,
  loadTab: () => import('../tabs/invest/tab.ts'),
});
