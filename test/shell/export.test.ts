import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';
import { clickOn } from '#test/support/keys.ts';
import { inTerminal } from '#test/support/program.ts';
import { openSample } from '#test/support/sample-tab.tsx';
import { isInstalled } from '#test/support/shell.ts';

function openWriter(name, folder) {
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(folder);
  onTestFinished(() => cwd.mockRestore());
  const write = {
    keys: ['a', 'b'],
    label: 'Write',
    help: 'write a file',
    intent: (_state, text) => ({ writes: { name, text } }),
  };
  return openSample({ bindings: { write }, View: () => null }, { size: '200x24' });
}

test('a file that a tab writes never replaces another, and is private', () => {
  const folder = scratchFolder();
  const app = openWriter('plan.csv', folder).press('a', 'b');
  const first = join(folder, 'plan.csv');
  const second = join(folder, 'plan-2.csv');
  expect([readFileSync(first, 'utf8'), readFileSync(second, 'utf8')]).toEqual(['a', 'b']);
  expect(app.words).toContain(`Wrote ${second}.`);
  if (process.platform !== 'win32') expect(statSync(first).mode & 0o077).toBe(0);
});

test.each([
  ['../../my plan.csv', 'my-plan.csv'],
  ['-rf $(x).csv', 'rf-x.csv'],
  ['🏠.csv', 'parlor.csv'],
  ['$$$.csv', 'parlor.csv'],
  ['❤️ .hidden.csv', 'hidden.csv'],
  ['年金.csv', '年金.csv'],
])('the name %j is written as %s, in the working folder', (name, written) => {
  const folder = scratchFolder();
  openWriter(name, folder).press('a');
  expect(readdirSync(folder)).toEqual([written]);
});

test.runIf(isInstalled('prlimit'))(
  'a file that the disk has no room for is not left half written',
  async () => {
    const folder = scratchFolder();
    const script = `cd "${folder}"; exec prlimit --fsize=40 "$NODE" "$BIN" invest --seed 1`;
    const terminal = inTerminal('sh', ['-c', script]);
    await terminal.untilFrame();
    terminal.write(':csv\r');
    await terminal.until('Cannot write');
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('what a tab prints stays until a key, which does nothing else unless it exits', () => {
  const prints = { title: 'The command', text: 'echo \x1b[2J' };
  const print = { keys: ['p'], label: 'Print', help: 'print', intent: () => ({ prints }) };
  const app = openSample({ bindings: { print }, View: () => null }).press('p');
  expect(app.printed).toEqual([expect.stringContaining('The command:\n\necho ?[2J\n\n')]);
  app.press(clickOn(app.screen, 'Exit'));
  expect([app.hasQuit, app.requests]).toEqual([false, []]);
  app.press('p');
  expect([app.printed.length, app.requests]).toEqual([1, ['repaint']]);
  expect(app.press('p', 'q').hasQuit).toBe(true);
});

test('a folder that cannot take the file is explained', () => {
  const app = openWriter('plan.csv', join(scratchFolder(), 'gone')).press('a');
  expect(app.words).toContain('! Cannot write plan.csv here:');
});
