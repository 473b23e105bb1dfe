import { standalone } from '#cli/catalog.ts';
import { defineTool } from '#tool.ts';
import { investCommand, plansCommand } from './cli/command.ts';
import { invest } from './model/model.ts';

/** The investment calculator. */
export const investTool = defineTool({
  id: 'invest',
  title: 'Invest',
  synonyms: 'calculator savings interest compound money withdraw retire pension loan',
  model: invest,
  command: investCommand,
  moreCommands: [standalone('plans', plansCommand)],
  loadTab: () => import('./tab/tab.ts'),
});
