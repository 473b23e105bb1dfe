import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Interrupted } from '#cli/exit.ts';
import { openReadlineEditor } from '#cli/prompt/readline-editor.ts';

function open() {
  const [keyboard, screen] = [new PassThrough(), new PassThrough()];
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(keyboard);
  vi.spyOn(process, 'stdout', 'get').mockReturnValue(screen);
  const editor = openReadlineEditor(() => []);
  vi.restoreAllMocks();
  onTestFinished(() => editor.close());
  return { editor, keyboard, screen };
}

test('Ctrl+C goes to work that is waiting for it, and otherwise ends the reading', async () => {
  const { editor, keyboard } = open();
  const heard = once(process, 'SIGINT');
  keyboard.write('\x03more\r');
  expect(await editor.read('> ')).toBe('more');
  await heard;
  keyboard.write('\x03');
  await expect(editor.read('> ')).rejects.toThrow(Interrupted);
});

test('pasted lines are all read, in order, with no prompts piling up', async () => {
  const { editor, keyboard, screen } = open();
  const first = editor.read('> ');
  keyboard.write('a\rb\r\x04');
  expect([await first, await editor.read('> '), await editor.read('> ')]).toEqual(['a', 'b', undefined]);
  expect(String(screen.read())).toBe('> a\r\nb\r\n\n');
});
