// Checked by the compiler in types.test.ts, and never run.
import { cardsCommand } from '../../source/commands/cards.ts';
import { investCommand } from '../../source/commands/invest.ts';
import { rpslsCommand } from '../../source/commands/rpsls.ts';
import { dealer } from '../../source/models/dealer/model.ts';
import { rpsls } from '../../source/models/rpsls/model.ts';
import { defineTool } from '../../source/tool.ts';

const names = { id: 'cards', title: 'Cards', loadTab: () => new Promise<never>(() => {}) };

defineTool({ ...names, model: dealer, command: cardsCommand });
// @ts-expect-error The command is another tool's.
defineTool({ ...names, model: dealer, command: rpslsCommand });
// @ts-expect-error The command is another tool's.
defineTool({ ...names, model: rpsls, command: cardsCommand });
// @ts-expect-error The command is another tool's.
defineTool({ ...names, model: dealer, command: investCommand });
// @ts-expect-error The command needs its model.
defineTool({ ...names, command: cardsCommand });
defineTool({
  ...names,
  model: dealer,
  command: cardsCommand,
  // @ts-expect-error The tab is another tool's.
  loadTab: () => import('../../source/tabs/guess/tab.ts'),
});
