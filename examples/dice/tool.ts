import { defineTool } from '#tool.ts';
import { dice } from './model/model.ts';

/** The smallest whole tool. Copy its folder into source/tools, and add it to source/registry.ts. */
export const diceTool = defineTool({
  id: 'dice',
  title: 'Dice',
  model: dice,
  command: {
    summary: 'roll a die',
    manual: 'Input lines: roll; quit.',
    example: 'echo roll | parlor dice --seed 1',
    flags: [],
    load: () => import('./cli/run.ts'),
  },
  loadTab: () => import('./tab/tab.tsx'),
});
