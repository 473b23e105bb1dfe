import { expect, test } from 'vitest';
import { openApp, TABS } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { parlor } from '#test/support/line-mode.ts';
import { diceTool } from '../../examples/dice/tool.ts';

const tabs = new Map([...TABS, [diceTool, (await diceTool.loadTab()).tab]]);
const catalog = { tools: [diceTool], standalone: [] };

test('a seed rolls the same faces by key, button and menu as through a pipe', async () => {
  const app = openApp('dice', { tabs });
  const faces = [() => app.press('r'), () => app.click('r Roll'), () => app.menu('roll')].map(
    (roll) => roll().screen.match(/You rolled (\d)/)[1],
  );
  const { stdout } = await parlor('dice --seed 1', 'roll\nroll\nroll\n', { catalog });
  expect(faces).toEqual(['4', '5', '5']);
  expect(stdout).toBe(`${faces.join('\n')}\n`);
});

test('it fits at every size as a sixth tab', () => {
  expectToFitEverywhere(openApp('dice', { tabs }).press('r'));
});
