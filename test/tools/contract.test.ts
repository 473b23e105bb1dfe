import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isCharacter } from '#lib/input.ts';
import { capitalize } from '#lib/text.ts';
import { TOOLS } from '#registry.ts';
import { GLOBAL_BINDINGS } from '#shell/bindings.ts';
import { editFor } from '#shell/edits.ts';
import { openApp, TABS } from '#test/support/driver.ts';
import { expectToFit, expectToFitEverywhere } from '#test/support/fit.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { clickAt, ctrl, KEYS, paste } from '#test/support/keys.ts';
import { keysLabelOf } from '#ui/binding.ts';

const { close, scroll, ...reserved } = GLOBAL_BINDINGS;
const RESERVED_KEYS = Object.values(reserved).flatMap(({ keys }) => keys);
const EMPTY_FIELD = { text: '', caret: 0 };

const duplicates = (items) => items.filter((item, index) => items.indexOf(item) !== index);
const topOf = ({ store }) => store.shell.dialogs.at(-1) ?? store.tab;
const liveIn = (app) =>
  Object.values(topOf(app).bindings).filter((binding) => binding.when?.(app.store.tabState) ?? true);

function expectToBeDescribed({ bindings }) {
  for (const binding of Object.values(bindings)) {
    expect(binding).toMatchObject({
      label: expect.stringMatching(/^\S/),
      help: expect.stringMatching(/^\S.{0,39}$/),
      keys: binding.keys.map((key) => key.toLowerCase()),
    });
    expect(keysLabelOf(binding)).toMatch(/^.{0,9}$/);
    expect(binding.intent ?? binding.choices).toBeDefined();
  }
}

function expectKeysToBeFree(app) {
  const bindings = liveIn(app);
  const keys = bindings.flatMap((binding) => binding.keys);
  expect(duplicates([...RESERVED_KEYS, ...keys])).toEqual([]);
  expect(duplicates(bindings.map(({ help }) => help))).toEqual([]);
  if (topOf(app).field?.(app.store.tabState))
    expect(keys.filter((key) => isCharacter(key) || editFor(EMPTY_FIELD, key))).toEqual([]);
}

test('each tool has its own name and title, which its model shares', () => {
  expect(duplicates(TOOLS.flatMap(({ id, title }) => [`id ${id}`, title]))).toEqual([]);
  for (const { id, model } of TOOLS) expect(model?.id ?? id).toBe(id);
});

describe.each([...TABS].map(([{ id }, tab]) => [id, tab]))('%s', (id, tab) => {
  test('every binding has a label and help, and does something', () => expectToBeDescribed(tab));

  test('the menu lists every action, and help every key', () => {
    const app = openApp(id, { size: '200x70' });
    const bindings = liveIn(app);
    app.press(':');
    for (const { help, isNavigation } of bindings)
      expect(app.screen.includes(capitalize(help))).toBe(!isNavigation);
    app.press(KEYS.escape, '?');
    for (const { help } of bindings) expect(app.screen).toContain(help.slice(0, 20));
  });

  test.each(['', '?', ':'])('it fits everywhere after %j', (keys) =>
    expectToFitEverywhere(openApp(id).press(keys)),
  );

  test.each(['q', 'Q', 'й', 'ｑ', ctrl('c')])('%j quits', (key) =>
    expect(openApp(id).press(key).hasQuit).toBe(true),
  );

  test('random keys, menu rows, clicks and resizes never throw, overflow or give a key two meanings', () => {
    // A row of the menu may write a file.
    onTestFinished(vi.spyOn(process, 'cwd').mockReturnValue(scratchFolder()).mockRestore);
    const step = fc.oneof(
      {
        weight: 8,
        arbitrary: fc.constantFrom(
          ...'rpslkocnddddxuhyemtvw0112345599.,-k \r\r\r?１',
          ...Object.values(KEYS).filter((key) => key !== KEYS.shiftTab),
          ...[...'tgrxuonpfsy_'].map(ctrl),
          paste('1 000'),
        ),
      },
      { weight: 2, arbitrary: fc.nat(12).map((row) => ({ row })) },
      {
        weight: 2,
        arbitrary: fc.tuple(fc.nat(70), fc.integer({ min: 1, max: 21 })).map(([x, y]) => clickAt(x, y)),
      },
      { weight: 1, arbitrary: fc.tuple(fc.integer({ min: 36, max: 170 }), fc.integer({ min: 10, max: 50 })) },
    );
    fc.assert(
      fc.property(fc.array(step, { minLength: 50, maxLength: 50 }), (steps) => {
        const app = openApp(id, { home: scratchFolder(), seed: 'fuzz', holdsWork: true });
        for (const next of steps) {
          if (Array.isArray(next)) app.resize(next.join('x'));
          // The wheel may scroll the focus out of sight, until the next key.
          else if (next === KEYS.wheelUp || next === KEYS.wheelDown) app.press(next, ctrl('l'));
          else if (typeof next === 'string') app.press(next);
          else
            app.press(
              `:${KEYS.down.repeat(next.row % liveIn(app).filter((binding) => !binding.isNavigation).length || 0)}\r`,
            );
          if (app.hasQuit) break;
          expectToFit(app.work(10));
          expectKeysToBeFree(app);
          app.store.shell.dialogs.forEach(expectToBeDescribed);
        }
        app.close();
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 2), endOnFailure: true },
    );
  });
});
