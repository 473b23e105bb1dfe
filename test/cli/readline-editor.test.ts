import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Interrupted } from '#cli/exit.ts';
import { openReadlineEditor } from '#cli/prompt/readline-editor.ts';

function open() {
  const keyboard = new PassThrough();
  const screen = new PassThrough();
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(keyboard);
  vi.spyOn(process, 'stdout', 'get').mockReturnValue(screen);
  const editor = openReadlineEditor(() => ['hint']);
  vi.restoreAllMocks();
  // The editor passes Ctrl+C on to its process group, which here is the test runner's.
  const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
  onTestFinished(() => {
    editor.close();
    kill.mockRestore();
    process.removeAllListeners('SIGINT');
  });
  return { editor, keyboard, screen, kill };
}

test('Ctrl+C goes to work that is waiting for it, and otherwise ends the reading and the job', async () => {
  const { editor, keyboard, kill } = open();
  const heard = once(process, 'SIGINT');
  keyboard.write('\x03more\r');
  await heard;
  expect(await editor.read('> ')).toBe('more');
  const reading = editor.read('> ');
  keyboard.write('\x03');
  await expect(reading).rejects.toThrow(Interrupted);
  if (process.platform !== 'win32') expect(kill.mock.calls).toEqual([[0, 'SIGINT']]);
});

test.each([
  ['Ctrl+C clears a half-typed line', '123\x1b[D\x037', '7'],
  ['Left with Num Lock, in the kitty protocol', '50\x1b[1;129D1', '510'],
  ['keys by their codes', '23\x1b[97;5u1\x1b[101;5u\x1b[97;2u\x1b[97;1:3u', '123A'],
  ['Option and an arrow', 'a b c\x1b\x1b[D\x1bbx\x1bfy', 'a xb yc'],
  ['Ctrl+Delete and Ctrl+Backspace', 'ab cd ef\x1b[127;5u\x01\x1b[3;5~', 'cd '],
  ['other Alt keys, and reports', '1\x1bP2\x1b]3\x1b\r\x1b[<0;5;5M\x1b[<0;5;5m\x1b[I4', '1234'],
  ['a pasted tab', 'hi\t1', 'hi 1'],
  ['a bracketed paste', '\x1b[200~a\x1b\nb\x1b[201~', 'a? b'],
  ['Ctrl+_', '12\x15\x1f', '12'],
])('the editor takes %s', async (_, keys, line) => {
  const { editor, keyboard } = open();
  const reading = editor.read('> ');
  keyboard.write(`${keys}\r`);
  expect(await reading).toBe(line);
});

test('pasted lines are all read, in order, with no prompts piling up', async () => {
  const { editor, keyboard, screen } = open();
  const first = editor.read('> ');
  keyboard.write('a\rb\r\x04');
  expect([await first, await editor.read('> '), await editor.read('> ')]).toEqual(['a', 'b', undefined]);
  expect(await text(screen.end())).toBe('> a\r\nb\r\n\n');
});
