// Checked by the compiler in types.test.ts, and never run.

import { defineTool } from '#tool.ts';
import { cardsCommand } from '#tools/cards/cli/command.ts';
import { cardsModel } from '#tools/cards/model/model.ts';
import { investCommand } from '#tools/invest/cli/command.ts';
import { rpslsCommand } from '#tools/rpsls/cli/command.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';

const names = { id: 'cards', title: 'Cards', loadTab: () => new Promise<never>(() => {}) };

defineTool({ ...names, model: cardsModel, command: cardsCommand });
// @ts-expect-error The command is another tool's.
defineTool({ ...names, model: cardsModel, command: rpslsCommand });
// @ts-expect-error The command is another tool's.
defineTool({ ...names, model: rpsls, command: cardsCommand });
// @ts-expect-error The command is another tool's.
defineTool({ ...names, model: cardsModel, command: investCommand });
// @ts-expect-error The command needs its model.
defineTool({ ...names, command: cardsCommand });
defineTool({
  ...names,
  model: cardsModel,
  command: cardsCommand,
  // @ts-expect-error The tab is another tool's.
  loadTab: () => import('#tools/guess/tab/tab.ts'),
});
