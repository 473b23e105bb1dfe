import { expect, test } from 'vitest';
import { quietLaunchFor } from '#cli/launch.ts';
import { CATALOG } from '#registry.ts';
import { parlor } from '#test/support/line-mode.ts';

const home = '/nowhere/parlor';
const quietly = (command, isTerminal = () => true) =>
  quietLaunchFor(command.split(' ').filter(Boolean), CATALOG, { env: { PARLOR_HOME: home }, isTerminal });

test.each(['', 'cards', 'stats', 'guess --max 10 --seed 1', '--classic --ascii --no-mouse'])(
  '%j opens the dashboard just as it would through the whole command line',
  async (command) => {
    const { outcome } = await parlor(command, '', { home, terminals: [0, 1] });
    expect([outcome.settings.journal.saves, quietly(command)]).toEqual([!command.includes('seed'), outcome]);
  },
);

test.each([
  'crads',
  'cards extra',
  'hand',
  'cards --plain',
  '--max 10 rpsls',
  'guess --max 0',
  '--help',
  'invest --csv',
])('%j is left to line mode, which has something to say', (command) =>
  expect(quietly(command)).toBeUndefined(),
);

test('so is a pipe', () => expect(quietly('cards', (stream) => stream === 1)).toBeUndefined());
