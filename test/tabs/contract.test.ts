import { describe, expect, test } from 'vitest';
import { isCharacter } from '../../source/lib/input.ts';
import { TOOLS } from '../../source/registry.ts';
import { SHELL_BINDINGS } from '../../source/shell/bindings.ts';
import { editFor } from '../../source/shell/strokes.ts';
import { keysLabelOf } from '../../source/ui/controls.ts';
import { openApp, TABS } from '../support/driver.ts';
import { after, started } from '../support/models.ts';

const SIZE = { width: 80, height: 21 };
const duplicates = (items) => items.filter((item, index) => items.indexOf(item) !== index);
const live = (tab, state) => tab.bindings.filter((binding) => binding.when?.(state) ?? true);

// Every state that three of a tab's own keys lead to, so that a new tab is covered with no more work.
function reachable(tab) {
  const step = (state) =>
    live(tab, state).map((binding) => after(tab.model, state, binding.action(state, binding.keys[0], SIZE)));
  const start = started(tab.model);
  return [start, ...step(start), ...step(start).flatMap(step), ...step(start).flatMap(step).flatMap(step)];
}

test('each tab is registered with its own model', () => {
  expect(TABS.map(({ model }) => model)).toEqual(TOOLS.map(({ model }) => model));
  expect(duplicates(TABS.flatMap(({ model, title }) => [`id ${model.id}`, title]))).toEqual([]);
});

describe.each(TABS)('$title', (tab) => {
  test('every action has an id, a key, a label and help that fits its column', () => {
    expect(duplicates(tab.bindings.map(({ id }) => id))).toEqual([]);
    for (const binding of tab.bindings) {
      expect(
        [binding.keys.length > 0, binding.label, binding.help, keysLabelOf(binding)],
        binding.id,
      ).toEqual([
        true,
        expect.stringMatching(/^\S/),
        expect.stringMatching(/^\S.{0,26}$/),
        expect.stringMatching(/^\S.{0,8}$/),
      ]);
    }
  });

  test('no key has two meanings, and none is hidden by a field', () => {
    const shellKeys = SHELL_BINDINGS.filter(({ id }) => !id.endsWith('-help')).flatMap(({ keys }) => keys);
    for (const state of reachable(tab)) {
      const keys = live(tab, state).flatMap((binding) => binding.keys);
      expect(duplicates([...shellKeys, ...keys])).toEqual([]);
      expect(keys.filter((key) => key !== key.toLowerCase())).toEqual([]);
      if (tab.field?.(state))
        expect(keys.filter((key) => isCharacter(key) || key === 'ctrl+u' || editFor(key, 0, 0))).toEqual([]);
    }
  });

  test('help lists every action, so each has something to click', () => {
    const app = openApp(tab.model.id);
    const bindings = live(tab, app.state);
    app.press('?');
    for (const { help } of bindings) expect(app.screen).toContain(help);
  });
});
